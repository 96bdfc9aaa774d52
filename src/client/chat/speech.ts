import * as v from "valibot";
import type { Collection } from "../../log/storage/browser-store.ts";
import { actorOf, recordOf } from "../../rules/cast/records.ts";
import type { Client } from "../client.ts";
import { proseOf } from "./prose.ts";
import { keepAsMoment, type Author } from "./speaker.ts";

/** A chat message, as far as the story is concerned. */
export interface Said {
  /** The id of the move that adds the message to the story. It is empty for a message that was never to join. */
  line: string;
  style: "speech" | "emote" | "other";
  /** It is whispered, blind or private. */
  isPrivate: boolean;
  isRoll: boolean;
  /** The message's HTML. */
  content: string;
  alias: string;
  /** The addresses of the sheets that speak: first a token's own, and then that of the Actor which it was made from. */
  sheets: string[];
  author: Partial<Author>;
}

export function isFiction({ style, isPrivate, isRoll, content }: Said): boolean {
  return style !== "other" && !isPrivate && !isRoll && proseOf(content) !== "";
}

/**
 * Adds public in-character chat to the story. The tab that writes a message notes it beforehand, and sends it once the
 * server has stored it, by when nothing can make it private any more. The note outlasts a drop or a reload.
 */
export class Speech {
  #client: Client;
  /** Holds the words of each message that this tab has posted and not yet heard. */
  #awaited: Collection<string>;

  constructor(client: Client) {
    this.#client = client;
    this.#awaited = client.session.collection("speech.", v.string());
  }

  /** Returns the `line` to store on a message that this tab is about to post. */
  expect(content: string): string {
    const line = this.#client.ports.chance.newId();
    this.#awaited.put(line, proseOf(content));
    return line;
  }

  awaits(line: string): boolean {
    return line !== "" && this.#awaited.get(line) !== undefined;
  }

  /** Call this once after a load, when the chat has been heard. A message that is still awaited then was lost in a drop. */
  giveBackLost(): void {
    const { outbox, notices, translator } = this.#client;
    const lost = [...this.#awaited.all()];
    if (!lost.length) return;
    outbox.giveBack(
      translator.t("moment.neverSent"),
      lost.map(([, text]) => text),
    );
    for (const [line] of lost) this.#awaited.remove(line);
    notices.notify("warn", "moment.neverSent");
  }

  /** Takes any stored message. Resolves to false if it was this tab's to add, and the story refused it. */
  async hear(said: Said): Promise<boolean> {
    if (!this.awaits(said.line)) return true;
    // From here on, the outbox looks after the move.
    this.#awaited.remove(said.line);
    if (!isFiction(said)) return true;
    const { outbox, notices, translator, view } = this.#client;
    const { text, author } = this.#credit(said);
    if (await keepAsMoment(this.#client, text, view.sender.user, author, said.line)) return true;
    outbox.giveBack(translator.t("moment.notJoined"), [text]);
    notices.notify("warn", "moment.notJoined");
    return false;
  }

  /** Words that someone else speaks are never credited to the player's own character. */
  #credit({ content, style, alias, sheets, author }: Said): {
    text: string;
    author: Partial<Author> & { voice?: string };
  } {
    const { table, own, players } = this.#client.view;
    const text = proseOf(content);
    // An emote starts with the speaker's name, which the story would otherwise give twice.
    const spoken = style === "emote" && text.startsWith(`${alias} `) ? text.slice(alias.length + 1) : text;
    const voice = sheets
      .map((sheet) => recordOf(table, sheet)?.id)
      .find((id) => id && table.scene.elements.includes(id));
    if (voice && table.narrator === own) return { text: spoken, author: { ...author, voice } };
    const played = players.get(own)?.character?.sheet;
    if (!sheets.length || sheets.some((sheet) => played && actorOf(sheet) === actorOf(played)))
      return { text: author.narrating ? text : spoken, author };
    return { text: style === "emote" || !alias ? text : `${alias}: ${text}`, author: { ...author, narrating: true } };
  }
}
