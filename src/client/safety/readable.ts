// Collects all that this user may read of the table, the chat and the sheets, as the passages that a strike can name.
import * as v from "valibot";
import { readWritten } from "../../log/storage/redact.ts";
import { sheetOf } from "../../rules/cast/records.ts";
import { asTyped } from "../../rules/core/links.ts";
import { byId } from "../../rules/core/lists.ts";
import { mapMarked, mapWritten } from "../../rules/core/marks.ts";
import { Table } from "../../rules/core/state.ts";
import { preparedBy } from "../../rules/preparation/access.ts";
import { Prepared } from "../../rules/preparation/state.ts";
import { Moment } from "../../rules/story/state.ts";
import { mapSheetText, placeOf } from "../../sheets/written.ts";
import { parseRecord } from "../../story/cards/record.ts";
import { mapInSlices } from "../../waiting.ts";
import { mayRead, playersOf } from "../characters.ts";
import type { Client } from "../client.ts";
import type { View } from "../host.ts";
import { shownChapters } from "../journal/chapters.ts";
import { isPlayersName, mapCardText, placeOfMessage, placeOfWords, shownMessage, toldOf } from "./messages.ts";

/** A text and its copies. A line of the story or a chat message is never taken for a copy of another. */
export interface Readable {
  key: string;
  text: string;
  isHtml: boolean;
  /** This user may not read its secret blocks. */
  openOnly: boolean;
  /** Lists each place in which it stands. An undefined place is the log or the public cards. */
  places: Set<string | undefined>;
  /** Names those places for this user. */
  where: Set<string>;
  /** The id of the line or the message, if it is one. A message that joined the story has its line's. */
  own: string | undefined;
}

type Source = Partial<Pick<Readable, "isHtml" | "openOnly" | "own">> & { where: string; place?: string | undefined };

const keyOf = (text: string, { isHtml = false, openOnly = false, own = "" }: Partial<Source> = {}): string =>
  `${String(isHtml)} ${String(openOnly)} ${own} ${text}`;

class Texts {
  readonly all = new Map<string, Readable>();

  reader(source: Source): (stored: string) => string {
    const { where, place, own, isHtml = false, openOnly = false } = source;
    return (stored) => {
      const text = asTyped(stored);
      const key = keyOf(text, source);
      const known = this.all.get(key) ?? { key, text, isHtml, openOnly, own, places: new Set(), where: new Set() };
      if (text) this.all.set(key, known);
      known.places.add(place);
      known.where.add(where);
      return stored;
    };
  }

  /** Notes a private text as the original of a shared one, if the table has such a text. */
  original(place: string, text: string): void {
    this.all.get(keyOf(text))?.places.add(place);
  }

  lineWith(id: string | undefined, stored: string): Readable | undefined {
    return id ? this.all.get(keyOf(asTyped(stored), { own: id })) : undefined;
  }
}

/** A character with a blank sheet goes by their player's name. This returns a test for such a name beside an id. */
function namedAfterPlayer({ table, players }: View): (id: unknown, name: string) => boolean {
  const pairs = [
    ...table.seats.map(({ id, name }) => [id, name]),
    ...table.characters.map(({ id, player }) => [id, player]),
    ...[...players.values()].map(({ character, name }) => [character?.id, name]),
  ];
  return (id, name) => pairs.some(([each, player]) => player === name && each === id);
}

async function readLog(client: Client, texts: Texts): Promise<void> {
  const chapters = await shownChapters(client);
  const { table, sender } = client.view;
  const { t } = client.translator;
  const inStory = texts.reader({ where: t("safety.inStory") });
  const isPlayers = namedAfterPlayer(client.view);
  const shared = (text: string, holder: object): string =>
    "id" in holder && "name" in holder && holder.name === text && isPlayers(holder.id, text) ? text : inStory(text);
  /** Returns the line's id. */
  const readLine = (line: unknown): string | undefined => {
    if (!v.is(Moment, line)) return undefined;
    const { id, seat, character = seat, role, text } = line;
    if (role && !isPlayers(character, role)) inStory(role);
    const name = role ?? client.namesAt(table)(seat);
    texts.reader({ where: t("safety.inLine", { name }), place: id, own: id })(text);
    return id;
  };
  const stored = chapters.flatMap(({ snapshot, entries }) => [snapshot, ...Object.values(entries)]);
  const earlier = (await mapInSlices(stored, (json) => readWritten(json, shared, readLine))).flat();
  const line = (part: unknown): unknown => (readLine(part), part);
  mapMarked(Table, table, { name: shared, words: shared, prose: shared, line, private: (list) => list });

  // A note that has been revealed is the original of its line.
  const lines = new Map(earlier.flatMap(({ item, line: id }) => (id && item.kind === "note" ? [[item.id, id]] : [])));
  const inItem = (id: string, where: string) => (text: string) => {
    const told = texts.lineWith(lines.get(id), text);
    if (told) told.places.add(id);
    return told ? text : texts.reader({ where, place: id })(text);
  };
  const prepared = t("safety.inPreparation");
  for (const item of preparedBy(table, sender.user)) mapWritten(Prepared, item, inItem(item.id, prepared));
  // An undo or a restore can bring back an earlier wording, or what has been revealed.
  for (const { item, isRevealed } of earlier) {
    // A secret's name is a copy of its subject's, which may be private again.
    const own = item.kind === "secret" ? { ...item, name: "" } : item;
    if (item.owner === sender.user) mapWritten(Prepared, own, inItem(item.id, prepared));
    else if (isRevealed) for (const { name } of [item, ...item.traits]) texts.original(item.id, name);
    if (isRevealed) inItem(item.id, t("safety.inStory"))(item.text);
  }
}

async function readChat(client: Client, texts: Texts): Promise<void> {
  const { ports, translator } = client;
  await mapInSlices(ports.chat.messages(), (message) => {
    if (!message.mayRead) return;
    const { content, flavor, alias, record } = shownMessage(client, message);
    const copied = texts.reader({ where: translator.t("safety.inChat"), place: placeOfMessage(message) });
    if (!isPlayersName(client, alias)) copied(alias);
    // The rest of a card is our own wording and data.
    if (record)
      mapCardText(client, parseRecord(record), (text) => (texts.lineWith(toldOf(message), text) ? text : copied(text)));
    else if (!message.entry) {
      const name = alias || (byId(ports.users.list(), message.author)?.name ?? translator.t("table.someone"));
      const [where, place] = [translator.t("safety.inMessage", { name }), placeOfWords(message)];
      // A message that joined the story is that line's original, so a strike from the line is meant for both.
      const own = message.line?.length ? message.line : message.id;
      const read = texts.reader({ where, place, own, isHtml: true, openOnly: !message.mayEdit });
      for (const html of [content, flavor]) read(html);
    }
  });
}

async function readSheets({ ports, translator, view }: Client, texts: Texts): Promise<void> {
  const reader = (uuid: string, name: string, isOwner = false) => {
    const [where, place] = [translator.t("safety.onSheet", { name }), placeOf(uuid)];
    // A sheet has its player's name until it is given another.
    const unnamed = playersOf(ports, place).find((user) => user.name === name)?.name;
    return (text: string, isHtml = false): string =>
      text === unnamed ? text : texts.reader({ where, place, isHtml, openOnly: isHtml && !isOwner })(text);
  };
  await mapInSlices(ports.actors.list(), (actor) => {
    if (mayRead(ports, actor)) mapSheetText(actor.sheet, reader(actor.uuid, actor.name, actor.isOwner));
  });
  // The table copies a name, and a trait that has been cited, even from a sheet that this user may not open.
  for (const record of [...view.table.characters, ...view.table.elements]) {
    const sheet = sheetOf(record);
    const named = "player" in record && record.player === record.name ? record.traits : [record, ...record.traits];
    if (sheet) for (const { name } of named) texts.original(placeOf(sheet), name);
  }
  for (const { character } of view.players.values())
    if (character) reader(character.sheet, character.name)(character.name);
}

export async function readableTexts(client: Client): Promise<Readable[]> {
  const texts = new Texts();
  // The log comes first, since cards and sheets are matched with what it holds.
  for (const read of [readLog, readChat, readSheets]) await read(client, texts);
  return [...texts.all.values()];
}
