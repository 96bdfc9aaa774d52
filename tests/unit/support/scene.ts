// The practice table's four players in a world in memory, and what goes wrong there.
import { expect, vi } from "vitest";
import { offersOf } from "../../../src/client/characters.ts";
import { readChapter } from "../../../src/log/chapter.ts";
import type { WorldData } from "../../../src/memory/data.ts";
import type { World } from "../../../src/memory/world.ts";
import { castOf, fixture } from "./fixtures.ts";
import { eventually, visit, wait, type Part, type Visit } from "./visit.ts";
import { actorOf, attempt, NAMES, play } from "./world.ts";

export const idOf = (name: string) => `user${name}`.padEnd(16, "0");
export const uuidOf = (name: string) => `Actor.${`actor${name}`.padEnd(16, "0")}`;

/** Only its users and characters are used, which are those of the practice table. */
const { stored } = fixture(2, "vote");

export const clearChat = ({ server }: World) => server.change(() => ({ messages: [] }));

/** The next dice show these faces, however they are split into throws. Lots are still drawn by chance. */
export function queueFaces({ server: { chance } }: World, ...faces: number[]): void {
  const { roll } = chance;
  chance.roll = (wanted) =>
    wanted.kind !== "lots" && faces.length ? Promise.resolve(faces.splice(0, wanted.count)) : roll(wanted);
}

/** North, East, South and West are seated with their characters, nobody narrates, and nobody is online. */
export async function seatsTaken(house = {}): Promise<World> {
  const world = castOf(stored.documents);
  (await visit(world, "Gamemaster")).close();
  const players = NAMES.map((name) => world.join(idOf(name)));
  for (const player of players) await play(player, { type: "sit" });
  await play(players[0], { type: "setHouse", house });
  for (const player of players) player.disconnect();
  clearChat(world);
  return world;
}

/** West narrates for North, and these users have joined. */
export async function scene(...names: string[]): Promise<[World, ...Visit[]]> {
  const world = await seatsTaken();
  const west = world.join(idOf("West"));
  await play(west, { type: "moveChair" }, { type: "setActor", seat: idOf("North"), present: true });
  west.disconnect();
  clearChat(world);
  const visits = [];
  for (const name of names) visits.push(await visit(world, name));
  return [world, ...visits];
}

export const gift = (name: string, story = 1, reason = "A gift") => ({
  type: "correct",
  seat: idOf(name),
  story,
  reason,
});
export const GUARD = { type: "cite", traits: [{ name: "Alert", rating: 2, owner: { name: "Guard" } }] };

/** The command that cites the first trait of this player's character. */
export const firstTrait = ({ client }: Visit, type = "cite") => ({ type, traits: [offersOf(actorOf(client))[0]] });

/** Plays moves that must all be accepted. A third item names the player whose seat the move is made for. */
export async function inTurn(...moves: [Visit, object, string?][]) {
  for (const [{ client }, command, as] of moves)
    expect(await attempt(client, command, as && idOf(as)), command.type).toBe("done");
  await wait();
  return agreed(...moves.map(([mover]) => mover));
}

/** A conflict between North and West that waits for both bids. */
export const toBidding = (north: Visit, west: Visit) =>
  inTurn(
    [north, firstTrait(north)],
    [west, GUARD],
    [north, { type: "intend", text: "Get past" }],
    [west, { type: "intend", text: "Hold the gate" }],
  );

/** Waits until everyone holds the same table and has no move on its way, and returns the table. */
export const agreed = (...visits: Visit[]) =>
  eventually(() => {
    expect(visits.filter(({ client }) => client.shown.pending)).toHaveLength(0);
    // Preparation is each user's own.
    const shared = visits.map(({ table }) => ({ ...table, preparation: [] }));
    for (const table of shared.slice(1)) expect(table).toEqual(shared[0]);
    return visits[0].table;
  });

/** Story plus bonus points, by name. */
export const poolsOf = (table) => Object.fromEntries(table.seats.map((seat) => [seat.name, seat.story + seat.bonus]));

export const journalsOf = ({ data }: World) => data.journals.filter(({ archived }) => !archived);
export const pagesIn = (world: World) => journalsOf(world).at(-1).pages;

/** Every stored entry of the newest journal, with those that lost a race. */
export const storedEntries = (world: World) => pagesIn(world).flatMap(({ entries }) => Object.values(entries));

/** The entries that count. */
export const entriesIn = (world: World) =>
  pagesIn(world).flatMap((page) => readChapter(page).links.map(({ entry }) => entry));

export const eventsIn = (world: World, type: string) =>
  entriesIn(world).flatMap(({ events = [] }) => events.filter((event) => event.type === type));

export type Moment = "now" | "before-write" | "after-write";

/** Drops a connection at once, or as the tab's next write to this part of the world reaches the server. */
export function cut({ client }: Visit, moment: Moment = "now", part?: keyof WorldData): void {
  const { socket } = client.tab;
  const { server } = socket;
  if (moment === "now") return socket.disconnect();
  const [ask, change] = [socket.ask.bind(socket), server.change.bind(server)];
  const asking = vi.spyOn(socket, "ask").mockImplementation((request) =>
    ask((data) => {
      const changing = vi.spyOn(server, "change").mockImplementationOnce((write) => {
        const written = write(data);
        const isDue = !part || part in written;
        if (!isDue || moment === "after-write") change(() => written);
        if (!isDue) return;
        asking.mockRestore();
        socket.disconnect();
      });
      try {
        return request(data);
      } finally {
        changing.mockRestore();
      }
    }),
  );
}

export const isCut = ({ client }: Visit) => eventually(() => expect(client.tab.socket.isConnected).toBe(false));

/** The story and the ledger of a session, as they read on screen. */
export async function historyOf(reader: Visit, session: number, inStory: string, inLedger = inStory) {
  const window = await reader.window("Story");
  await window.click("Jump to a session or a scene");
  await (await window.part(".ot-contents")).click(new RegExp(`^Session ${session}\\b`));
  const story = await window.part(".ot-story");
  await story.shows(inStory);
  await story.shows(`Session ${session + 1}`);
  const told = story.text.split(`Session ${session + 1}`)[0];
  const ledger = await (await reader.window("Ledger")).part(".ot-page");
  await ledger.choose("Session", `Session ${session}`);
  await vi.dynamicImportSettled();
  await wait();
  await ledger.shows(inLedger);
  return [told, ledger.text];
}

/** What the server holds of a player's Actor, and not what a screen shows. */
export const storedSheet = ({ data }: World, name: string) => data.actors.find(({ id }) => id === uuidOf(name)).sheet;

/** Adds to the notes on a sheet and saves them. In memory, their editor is a plain field of HTML. */
export async function addNote(sheet: Part, html: string): Promise<void> {
  const field = await sheet.find(".ot-notes textarea");
  field.value += html;
  for (const type of ["input", "blur"]) field.dispatchEvent(new Event(type));
  await wait();
}
