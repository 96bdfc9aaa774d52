// Screens leave struck text out by themselves. This takes it out of storage, as far as this user may write there.
import * as v from "valibot";
import { packed, unpacked } from "../../log/storage/packing.ts";
import { redactChapter } from "../../log/storage/redact.ts";
import type { Page } from "../../log/storage/store.ts";
import { Command } from "../../rules/core/decide.ts";
import { isSame } from "../../rules/core/edits.ts";
import { byId } from "../../rules/core/lists.ts";
import { redactCopies, since, type Strikes } from "../../rules/safety/struck.ts";
import { scrubsOf } from "../../sheets/scrubs.ts";
import { mapInSlices } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { tableJournal, tableJournals } from "../journal/tables.ts";
import type { Journal, Message, MessageText } from "../ports.ts";
import { shownMessage } from "./messages.ts";

/** Only what changes is written, so a move that arrives meanwhile is safe. */
async function scrubPage(journal: Journal, page: Page, struck: Strikes): Promise<void> {
  if (page.packed) {
    const whole = await unpacked(page);
    const clean = redactChapter(whole, struck);
    if (!isSame(clean, whole)) await journal.updatePage(page.id, { packed: await packed(clean) });
    return;
  }
  const { snapshot, entries } = redactChapter(page, struck);
  const changed = Object.entries(entries).filter(([key, text]) => text !== page.entries[key]);
  const change = {
    ...(snapshot !== page.snapshot && { snapshot }),
    ...(changed.length > 0 && { entries: Object.fromEntries(changed) }),
  };
  if (Object.keys(change).length) await journal.updatePage(page.id, change);
}

async function scrubJournal(client: Client, journal: Journal, only?: string): Promise<void> {
  const scrubAsItIs = async (id: string): Promise<void> => {
    const [page, { struck }] = [byId(journal.pages(), id), client.table];
    if (!page) return;
    await scrubPage(journal, page, struck).catch((error: unknown) => {
      // It may have been packed or archived meanwhile.
      if (byId(journal.pages(), id)) throw error;
    });
    // A slow write may have put back what a later strike took out.
    if (client.table.struck.length > struck.length) await scrubAsItIs(id);
  };
  await mapInSlices(only ? [only] : journal.pages().map(({ id }) => id), scrubAsItIs);
}

/** Resolves to false if the archive is locked, and so was left out. */
export async function scrubHistory(client: Client): Promise<boolean> {
  const { ports } = client;
  const archive = ports.users.me().gamemaster ? await ports.archive() : undefined;
  const archived = archive && !archive.isLocked() ? await archive.journals() : [];
  const journals = [...tableJournals(ports.journals), ...archived];
  await mapInSlices(journals, async (each) => each.isOwner && scrubJournal(client, each));
  return !archive?.isLocked();
}

/** Lists the messages that still hold struck or withdrawn words, each with the text that it should have. */
export function dueInChat(client: Client): [Message, MessageText][] {
  return client.ports.chat.messages().flatMap((message): [Message, MessageText][] => {
    const shown = shownMessage(client, message);
    return isSame({ ...message, ...shown }, message) ? [] : [[message, shown]];
  });
}

export async function scrubChat(client: Client): Promise<void> {
  const { chat } = client.ports;
  const due = dueInChat(client);
  for (const [{ id }] of due) chat.redraw(id);
  for (const [{ id, mayEdit }, shown] of due) if (mayEdit) await chat.rewrite(id, shown);
}

async function scrubSheets(client: Client): Promise<void> {
  const edits = await client.edits();
  for (const actor of client.storedActors.list()) {
    const scrubs = scrubsOf(edits.sheet(actor), client.table.struck, actor.uuid);
    if (actor.isOwner) await Promise.all(scrubs.map((each) => edits.submit(actor.uuid, each)));
    else if (scrubs.length) (await client.ports.sheets()).redraw(actor.uuid);
  }
}

function scrubOutbox(client: Client, struck: Strikes): void {
  const moves = client.outbox.moves(tableJournal(client.ports.journals)?.id ?? "");
  for (const [id, move] of moves.all()) {
    const due = since(struck, move.strikes);
    const clean = redactCopies(Command, move.command, due);
    // A move that a later strike has built on can no longer lose a race, so its receipt need not keep its words.
    if (due.length && move.told === "done" && client.connection.log?.chapter?.ids.has(id)) moves.remove(id);
    else if (clean !== move.command) moves.put(id, { ...move, command: clean });
  }
}

export async function scrub(client: Client): Promise<void> {
  const { struck } = client.table;
  const [journal, page] = [tableJournal(client.ports.journals), client.connection.log?.page?.id];
  scrubOutbox(client, struck);
  await Promise.all([scrubChat(client), scrubSheets(client)]);
  // A browser reads through the whole history once for each strike.
  const done = client.local.item("scrubbed", v.string());
  const due = `${journal?.id ?? ""} ${struck.length} ${String(client.view.gamemaster)}`;
  if (done.read() === due) return journal && scrubJournal(client, journal, page);
  if (await scrubHistory(client)) done.write(due);
}
