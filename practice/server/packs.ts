import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { EMBEDDED, withCoreFields } from "../shared/kinds.ts";
import { type Data, expandObject, getProperty } from "../shared/objects.ts";
import type { Manifest, PackListing } from "../shared/protocol.ts";
import type { Pack } from "./world.ts";

// Types: common/packages/base-package.
export const PACK_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** Opening a LevelDB rewrites its files, so a copy is opened. */
async function readEntries(folder: string): Promise<[string, Data][]> {
  const copy = await mkdtemp(join(tmpdir(), "practice-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const db = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = await db.iterator().all();
    await db.close();
    return entries;
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** Keys are `!actors!id` and `!actors.items!id.itemId`; a parent lists its children's ids (foundryvtt-cli). */
export function readPacks(system: string, manifest: Manifest): Promise<Pack[]> {
  return Promise.all(
    (manifest.packs ?? []).map(async ({ name, label, type, path, ownership = PACK_OWNERSHIP }): Promise<Pack> => {
      const entries = await readEntries(join(system, path ?? `packs/${name}`));
      const values = new Map(entries);
      const folders = entries.filter(([key]) => key.startsWith("!folders!")).map(([, folder]) => folder);
      const field = EMBEDDED[type]?.field;
      const documents = entries.flatMap(([key, source]): Data[] => {
        const [, level = "", id = ""] = key.split("!");
        if (level === "folders" || level.includes(".")) return [];
        if (!field) return [source];
        const children = (source[field] ?? []) as string[];
        return [{ ...source, [field]: children.map((child) => values.get(`!${level}.${field}!${id}.${child}`)) }];
      });
      const owner = { packageType: "system", packageName: manifest.id } as const;
      return {
        metadata: { id: `${manifest.id}.${name}`, name, label, type, ownership, ...owner },
        documents: documents.map((source) => withCoreFields(type, source)),
        folders,
      };
    }),
  );
}

const alreadyRead = new Map<string, string>();

/** Each caller gets a copy, since a world writes to its packs. */
export async function readPacksOnce(system: string, manifest: Manifest): Promise<Pack[]> {
  const text = alreadyRead.get(system) ?? JSON.stringify(await readPacks(system, manifest));
  alreadyRead.set(system, text);
  return JSON.parse(text) as Pack[];
}

export function indexOf({ documents }: Pack, fields: string[] = []): Data[] {
  const paths = ["_id", "name", "img", "type", "sort", "folder", ...fields];
  return documents.map((source) => expandObject(Object.fromEntries(paths.map((p) => [p, getProperty(source, p)]))));
}

export const listing = (pack: Pack): PackListing => ({
  metadata: pack.metadata,
  index: indexOf(pack),
  folders: pack.folders,
});
