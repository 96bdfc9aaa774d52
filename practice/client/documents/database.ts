import type { Kind } from "../../shared/kinds.ts";
import { type Data, deepClone, escapeHTML, expandObject, messageOf } from "../../shared/objects.ts";
import type { Action, Change, Write } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { request } from "../core/socket.ts";
import { toWire } from "../data/operators.ts";
import { applyChange, findIn } from "./changes.ts";
import type { Document } from "./document.ts";
import { world, worldCollection } from "./world.ts";

/** Keys beyond these reach every client's hooks (types: common/abstract/socket). */
export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

async function send(
  action: Action,
  kind: Kind,
  data: Data[],
  { parent, pack, ...options }: Operation,
): Promise<Document[]> {
  if (data.length === 0) return [];
  const write: Write = {
    action,
    kind,
    data,
    options,
    parentUuid: parent?.uuid,
    pack: parent?.pack ?? pack ?? undefined,
  };
  return request<Change, Document[]>("modifyDocument", write, applyChange);
}

/** Data that fails validation shows an error and is left out. The call does not reject. */
function validated<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)));
    return undefined;
  }
}

async function find(kind: Kind, id: unknown, { parent, pack }: Operation): Promise<Document> {
  if (pack && !parent) await world.packs.get(pack)?.getDocument(String(id));
  const document = findIn(kind, String(id), parent, pack);
  if (!document) throw new Error(`${kind} "${String(id)}" does not exist!`);
  return document;
}

/** Copies, which leave this client's own documents as they are (types: common/abstract/backend). */
export function readDocuments(documentClass: typeof Document, { query }: { query: Data }): Promise<Document[]> {
  const kind = documentClass.documentName;
  return request("readWorld", { kind, query }, (sources: Data[]) => sources.map((source) => new documentClass(source)));
}

export async function createDocuments(kind: Kind, list: Data[], given: Operation): Promise<Document[]> {
  const operation = { ...given };
  const sources: Data[] = [];
  for (const item of list) {
    // A document may be given in place of its data.
    const data = expandObject(JSON.parse(JSON.stringify(item)) as Data);
    const document = validated(() => new CONFIG[kind].documentClass(data, { parent: given.parent, pack: given.pack }));
    if (!document || (await document._preCreate(data, operation, world.user)) === false) continue;
    if (Hooks.call(`preCreate${kind}`, document, data, operation, world.user.id)) sources.push(document.toObject());
  }
  const created = await send("create", kind, sources, operation);
  if (operation.renderSheet) for (const { sheet } of created) void sheet?.render({ force: true });
  return created;
}

export async function updateDocuments(kind: Kind, updates: Data[], given: Operation): Promise<Document[]> {
  const operation = { diff: true, recursive: true, ...given };
  const sent: Data[] = [];
  for (const update of updates) {
    const document = await find(kind, update._id, operation);
    const changes = expandObject(deepClone(update));
    if ((await document._preUpdate(changes, operation, world.user)) === false) continue;
    if (!Hooks.call(`preUpdate${kind}`, document, changes, operation, world.user.id)) continue;
    const { _id, ...wire } = toWire(changes);
    // Without recursion each top-level key is replaced, after dots are expanded (gambit07/fxmaster#1001).
    const entries = Object.entries(wire).map(
      ([key, value]) => [operation.recursive ? key : `==${key}`, value] as const,
    );
    const changed = validated(() => document._dryRun(Object.fromEntries(entries), operation.diff).changed);
    if (changed && Object.keys(changed).length > 0) sent.push({ ...changed, _id });
  }
  return send("update", kind, sent, operation);
}

export async function deleteDocuments(kind: Kind, ids: string[], given: Operation): Promise<Document[]> {
  const operation = { ...given };
  const sent: Data[] = [];
  for (const _id of operation.deleteAll
    ? [...((given.parent?.children ?? worldCollection(kind))?.keys() ?? [])]
    : ids) {
    const document = await find(kind, _id, operation);
    if ((await document._preDelete(operation, world.user)) === false) continue;
    if (Hooks.call(`preDelete${kind}`, document, operation, world.user.id)) sent.push({ _id });
  }
  return send("delete", kind, sent, operation);
}
