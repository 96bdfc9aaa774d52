// Works out which part of a playset a table lacks.
import { isSameThing } from "../cast/elements.ts";
import { storyElements } from "../cast/records.ts";
import { ELEMENT_KINDS, type StoryElement } from "../cast/state.ts";
import { asTyped } from "../core/links.ts";
import { byName, nameKey, nameKeyOf, unknownTo } from "../core/names.ts";
import type { Table } from "../core/state.ts";
import { LIMITS } from "../core/values.ts";
import { isFaceDown } from "../preparation/access.ts";
import type { Prepared } from "../preparation/state.ts";
import type { Playset } from "./playset.ts";

/** A secret with no `of` is about the element of this name. */
type Secret = Pick<Prepared, "name" | "text" | "of">;

export interface Additions extends Playset {
  /**
   * The playset's secrets that the table lacks, whether they are about new things or about things that the table has.
   */
  secrets: Secret[];
}

type Known = Map<string, StoryElement | Prepared>;

/** A playset does not bring again what lies face down, or what the user has from an earlier release. */
function atHand({ preparation }: Table, user: string): Prepared[] {
  return preparation.filter((item) => isFaceDown(item) || item.owner === user);
}

/** Returns the lines of a text that none of the known texts has. */
function newLines(text: string, known: readonly string[]): string[] {
  const lines = new Set(known.flatMap((each) => asTyped(each).split("\n")).map(nameKey));
  return text.split("\n").filter((line) => line && !lines.has(nameKey(line)));
}

/** Finds what the table or this user's preparation already has for each element of a playset, by its `nameKey`. */
export function knownElements(table: Table, { elements }: Playset, user: string): Known {
  const own = atHand(table, user).flatMap((item) => {
    const kind = ELEMENT_KINDS.find((each) => each === item.kind);
    return kind ? { name: item.name, kind, record: item } : [];
  });
  const shared = storyElements(table).flatMap((record) =>
    [...(record.aliases ?? []).map((name) => ({ ...record, name })), record].map((thing) => ({ ...thing, record })),
  );
  const named = new Map<string, (typeof own | typeof shared)[number][]>();
  for (const each of [...own, ...shared]) named.set(nameKeyOf(each), [...(named.get(nameKeyOf(each)) ?? []), each]);
  return new Map(
    elements.flatMap((element) => {
      // A prepared element does not match its public namesake if it has notes or traits that the namesake lacks.
      const addsTo = ({ note, traits }: StoryElement): boolean =>
        newLines(element.note, [note]).length > 0 || withNewNames(traits, element.traits).length > 0;
      const known = named
        .get(nameKeyOf(element))
        ?.filter(({ record }) => !(element.prepared && "note" in record && addsTo(record)))
        .findLast((each) => isSameThing(each, element));
      return known ? [[nameKeyOf(element), known.record]] : [];
    }),
  );
}

function withNewNames<T extends { name: string }>(known: readonly { name: string }[], more: readonly T[]): T[] {
  return unknownTo(
    known.map(({ name }) => name),
    more,
    ({ name }) => name,
  );
}

/** Joins lines into as few texts as the length limit allows. */
function packed(lines: readonly string[]): string[] {
  const texts: string[] = [];
  for (const line of lines) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + line.length < LIMITS.text) texts[texts.length - 1] = `${last}\n${line}`;
    else texts.push(line);
  }
  return texts;
}

/**
 * Returns the lines of the playset's secrets that are new. A line is known only if its own subject has it already, in a
 * public note or among the secrets at hand.
 */
function newSecrets(table: Table, playset: Playset, user: string, known: Known): Secret[] {
  const kept = new Map<string, string[]>();
  const keyOf = ({ of, name }: Pick<Secret, "of" | "name">): string =>
    of === "premise" ? of : `${of ?? "element"} ${nameKey(name)}`;
  const subjects = new Set([...table.elements, ...table.characters, ...table.preparation].map(({ id }) => id));
  for (const item of atHand(table, user).filter(({ kind }) => kind === "secret")) {
    const key = item.of || !subjects.has(item.about ?? "") ? keyOf(item) : (item.about ?? "");
    kept.set(key, [...(kept.get(key) ?? []), item.text]);
  }
  for (const told of table.setting.told) kept.set(keyOf(told), [...(kept.get(keyOf(told)) ?? []), told.text]);
  const secrets: Secret[] = [
    // A secret needs a name to be revealed under, and a playset may have none.
    { of: "premise", name: playset.title || table.setting.title || "…", text: playset.secret },
    ...playset.characters.map(({ name, secret }) => ({ of: "character" as const, name, text: secret })),
    ...playset.elements.map(({ name, secret }) => ({ name, text: secret })),
    ...playset.scenes.map(({ name, secret }) => ({ of: "scene" as const, name, text: secret })),
  ];
  return secrets.flatMap((secret) => {
    const record = secret.of ? undefined : known.get(nameKeyOf(secret));
    const own = [record?.id ?? "", keyOf(secret)].flatMap((key) => kept.get(key) ?? []);
    const told = secret.of === "character" ? byName(table.characters, secret.name) : record;
    const lines = newLines(secret.text, told && "note" in told ? [...own, told.note] : own);
    return packed(lines).map((text) => ({ ...secret, text }));
  });
}

export function additionsTo(table: Table, playset: Playset, user: string): Additions {
  const { setting, threads } = table;
  const preparation = atHand(table, user);
  const texts = (items: readonly { text: string }[]): string[] => items.map(({ text }) => asTyped(text));
  const inTable = ({ table: which, text }: Playset["prompts"][number]): string => `${which} ${text}`;
  const known = knownElements(table, playset, user);
  const isPublic = (name: string): boolean => "note" in (known.get(nameKey(name)) ?? {});
  const hidden = new Set(
    playset.elements.flatMap(({ name, prepared }) => (prepared && !isPublic(name) ? nameKey(name) : [])),
  );
  // A public cast would give away the name of a prepared element.
  const scenes = playset.scenes.map((scene) =>
    scene.ending || scene.cast.some((name) => hidden.has(nameKey(name))) ? { ...scene, prepared: true } : scene,
  );
  const clocks = playset.clocks.map((clock) => {
    const { kind, name = "" } = clock.about ?? {};
    return kind === "scene" || (kind === "element" && hidden.has(nameKey(name))) ? { ...clock, private: true } : clock;
  });
  const running = [...table.clocks, ...preparation.filter(({ kind }) => kind === "clock")];
  const tables = playset.tables.flatMap(({ name, rows }) => {
    const added = unknownTo(byName(setting.tables, name)?.rows.map(asTyped) ?? [], rows, String);
    return added.length ? { name, rows: added } : [];
  });
  // A table that was stored by format 2 does not say whether its skin was chosen.
  const isSkinFree = !table.skinChosen && table.skin === "moonlit" && !setting.brought;
  return {
    title: setting.title ? "" : playset.title,
    premise: setting.premise ? "" : playset.premise,
    tone: setting.tone ? "" : playset.tone,
    picture: setting.picture || setting.brought ? "" : playset.picture,
    secret: "",
    ...(isSkinFree && playset.skin !== table.skin && playset.skin && { skin: playset.skin }),
    questions: unknownTo(texts(setting.questions), playset.questions, String),
    characters: withNewNames(setting.characters, playset.characters),
    elements: withNewNames([], playset.elements).filter((each) => !known.has(nameKeyOf(each))),
    secrets: newSecrets(table, playset, user, known),
    scenes: withNewNames([...setting.scenes, ...preparation.filter(({ kind }) => kind === "scene")], scenes),
    threads: unknownTo(texts([...threads, ...setting.threads]), playset.threads, String),
    traits: withNewNames(setting.traits, playset.traits),
    options: withNewNames(setting.options, playset.options),
    prompts: unknownTo(setting.prompts.map(inTable), playset.prompts, inTable),
    tables,
    clocks: withNewNames([...running, ...setting.clocks.map((name) => ({ name }))], clocks),
    epilogues: unknownTo(setting.epilogues.map(asTyped), playset.epilogues, String),
  };
}
