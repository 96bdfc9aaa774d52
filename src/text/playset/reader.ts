// Turns an outline into a playset, and notes each value that cannot be used.
import { readCode } from "../../art/pictures.ts";
import { LANDSCAPE_IDS } from "../../art/places/ids.ts";
import { ELEMENT_KINDS, ELEMENT_STATUSES } from "../../rules/cast/state.ts";
import { byName, nameKey, unknownTo } from "../../rules/core/names.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { PLAYSET_LIMITS, PORTRAIT, PROMPT_TABLES, type Playset, type ReadyClock } from "../../rules/setting/playset.ts";
import { SKIN_IDS } from "../../rules/story/state.ts";
import type { CharacterLine } from "../character-lines.ts";
import { characterOf } from "../character.ts";
import { optionIn } from "../described.ts";
import { unescaped } from "../literal.ts";
import { vocabularyOf } from "../vocabulary.ts";
import { clockIn } from "./clocks.ts";
import type { Entry, Field, Outline } from "./draft.ts";
import type { Problems } from "./problems.ts";
import { listsTraits, pictureIn, readyTrait, traitsIn, withMentions } from "./values.ts";
import { NO, YES, type Label } from "./vocabulary.ts";

const CHARACTER_LABELS = ["concept", "want", "bond", "traits", "option", "note"] as const;
const OTHER_WORDS = new Map(
  Object.entries({
    npc: "person",
    character: "person",
    location: "place",
    item: "thing",
    object: "thing",
    group: "faction",
    organisation: "faction",
    organization: "faction",
    alive: "active",
  }),
);

const isPrepared = ({ hidden, fields }: Entry): boolean =>
  hidden === true || (fields.prepared ?? []).some(({ text }) => YES.test(text));

function* mapInSteps<T, R>(items: readonly T[], change: (item: T) => R): Generator<void, R[]> {
  const changed: R[] = [];
  for (const item of items) {
    yield;
    changed.push(change(item));
  }
  return changed;
}

export class Reader {
  #problems: Problems;
  /** Maps the key of each name that a link can lead to onto that name. */
  #names = new Map<string, string>();

  constructor(problems: Problems) {
    this.#problems = problems;
  }

  /** `title` is used if the outline has none. */
  *playset({ playset: head, entries, lists, tables }: Outline, title: string): Generator<void, Playset> {
    const { questions = [], threads = [], epilogues = [], traits = [], options = [] } = lists;
    const sentences = (items: Field[], max: number): string[] =>
      this.#few(items, max).map((item) => this.#fit(item.line, this.#prose(item), LIMITS.text));
    const named = (list: keyof Outline["entries"]): Entry[] =>
      this.#distinct(this.#few(entries[list], PLAYSET_LIMITS[list]));
    const [characters, elements] = [named("characters"), named("elements")];
    const scenes = named("scenes")
      // Only what is prepared has a group, so a scene that has one was not meant as an opening.
      .map((entry) => (entry.fields.group?.some(({ text }) => text) ? { ...entry, hidden: true } : entry))
      .toSorted((a, b) => Number(a.sort === "endings") - Number(b.sort === "endings"));
    const byKey = (all: Entry[]): Map<string, string> => new Map(all.map(({ name }) => [nameKey(name), name]));
    // A link must not give away the name of a prepared element.
    this.#names = byKey([...characters, ...elements.filter(({ hidden }) => !hidden)]);
    const cast = byKey(elements);
    const prepared = new Set(elements.filter(isPrepared).map(({ name }) => name));
    const prompts = PROMPT_TABLES.flatMap((table) => (lists[table] ?? []).map((item) => ({ ...item, table })));
    for (const items of [questions, threads, epilogues, ...PROMPT_TABLES.map((table) => lists[table] ?? [])])
      this.#noteRepeats(items);
    return {
      title: this.#fit(head.line, unescaped(head.name || (this.#one(head, "title")?.text ?? title)), LIMITS.name),
      premise: this.#text(head, "premise"),
      tone: this.#text(head, "tone"),
      picture: this.#picture(head),
      secret: this.#secret(head),
      ...this.#choice(head, "skin", SKIN_IDS),
      questions: sentences(questions, PLAYSET_LIMITS.questions),
      characters: yield* mapInSteps(characters, (entry) => this.#character(entry)),
      elements: yield* mapInSteps(elements, (entry) => this.#element(entry)),
      scenes: scenes.map((entry) => this.#scene(entry, cast, prepared)),
      threads: sentences(threads, PLAYSET_LIMITS.threads),
      traits: this.#parts(traits, PLAYSET_LIMITS.traits, "trait", traitsIn),
      options: this.#parts(options, PLAYSET_LIMITS.options, "option", (text) => [optionIn(text) ?? []].flat()),
      prompts: this.#few(prompts, PLAYSET_LIMITS.prompts).map(({ table, ...item }) => ({
        table,
        text: this.#prompt(item),
      })),
      tables: this.#tables(tables).map(({ name, rows }) => ({ name, rows: sentences(rows, PLAYSET_LIMITS.rows) })),
      clocks: this.#clocks([...(head.fields.clock ?? []), ...(lists.clocks ?? [])], threads, elements, scenes),
      epilogues: sentences(epilogues, PLAYSET_LIMITS.epilogues),
    };
  }

  /** Tables of one name are joined. */
  #tables(typed: Outline["tables"]): Outline["tables"] {
    const tables: Outline["tables"] = [];
    for (const { line, name, rows } of this.#few(typed, PLAYSET_LIMITS.tables)) {
      const table = { line, name: this.#fit(line, unescaped(name), LIMITS.name), rows: [...rows] };
      const known = byName(tables, table.name);
      if (!table.name) this.#problems.add(line, "nameless", { text: "##" });
      else if (known) known.rows.push(...rows);
      else if (rows.length) tables.push(table);
      else this.#problems.leaveOut(line, "text", name);
    }
    for (const { rows } of tables) this.#noteRepeats(rows);
    return tables;
  }

  /** The clocks are listed by what they belong to, as a saved playset has them. */
  #clocks(listed: Field[], threads: Field[], elements: Entry[], scenes: Entry[]): ReadyClock[] {
    const under = (kind: "element" | "scene", entry: Entry): (Field & Pick<ReadyClock, "about">)[] =>
      (entry.fields.clock ?? []).map((field) => ({
        ...field,
        hidden: field.hidden === true || kind === "scene" || isPrepared(entry),
        about: { kind, name: entry.name },
      }));
    const open = new Set(threads);
    const ofThreads = listed.flatMap(({ thread, ...field }) =>
      thread && open.has(thread) ? { ...field, about: { kind: "thread", name: this.#prose(thread) } as const } : [],
    );
    const all: ReturnType<typeof under> = [
      // A thread that was marked secret below its clock takes the clock with it.
      ...listed.flatMap((field) => (!field.thread ? field : open.has(field.thread) ? [] : { ...field, hidden: true })),
      ...elements.flatMap((entry) => under("element", entry)),
      ...scenes.flatMap((entry) => under("scene", entry)),
      ...ofThreads,
    ];
    const written = all.filter(({ text }) => text);
    const names = new Set<string>();
    return this.#few(written, PLAYSET_LIMITS.clocks).flatMap(({ about, ...field }) => {
      if (field.hidden) this.#problems.privateClocks.add(field.line);
      const clock = this.#clock(field, about?.name);
      if (!clock) return [];
      if (names.has(nameKey(clock.name))) this.#problems.leaveOut(field.line, "repeated", clock.name);
      names.add(nameKey(clock.name));
      return { ...clock, ...(field.hidden && { private: true }), ...(about && { about }) };
    });
  }

  /** A clock that has too many segments keeps its figure in its name, and is as full as it was, or a little less. */
  #clock({ line, text }: Field, owner = ""): ReadyClock | undefined {
    // A clock that has only its segments is called after what it belongs to.
    const typed = clockIn(text) ?? (owner ? clockIn(`${owner.replaceAll("@", "")}: ${text}`) : undefined);
    if (!typed || typed.size < 2 || typed.filled > typed.size) {
      this.#problems.add(line, "clock", { text });
      return undefined;
    }
    const size = Math.min(typed.size, LIMITS.segments);
    const figure = size < typed.size ? ` (${typed.figure})` : "";
    const name = this.#fit(line, unescaped(typed.name) + figure, LIMITS.name);
    if (figure) this.#problems.leaveOut(line, "segments", name);
    return { name, size, filled: Math.floor((typed.filled * size) / typed.size) };
  }

  #group(entry: Entry): { group?: string } {
    const field = this.#one(entry, "group");
    return field ? { group: this.#fit(field.line, unescaped(field.text), LIMITS.name) } : {};
  }

  #scene(entry: Entry, names: ReadonlyMap<string, string>, prepared: ReadonlySet<string>): Playset["scenes"][number] {
    const cast = this.#cast(entry, names);
    // The rules keep back a scene that has a prepared element in its cast.
    if (isPrepared(entry) || cast.some((name) => prepared.has(name)))
      this.#problems.withhold(entry.line, "prepared", entry.name);
    return {
      name: entry.name,
      text: this.#text(entry, "note"),
      picture: this.#picture(entry),
      secret: this.#secret(entry),
      cast,
      ...this.#prepared(entry),
      ...this.#group(entry),
      ...(entry.sort === "endings" && { ending: true }),
    };
  }

  #element(entry: Entry): Playset["elements"][number] {
    if (isPrepared(entry)) this.#problems.withhold(entry.line, "prepared", entry.name);
    const traits = this.#parts(entry.fields.traits ?? [], LIMITS.traits, "trait", traitsIn);
    // An element's trait has no description, so that joins the note.
    const described = traits.flatMap(({ name, text }) => (text ? { line: entry.line, text: `${name}: ${text}` } : []));
    // On a public element, `Group:` says whom it belongs to, and is a line of its note.
    const groups = isPrepared(entry) ? [] : (entry.fields.group ?? []).filter(({ text }) => text);
    const notes = [
      ...groups.map((field) => ({ ...field, text: `Group: ${field.text}` })),
      ...(entry.fields.note ?? []),
    ];
    return {
      name: entry.name,
      ...(entry.sort === "factions" && { kind: "faction" }),
      ...this.#choice(entry, "kind", ELEMENT_KINDS),
      ...this.#choice(entry, "status", ELEMENT_STATUSES),
      picture: this.#picture(entry),
      note: this.#text({ ...entry, fields: { note: [...notes, ...described] } }, "note"),
      secret: this.#secret(entry),
      ...this.#prepared(entry),
      ...(isPrepared(entry) && this.#group(entry)),
      traits: traits.map((trait) => ({ ...trait, text: "" })),
    };
  }

  #character(entry: Entry): Playset["characters"][number] {
    const { line, name, fields } = entry;
    const lines = CHARACTER_LABELS.flatMap((label) =>
      (fields[label] ?? []).flatMap((field): CharacterLine | [] => {
        const text = label === "traits" || label === "option" ? field.text : withMentions(field, this.#names);
        const isTraits = field.loose && !fields.traits && listsTraits(field.text);
        if (isTraits)
          return { number: field.line, text: field.text.replace(/^- /, ""), style: "item", label: "traits" };
        return text ? { number: field.line, text, style: "plain", label, slot: field.slot } : [];
      }),
    );
    const read = characterOf(lines, vocabularyOf(), false);
    for (const { number, text, label } of lines)
      if (read.unread.some((each) => each.line === number) && (label === "traits" || label === "option"))
        this.#problems.add(number, label === "option" ? "option" : "trait", { text });
    const text = (typed = "", max: number = LIMITS.text): string => this.#fit(line, unescaped(typed), max);
    const fitted = <T extends { name: string; text: string }>(parts: T[]): T[] => {
      if (parts.length > LIMITS.traits) this.#problems.add(line, "tooMany", { max: LIMITS.traits });
      return parts.map((part) => ({ ...part, name: text(part.name, LIMITS.name), text: text(part.text) }));
    };
    const picture = this.#picture(entry);
    const isPortrait = !picture || PORTRAIT.test(picture) || (readCode(picture).type ?? "landscape") !== "landscape";
    if (!isPortrait) this.#problems.leaveOut(fields.picture?.[0]?.line ?? line, "portrait", picture);
    return {
      name,
      concept: text(read.concept),
      want: text(read.want),
      bonds: text(read.bonds),
      picture: isPortrait ? picture : "",
      note: text(read.note),
      secret: this.#secret(entry),
      traits: fitted(read.traits.map(readyTrait)),
      options: fitted(read.options ?? []),
    };
  }

  #prose(field: Field): string {
    return unescaped(withMentions(field, this.#names));
  }

  /** A secret may be long, since it is kept in as many parts as it needs. */
  #secret({ fields: { secret = [] } }: Entry): string {
    return secret.flatMap((field) => this.#fit(field.line, this.#prose(field), LIMITS.text) || []).join("\n");
  }

  /** A table takes only the first of each name or text. */
  #noteRepeats(items: readonly Field[]): void {
    const first = new Set(unknownTo([], items, ({ text }) => text));
    for (const item of items) if (!first.has(item)) this.#problems.leaveOut(item.line, "repeated", item.text);
  }

  #fit(line: number, text: string, max: number): string {
    if (text.length > max) this.#problems.add(line, "tooLong", { text, max });
    return text.trim();
  }

  #few<T extends { line: number }>(items: readonly T[], max: number): T[] {
    const over = items[max];
    if (over) this.#problems.add(over.line, "tooMany", { max });
    return items.slice(0, max);
  }

  #distinct(entries: readonly Entry[]): Entry[] {
    const first = new Map<string, number>();
    return entries.map((entry) => {
      const name = this.#fit(entry.line, unescaped(entry.name), LIMITS.name);
      const other = first.get(nameKey(name));
      if (!name) this.#problems.add(entry.line, "nameless", { text: "###" });
      else if (other) this.#problems.add(entry.line, "twice", { text: name, other });
      else first.set(nameKey(name), entry.line);
      return { ...entry, name };
    });
  }

  #one({ fields }: Entry, label: Label): Field | undefined {
    const [field, again] = fields[label]?.filter(({ text }) => text) ?? [];
    if (field && again) this.#problems.add(again.line, "twice", { text: label, other: field.line });
    return field;
  }

  /** A label that is given again starts another line. */
  #text({ line, fields }: Entry, label: Label): string {
    const lines = fields[label] ?? [];
    return this.#fit(
      lines[0]?.line ?? line,
      lines.flatMap((field) => this.#prose(field) || []).join("\n"),
      LIMITS.text,
    );
  }

  #prepared(entry: Entry): { prepared?: true } {
    for (const { line, text } of entry.fields.prepared ?? [])
      if (!NO.test(text) && !YES.test(text) && text) this.#problems.add(line, "choice", { text, known: "yes, no" });
    return isPrepared(entry) ? { prepared: true } : {};
  }

  #choice<K extends "kind" | "status" | "skin", T extends string>(
    entry: Entry,
    label: K,
    choices: readonly T[],
  ): Partial<Record<K, T>> {
    const field = this.#one(entry, label);
    const word = nameKey(field?.text ?? "").replace(/[*_.]/g, "");
    const chosen = choices.find((each) => each === (OTHER_WORDS.get(word) ?? word));
    if (field && !chosen) this.#problems.add(field.line, "choice", { text: field.text, known: choices.join(", ") });
    // A computed key loses its type.
    return (chosen ? { [label]: chosen } : {}) as Partial<Record<K, T>>;
  }

  /** With no `Picture:`, the first picture from the web that stands in the text is used. */
  #picture(entry: Entry): string {
    const labelled = this.#one(entry, "picture");
    const field = labelled ?? entry.pictures.find(({ text }) => /^https?:\/\/(?!www\.notion\.so\/icons)/i.test(text));
    const isStored = field?.text === "data:";
    for (const each of [...entry.pictures.filter((one) => one !== field), ...(isStored ? [field] : [])])
      this.#problems.leaveOut(each.line, "picture", each.text);
    const picture = field && pictureIn(field.text, LANDSCAPE_IDS);
    if (field && !picture && !isStored)
      this.#problems.add(field.line, "picture", { text: field.text, known: LANDSCAPE_IDS.join(", ") });
    return this.#fit(field?.line ?? entry.line, picture ?? "", LIMITS.text);
  }

  #parts<T extends { name: string; text: string }>(
    fields: readonly Field[],
    max: number,
    code: "trait" | "option",
    read: (text: string) => T[] | undefined,
  ): T[] {
    const found = this.#few(
      fields.filter(({ text }) => text),
      max,
    ).flatMap(({ line, text }) => {
      const parts = read(text)?.filter(({ name }) => name.trim());
      if (!parts?.length) this.#problems.add(line, code, { text });
      const fit = (typed: string, most: number): string => this.#fit(line, unescaped(typed), most);
      return (parts ?? []).map((part) => ({
        line,
        part: { ...part, name: fit(part.name, LIMITS.name), text: fit(part.text, LIMITS.text) },
      }));
    });
    this.#noteRepeats(found.map(({ line, part }) => ({ line, text: part.name })));
    return this.#few(found, max).map(({ part }) => part);
  }

  #cast({ fields: { cast = [] } }: Entry, names: ReadonlyMap<string, string>): string[] {
    const found = cast.flatMap(({ line, text, links = [] }) => {
      const find = (typed: string): string | undefined =>
        [links.find(({ words }) => words === typed)?.target ?? typed, typed, typed.replace(/^(and )?@?|\.$/gi, "")]
          .map((each) => names.get(nameKey(unescaped(each))))
          .find(Boolean);
      const parts = (typed: string, between: RegExp): string[] =>
        find(typed) ? [typed] : typed.split(between).filter(Boolean);
      return parts(text, / ?[,;、，] ?/)
        .flatMap((each) => parts(each, / (?:and|&|und|et|y|e) /))
        .flatMap((typed) => {
          const name = find(typed);
          if (!name) this.#problems.add(line, "cast", { text: typed });
          return name ? { line, name } : [];
        });
    });
    return this.#few(found, LIMITS.traits).map(({ name }) => name);
  }

  #prompt({ line, text }: Field): string {
    const prompt = unescaped(text).replace(/[{｛] ?hero ?[}｝]/gi, "{hero}");
    const [other] = /\{(?!hero\})\w+\}/.exec(prompt) ?? [];
    if (other) this.#problems.add(line, "placeholder", { text: other });
    return this.#fit(line, prompt, LIMITS.name);
  }
}
