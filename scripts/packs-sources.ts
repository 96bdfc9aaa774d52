// Expands the compact sources in packs/, playsets/ and docs/rules/ into Foundry document data.
import * as v from "valibot";
import { parse } from "yaml";
import { packId } from "../src/foundry/pack-ids.ts";
import type { Opponent } from "../src/rules/cast/opponents.ts";
import type { ReadyCharacter } from "../src/rules/setting/playset.ts";
import { readTraits, type TypedTrait } from "../src/text/traits.ts";
import manifest from "../system.json" with { type: "json" };
import { actor, document, image, inFolders, option, trait, type Pack, type PackDocument } from "./pack-documents.ts";
import { html, read, rules, starter } from "./pack-journals.ts";
import { adventures, tables } from "./playset-packs.ts";
import { PLAYSETS } from "./playsets.ts";

/** The playsets' characters that a table with no playset is offered. */
const ANY_SETTING = "odile-marrow pip-farthing amara-quill bram-oxley juno-okafor tock vera-mori granny-nettle".split(
  " ",
);

const text = v.string();
const lines = v.record(text, text);
const NpcSource = v.strictObject({
  id: text,
  name: text,
  concept: text,
  traits: text,
  notes: text,
  secret: v.optional(text, ""),
});

function source<Entry extends v.GenericSchema>(pack: string, entry: Entry): v.InferOutput<Entry>[] {
  const result = v.safeParse(v.array(entry), parse(read(`packs/${pack}.yaml`)));
  if (!result.success) throw new Error(`packs/${pack}.yaml: ${v.summarize(result.issues)}`);
  return result.output;
}

function typed(line: string): TypedTrait[] {
  const { traits, unread } = readTraits(line);
  if (unread[0]) throw new Error(`The pack trait "${unread[0].text}" has no readable rating.`);
  return traits;
}

function traits(): Pack {
  const genres = source("traits", v.strictObject({ folder: text, traits: lines }));
  const items = ([line, description]: [string, string], index: number): PackDocument[] =>
    typed(line).map((each) => trait("traits", each, html(description), index));
  return inFolders(
    "traits",
    "Item",
    genres.map((genre) => [genre.folder, Object.entries(genre.traits).flatMap(items)]),
  );
}

function options(): Pack {
  return inFolders(
    "options",
    "Item",
    source("options", v.strictObject({ slot: v.number(), options: lines })).map(({ slot, options }) => [
      `Slot ${String(slot)}`,
      Object.entries(options).map(([name, effect]) => option("options", name, effect, slot)),
    ]),
  );
}

/** A document's id comes from the name of its picture. */
export const idOf = ({ picture }: { picture: string }): string => /([\w-]+)\.svg$/.exec(picture)?.[1] ?? "";

function characters(): Pack {
  const library = traits().documents;
  const describe = (name: string): string => String(library.find((item) => item.name === name)?.system?.description);
  const all = PLAYSETS.flatMap((playset) => playset.characters);
  const documents = ANY_SETTING.map((id, index) => {
    const character = all.find((each) => idOf(each) === id);
    if (!character) throw new Error(`No playset has the character "${id}".`);
    return actor(`characters/${id}`, "character", character, index, describe);
  });
  return { documents };
}

/** The starter's elements that have portraits, whose notes open with a concept, and then some for any setting. */
/** The starter's opponents have no secrets here, since theirs belong to its plot and come with it. */
function narratorCharacters(): (ReadyCharacter & { secret: string })[] {
  const blank = { want: "", bonds: "", options: [], secret: "" };
  const starter = (PLAYSETS[0]?.elements ?? []).filter(({ picture }) => picture.includes("/npcs/"));
  return [
    ...starter.map(({ name, picture, traits, note }) => {
      const [concept = "", ...rest] = note.split("\n");
      return { ...blank, name, picture, traits, concept, note: rest.join("\n") };
    }),
    ...source("npcs", NpcSource).map(({ id, name, concept, traits, notes, secret }) => {
      const rated = typed(traits).map((each) => ({ ...each, text: "" }));
      return { ...blank, name, picture: image(`npcs/${id}`), traits: rated, concept, note: notes, secret };
    }),
  ];
}

function macros(): Pack {
  const list = source("macros", v.strictObject({ id: text, name: text, icon: text, call: text }));
  const documents = list.map(({ id, name, icon, call }, index) => {
    const command = `await game.system.api.${call};`;
    return document(`macros/${id}`, name, index, {
      type: "script",
      scope: "global",
      img: image(`icons/${icon}`),
      command,
    });
  });
  return { documents };
}

/** The narrator characters once more, for a player who narrates and cannot open their pack. */
export function opponents(): Opponent[] {
  return narratorCharacters().map((each) => ({
    id: `Compendium.${manifest.id}.npcs.Actor.${packId(`npcs/${idOf(each)}`)}`,
    name: each.name,
    img: each.picture,
    concept: each.concept,
    notes: each.note,
    secret: each.secret,
    traits: each.traits.map(({ name, rating, weakness }) => ({
      id: packId(`npcs/${idOf(each)}/${name}`),
      name,
      rating,
      weakness,
    })),
  }));
}

export const SOURCES = {
  traits,
  options,
  characters,
  npcs: (): Pack => ({
    // Only a Gamemaster can open this pack.
    documents: narratorCharacters().map((each, at) =>
      actor(`npcs/${idOf(each)}`, "npc", { ...each, note: `${each.note}\n${each.secret}` }, at),
    ),
  }),
  rules,
  starter,
  macros,
  tables,
  adventures,
};
