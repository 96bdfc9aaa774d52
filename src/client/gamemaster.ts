// The chores that only a Gamemaster's client can do. Once the table exists, play never waits for any of them.
import pLimit from "p-limit";
import { byId } from "../rules/core/lists.ts";
import { emptyTable } from "../rules/core/state.ts";
import { seated } from "../rules/seats/circle.ts";
import { formerSeat, seatIdOf, userOf } from "../rules/seats/users.ts";
import { characterOf, isCharacterOf, OWNERSHIP } from "./characters.ts";
import type { Client } from "./client.ts";
import { archiveClosedChapters } from "./journal/archive.ts";
import { createTable, recordTable, restoreUnderWay } from "./journal/setup.ts";
import { lazy } from "./lazy.ts";
import { wipeRemovedFiles } from "./pictures/wipe.ts";
import type { ActorData, Ports, UserData } from "./ports.ts";

/** Every client agrees on this order, so that when two Gamemasters make the same character, both keep the same one. */
function oldestFirst(a: ActorData, b: ActorData): number {
  return a.created - b.created || (a.uuid < b.uuid ? -1 : 1);
}

/** Two Gamemasters may both make a character. Both settle on the older one, and each removes only their own. */
async function giveCharacter({ actors, users }: Ports, { id, name }: UserData): Promise<void> {
  const madeFor = (): ActorData[] => actors.list().filter(({ flags }) => flags.madeFor === id);
  const assignOldest = async (): Promise<string | undefined> => {
    const oldest = madeFor().sort(oldestFirst)[0]?.uuid;
    if (oldest && byId(users.list(), id)?.character !== oldest) await users.assign(id, oldest);
    return oldest;
  };
  const ownership = { default: OWNERSHIP.observer, [id]: OWNERSHIP.owner };
  const mine = madeFor().length
    ? undefined
    : await actors.create({ fields: { name, type: "character" }, ownership, flags: { madeFor: id } });
  // This is done twice, since a character made in the same millisecond can count as older and arrive in between.
  await assignOldest();
  if (mine && mine !== (await assignOldest())) await actors.remove(mine);
}

/** Returns the character of the seat that a user had before being deleted and made again. */
function formerCharacter({ view, ports }: Client, { id, name }: UserData): ActorData | undefined {
  const seat = formerSeat(view.table, { ...view.sender, user: id, name });
  const isAssigned = ({ uuid }: ActorData): boolean => ports.users.list().some(({ character }) => character === uuid);
  return seat && ports.actors.list().find((actor) => isCharacterOf(actor, userOf(seat)) && !isAssigned(actor));
}

async function giveBack({ actors, users }: Ports, { id }: UserData, { uuid }: ActorData): Promise<void> {
  await actors.update(uuid, { ownership: { [id]: OWNERSHIP.owner } });
  await users.assign(id, uuid);
}

async function giveCharacters(client: Client): Promise<void> {
  const { table, ports } = client;
  // A Gamemaster gets a character on sitting down to play, but not as the one fixed narrator.
  const plays = ({ id, gamemaster }: UserData): boolean =>
    !gamemaster || (table.house.rotation !== "fixed" && Boolean(byId(seated(table), seatIdOf(table, id))));
  // A reload may have come between making a character and assigning it.
  const lacks = (user: UserData): boolean => {
    const character = characterOf(ports, user);
    return !character || (!user.character && character.flags.madeFor === user.id);
  };
  const lacking = ports.users.list().filter((user) => !user.disabled && plays(user) && lacks(user));
  await Promise.all(
    lacking.map((user) => {
      const former = formerCharacter(client, user);
      return former ? giveBack(ports, user, former) : giveCharacter(ports, user);
    }),
  );
}

/** Finishes giving seats their characters, which a restore or the giving of a seat has left to do. */
async function finishHandover(client: Client): Promise<void> {
  if (client.table.seats.some(({ handover }) => handover))
    await (await lazy(import("./backup/hand-over.ts"))).handOverSeats(client);
}

async function setUp({ view, ports }: Client): Promise<void> {
  if (view.status === "unset") await createTable(ports, emptyTable());
  await recordTable(ports);
}

/** Does the chores now and whenever they fall due. Resolves once the table is set up and the players have characters. */
export function doGamemasterChores(client: Client): Promise<unknown> {
  const { connection, notices, ports } = client;
  const restore = restoreUnderWay(client.local);
  if (restore.read()) notices.notify("warn", "backup.cutShort");
  restore.write(undefined);
  // Archiving can take minutes, so it has a queue of its own, and no player waits behind it for a character.
  let [oneAtATime, archiving] = [pLimit(1), pLimit(1)];
  const later = (chore: (client: Client) => Promise<unknown>, queue = oneAtATime): Promise<unknown> =>
    queue(chore, client).catch((error: unknown) => notices.notifyFailure("A Gamemaster's chore failed", error));
  void later(setUp);
  void later(finishHandover);
  const ready = later(giveCharacters);
  void ready.then(() => later(archiveClosedChapters, archiving));
  void later(wipeRemovedFiles, archiving);
  ports.journals.onPictures(() => void later(wipeRemovedFiles, archiving));
  connection.onCaughtUp(() => {
    if (restore.read()) ports.server.reload("the connection dropped during a restore");
    // A write that the drop cut off is never answered, and would hold up the old queue for ever.
    [oneAtATime, archiving] = [pLimit(1), pLimit(1)];
    if (!restore.read()) void later(finishHandover);
    void later(giveCharacters);
  });
  ports.users.onChange((hasNewRole) => {
    if (hasNewRole) void later(giveCharacters);
  });
  connection.onLink(({ entry, undid }) => {
    const movesActor = (undid?.entry ?? entry).events?.some((event) => event.type === "seatBound" && event.sheet);
    if (movesActor && ports.users.activeGamemaster() === ports.users.me().id) {
      void later(finishHandover);
      void later(giveCharacters);
    }
    if (entry.events?.some(({ type }) => type === "sat" || type === "houseSet")) void later(giveCharacters);
  });
  let open = connection.log?.page?.id;
  client.subscribe(() => {
    const { page, chapter } = connection.log ?? {};
    // A new page takes over only with its first entry.
    if (page?.id === open || !chapter?.head) return;
    open = page?.id;
    void later(archiveClosedChapters, archiving);
  });
  return ready;
}
