// Collects the passages that hold some words, from the log, the chat and the sheets, and says which this user may read.
import { lifeAt, sheetAddress, sheetBehind } from "../../rules/cast/records.ts";
import { asTyped } from "../../rules/core/links.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import { nameAddress, traitAddress } from "../../rules/safety/spots.ts";
import { seatIdOf } from "../../rules/seats/users.ts";
import { characterSheet } from "../../sheets/characters.ts";
import { textAt } from "../../sheets/items.ts";
import { addressOn, mapSheetText, placeOf, type SheetSpot } from "../../sheets/written.ts";
import { parseRecord } from "../../story/cards/record.ts";
import { mapInSlices } from "../../waiting.ts";
import { mayRead, playersOf } from "../characters.ts";
import type { Client } from "../client.ts";
import { shownChapters } from "../journal/chapters.ts";
import type { Message } from "../ports.ts";
import { isPlayersName, mapCardText, placeOfWords, reachIn, shownMessage, toldOf } from "./messages.ts";
import { characterAt } from "./origins.ts";
import { isListed, Passages, type Gathered } from "./passages.ts";
import type { Text } from "./texts.ts";
import { onSheet, Tracer } from "./tracing.ts";

/** `openOnly` says that this user may not read the text's secret blocks. */
export type IsWanted = (text: string, isHtml?: boolean, openOnly?: boolean) => boolean;

interface Search {
  client: Client;
  passages: Passages;
  tracer: Tracer;
  isWanted: IsWanted;
}

/** Keeps those that pass each test in turn, and passes over a test that none would. */
function narrowed<T>(all: T[], ...tests: ((each: T) => boolean)[]): T[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), all);
}

/** Finds the passages that a card's text, or a speaker's name, may be a copy of. A card holds no ids but its seats'. */
function sourcesOf({ client, passages, tracer }: Search, message: Message, text: string, at?: Text): Gathered[] {
  const link = tracer.links.get(toldOf(message));
  const table = link?.before ?? client.table;
  const seat = at ? at.seat : (link?.entry.as ?? link?.entry.by ?? seatIdOf(table, message.author));
  const isSomeone = !at || at.kind === "name";
  const named = isSomeone && (at?.subject ?? characterAt(client.view, table, seat));
  const own = named && passages.of({ text, address: nameAddress(named) });
  if (own) return [own];
  const inMove = link ? tracer.inStored(link.entry) : [];
  const ended = link ? openProcedures(table).filter(({ id }) => !byId(openProcedures(link.after), id)) : [];
  const onCard = tracer.texts.inTable(
    table,
    ended.map(({ kind }) => kind),
  );
  const isTrait = at?.field === "traits";
  const near = narrowed(
    [...inMove, ...onCard].filter((each) => each.text === text && !each.isPrivate),
    (each) => (each.kind === "name") === (isSomeone || isTrait),
    (each) => each.seat === seat || !seat,
    (each) => onCard.includes(each) === (seat !== undefined),
  );
  const found = [...new Set(near.flatMap((each) => passages.of(each) ?? []))];
  if (found.length) return found;
  // The card's move may have been archived beyond reach, or the card may name someone whom its move does not.
  const sheet = !link && sheetBehind(table, characterAt(client.view, table, seat) ?? "");
  const isSource = (place: string | undefined): boolean => place === undefined || (!!sheet && place === placeOf(sheet));
  const shared = passages.withText(text).filter(isListed);
  const isNameOfSomeone = ({ address }: { address: string }): boolean => address.endsWith(nameAddress(""));
  return narrowed(
    shared.filter(({ copies }) => copies.some(({ places }) => isSource(places[0]))),
    ({ copies }) => !isSomeone || copies.some(isNameOfSomeone),
  );
}

async function readChat(search: Search): Promise<void> {
  const { client, passages, tracer, isWanted } = search;
  const { ports, translator } = client;
  await mapInSlices(ports.chat.messages(), (message) => {
    if (!message.mayRead) return;
    const { content, flavor, alias, record } = shownMessage(client, message);
    const copied = (text: string, at?: Text): void => {
      const copy = { text, ...reachIn(message, at), where: translator.t("safety.inChat") };
      passages.addLast(copy, sourcesOf(search, message, text, at));
    };
    if (alias && isWanted(asTyped(alias)) && !isPlayersName(client, alias)) copied(asTyped(alias));
    // The rest of a card is our own wording and data.
    if (record)
      for (const at of tracer.texts.met((look) => mapCardText(client, parseRecord(record), look))) copied(at.text, at);
    else if (!message.entry) {
      const name = alias || (byId(ports.users.list(), message.author)?.name ?? translator.t("table.someone"));
      const [where, places] = [translator.t("safety.inMessage", { name }), [placeOfWords(message)]];
      // A message that joined the story is that line's original, so a strike from the line is meant for both.
      const about = { own: message.line?.length ? message.line : message.id, isHtml: true, openOnly: !message.mayEdit };
      for (const text of [content, flavor].map(asTyped))
        if (isWanted(text, true, about.openOnly))
          Object.assign(passages.add({ text, address: message.id, places, where }), about);
    }
  });
}

async function readSheets({ client: { ports, translator, view }, passages, isWanted }: Search): Promise<void> {
  const reader = (uuid: string, name: string, isOwner = false, nameOf: (life: string) => string = () => name) => {
    // A sheet has its player's name until it is given another.
    const unnamed = playersOf(ports, placeOf(uuid)).find((user) => user.name === name)?.name;
    return (stored: string, isHtml: boolean, spot: SheetSpot): string => {
      const [text, openOnly] = [asTyped(stored), isHtml && !isOwner];
      if (text === unnamed || !isWanted(text, isHtml, openOnly)) return stored;
      const where = translator.t("safety.onSheet", { name: nameOf(spot.life) });
      const copy = { text, address: addressOn(uuid, spot), places: [placeOf(uuid)] };
      Object.assign(passages.add({ ...copy, where }), isHtml && { isHtml, openOnly });
      if (isHtml || !spot.isItem) return stored;
      const sheet = sheetAddress(uuid, spot.life);
      passages.join(copy, onSheet(sheet, text, "items"));
      if (spot.path !== "name") return stored;
      // A move that is waiting to be sent may cite it, and must not be reached by a strike on another's equal trait.
      const waiting = { text, address: traitAddress(sheet), places: [...copy.places, undefined] };
      passages.add(waiting);
      passages.join(copy, waiting);
      return stored;
    };
  };
  await mapInSlices(ports.actors.list(), (actor) => {
    if (!mayRead(ports, actor)) return;
    const { sheet, uuid, name, isOwner } = actor;
    const nameOf = (life: string): string => textAt(characterSheet(sheet, life).fields, "name") || name;
    mapSheetText(sheet, reader(uuid, name, isOwner, nameOf));
  });
  for (const { character } of view.players.values()) {
    if (!character) continue;
    const life = lifeAt(character.sheet);
    reader(character.sheet, character.name)(character.name, false, { path: "name", holder: life, life, isItem: false });
  }
}

export async function gatherPassages(client: Client, isWanted: IsWanted): Promise<Passages> {
  const passages = new Passages();
  const search = { client, passages, tracer: new Tracer(client, passages, isWanted), isWanted };
  await search.tracer.read(await shownChapters(client));
  // The chat comes last, since its cards are matched with all that is known by then.
  await readSheets(search);
  await readChat(search);
  return passages;
}
