import { EMBEDDED, type Kind, WORLD_KINDS, type WorldKind, recordItems, syntheticActor } from "../shared/kinds.ts";
import { type Data, asData, asList, asText, deepClone, merge } from "../shared/objects.ts";
import type { Owned } from "../shared/permissions.ts";
import { type Change, PACK_CONFIG_KEY, type PackMetadata, type Write } from "../shared/protocol.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Data[];
  folders: Data[];
}

export interface Snapshot {
  documents: Record<WorldKind, Data[]>;
  packs: Pack[];
}

/** The list that a write changes, its owner, and the token that stores it when the owner is a synthetic actor. */
export interface Place {
  list: Data[];
  parent?: Owned;
  token?: Data | undefined;
}

export function byId(list: Data[], kind: string, id: unknown): Data {
  const found = list.findLast((source) => source._id === id);
  if (!found) throw new Error(`${kind} "${String(id)}" does not exist!`);
  return found;
}

const isWorldKind = (kind: string): kind is WorldKind => WORLD_KINDS.some((name) => name === kind);

/** The stored documents. It applies changes and judges none. */
export class World {
  constructor(
    readonly stored: Snapshot,
    readonly systemPacks: Pack[],
  ) {}

  get packs(): Pack[] {
    return [...this.systemPacks, ...this.stored.packs];
  }

  pack(id: string): Pack {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The compendium "${id}" does not exist.`);
    return pack;
  }

  packConfig(id: string): Data {
    const setting = this.stored.documents.Setting.find(({ key }) => key === PACK_CONFIG_KEY);
    return asData(asData(JSON.parse(asText(setting?.value) || "{}"))[id]);
  }

  user(idOrName: unknown): Data | undefined {
    const users = this.stored.documents.User;
    return users.find(({ _id }) => _id === idOrName) ?? users.find(({ name }) => name === idOrName);
  }

  /** Walks the parent's UUID down to the list that holds documents of `kind`. */
  locate({ kind, parentUuid, pack }: Pick<Write, "kind" | "parentUuid" | "pack">): Place {
    const steps = parentUuid?.split(".").slice(pack ? 3 : 0) ?? [];
    let place = this.#root(steps[0] ?? kind, pack);
    for (let i = 0; i < steps.length; i += 2) {
      const name = steps[i] as Kind;
      const parent: Owned = { kind: name, source: byId(place.list, name, steps[i + 1]) };
      const wanted = steps[i + 2] ?? kind;
      if (name === "Token" && wanted === "Actor") {
        const base = byId(this.stored.documents.Actor, "Actor", parent.source.actorId);
        place = { list: [syntheticActor(base, parent.source)], token: parent.source };
      } else {
        const embedded = EMBEDDED[name];
        if (embedded?.kind !== wanted) throw new Error(`A ${name} holds no ${wanted}.`);
        place = { list: parent.source[embedded.field] as Data[], parent, token: place.token };
      }
    }
    return place;
  }

  #root(kind: string, packId: string | undefined): Place {
    const pack = packId ? this.pack(packId) : undefined;
    if (pack?.metadata.type === kind) return { list: pack.documents };
    if (!pack && isWorldKind(kind)) return { list: this.stored.documents[kind] };
    throw new Error(`A ${kind} cannot be stored in ${packId ?? "the world by itself"}.`);
  }

  apply(change: Change): void {
    const { list, token } = this.locate(change);
    for (const data of change.data) {
      const at = list.findLastIndex(({ _id }) => _id === data._id);
      if (change.action === "update") merge(byId(list, change.kind, data._id), data);
      else if (change.action === "create") list[at < 0 ? list.length : at] = deepClone(data);
      else if (at >= 0) list.splice(at, 1);
      if (token && change.kind === "Actor") merge(token, { delta: data });
      else if (token) recordItems(token, [data._id], asList(list));
    }
  }
}
