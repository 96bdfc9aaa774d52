// Says which pictures this player may see, and lets a Gamemaster's browser move the public ones into files.
import * as v from "valibot";
import { ownPicturesIn } from "../../art/pictures.ts";
import { SavedPictures } from "../../log/backup/pictures.ts";
import { seenBy } from "../../rules/preparation/access.ts";
import type { Progress } from "../../waiting.ts";
import { isSeenByAll, mayRead } from "../characters.ts";
import type { Client } from "../client.ts";
import { storiesOf } from "../history/stories.ts";
import type { ActorData } from "../ports.ts";
import type { Album } from "../services.ts";
import { usedBy } from "./album.ts";
import { PICTURE_LIMITS, storedPictures, type Placed } from "./stored.ts";

/** Resolves to the pictures in the story, on the table and on the sheets. Without a `user`, it takes only what is public. */
async function inUse(client: Client, user?: string): Promise<Set<string>> {
  const { ports, table } = client;
  const isOpen = (actor: ActorData): boolean => (user ? mayRead(ports, actor) : isSeenByAll(ports, actor));
  const shown: unknown[] = [
    user ? seenBy(table, user) : { ...table, preparation: [] },
    ports.actors.list().flatMap((actor) => (isOpen(actor) ? actor.sheet.fields : [])),
    [...client.view.characters.values()].map(({ picture }) => picture),
  ];
  for await (const { scenes } of storiesOf(client).latestFirst())
    shown.push(
      scenes.map(({ picture, lines }) => [picture, lines.map((line) => line.kind === "words" && line.picture)]),
    );
  return new Set(ownPicturesIn(JSON.stringify(shown)));
}

/** Any player can write a picture's page, so a Gamemaster's browser uploads only what is a picture of ours. */
const movable = (all: Placed[], shared: Set<string> | undefined): Placed[] =>
  all.filter(({ id, data }) => shared?.has(id) && v.is(SavedPictures, { [id]: data }));

export async function albumOf(client: Client): Promise<Album> {
  const { id: user, gamemaster } = client.ports.users.me();
  const stored = storedPictures(client.ports.journals).filter(({ removed }) => !removed);
  const [seen, shared] = stored.length ? [await inUse(client, user), await inUse(client)] : [];
  const known = stored.filter(({ id, by }) => by === user || seen?.has(id));
  return {
    used: usedBy(client),
    limit: PICTURE_LIMITS.total,
    pictures: [
      ...new Map(known.map(({ id, data }) => [id, { id, size: data.length, isUsed: Boolean(seen?.has(id)) }])).values(),
    ],
    movable: gamemaster && client.ports.files.mayUpload() ? movable(stored, shared).length : 0,
  };
}

/** Others can browse a world's files, so only pictures that everyone has seen are moved there. */
export async function moveToFiles(client: Client, progress: Progress): Promise<void> {
  const { files, journals } = client.ports;
  const shared = await inUse(client);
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
