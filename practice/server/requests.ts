import { readdirSync } from "node:fs";
import * as v from "valibot";
import { KIND_NAMES, WORLD_KINDS } from "../shared/kinds.ts";
import { type Data, getProperty } from "../shared/objects.ts";
import { LEVELS, isGM, packLevel } from "../shared/permissions.ts";
import { WORLD_ID } from "../shared/protocol.ts";
import { PACK_OWNERSHIP, indexOf } from "./packs.ts";
import type { Pack, World } from "./world.ts";

const data = v.record(v.string(), v.unknown());

export const WriteRequest = v.object({
  action: v.picklist(["create", "update", "delete"]),
  kind: v.picklist(KIND_NAMES),
  data: v.array(data),
  parentUuid: v.optional(v.string()),
  pack: v.optional(v.string()),
  options: v.optional(data, {}),
});

const ReadRequest = v.object({
  pack: v.string(),
  query: v.optional(data, {}),
  indexFields: v.optional(v.array(v.string())),
});

const PackRequest = v.object({
  type: v.picklist(WORLD_KINDS),
  label: v.string(),
  name: v.pipe(v.string(), v.regex(/^[\w-]+$/, "A compendium's name may hold only letters, digits, - and _.")),
  ownership: v.optional(data, PACK_OWNERSHIP),
});

/** A query names fields, with `__in` for a list (types: client/documents/collections/compendium-collection). */
function matches(source: Data, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) => {
    const value = getProperty(source, key.replace(/__in$/, ""));
    return key.endsWith("__in") ? [wanted].flat().includes(value) : value === wanted;
  });
}

/** Types: common/abstract/backend, get. */
export function readWorld(world: World, request: unknown): { kind: string; found: Data[] } {
  const { kind, query } = v.parse(v.object({ kind: v.picklist(WORLD_KINDS), query: data }), request);
  return { kind, found: world.stored.documents[kind].filter((source) => matches(source, query)) };
}

export function readPack(world: World, user: Data, request: unknown): Data[] {
  const { pack: name, query, indexFields } = v.parse(ReadRequest, request);
  const pack = world.pack(name);
  if (packLevel(user, pack.metadata, world.packConfig(name)) < LEVELS.LIMITED) {
    throw new Error(`User ${String(user.name)} lacks permission to read the compendium "${name}"`);
  }
  return indexFields ? indexOf(pack, indexFields) : pack.documents.filter((source) => matches(source, query));
}

/** Types: client/documents/collections/compendium-collection, createCompendium. */
export function newPack(world: World, user: Data, request: unknown): Pack {
  const metadata = v.parse(PackRequest, request);
  const id = `world.${metadata.name}`;
  if (!isGM(user)) throw new Error(`User ${String(user.name)} lacks permission to create a compendium`);
  if (world.packs.some((pack) => pack.metadata.id === id)) throw new Error(`The compendium "${id}" already exists.`);
  return { metadata: { ...metadata, id, packageType: "world", packageName: WORLD_ID }, documents: [], folders: [] };
}

export function listImages(system: string, systemId: string): string[] {
  return readdirSync(system, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(svg|png|webp|jpe?g)$/.test(path))
    .map((path) => `systems/${systemId}/${path.replaceAll("\\", "/")}`);
}
