// Expands the compact sources in packs/ and docs/rules/ into Foundry document data.
import { readFileSync } from "node:fs";
import { Marked } from "marked";
import * as v from "valibot";
import { parse } from "yaml";
import { packId } from "../src/foundry/pack-ids.ts";
import type { Opponent } from "../src/rules/table/opponents.ts";
import { readTraits, type TypedTrait } from "../src/text/traits.ts";

export interface PackDocument {
  _id: string;
  name: string;
  type?: string;
  img?: string;
  folder?: string | null;
  system?: Record<string, unknown>;
  items?: PackDocument[];
  pages?: PackDocument[];
  [field: string]: unknown;
}

export interface Pack {
  documents: PackDocument[];
  folders?: PackDocument[];
}

const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const manifest = v.parse(
  v.object({ id: v.string(), version: v.string(), packs: v.array(v.object({ name: v.string(), type: v.string() })) }),
  JSON.parse(read("system.json")),
);

/** The first stable V13. Foundry takes data with no version for ancient, and cannot migrate from a later one. */
const CORE_VERSION = "13.341";
const RULES_PAGES = ["table", "orbit", "fortune", "flow", "house-rules"];

const text = v.string();
const lines = v.record(text, text);
const ActorSource = v.strictObject({
  id: text,
  name: text,
  concept: text,
  want: v.optional(text, ""),
  bonds: v.optional(v.array(text), []),
  traits: text,
  notes: text,
  options: v.optional(v.array(text)),
  signature: v.optional(lines),
});

function source<Entry extends v.GenericSchema>(pack: string, entry: Entry): v.InferOutput<Entry>[] {
  const result = v.safeParse(v.array(entry), parse(read(`packs/${pack}.yaml`)));
  if (!result.success) throw new Error(`packs/${pack}.yaml: ${v.summarize(result.issues)}`);
  return result.output;
}

const image = (path: string): string => `systems/${manifest.id}/assets/${path}.svg`;

function document(path: string, name: string, index: number, fields: object): PackDocument {
  const _stats = { coreVersion: CORE_VERSION, systemId: manifest.id, systemVersion: manifest.version };
  return { _id: packId(path), name, sort: (index + 1) * 100_000, flags: {}, _stats, ...fields };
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

function trait(owner: string, { name, ...system }: TypedTrait, description: string, index: number): PackDocument {
  const fields = {
    type: "trait",
    img: image("icons/trait"),
    system: { ...system, description, life: "" },
    effects: [],
  };
  return document(`${owner}/${name}`, name, index, fields);
}

function option(owner: string, name: string, effect: string, slot: number): PackDocument {
  const fields = { type: "option", img: image("icons/option"), system: { slot, effect, life: "" }, effects: [] };
  return document(`${owner}/${name}`, name, slot, fields);
}

function inFolders(pack: string, groups: [name: string, items: PackDocument[]][]): Pack {
  return {
    folders: groups.map(([name], index) =>
      document(`${pack}/folder/${name}`, name, index, { type: "Item", folder: null, sorting: "a" }),
    ),
    documents: groups.flatMap(([name, items]) =>
      items.map((item) => ({ ...item, folder: packId(`${pack}/folder/${name}`) })),
    ),
  };
}

function traits(): Pack {
  const genres = source("traits", v.strictObject({ folder: text, traits: lines }));
  const items = ([line, description]: [string, string], index: number): PackDocument[] =>
    typed(line).map((each) => trait("traits", each, html(description), index));
  return inFolders(
    "traits",
    genres.map((genre) => [genre.folder, Object.entries(genre.traits).flatMap(items)]),
  );
}

function options(): Pack {
  return inFolders(
    "options",
    source("options", v.strictObject({ slot: v.number(), options: lines })).map(({ slot, options }) => [
      `Slot ${String(slot)}`,
      Object.entries(options).map(([name, effect]) => option("options", name, effect, slot)),
    ]),
  );
}

function actors(pack: string, type: "character" | "npc", art: string): Pack {
  const library = [...traits().documents, ...options().documents];
  const described = (name: string, field: string): string => {
    const value = library.find((item) => item.name === name)?.system?.[field];
    if (typeof value !== "string") throw new Error(`packs/${pack}.yaml: "${name}" is not in the traits or options.`);
    return value;
  };
  const player = type === "character";
  const documents = source(pack, ActorSource).map(({ id, name, concept, want, bonds, notes, ...actor }, index) => {
    const [path, img] = [`${pack}/${id}`, image(`${art}/${id}`)];
    const moves = [
      ...(actor.options ?? []).map((move) => [move, described(move, "effect")] as const),
      ...Object.entries(actor.signature ?? {}),
    ];
    return document(path, name, index, {
      type,
      img,
      system: { concept, want, bonds: bonds.join("\n"), notes: html(notes), life: "", others: "" },
      prototypeToken: { name, actorLink: player, disposition: player ? 1 : -1, texture: { src: img } },
      items: [
        ...typed(actor.traits).map((each, at) =>
          trait(path, each, player ? described(each.name, "description") : "", at),
        ),
        ...moves.map(([move, effect], slot) => option(path, move, effect, slot)),
      ],
      effects: [],
    });
  });
  return { documents };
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
  return source("npcs", ActorSource).map(({ id, name, concept, notes, traits }) => ({
    id: `Compendium.${manifest.id}.npcs.Actor.${packId(`npcs/${id}`)}`,
    name,
    img: image(`npcs/${id}`),
    concept,
    notes: notes.replaceAll("**", ""),
    traits: typed(traits).map((each) => ({ id: packId(`npcs/${id}/${each.name}`), ...each })),
  }));
}

export const SOURCES = {
  traits,
  options,
  characters: (): Pack => actors("characters", "character", "portraits"),
  npcs: (): Pack => actors("npcs", "npc", "npcs"),
  rules: (): Pack => ({
    documents: RULES_PAGES.map((page, at) => journal(`rules/${page}`, `docs/rules/${page}.md`, at)),
  }),
  starter: (): Pack => ({ documents: [journal("starter/the-moon-is-late", "packs/starter.md", 0)] }),
  macros,
};
