import type { Kind } from "./kinds.ts";
import { type Data, asData } from "./objects.ts";
import type { Action, PackMetadata } from "./protocol.ts";

// Values and default roles: types, common/constants.
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export type Level = keyof typeof LEVELS;

const DEFAULT_ROLE: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.TRUSTED,
  MESSAGE_WHISPER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
};

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function hasPermission(user: Data, permission: string): boolean {
  const role = DEFAULT_ROLE[permission];
  if (role === undefined) throw new Error(`The practice table does not implement the permission ${permission}.`);
  const granted = asData(user.permissions)[permission];
  return typeof granted === "boolean" ? granted : Number(user.role) >= role;
}

/** A document with whatever decides who owns it: its parent, or for a token its actor. */
export interface Owned {
  kind: Kind;
  source: Data;
  parent?: Owned | undefined;
}

export function levelOf(user: Data, { kind, source, parent }: Owned): number {
  if (isGM(user)) return LEVELS.OWNER;
  if (kind === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  // A message has no ownership field: its author is the one owner (foundryvtt#11250).
  if (source.author === user._id) return LEVELS.OWNER;
  if (parent && kind !== "JournalEntryPage") return levelOf(user, parent);
  const ownership = asData(source.ownership);
  const level = Number(ownership[String(user._id)] ?? ownership.default ?? LEVELS.NONE);
  return level === LEVELS.INHERIT && parent ? levelOf(user, parent) : level;
}

const CREATE_PERMISSION: Partial<Record<Kind, string>> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

/** Foundry's default rules (types: the `permissions` metadata of each class in common/documents). */
export function mayModify(user: Data, action: Action, document: Owned): boolean {
  const { kind, source, parent } = document;
  if (isGM(user)) return true;
  if (kind === "Setting") return hasPermission(user, "SETTINGS_MODIFY");
  if (action === "update") return levelOf(user, document) === LEVELS.OWNER;
  if (kind === "User" || kind === "Token" || kind === "Scene" || kind === "Folder") return false;
  if (action === "delete") return kind !== "Actor" && levelOf(user, document) === LEVELS.OWNER;
  if (parent) return levelOf(user, parent) === LEVELS.OWNER;
  const permission = CREATE_PERMISSION[kind];
  // Whether a player may name another author is unpublished, so it is refused.
  return permission ? hasPermission(user, permission) : source.author === user._id;
}

/** A pack grants levels by role, and a role has those of the roles below it (types: common/packages/base-package). */
export function packLevel(user: Data, pack: PackMetadata, config: Data): number {
  const ownership = asData(config.ownership ?? pack.ownership);
  const granted = Object.entries(ROLES).filter(([name, role]) => name in ownership && Number(user.role) >= role);
  return Math.max(LEVELS.NONE, ...granted.map(([name]) => LEVELS[ownership[name] as Level]));
}

export const isLocked = (pack: PackMetadata, config: Data): boolean =>
  Boolean(config.locked ?? pack.packageType !== "world");
