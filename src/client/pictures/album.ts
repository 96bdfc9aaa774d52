// Adds, lists and removes the pictures that players bring. A picture is private for as long as only private things refer
// to it, so nothing here shows or saves one that its caller has not come across.
import { ownPicturesIn } from "../../art/pictures.ts";
import { toBase64 } from "../../base64.ts";
import { reporting } from "../../report.ts";
import { sum } from "../../rules/core/lists.ts";
import { hashOf } from "../../rules/safety/struck.ts";
import type { Client } from "../client.ts";
import { tableJournal } from "../journal/tables.ts";
import { shrink } from "./shrink.ts";
import { PICTURE_LIMITS, storedPictures } from "./stored.ts";

const megabytes = (bytes: number): number => Math.round(bytes / 100_000) / 10;

export const usedBy = ({ ports }: Client): number => sum(storedPictures(ports.journals), ({ data }) => data.length);

/** Stores a picture unless the world has it. One that has been removed comes back only if `again` says so. */
export async function store({ ports }: Client, id: string, data: string, again = false): Promise<void> {
  const known = storedPictures(ports.journals).filter((each) => each.id === id);
  if (known.some(({ removed }) => !removed || !again)) return;
  const journal = tableJournal(ports.journals);
  if (!journal) throw new Error("There is no table to keep the picture in.");
  await journal.addPicture({ id, by: ports.users.me().id, data, file: "", removed: false });
}

/** Returns whether there is room for these pictures, and tells the player if there is not. */
export function hasRoomFor(client: Client, pictures: ReadonlyMap<string, string>): boolean {
  const fresh = [...pictures].filter(
    ([id]) => !storedPictures(client.ports.journals).some((each) => each.id === id && !each.removed),
  );
  if (usedBy(client) + sum(fresh, ([, data]) => data.length) <= PICTURE_LIMITS.total) return true;
  client.notices.notify("warn", "album.full", { max: megabytes(PICTURE_LIMITS.total) });
  return false;
}

/** Resolves to a small copy of a file as a data URL, or tells the player why it cannot be used. */
export async function readPicture({ notices }: Client, file: File, longest: number): Promise<string | undefined> {
  const read =
    file.size > PICTURE_LIMITS.file
      ? { fault: "tooLarge" }
      : await shrink(file, longest).catch(reporting(`"${file.name}" could not be decoded`));
  if (read && "data" in read) return read.data;
  const limits = { max: megabytes(PICTURE_LIMITS.file), pixels: megabytes(PICTURE_LIMITS.pixels) };
  notices.notify("warn", `album.${read?.fault ?? "noPicture"}`, { file: file.name, ...limits });
  return undefined;
}

/** Stores a player's picture, and resolves to its code. If that fails, the player has been told why. */
export async function addPicture(client: Client, data: string): Promise<string | undefined> {
  const id = hashOf(data);
  if (client.view.status !== "ready") {
    client.notices.notify("warn", "album.offline");
    return undefined;
  }
  if (!hasRoomFor(client, new Map([[id, data]]))) return undefined;
  const isStored = await store(client, id, data, true).then(
    () => true,
    (error: unknown) => client.notices.notifyFailure("A picture could not be stored", error),
  );
  return isStored ? `own:${id}` : undefined;
}

/** Removes a picture for everyone, or tells the player why it is still there. */
export async function removePicture({ notices, ports }: Client, id: string): Promise<void> {
  try {
    for (const { journal, page } of storedPictures(ports.journals).filter((each) => each.id === id && !each.removed))
      await journal.updatePicture(page, { data: "", removed: true });
  } catch (error) {
    notices.notifyFailure("A picture could not be deleted", error);
  }
}

/** Resolves to an image on this server as a data URL. */
export async function fetchAsData(address: string, mostBytes = Infinity): Promise<string | undefined> {
  const blob = await (await fetch(address)).blob();
  if (!blob.type.startsWith("image/") || blob.size > mostBytes) return undefined;
  return `data:${blob.type};base64,${toBase64(await blob.arrayBuffer())}`;
}

/** Resolves to the data of each picture that these texts refer to, by its id. The player is told of any that cannot be had. */
export async function picturesFor(client: Client, ...texts: string[]): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  let missing = 0;
  for (const id of new Set(texts.flatMap(ownPicturesIn))) {
    const source = client.pictures.chosen({ picture: `own:${id}` });
    const isFile = source && !source.startsWith("data:");
    const data = isFile ? await fetchAsData(source).catch(reporting(`"${source}" could not be read`)) : source;
    if (data) found[id] = data;
    else if (isFile) missing++;
  }
  if (missing) client.notices.notify("warn", "album.missing", { count: missing });
  return found;
}

/** Stores the pictures that a playset refers to, out of those that came in its file. Resolves to false if they do not fit. */
export async function keepLent(client: Client, playset: object): Promise<boolean> {
  const wanted = new Set(ownPicturesIn(JSON.stringify(playset)));
  const pictures = new Map([...client.pictures.lent].filter(([id]) => wanted.has(id)));
  if (!hasRoomFor(client, pictures)) return false;
  try {
    for (const [id, data] of pictures) await store(client, id, data);
    return true;
  } catch (error) {
    return client.notices.notifyFailure("A playset's pictures could not be stored", error);
  }
}
