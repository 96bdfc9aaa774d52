import { type Data, asData, asList, deepClone, merge } from "./objects.ts";

export const WORLD_KINDS = [
  "User",
  "Setting",
  "Folder",
  "Actor",
  "Item",
  "JournalEntry",
  "Macro",
  "RollTable",
  "Scene",
  "Playlist",
  "ChatMessage",
] as const;
export const KIND_NAMES = [
  ...WORLD_KINDS,
  "JournalEntryPage",
  "Token",
  "TableResult",
  "PlaylistSound",
  "Adventure",
] as const;
export type WorldKind = (typeof WORLD_KINDS)[number];
export type Kind = (typeof KIND_NAMES)[number];

/** The field that holds a document's embedded documents, and their kind. */
export const EMBEDDED: Partial<Record<Kind, { field: string; kind: Kind }>> = {
  Actor: { field: "items", kind: "Item" },
  JournalEntry: { field: "pages", kind: "JournalEntryPage" },
  Playlist: { field: "sounds", kind: "PlaylistSound" },
  RollTable: { field: "results", kind: "TableResult" },
  Scene: { field: "tokens", kind: "Token" },
};

/** Kinds that take subtypes, with the ones that need no declaring (types: common/packages/sub-types). */
export const CORE_TYPES: Partial<Record<Kind, string[]>> = {
  Actor: [],
  Item: [],
  ChatMessage: ["base"],
  TableResult: ["text", "document"],
  JournalEntryPage: ["text", "image", "pdf", "video"],
};

const listed = { name: "", folder: null, sort: 0, ownership: { default: 0 } };
const CONTENTS = { actors: [], items: [], journal: [], tables: [], folders: [] };
export const PORTRAIT = "icons/svg/mystery-man.svg";
export const ITEM_ICON = "icons/svg/item-bag.svg";

/** The core fields that we keep, with their initial values (types: common/documents/*). */
const FIELDS: Record<Kind, Data> = {
  User: { name: "", role: 1, avatar: null, character: null, color: "#7a86b8", hotbar: {}, permissions: {} },
  Setting: { key: "", value: "null" },
  Folder: { name: "", type: "", folder: null, sort: 0, sorting: "a", color: null },
  Actor: {
    ...listed,
    type: "",
    img: PORTRAIT,
    system: {},
    prototypeToken: { name: "", actorLink: false, displayBars: 0, texture: { src: PORTRAIT } },
    items: [],
    effects: [],
  },
  Item: { ...listed, type: "", img: ITEM_ICON, system: {}, effects: [] },
  JournalEntry: { ...listed, pages: [] },
  JournalEntryPage: {
    name: "",
    type: "text",
    system: {},
    title: { show: true, level: 1 },
    text: { format: 1 },
    src: null,
    sort: 0,
    ownership: { default: -1 },
  },
  Macro: { ...listed, type: "chat", author: null, img: "icons/svg/dice-target.svg", scope: "global", command: "" },
  RollTable: {
    ...listed,
    img: ITEM_ICON,
    description: "",
    results: [],
    formula: "",
    replacement: true,
    displayRoll: true,
  },
  TableResult: { type: "text", name: "", img: null, description: "", weight: 1, range: [], drawn: false },
  Adventure: { name: "", img: null, caption: "", description: "", folder: null, sort: 0, ...CONTENTS },
  Playlist: { ...listed, sounds: [] },
  PlaylistSound: { name: "", path: null, volume: 0.5, sort: 0 },
  Scene: { ...listed, active: false, tokens: [] },
  Token: {
    name: "",
    actorId: null,
    actorLink: false,
    displayBars: 0,
    hidden: false,
    delta: {},
    ring: { enabled: false, subject: { texture: null } },
    texture: { src: PORTRAIT },
  },
  ChatMessage: {
    type: "base",
    system: {},
    style: 0,
    author: null,
    timestamp: null,
    flavor: "",
    content: "",
    speaker: { scene: null, actor: null, token: null },
    whisper: [],
    blind: false,
    rolls: [],
    sound: null,
    emote: false,
  },
};

/** A copy of `data` with every core field filled in and, as in Foundry, unknown fields dropped. */
export function withCoreFields(kind: Kind, data: Data): Data {
  const source: Data = { _id: null, ...deepClone(FIELDS[kind]), flags: {}, _stats: {} };
  merge(source, Object.fromEntries(Object.entries(data).filter(([key]) => Object.hasOwn(source, key))));
  if (typeof source.name === "string") source.name = source.name.trim();
  // An Actor's token starts with its name (types: common/documents/actor).
  if (kind === "Actor") asData(source.prototypeToken).name ||= source.name;
  return source;
}

/** The checks that core's schema makes on both sides of the wire. */
export function validateCore(kind: Kind, source: Data, declared: Partial<Record<Kind, Record<string, unknown>>>): void {
  const fail = (cause: string): never => {
    throw new Error(`${kind} validation errors: ${cause}`);
  };
  const { _id: id, name, type } = source;
  if (id !== null && !(typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id))) {
    fail(`_id: ${JSON.stringify(id)} must be a valid 16-character alphanumeric ID`);
  }
  if (kind !== "Token" && kind !== "TableResult" && "name" in source && (typeof name !== "string" || !name))
    fail("name: may not be blank");
  const types = CORE_TYPES[kind]?.concat(Object.keys(declared[kind] ?? {}));
  if (types && !types.includes(String(type))) fail(`type: "${String(type)}" is not a valid type for ${kind}`);
}

/** An unlinked token's actor is its base actor plus the token's delta (types: client/documents/token). */
export function syntheticActor(base: Data, token: Data): Data {
  const { items, ...changes } = asData(token.delta);
  const byId = new Map([...asList(base.items), ...asList(items)].map((item) => [item._id, item]));
  const actor = merge(deepClone(base), changes);
  return { ...actor, _id: base._id, items: deepClone([...byId.values()].filter((item) => !item._tombstone)) };
}

/** Notes in a token's delta the new state of its actor's items; one that is gone leaves a tombstone. */
export function recordItems(token: Data, ids: unknown[], items: Data[]): void {
  const kept = asList(asData(token.delta).items).filter((item) => !ids.includes(item._id));
  const changed = ids.map((_id) => items.find((item) => item._id === _id) ?? { _id, _tombstone: true });
  merge(token, { delta: { items: [...kept, ...changed] } });
}
