import { EMBEDDED, type Kind, validateCore, withCoreFields } from "../shared/kinds.ts";
import { type Data, asData, asList, deepClone, equal, expandObject, merge, randomID } from "../shared/objects.ts";
import { LEVELS, type Owned, isGM, isLocked, mayModify, packLevel } from "../shared/permissions.ts";
import { BUILDS, type Change, type Generation, type Manifest, type Write } from "../shared/protocol.ts";
import { sanitise } from "./sanitise.ts";
import { type Place, type World, byId } from "./world.ts";

export interface Host {
  manifest: Manifest;
  generation: Generation;
}

/** The server owns these and discards what a client sends for them (types: common/data/fields, managedFields). */
function stats({ manifest, generation }: Host, userId: unknown): Data {
  const coreVersion = `${String(generation)}.${String(BUILDS[generation])}`;
  const system = { systemId: manifest.id, systemVersion: manifest.version };
  return { coreVersion, ...system, modifiedTime: Date.now(), lastModifiedBy: userId };
}

/** A new document as it is stored, embedded ones included. */
export function complete(host: Host, kind: Kind, data: Data, userId: unknown = null): Data {
  const source = withCoreFields(kind, data);
  source._id ??= randomID();
  const origin = { compendiumSource: null, duplicateSource: null, ...asData(source._stats) };
  source._stats = { ...origin, ...stats(host, userId), createdTime: Date.now() };
  if (kind === "ChatMessage") source.timestamp ??= Date.now();
  if (kind === "Setting" && typeof data.value !== "string") source.value = JSON.stringify(data.value ?? null);
  sanitise(host.manifest, kind, source.type, source);
  const embedded = EMBEDDED[kind];
  if (embedded)
    source[embedded.field] = asList(source[embedded.field]).map((c) => complete(host, embedded.kind, c, userId));
  return source;
}

function validate(host: Host, kind: Kind, source: Data): void {
  validateCore(kind, source, host.manifest.documentTypes ?? {});
  const embedded = EMBEDDED[kind];
  if (embedded) for (const inner of asList(source[embedded.field])) validate(host, embedded.kind, inner);
}

// Only a Gamemaster changes these (foundryvtt#11431).
const GM_FIELDS = ["ownership", "author", "role", "permissions"];

/** Judges one write and turns it into the change to store. Throws, having changed nothing, when Foundry would refuse. */
export function accept(host: Host, world: World, user: Data, write: Write): Change {
  const { action, kind, pack } = write;
  const place = world.locate(write);
  const refuse = (id: unknown): never => {
    throw new Error(`User ${String(user.name)} lacks permission to ${action} ${kind} [${String(id)}]`);
  };
  const demand = (source: Data): void => {
    if (!(pack ? mayWritePack(world, user, pack) : mayModify(user, action, owned(world, kind, source, place)))) {
      refuse(source._id);
    }
  };

  const create = (data: Data): Data => {
    const source = complete(host, kind, { ...data, _id: write.options.keepId ? data._id : null }, user._id);
    demand(source);
    validate(host, kind, source);
    // An embedded id must be new. Elsewhere a kept id replaces the document that had it.
    if (place.parent && place.list.some(({ _id }) => _id === source._id)) {
      throw new Error(`The _id [${String(source._id)}] already exists within the parent collection.`);
    }
    if ("ownership" in source && !place.parent) {
      // Whether a player may share a document while creating it is unpublished, so the sharing is dropped.
      source.ownership = {
        ...(isGM(user) ? asData(source.ownership) : { default: 0 }),
        [String(user._id)]: LEVELS.OWNER,
      };
    }
    return source;
  };

  const update = (data: Data): Data => {
    const stored = byId(place.list, kind, data._id);
    demand(stored);
    const embedded = EMBEDDED[kind];
    const fields = Object.keys(stored).filter((key) => key !== "_stats" && key !== "_id");
    const names = fields.flatMap((key) => (key === embedded?.field ? [`==${key}`] : [key, `==${key}`]));
    const changes = Object.fromEntries(Object.entries(data).filter(([key]) => names.includes(key)));
    // Cloning a long chapter on every write would make writes slow, and no check below reads these.
    const next = merge(
      deepClone({ ...stored, system: {}, flags: {}, ...(embedded && { [embedded.field]: [] }) }),
      changes,
    );
    if (!isGM(user) && GM_FIELDS.some((key) => !equal(stored[key], next[key]))) refuse(stored._id);
    if (embedded && `==${embedded.field}` in changes) {
      next[embedded.field] = asList(next[embedded.field]).map((inner) =>
        complete(host, embedded.kind, inner, user._id),
      );
      changes[`==${embedded.field}`] = next[embedded.field];
    }
    validate(host, kind, next);
    sanitise(host.manifest, kind, next.type, changes);
    return { ...changes, _id: stored._id, _stats: stats(host, user._id) };
  };

  const remove = (data: Data): Data => {
    demand(byId(place.list, kind, data._id));
    return { _id: data._id };
  };

  return {
    ...write,
    data: write.data.map(expandObject).map({ create, update, delete: remove }[action]),
    userId: String(user._id),
  };
}

function owned(world: World, kind: Kind, source: Data, place: Place): Owned {
  const actor = kind === "Token" && world.stored.documents.Actor.find(({ _id }) => _id === source.actorId);
  return { kind, source, parent: actor ? { kind: "Actor", source: actor } : place.parent };
}

function mayWritePack(world: World, user: Data, id: string): boolean {
  const { metadata } = world.pack(id);
  const config = world.packConfig(id);
  if (metadata.packageType === "system" || isLocked(metadata, config)) {
    throw new Error(`You may not modify the compendium "${id}", which is locked.`);
  }
  return packLevel(user, metadata, config) === LEVELS.OWNER;
}
