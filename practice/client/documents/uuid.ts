import type { Data } from "../../shared/objects.ts";
import type { Document } from "./document.ts";
import { world, worldCollection } from "./world.ts";

// UUID forms: types, client/utils/helpers.
function parse(uuid: string): { pack: string | undefined; kind: string; id: string; rest: string[] } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [kind = "", id = "", ...rest] = parts;
  return { pack, kind, id, rest };
}

function descend(document: Document | null | undefined, [kind, id, ...rest]: string[]): Document | null {
  if (!document || kind === undefined) return document ?? null;
  return descend(document.getEmbeddedDocument(kind, id ?? ""), rest);
}

/** The document, if this client holds it now. */
export function held(uuid: string): Document | null {
  const { pack, kind, id, rest } = parse(uuid);
  return descend((pack ? world.packs.get(pack) : worldCollection(kind))?.get(id), rest);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid) return null;
  const { pack, id } = parse(uuid);
  if (pack) await world.packs.get(pack)?.getDocument(id);
  return held(uuid);
}

/** For a pack this may give only an index entry, and throws for what is embedded in one. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  if (!uuid) return null;
  const { pack, id, rest } = parse(uuid);
  if (!pack) return held(uuid);
  if (rest.length === 0) return held(uuid) ?? world.packs.get(pack)?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync was invoked on "${uuid}", which is embedded in a compendium document.`);
  return null;
}
