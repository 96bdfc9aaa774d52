// Campaigns of a group that writes as it plays, made move by move through the rules.
import { LONG_CHAPTER } from "../../src/log/storage/turn-page.ts";
import { elementWith } from "../../src/rules/cast/records.ts";
import { ELEMENT_KINDS } from "../../src/rules/cast/state.ts";
import type { Command } from "../../src/rules/core/decide.ts";
import { isBusy } from "../../src/rules/core/procedures.ts";
import type { Table } from "../../src/rules/core/state.ts";
import { RULESET_IDS } from "../../src/rules/rulesets.ts";
import { PLAYERS } from "../../tests/unit/support/cast.ts";
import { Game } from "../../tests/unit/support/game.ts";
import { plausiblePlay, type Play } from "../../tests/unit/support/player.ts";
import { Random } from "../../tests/unit/support/random.ts";
import { chaptersOf, firstTable, newId, SESSION_LENGTH, withOldPacked, worldWith, type Played } from "../campaign.ts";
import { phrase, prose } from "./prose.ts";

/** An evening has this many written lines, besides its other moves. */
export const LINES = 120;
/** This word is written once, in the first session, which is the last that a search comes to. */
export const RARE_WORD = "zeppelin";

class Group {
  chapters: Played[] = [];
  #random = new Random(22);
  #game: Game;

  constructor(table: Table) {
    this.#game = new Game(table);
    for (const user of PLAYERS) this.#play({ user, command: { type: "sit" } });
    this.#play({ user: "D", command: { type: "setHouse", house: { rulesets: [...RULESET_IDS] } } });
  }

  get table(): Table {
    return this.#game.table;
  }

  /** Plays this many moves of a session, with lines in between, and then any card to its end. */
  playFor(moves: number): void {
    for (let made = 0; made < moves || isBusy(this.table);) {
      if (!this.#play(this.#inOwnWords(plausiblePlay(this.table, this.#random, 0)))) continue;
      made++;
      if (this.#random.chance(LINES / SESSION_LENGTH)) this.write();
    }
  }

  endSession(): void {
    const session = this.table.session.number;
    const note = { title: phrase(this.#random, 3), summary: prose(this.#random) };
    this.#play({ user: "A", command: { type: "noteSession", session, ...note } });
    while (this.table.session.phase !== "closed")
      this.#play(this.#inOwnWords(plausiblePlay(this.table, this.#random, 1)));
  }

  /** A player speaks, or the narrator describes or speaks as someone in the scene. */
  write(words?: string, by?: string): void {
    const [random, { narrator, scene }] = [this.#random, this.table];
    const user = by ?? (narrator && random.chance(0.3) ? narrator : random.pick(PLAYERS));
    const voice = user === narrator && random.chance(0.4) ? random.pick(scene.elements) : undefined;
    const names = scene.elements.flatMap((id) => elementWith(this.table, id)?.name ?? []);
    this.#play({ user, command: { type: "addMoment", text: words ?? prose(random, names), voice } });
  }

  /** The random player knows only a few phrases. */
  #inOwnWords({ user, command }: Play): Play {
    const random = this.#random;
    const worded = (): Command => {
      if (command.type === "establish")
        return { ...command, name: phrase(random, 3), kind: random.pick(ELEMENT_KINDS), note: prose(random) };
      if (command.type === "narrate" || command.type === "updateScene") return { ...command, text: prose(random) };
      const field = ["title", "intention", "attempt", "scene", "text"].find((name) => name in command);
      return field ? { ...command, [field]: phrase(random, random.int(3, 10)) } : command;
    };
    return { user, command: worded() };
  }

  #play({ user, command }: Play): boolean {
    const id = newId(this.#random);
    const decision = this.#game.consider(user, command, { id });
    if ("refusal" in decision) return false;
    const open = this.chapters.at(-1);
    const isFull = open && open.actions.length >= LONG_CHAPTER && !isBusy(this.table);
    const turns = isFull || (command.type === "startSession" && this.table.session.phase === "closed");
    const chapter = open && !turns ? open : { actions: [], table: this.table };
    if (chapter !== open) this.chapters.push(chapter);
    chapter.actions.push({ user, command, id, events: decision.events });
    chapter.table = this.#game.table = decision.table;
    return true;
  }
}

/** The last session is half played, and its present scene ends with `lines` written lines. */
export async function evenings(
  sessions: number,
  lines = 12,
  story: Partial<Table> = {},
): Promise<Record<string, object[]>> {
  const table = { ...firstTable(), ...story };
  const group = new Group(table);
  for (let number = 1; number < sessions; number++) {
    group.playFor(SESSION_LENGTH);
    if (number === 1) group.write(`A ${RARE_WORD} drifts over the harbour.`);
    group.endSession();
  }
  group.playFor(SESSION_LENGTH / 2);
  for (let i = 0; i < lines; i++) group.write();
  // North has the last word, since the stage opens by itself for a player who has missed something.
  group.write(undefined, "A");
  return worldWith(await withOldPacked(chaptersOf(group.chapters, table)));
}
