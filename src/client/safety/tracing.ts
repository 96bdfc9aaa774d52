// Replays the log to learn which of its equal texts are copies of one another. It watches where each event's words land
// in the table, so it needs to know nothing of a new kind of record.
import * as v from "valibot";
import { changesOf, type Change } from "../../log/changes.ts";
import { readChapter, type Link } from "../../log/chapter.ts";
import { endBefore } from "../../log/history.ts";
import { mapStored } from "../../log/storage/redact.ts";
import type { ChapterData } from "../../log/storage/store.ts";
import { JsonText } from "../../log/storage/stored.ts";
import { lifeAt, recordOf, sheetBehind } from "../../rules/cast/records.ts";
import { evolve } from "../../rules/core/evolve.ts";
import { asTyped } from "../../rules/core/links.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import { emptyTable, type Table } from "../../rules/core/state.ts";
import { seenBy } from "../../rules/preparation/access.ts";
import { nameAddress, textIn, traitAddress } from "../../rules/safety/spots.ts";
import { addressOn, placeOf } from "../../sheets/written.ts";
import { mapInSlices } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { bearerOf, isAnswer, isNamedAfterPlayer, isSubjectsName, isTrait, namedBy, ownerOf } from "./origins.ts";
import { isListed, keyOf, type Copy, type Passages } from "./passages.ts";
import { Texts, type Text } from "./texts.ts";

/** This private-use character starts the number that stands in for a text while it is followed. */
const TRACER = "\uE000";

/** Stands for a character's name on their sheet, or for whichever of their Items has this text. */
export const onSheet = (sheet: string, text: string, path: "name" | "items"): Copy => ({
  text,
  address: addressOn(sheet, { holder: lifeAt(sheet), path }),
  places: [placeOf(sheet)],
});

/** What one event did with the texts that are being sought. */
interface Traced {
  texts: Text[];
  /** These are those of the event's texts that the table then held. */
  landed: Set<Text>;
  /** These are the table's texts that it then no longer held. */
  gone: Text[];
}

export class Tracer {
  readonly texts: Texts;
  /** Holds each move that has been replayed, by its id. */
  readonly links = new Map<string, Link>();
  #client: Client;
  #passages: Passages;
  #isWanted: (text: string) => boolean;
  /** The texts that only repeat a name are added last, once it is known whose names there are. */
  #repeats = new Map<string, Text>();

  constructor(client: Client, passages: Passages, isWanted: (text: string) => boolean) {
    [this.#client, this.#passages, this.#isWanted] = [client, passages, isWanted];
    this.texts = new Texts((text) => text.startsWith(TRACER) || isWanted(text));
  }

  async read(chapters: readonly ChapterData[]): Promise<void> {
    const { table: present, sender } = this.#client.view;
    const held = await mapInSlices(chapters, ({ snapshot, entries }) =>
      [snapshot, ...Object.values(entries)].flatMap((json) => this.inStored(v.safeParse(JsonText, json).output)),
    );
    const stored = held.flat();
    // A closed chapter's snapshot lacks most of the story, so the table is carried on from the chapter before. A line is
    // known by its id alone, so if only lines have the words, the other chapters need no replay.
    const needsStory = stored.some(({ place, isPrivate }) => place === undefined || isPrivate);
    const toReplay = [...chapters.entries()].filter(([i]) => needsStory || held[i]?.length);
    let table = emptyTable();
    let next: number | undefined;
    await mapInSlices(toReplay, ([i, data]) => {
      const goesOn = !data.root && data.number === next;
      const chapter = readChapter(data, goesOn ? table : undefined, endBefore(chapters[i + 1]));
      const isWhole = typeof chapter === "object" && !chapter.problems.size && (goesOn || data.root);
      next = isWhole ? data.number + 1 : undefined;
      if (typeof chapter === "string") return;
      this.#arrive(table, chapter.start);
      for (const link of chapter.links) this.#follow(link);
      table = chapter.table;
    });
    this.#arrive(table, present);
    // The replay does not meet an entry that lost a race, or a field that only an earlier format had.
    for (const text of stored) {
      if (namedBy(text) || text.place !== undefined) this.#add(text, present);
      else if (!this.#passages.of(text))
        this.#addRepeat({ ...text, where: this.#client.translator.t("safety.inStory") });
    }
    const readable = new Set(this.texts.inTable(seenBy(present, sender.user)).map(keyOf));
    for (const text of this.#repeats.values())
      this.#addRepeat(readable.has(keyOf(text)) ? { ...text, where: this.#nameOfPlace(text) } : text, namedBy(text));
  }

  inStored(data: unknown): Text[] {
    return this.texts.met((look) => mapStored(data, look));
  }

  #addRepeat(text: Text, ids: string[] = []): void {
    const named = ids.flatMap((id) => this.#passages.of({ ...text, address: nameAddress(id) }) ?? []);
    const shared = (): typeof named =>
      this.#passages
        .withText(text.text)
        .filter((each) => isListed(each) && each.copies.some(({ places }) => places[0] === undefined));
    this.#passages.addLast(text, named.length ? named : shared());
  }

  #nameOfPlace({ isPrivate }: Text): string {
    return this.#client.translator.t(isPrivate ? "safety.inPreparation" : "safety.inStory");
  }

  /** Names the line or the record that a public text belongs to, if it belongs to one. */
  #nameOfHolder(text: Text, table: Table, owner: string | undefined): string | undefined {
    const { translator, namesAt, view } = this.#client;
    const { t } = translator;
    if (text.isPrivate) return undefined;
    if (text.place !== undefined)
      return t("safety.inLine", { name: textIn(text.holder, "role") ?? namesAt(view.table)(text.seat) });
    const id = owner ?? (isSubjectsName(text) ? bearerOf(view, text) : text.subject);
    const record = recordOf(view.table, id) ?? recordOf(table, id);
    return record && t("safety.inRecord", { name: record.name, kind: t(`kind.${record.kind}`) });
  }

  /** Adds a text, and joins it to whatever the ids around it show to be the same text. */
  #add(text: Text, table: Table): void {
    const [passages, { view }] = [this.#passages, this.#client];
    if (namedBy(text)) {
      // A scene that has been played has the same address in the setting as it had in private.
      this.#repeats.set(`${text.place ?? ""}\n${keyOf(text)}`, text);
      return;
    }
    const owner = ownerOf(view, table, text);
    const { address, places, holder, field } = text;
    const passage = passages.add({ text: text.text, address, places, where: this.#nameOfHolder(text, table, owner) });
    if (text.place !== undefined && !text.isPrivate) passage.own = text.place;
    const isPlayers = isNamedAfterPlayer(view, text);
    if (isPlayers) passage.isPlayers = true;
    const same = (copy: Copy): void => {
      if (!passages.of(copy)) passages.add(copy);
      passages.join(text, copy);
    };
    // A seat has many records over time, so its id does not name one.
    const id = textIn(holder, "id");
    if (owner) same({ text: text.text, places, address: traitAddress(owner) });
    else if (id && id !== text.seat && id !== text.subject && !isSubjectsName(text) && !isTrait(text))
      same({ text: text.text, places, address: `${id}.${field}` });
    const bearer = isSubjectsName(text) && !isPlayers ? bearerOf(view, text) : undefined;
    if (bearer) same({ text: text.text, places, address: nameAddress(bearer) });
    // The table copies a name, and a trait that has been cited, even from a sheet that this user may not open.
    const subject = owner ?? bearer;
    const sheet = subject && !text.isPrivate && sheetBehind(view.table, subject);
    if (sheet) same(onSheet(sheet, text.text, owner ? "items" : "name"));
  }

  /** Adds the texts that have come into the table. Returns those that are at new addresses, and those that have gone. */
  #compare(before: Table, after: Table): { came: Text[]; gone: Text[] } {
    const { was, is } = this.texts.between(before, after);
    const [old, oldKeys, keys] = [new Set(was), new Set(was.map(keyOf)), new Set(is.map(keyOf))];
    const touched = is.filter((each) => !old.has(each));
    const came = touched.filter((each) => !oldKeys.has(keyOf(each)));
    for (const text of came) this.#add(text, after);
    // An undo or a restore can bring back an earlier wording, so whatever this user could once read is listed.
    const hidden = touched.filter((each) => each.isPrivate && !namedBy(each));
    const own = new Set(
      hidden.length ? this.texts.inTable(seenBy(after, this.#client.view.sender.user)).map(keyOf) : [],
    );
    for (const text of hidden)
      if (own.has(keyOf(text))) this.#passages.add({ ...text, where: this.#nameOfPlace(text) });
    return { came, gone: was.filter((each) => !keys.has(keyOf(each))) };
  }

  /** Names the place of a public text that nothing else has given a name. */
  #list(text: Text, where: string): void {
    const isNamed = this.#passages.of(text)?.copies.some((each) => each.where && each.places[0] === text.place);
    if (isNamed === false && !text.isPrivate) this.#passages.add({ ...text, where });
  }

  /** Goes to a table that no move led to, such as a restored one. */
  #arrive(before: Table, after: Table): void {
    for (const text of this.#compare(before, after).came) this.#list(text, this.#nameOfPlace(text));
  }

  /** Applies an event once more with a number in place of each text, to see where each one lands. */
  #land({ event, before }: Change, id: string, texts: readonly Text[]): Map<Text, string[]> {
    let count = 0;
    const number = (text: string): string => (text && this.#isWanted(asTyped(text)) ? TRACER + String(count++) : text);
    const [numbered = event] = mapStored({ events: [event] }, number).events;
    const landings = new Map<Text, string[]>();
    for (const { text, address } of this.texts.between(before, evolve(before, numbered, id)).is) {
      const source = text.startsWith(TRACER) && texts[Number(text.slice(1))];
      if (source) landings.set(source, [...(landings.get(source) ?? []), address]);
    }
    return landings;
  }

  #trace(change: Change, id: string, index: number): Traced {
    const passages = this.#passages;
    const time = passages.now;
    // The event keeps its position in the entry, which may be a part of its texts' addresses.
    const texts = this.inStored({ id, events: [...Array<undefined>(index), change.event] });
    for (const text of texts) this.#add(text, change.after);
    const { came, gone } = this.#compare(change.before, change.after);
    const landings = texts.length ? this.#land(change, id, texts) : new Map<Text, string[]>();
    const explained = new Set<string>();
    for (const [text, addresses] of landings)
      for (const address of addresses) {
        passages.join(text, { ...text, address });
        explained.add(address);
      }
    // Any other text at a new address has been moved there, as an old name is to the aliases.
    for (const text of came.filter((each) => !explained.has(each.address) && !passages.isOlder(each, time))) {
      const equal = [...gone, ...texts].filter((each) => each.text === text.text);
      const alike = equal.filter(({ field, seat }) => field === text.field && seat === text.seat);
      const same = equal.filter(({ holder }) => holder === text.holder);
      for (const source of [same, alike, equal].find((each) => each.length) ?? []) passages.join(text, source);
      if (!equal.length) this.#list(text, this.#nameOfPlace(text));
    }
    // What has been revealed is public, even if the story holds it only as a part of a longer text.
    if (change.event.type === "revealed")
      for (const text of texts.filter(({ field }) => field === "text"))
        passages.add({ ...text, where: this.#client.translator.t("safety.inStory") });
    return { texts, landed: new Set(landings.keys()), gone };
  }

  /** Lists what a move may have copied its new texts from, besides what its own events quote. */
  #sourcesFor({ entry, before, after }: Link, gone: readonly Text[]): Text[] {
    const opensCard = openProcedures(after).some(({ id }) => !byId(openProcedures(before), id));
    const usesScene = entry.events?.some(({ type }) => type === "sceneOpened" || type === "sceneDropped");
    return [
      // A card hands its words on to the one that follows it, and a name that was only offered gets an id once it is taken.
      ...gone.filter(({ kind, holder }) => opensCard || (kind === "name" && !("id" in holder))),
      ...(usesScene ? this.texts.inTable(before, ["setting"]).filter(({ holder }) => "cast" in holder) : []),
    ];
  }

  #follow(link: Link): void {
    const [passages, { entry, after }] = [this.#passages, link];
    const time = passages.now;
    this.links.set(entry.id, link);
    if (link.undid) this.#arrive(link.before, after);
    const { was, is } = this.texts.between(link.before, after);
    const isUntouched = was.length === is.length && was.every((text, i) => text === is[i]);
    if (isUntouched && !this.inStored(entry).length) return;
    const events = changesOf(link).map((change, i) => this.#trace(change, entry.id, i));
    const all = events.flatMap(({ texts }) => texts);
    const fresh = new Set(all.filter((text) => !passages.isOlder(text, time)));
    if (!fresh.size) return;
    const landed = new Set(events.flatMap((each) => [...each.landed]));
    const quoted = all.filter((text) => !fresh.has(text) && !landed.has(text) && !namedBy(text));
    const earlier = this.#sourcesFor(
      link,
      events.flatMap(({ gone }) => gone),
    );
    const { namesAt, translator } = this.#client;
    const [name, session, scene] = [namesAt(after)(entry.as ?? entry.by), after.session.number, after.scene.number];
    const where = translator.t("safety.inScene", { name, session, scene });
    for (const { texts } of events) {
      const sources = [...quoted.filter((each) => !texts.includes(each)), ...earlier];
      for (const text of texts.filter((each) => fresh.has(each))) {
        // Two new texts that both land were each written for their own place, as two elements of a playset are.
        const others = [...sources, ...(landed.has(text) ? [] : all)];
        const source = !isAnswer(text) && others.find((each) => each !== text && each.text === text.text);
        if (source) passages.join(text, source);
        passages.of(text)?.moves.add(entry.id);
        this.#list(text, where);
      }
    }
  }
}
