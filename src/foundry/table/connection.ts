import type { Chapter, Link } from "../../log/chapter.ts";
import { TableLog, type Pending } from "../../log/table-log.ts";
import type { Sender } from "../../rules/core/context.ts";
import { postCardFor } from "../chat/post.ts";
import { throwDice } from "../dice/throws.ts";
import { explain } from "../notify.ts";
import { isReady, kept, newId } from "../system.ts";
import { dropHeldCopyOf, holdCopy } from "./held.ts";
import { storeIn, tableJournal } from "./journal.ts";
import { reloadKeepingWindows } from "./reload.ts";
import { currentView, viewChanged } from "./view.ts";

const pending = kept<{ journal: string | null; moves: Pending[] }>(sessionStorage, "pending");
/** Keys of this tab's entries whose chat message may not have arrived. */
const unposted = kept<string[]>(sessionStorage, "unposted");
const linkListeners: ((link: Link) => void)[] = [];

/** This client's reading of the table journal. */
export let log: TableLog | undefined;
let journal: JournalEntry.Implementation | undefined;
let heard: { chapter: Chapter | undefined; links: number } = { chapter: undefined, links: 0 };
let hasDropped = false;

export function sender(): Sender {
  const { players } = currentView();
  const { id: user, name, isGM: gamemaster } = game.user;
  return { user, name, gamemaster, characterOf: (seat) => players.get(seat)?.character };
}

/** Called on every client, once for each entry that joins the chain while it is connected. */
export function onLink(listener: (link: Link) => void): void {
  linkListeners.push(listener);
}

async function post(link: Link, chapter: Chapter): Promise<void> {
  unposted.write([...(unposted.read() ?? []), link.key]);
  await postCardFor(link, chapter);
  unposted.write(unposted.read()?.filter((key) => key !== link.key));
}

function changed(): void {
  const chapter = log?.chapter;
  const fresh = heard.chapter?.links.slice(heard.links) ?? [];
  if (chapter && chapter !== heard.chapter) fresh.push(...chapter.links);
  heard = { chapter, links: chapter?.links.length ?? 0 };

  if (journal && log && (log.status === "lost" || chapter?.altered)) holdCopy(journal, log);
  viewChanged();
  for (const link of fresh) for (const listener of linkListeners) listener(link);
  if (log?.status === "behind") reloadKeepingWindows();
}

/** Follows the newest table journal, which changes at set-up and with each restore. */
export function connect(): void {
  const found = tableJournal();
  if (found && found !== journal) {
    journal = found;
    log = new TableLog(storeIn(found), {
      sender,
      newId,
      changed,
      roll: throwDice,
      keep: (moves) => pending.write({ journal: found.id, moves }),
      won: (link, chapter) => void post(link, chapter),
      refusedLate: (refusal) => explain(refusal, true),
    });
    heard = { chapter: log.chapter, links: log.chapter?.links.length ?? 0 };
    dropHeldCopyOf(log.chapter?.opening.table);
    if (hasDropped) log.connectionChanged(false);
  }
  if (log) log.refresh();
  else viewChanged();
}

/** Takes up what this tab had not settled when it was last unloaded. */
export function resumeMoves(): void {
  const keys = unposted.read() ?? [];
  const chapter = log?.chapter;
  unposted.write(undefined);
  if (chapter) for (const link of chapter.standing) if (keys.includes(link.key)) void post(link, chapter);

  const { journal: madeOn, moves = [] } = pending.read() ?? {};
  if (madeOn === journal?.id) log?.resume(moves);
  else if (journal) {
    if (moves.some((move) => !move.confirmed)) explain({ code: "restored" }, true);
    pending.write(undefined);
  }
}

/** From `init`, so that a drop while the world is still loading is seen too. */
export function watchSocket(): void {
  game.socket.on("disconnect", () => {
    hasDropped = true;
    log?.connectionChanged(false);
    if (isReady()) changed();
  });
  game.socket.on("connect", () => {
    if (!hasDropped) return;
    log?.connectionChanged(true);
    log?.refresh();
    reloadKeepingWindows();
  });
}

export function watchJournal(): void {
  Hooks.on("createJournalEntry", connect);
  Hooks.on("deleteJournalEntry", connect);
  const refresh = ({ parent }: { parent: unknown }): void => {
    if (parent === journal) log?.refresh();
  };
  Hooks.on("updateJournalEntryPage", refresh);
  Hooks.on("deleteJournalEntryPage", refresh);
  Hooks.on("updateJournalEntry", (updated) => refresh({ parent: updated }));
  Hooks.on("preDeleteJournalEntryPage", (page) => page.parent !== journal || page.id !== log?.page?.id);
  connect();
}
