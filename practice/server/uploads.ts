// Stores images in the world's folder (types: client/applications/apps/file-picker). Foundry takes more kinds and places.
import fs from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Data } from "../shared/objects.ts";
import { hasPermission } from "../shared/permissions.ts";
import { WORLD_ID } from "../shared/protocol.ts";

export const WORLD_FOLDER = `worlds/${WORLD_ID}/`;

const Target = v.pipe(
  v.string(),
  v.regex(new RegExp(`^${WORLD_FOLDER}[\\w-]+$`), "The practice table keeps files only in a folder of the world's."),
);
const Folder = v.object({ source: v.literal("data"), target: Target });
const Upload = v.object({
  ...Folder.entries,
  name: v.pipe(v.string(), v.regex(/^[\w-]+\.(webp|png|jpe?g)$/, "The practice table takes only WebP, PNG and JPEG.")),
  bytes: v.instance(Buffer),
});

function placeFor(files: string, user: Data, target: string): string {
  if (!hasPermission(user, "FILES_UPLOAD")) throw new Error(`User ${String(user.name)} may not upload files`);
  return join(files, target.slice(WORLD_FOLDER.length));
}

/** A folder that exists is refused with EEXIST (Tokenizer, src/libs/DirectoryPicker.js). */
export function createDirectory(files: string, user: Data, request: unknown): { target: string } {
  const { target } = v.parse(Folder, request);
  const place = placeFor(files, user, target);
  if (fs.existsSync(place)) throw new Error(`EEXIST: ${target} already exists`);
  fs.mkdirSync(place, { recursive: true });
  return { target };
}

/** An image replaces one of the same name (foundryvtt#7739). Whether a missing folder is made is unpublished, so it is not. */
export function upload(files: string, user: Data, request: unknown): Data {
  const { target, name, bytes } = v.parse(Upload, request);
  const place = placeFor(files, user, target);
  if (!fs.existsSync(place)) throw new Error(`The folder ${target} does not exist`);
  fs.writeFileSync(join(place, name), bytes);
  return { status: "success", path: `${target}/${name}`, message: `${name} is saved in ${target}.` };
}
