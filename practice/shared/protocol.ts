import type { Kind, WorldKind } from "./kinds.ts";
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

/** A write. `data` holds whole documents, changes with an `_id`, or bare `_id`s. */
export interface Write {
  action: Action;
  kind: Kind;
  data: Data[];
  parentUuid?: string | undefined;
  pack?: string | undefined;
  options: Data;
}

/** A write as the server accepted it: applying these in order rebuilds the world. */
export interface Change extends Write {
  userId: string;
}

export type Reply<T> = { result: T } | { error: string };

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  primaryTokenAttribute?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name?: string; path: string }[];
  documentTypes?: Partial<Record<Kind, Record<string, { htmlFields?: string[] }>>>;
  packs?: { name: string; label: string; type: WorldKind; path?: string; ownership?: Data }[];
}

export interface PackMetadata {
  id: string;
  name: string;
  label: string;
  type: WorldKind;
  packageType: "system" | "world";
  packageName: string;
  ownership: Data;
}

/** What a client is told of a pack before it asks for documents. */
export interface PackListing {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

export interface WorldData {
  documents: Record<WorldKind, Data[]>;
  packs: PackListing[];
  activeUsers: string[];
  paused: boolean;
}

/** Embedded in each page. */
export interface PageData {
  view: "game" | "stream" | "join";
  generation: Generation;
  prefix: string;
  manifest: Manifest;
  users: { id: string; name: string }[];
}

/** A host may add a query, so a chunk that imports the entry would run it twice (LostKobrakai/phoenix_vite#30). */
export const moduleAddress = (system: string, path: string): string => `systems/${system}/${path}?v=1`;

export const WORLD_ID = "practice";
export const PACK_CONFIG_KEY = "core.compendiumConfiguration";
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 367 };
