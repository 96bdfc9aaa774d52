// A Gamemaster's client moves closed chapters to the archive, so that they are no longer sent to everyone who joins.
import { planArchiving } from "../../log/storage/archive.ts";
import { unpacked } from "../../log/storage/packing.ts";
import { forArchive, withStory } from "../../log/storage/roots.ts";
import { copyOfPage, type Page } from "../../log/storage/store.ts";
import { byId } from "../../rules/core/lists.ts";
import { mapInSlices } from "../../waiting.ts";
import type { Client } from "../client.ts";
import type { Archive, Journal } from "../ports.ts";
import { putAway } from "./put-away.ts";
import { campaignOf } from "./tables.ts";

/** Resolves to the closed pages as the archive now has them. */
async function store(archive: Archive, journal: Journal, closed: readonly Page[]): Promise<Page[]> {
  const campaign = campaignOf(journal);
  // The pages are copied, so that an entry that arrives from here on is not taken for archived.
  const pages = await mapInSlices(journal.pages().map(copyOfPage), unpacked);
  const isClosed = ({ id }: Page): boolean => Boolean(byId(closed, id));
  const listed = await archive.list(campaign);
  const read = await archive.read(listed.filter(({ number }) => closed.some((page) => page.number === number)));
  const plan = planArchiving(pages, isClosed, listed, read);
  await archive.add(campaign, await mapInSlices(plan.store, (page) => forArchive(withStory(page, pages))));
  await archive.add(campaign, plan.storeAside, { aside: true });
  await archive.setAside(listed.filter(({ id }) => plan.setAside.includes(id)));
  return pages.filter(isClosed);
}

export async function archiveClosedChapters(client: Client): Promise<void> {
  const { users } = client.ports;
  const archive = await client.ports.archive();
  const isOnDuty = (): boolean => users.activeGamemaster() === users.me().id;
  if (archive.isLocked() || !isOnDuty()) return;
  await putAway(
    client,
    ({ number }, open) => number < open && isOnDuty(),
    (journal, closed) => store(archive, journal, closed),
  );
}
