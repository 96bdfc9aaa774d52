// Foundry resends nothing after a dropped connection. This reads the world afresh, in one round trip, to see what was missed.
import { SYSTEM } from "../../client/system.ts";
import { entriesToTake } from "../../log/storage/store.ts";
import { chatLog } from "../chat/log.ts";
import { pagesOf, picturesOf } from "./pages.ts";

type Journal = JournalEntry.Implementation;
export type Kind = "Actor" | "Item" | "Scene" | "User" | "JournalEntry" | "ChatMessage";

export interface Copy {
  id: string | null;
  toObject(): object;
}

/** Resolves to copies of a kind of world document as the server has them now. */
export async function readAfresh<K extends Kind>(
  kind: K,
  query = {},
): Promise<InstanceType<CONFIG[K]["documentClass"]>[]> {
  // The types give an array of promises, and ask for every option.
  const backend = CONFIG.DatabaseBackend as unknown as { get(of: unknown, operation: object): Promise<never[]> };
  return backend.get(CONFIG[kind].documentClass, { query });
}

/** The server stamps `_stats` without always telling, and keeps keys in an order of its own. */
function textOf(data: object): string {
  return JSON.stringify(data, (key, value: unknown) => {
    if (key === "_stats") return undefined;
    const isRecord = value && typeof value === "object" && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
}

/** Returns each document, or a part of it, as text that can be compared, by its id. */
export function textsOf(copies: readonly Copy[], part = (data: object): object => data): Map<Copy["id"], string> {
  return new Map(copies.map((each) => [each.id, textOf(part(each.toObject()))]));
}

function isCurrent(held: readonly Copy[], fresh: readonly Copy[], part?: (data: object) => object): boolean {
  const texts = textsOf(held, part);
  return held.length === fresh.length && [...textsOf(fresh, part)].every(([id, text]) => texts.get(id) === text);
}

/** Picks all that the table needs of a User. */
export const seating = (data: object): object =>
  ["name", "role", "character"].map((key) => Reflect.get(data, key) as unknown);

function takeEntries(journal: Journal, open: string, fresh: Journal | undefined): boolean {
  const outline = (each: Journal): string =>
    textOf([each.flags, picturesOf(each).map(({ page, file, removed }) => [page, file, removed])]);
  const isSameTable = fresh && outline(journal) === outline(fresh);
  const entries = isSameTable && entriesToTake(pagesOf(journal), pagesOf(fresh), open);
  if (entries) journal.pages.get(open)?.updateSource({ system: { entries } });
  return Boolean(entries);
}

/** The flags for notices change with many a move, which is no reason to reload. They lose no keys, so a merge is enough. */
function takeUsers(fresh: User.Implementation[]): boolean {
  for (const user of fresh) {
    const turns = user.getFlag(SYSTEM, "turns");
    if (turns) game.users.get(user.id ?? "")?.updateSource({ flags: { [SYSTEM]: { turns } } });
  }
  return isCurrent(game.users.contents, fresh, seating);
}

async function takeMessages(
  known: readonly ChatMessage.Implementation[],
  fresh: ChatMessage.Implementation[],
): Promise<boolean> {
  const ids = new Set(known.map(({ id }) => id));
  if (
    !isCurrent(
      known,
      fresh.filter(({ id }) => ids.has(id)),
    )
  )
    return false;
  for (const message of fresh) {
    if (!message.id || game.messages.has(message.id)) continue;
    // The types tell a stored message from one that is yet to be created.
    game.messages.set(message.id, message as ChatMessage.Stored);
    await chatLog().postOne(message);
  }
  return true;
}

/** Takes in the moves and chat that were missed. Resolves to the kind of anything else that was, which needs a reload. */
export async function catchUp(journal: Journal, openPage: string): Promise<Kind | undefined> {
  const known = game.messages.contents;
  const others = (all: Journal[]): Journal[] => all.filter(({ id }) => id !== journal.id);
  // Each kind is compared as it arrives, before a later update can come between.
  const step = async <K extends Kind>(
    kind: K,
    take: (fresh: Awaited<ReturnType<typeof readAfresh<K>>>) => boolean | Promise<boolean>,
  ): Promise<Kind | undefined> => ((await take(await readAfresh(kind))) ? undefined : kind);
  const stale = await Promise.all([
    step(
      "JournalEntry",
      (fresh) =>
        isCurrent(others(game.journal.contents), others(fresh)) &&
        takeEntries(
          journal,
          openPage,
          fresh.find(({ id }) => id === journal.id),
        ),
    ),
    step("Actor", (fresh) => isCurrent(game.actors.contents, fresh)),
    step("Item", (fresh) => isCurrent(game.items.contents, fresh)),
    step("Scene", (fresh) => isCurrent(game.scenes.contents, fresh)),
    step("User", takeUsers),
    step("ChatMessage", (fresh) => takeMessages(known, fresh)),
  ]);
  return stale.find(Boolean);
}
