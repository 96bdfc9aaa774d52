// Says which pictures this player may see, and lets a Gamemaster's browser move the public ones into files.
import * as v from "valibot";
import { ownPicturesIn } from "../../art/pictures.ts";
import { SavedPictures } from "../../rules/core/saved-pictures.ts";
import type { Table } from "../../rules/core/state.ts";
import { seenBy } from "../../rules/preparation/access.ts";
import type { Progress } from "../../waiting.ts";
import { isSeenByAll, mayRead } from "../characters.ts";
import type { Client } from "../client.ts";
import { storiesOf } from "../history/stories.ts";
import type { ActorData } from "../ports.ts";
import type { Album } from "../services.ts";
import { usedBy } from "./album.ts";
import { PICTURE_LIMITS, storedPictures, type Placed } from "./stored.ts";

/** Resolves to the codes of the story's pictures. What was taken back or removed is not among them. */
export async function picturesInStory(client: Client): Promise<string[]> {
  if (!storedPictures(client.ports.journals).length) return [];
  const shown: unknown[] = [];
  for await (const { scenes } of storiesOf(client).latestFirst())
    shown.push(
      scenes.map(({ picture, lines }) => [picture, lines.map((line) => line.kind === "words" && line.picture)]),
    );
  return ownPicturesIn(JSON.stringify(shown)).map((id) => `own:${id}`);
}

/** Returns the ids of the pictures in the story, on a table, and on the sheets that are open. */
function inUse(
  { ports, view }: Client,
  story: string[],
  table: Table,
  isOpen: (actor: ActorData) => boolean,
): Set<string> {
  const sheets = ports.actors.list().flatMap((actor) => (isOpen(actor) ? actor.sheet.fields : []));
  const portraits = [...view.characters.values()].map(({ picture }) => picture);
  return new Set(ownPicturesIn(JSON.stringify([story, table, sheets, portraits])));
}

const seenByAll = (client: Client, story: string[]): Set<string> =>
  inUse(client, story, { ...client.table, preparation: [] }, (actor) => isSeenByAll(client.ports, actor));

/** Any player can write a picture's page, so a Gamemaster's browser uploads only what is a picture of ours. */
const movable = (all: Placed[], shared: Set<string>): Placed[] =>
  all.filter(({ id, data }) => shared.has(id) && v.is(SavedPictures, { [id]: data }));

export async function albumOf(client: Client): Promise<Album> {
  const story = await picturesInStory(client);
  const { ports, table } = client;
  const { id: user, gamemaster } = ports.users.me();
  const stored = storedPictures(ports.journals).filter(({ removed }) => !removed);
  const album = { used: usedBy(client), limit: PICTURE_LIMITS.total, pictures: [], strays: [], movable: 0 };
  if (!stored.length) return album;
  const seen = inUse(client, story, seenBy(table, user), (actor) => mayRead(ports, actor));
  const needed = inUse(client, story, table, () => true);
  const isKnown = ({ id, by }: Placed): boolean => by === user || seen.has(id);
  const listed = stored.filter(isKnown).map(({ id, data }) => ({ id, size: data.length, isUsed: seen.has(id) }));
  const strays = stored.filter((each) => !isKnown(each) && !needed.has(each.id) && (gamemaster || !each.by));
  return {
    ...album,
    pictures: [...new Map(listed.map((each) => [each.id, each])).values()],
    strays: [...new Set(strays.map(({ id }) => id))],
    movable: gamemaster && ports.files.mayUpload() ? movable(stored, seenByAll(client, story)).length : 0,
  };
}

/** Others can browse a world's files, so only pictures that everyone has seen are moved there. */
export async function moveToFiles(client: Client, progress: Progress): Promise<void> {
  const { files, journals } = client.ports;
  const shared = seenByAll(client, await picturesInStory(client));
  const due = movable(storedPictures(journals), shared);
  for (const [i, { id, data, journal, page }] of due.entries()) {
    // Someone may have deleted it while the earlier ones were being moved.
    if (!journal.pictures().some((each) => each.page === page && each.data)) continue;
    const blob = await (await fetch(data)).blob();
    const file = await files.upload(new File([blob], `${id}.${blob.type.replace("image/", "")}`, { type: blob.type }));
    // The data goes only once the file can be read back.
    if ((await (await fetch(file, { cache: "reload" })).blob()).size !== blob.size)
      throw new Error(`${file} was not stored.`);
    await journal.updatePicture(page, { file, data: "" });
    progress((i + 1) / due.length);
  }
}
