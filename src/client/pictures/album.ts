// Adds, lists and removes the pictures that players bring. A picture is private for as long as only private things refer
// to it, so nothing here shows or saves one that its caller has not come across.
import { ownPicturesIn } from "../../art/pictures.ts";
import { toBase64 } from "../../base64.ts";
import { reporting } from "../../report.ts";
import { sum } from "../../rules/core/lists.ts";
import { hashOf } from "../../rules/safety/struck.ts";
import type { Client } from "../client.ts";
import { tableJournal } from "../journal/tables.ts";
import type { StoredPicture } from "../ports.ts";
import { shrink } from "./shrink.ts";
import { PICTURE_LIMITS, storedPictures } from "./stored.ts";

const megabytes = (bytes: number): number => Math.round(bytes / 100_000) / 10;

export const usedBy = ({ ports }: Client): number => sum(storedPictures(ports.journals), ({ data }) => data.length);

function addPage({ ports }: Client, picture: Omit<StoredPicture, "page">): Promise<void> {
  const journal = tableJournal(ports.journals);
  if (!journal) throw new Error("There is no table to keep the picture in.");
  return journal.addPicture(picture);
}

/**
 * Stores those of a file's pictures that the world has never had. They count as nobody's, since whoever opens the file
 * may not be allowed to see them.
 */
async function keep(client: Client, sources: Iterable<[id: string, source: string]>): Promise<void> {
  for (const [id, source] of sources) {
    if (storedPictures(client.ports.journals).some((each) => each.id === id)) continue;
    const [data, file] = source.startsWith("data:") ? [source, ""] : ["", source];
    await addPage(client, { id, by: "", data, file, removed: !source });
  }
}

/** Gives a restored table its pictures. Those in earlier journals move to it, so that such a journal can be deleted. */
export async function restorePictures(client: Client, sources: Record<string, string> = {}): Promise<void> {
  const { journals } = client.ports;
  for (const { journal, page, ...picture } of storedPictures(journals)) {
    if (journal === tableJournal(journals)) continue;
    await addPage(client, picture);
    await journal.updatePicture(page, { data: "", file: "", removed: false });
  }
  await keep(client, Object.entries(sources));
}

const isKept = ({ ports }: Client, id: string): boolean =>
  storedPictures(ports.journals).some((each) => each.id === id && !each.removed);

/** Returns whether there is room for these pictures, and tells the player if there is not. */
function hasRoomFor(client: Client, pictures: ReadonlyMap<string, string>): boolean {
  const fresh = [...pictures].filter(([id]) => !isKept(client, id));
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
  if (isKept(client, id)) return `own:${id}`;
  if (!hasRoomFor(client, new Map([[id, data]]))) return undefined;
  try {
    await addPage(client, { id, by: client.ports.users.me().id, data, file: "", removed: false });
    return `own:${id}`;
  } catch (error) {
    client.notices.notifyFailure("A picture could not be stored", error);
    return undefined;
  }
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
    await keep(client, pictures);
    return true;
  } catch (error) {
    return client.notices.notifyFailure("A playset's pictures could not be stored", error);
  }
}
