// Gives a world in memory what the practice table has: the same seeds, and the files and packs of a built system.
import { readFileSync } from "node:fs";
import { opponentsIn, wordingsIn } from "../../../scripts/offers.ts";
import { opponents } from "../../../scripts/packs-sources.ts";
import { packDocuments } from "../../../scripts/packs.ts";
import { playsetIndex } from "../../../scripts/playsets.ts";
import { promptTables } from "../../../scripts/prompts.ts";
import { idFor, readyTable, readyWorld } from "../../../scripts/ready-world.ts";
import { symbolFiles } from "../../../scripts/symbols.ts";
import type { Library } from "../../../src/client/ports.ts";
import { World } from "../../../src/memory/world.ts";
import { PROMPTS_FILE } from "../../../src/prompts/tables.ts";
import { OPPONENTS_FILE } from "../../../src/rules/cast/opponents.ts";
import { emptyTable } from "../../../src/rules/core/state.ts";
import { WORDINGS_FILE } from "../../../src/sheets/wordings.ts";
import { fileIn, TRANSLATIONS } from "../../../src/text/languages.ts";
import { OUR_PLAYSETS } from "../../../src/text/playset/ours.ts";
import { stringsIn } from "./english.ts";

export { readyWorld };
export const idOf = (name: string) => idFor("user", name);

/** The ready world's users and characters, at a table where everyone is seated and nothing else has happened. */
export function seatedWorld(change = {}, house = {}) {
  const table = emptyTable();
  const { seats } = readyTable();
  return readyWorld({ ...table, welcomed: true, seats, house: { ...table.house, ...house }, ...change });
}

export const westNarrates = (house = {}, change = {}) => seatedWorld({ narrator: idOf("West"), ...change }, house);

/** Leaves a seed's characters with nothing but their players' names. */
export function withBlank(seed, ...names: string[]) {
  for (const name of names) {
    const actor = seed.Actor.find(({ _id }) => _id === idFor("actor", name));
    Object.assign(actor, { name, items: [], system: { concept: "", notes: "" } });
  }
  return seed;
}

function fieldsOf({ name, type, img = "", sort = 0, system = {} }) {
  const own = Object.entries(system).map(([field, value]) => [`system.${field}`, value]);
  return { name, type, img, sort, ...Object.fromEntries(own) };
}

const sheetOf = (actor) => ({
  fields: fieldsOf(actor),
  items: Object.fromEntries(actor.items.map((item) => [item._id, fieldsOf(item)])),
});

const packed = (actor) => ({
  uuid: `Compendium.${actor._id}`,
  name: actor.name,
  type: actor.type,
  sheet: sheetOf(actor),
  home: "pack",
  ownership: {},
});

/** The world has no material of its own, and the system's packs are as they are built. */
export const LIBRARY: Library = {
  packedActors: async () => [],
  items: () => [],
  prompts: async () => [],
  offeredItems: async (type) => ({
    own: [],
    ours: packDocuments(`${type}s`).map((item) => ({ id: item._id, fields: fieldsOf(item) })),
  }),
  ourCharacters: async () => packDocuments("characters").map(packed),
};

/** Finds a ready-made character in the system's pack, which any user may read. */
export async function packedCharacter(uuid: string, reader: string) {
  const found = (await LIBRARY.ourCharacters()).find((each) => each.uuid === uuid);
  return found && { ...found, readers: [reader] };
}

const BUILT = new Map([
  [OPPONENTS_FILE, opponents],
  ...["en", ...TRANSLATIONS].flatMap((language) => [
    [fileIn(language, PROMPTS_FILE), () => promptTables(language)],
    [fileIn(language, OUR_PLAYSETS), () => playsetIndex(language)],
  ]),
  ...TRANSLATIONS.flatMap((language) => [
    [fileIn(language, OPPONENTS_FILE), () => opponentsIn(language)],
    [fileIn(language, WORDINGS_FILE), () => wordingsIn(language)],
  ]),
]);

let symbols: Map<string, string> | undefined;

export async function fetchBuilt(path: string) {
  if (BUILT.has(path)) return JSON.stringify(BUILT.get(path)());
  return (path.startsWith("symbols/") && (symbols ??= symbolFiles()).get(path)) || readFileSync(path, "utf8");
}

export function worldFrom({ User = [], Actor = [], JournalEntry = [] }) {
  const world = new World({ strings: stringsIn("en"), seeds: { dice: 1, ids: 1 } });
  for (const { name, _id: id = idOf(name), role, character } of User)
    world.addUser(name, { id, gamemaster: role === 4, character: character && `Actor.${character}` });
  for (const actor of Actor)
    world.addActor({ uuid: `Actor.${actor._id}`, ownership: actor.ownership, ...sheetOf(actor) });
  for (const { _id: id, flags, pages } of JournalEntry) {
    const noted = flags["orbit-table"];
    const stored = pages.map(({ _id, system }) => ({ id: _id, ...system }));
    world.server.change(() => ({
      noted,
      journals: [{ id, created: world.server.now(), flags: noted, pages: stored }],
    }));
  }
  return world;
}
