// Compiles the compendium packs with Foundry's own CLI.
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error The CLI ships no types; the two calls are typed below.
import * as untypedCli from "@foundryvtt/foundryvtt-cli";
import { PROMPTS_FILE } from "../src/prompts/tables.ts";
import { SCRIPT_FILE } from "../src/rehearsal/script.ts";
import { OPPONENTS_FILE } from "../src/rules/cast/opponents.ts";
import { WORDINGS_FILE } from "../src/sheets/wordings.ts";
import { fileIn, TRANSLATIONS } from "../src/text/languages.ts";
import { OUR_PLAYSETS } from "../src/text/playset/ours.ts";
import { root } from "./folders.ts";
import { opponentsIn, wordingsIn } from "./offers.ts";
import type { PackDocument } from "./pack-documents.ts";
import { opponents, SOURCES } from "./packs-sources.ts";
import { playsetIndex } from "./playsets.ts";
import { promptTables } from "./prompts.ts";
import { rehearsalScript } from "./rehearsal.ts";

export type { PackDocument };
export type PackName = keyof typeof SOURCES;

const cli = untypedCli as Record<"compilePack" | "extractPack", (from: string, to: string) => Promise<void>>;

const COLLECTIONS: Record<PackName, string> = {
  traits: "items",
  options: "items",
  characters: "actors",
  npcs: "actors",
  rules: "journal",
  starter: "journal",
  macros: "macros",
  tables: "tables",
  adventures: "adventures",
};

export const PACK_NAMES = Object.keys(COLLECTIONS) as PackName[];

/** A pack's documents as Foundry would hand them out: embedded documents inline, no database keys, no folders. */
export const packDocuments = (name: PackName): PackDocument[] => SOURCES[name]().documents;

export const packFolders = (name: PackName): PackDocument[] => SOURCES[name]().folders ?? [];

function keyed(document: PackDocument, collection: string, id = document._id): PackDocument {
  const result: PackDocument = { ...document, _key: `!${collection}!${id}` };
  // An Adventure holds its documents as plain data.
  for (const field of collection === "adventures" ? [] : (["items", "pages", "results"] as const)) {
    const children = document[field];
    if (children) result[field] = children.map((child) => keyed(child, `${collection}.${field}`, `${id}.${child._id}`));
  }
  return result;
}

async function buildPack(name: PackName, pack: string, scratch: string): Promise<void> {
  const [sources, copy, extracted] = [join(scratch, "sources"), join(scratch, "copy"), join(scratch, "extracted")];
  const documents = [
    ...packFolders(name).map((folder) => keyed(folder, "folders")),
    ...packDocuments(name).map((document) => keyed(document, COLLECTIONS[name])),
  ];
  await mkdir(sources, { recursive: true });
  await Promise.all(documents.map((each, at) => writeFile(join(sources, `${String(at)}.json`), JSON.stringify(each))));
  await rm(pack, { recursive: true, force: true });
  await cli.compilePack(sources, pack);
  // LevelDB's activity log holds the time of day, which would make no two builds alike.
  await rm(join(pack, "LOG"), { force: true });

  // The CLI skips some sources without a word, so count. Reading rewrites a database, so read a copy.
  await cp(pack, copy, { recursive: true });
  await cli.extractPack(copy, extracted);
  const { length } = await readdir(extracted);
  if (length !== documents.length) {
    throw new Error(`The ${name} pack holds ${String(length)} of its ${String(documents.length)} documents.`);
  }
}

/** Writes one LevelDB folder per pack into `outDir`, and beside it the files that a player's client fetches. */
export async function buildPacks(outDir: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "orbit-packs-"));
  try {
    for (const name of PACK_NAMES) await buildPack(name, join(outDir, name), join(scratch, name));
    await writeFile(join(outDir, "..", OPPONENTS_FILE), JSON.stringify(opponents()));
    await cp(join(root, "playsets"), join(outDir, "..", "playsets"), { recursive: true });
    for (const language of ["en", ...TRANSLATIONS] as const) {
      await writeFile(join(outDir, "..", fileIn(language, PROMPTS_FILE)), JSON.stringify(promptTables(language)));
      await writeFile(join(outDir, "..", fileIn(language, OUR_PLAYSETS)), JSON.stringify(playsetIndex(language)));
      await writeFile(join(outDir, "..", fileIn(language, SCRIPT_FILE)), JSON.stringify(rehearsalScript(language)));
    }
    for (const language of TRANSLATIONS) {
      await writeFile(join(outDir, "..", fileIn(language, OPPONENTS_FILE)), JSON.stringify(opponentsIn(language)));
      await writeFile(join(outDir, "..", fileIn(language, WORDINGS_FILE)), JSON.stringify(wordingsIn(language)));
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
