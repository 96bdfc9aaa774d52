// Expands the compact sources in packs/, playsets/ and docs/rules/ into Foundry document data.
import { readFileSync } from "node:fs";
import { Marked } from "marked";
import * as v from "valibot";
import { parse } from "yaml";
import { packId } from "../src/foundry/pack-ids.ts";
import type { Opponent } from "../src/rules/table/opponents.ts";
import type { ReadyCharacter } from "../src/rules/table/playset.ts";
import { readTraits, type TypedTrait } from "../src/text/traits.ts";
import manifest from "../system.json" with { type: "json" };
import { actor, document, image, inFolders, option, trait, type Pack, type PackDocument } from "./pack-documents.ts";
import { adventures, tables } from "./playset-packs.ts";
import { PLAYSETS } from "./playsets.ts";

const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
/** The playsets' characters that a table with no playset is offered. */
const ANY_SETTING = "odile-marrow pip-farthing amara-quill bram-oxley juno-okafor tock vera-mori granny-nettle".split(
  " ",
);
const RULES_PAGES = ["table", "orbit", "fortune", "flow", "house-rules"];

const text = v.string();
const lines = v.record(text, text);
const NpcSource = v.strictObject({ id: text, name: text, concept: text, traits: text, notes: text });

function source<Entry extends v.GenericSchema>(pack: string, entry: Entry): v.InferOutput<Entry>[] {
  const result = v.safeParse(v.array(entry), parse(read(`packs/${pack}.yaml`)));
  if (!result.success) throw new Error(`packs/${pack}.yaml: ${v.summarize(result.issues)}`);
  return result.output;
}

const markdown = new Marked({
  renderer: {
    // "orbit.md" and "characters/tock" both lead to pack documents. Web links stay as they are.
    link({ href, text: label }) {
      if (/^https?:/.test(href)) return false;
      const path = href.replace(/^([\w-]+)\.md$/, "rules/$1");
      const pack = manifest.packs.find(({ name }) => path.startsWith(`${name}/`));
      if (!pack) throw new Error(`The link to "${href}" leads to nothing in the packs.`);
      return `@UUID[Compendium.${manifest.id}.${pack.name}.${pack.type}.${packId(path)}]{${label.replace(/\s+/g, " ")}}`;
    },
  },
});
const html = (source: string): string => markdown.parse(source, { async: false }).trim();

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
const idOf = ({ picture }: { picture: string }): string => /([\w-]+)\.svg$/.exec(picture)?.[1] ?? "";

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
function narratorCharacters(): ReadyCharacter[] {
  const blank = { want: "", bonds: "", options: [] };
  const starter = (PLAYSETS[0]?.elements ?? []).filter(({ picture }) => picture.includes("/npcs/"));
  return [
    ...starter.map(({ name, picture, traits, note }) => {
      const [concept = "", ...rest] = note.split("\n");
      return { ...blank, name, picture, traits, concept, note: rest.join("\n") };
    }),
    ...source("npcs", NpcSource).map(({ id, name, concept, traits, notes }) => {
      const rated = typed(traits).map((each) => ({ ...each, text: "" }));
      return { ...blank, name, picture: image(`npcs/${id}`), traits: rated, concept, note: notes };
    }),
  ];
}

/** The file's title names the entry and its opening page. Each second-level heading starts another page. */
function journal(path: string, file: string, index: number): PackDocument {
  const sections = read(file).split(/^##? (.+)$/m);
  const pages = sections.flatMap((name, at) => {
    if (at % 2 === 0) return [];
    const content = html((sections[at + 1] ?? "").replace(/^###/gm, "##"));
    const page = { type: "text", title: { show: true, level: 1 }, text: { format: 1, content } };
    return document(`${path}/${name}`, name, at, { ...page, ownership: { default: -1 } });
  });
  if (!pages[0]) throw new Error(`${file} has no title.`);
  return document(path, pages[0].name, index, { pages });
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
    documents: narratorCharacters().map((each, at) => actor(`npcs/${idOf(each)}`, "npc", each, at)),
  }),
  rules: (): Pack => ({
    documents: RULES_PAGES.map((page, at) => journal(`rules/${page}`, `docs/rules/${page}.md`, at)),
  }),
  starter: (): Pack => ({ documents: [journal("starter/the-moon-is-late", "packs/starter.md", 0)] }),
  macros,
  tables,
  adventures,
};
