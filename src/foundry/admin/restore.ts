import { renamed, type Backup } from "../../log/backup.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { seated } from "../../rules/table/circle.ts";
import type { Seat } from "../../rules/table/state.ts";
import { notice } from "../../story/cards.ts";
import type { RestorePlan } from "../../ui/table/services.ts";
import type { Client } from "../client.ts";
import { notify, notifyFailure } from "../notify.ts";
import { shelve } from "./archive.ts";
import { restoreCharacters, type Matches } from "./character-backup.ts";
import { createTable } from "./setup.ts";

/** A seat goes by its user's name. One that nobody takes is kept, as away. */
function occupied(seat: Seat): Seat {
  const user = game.users.get(seat.id);
  return user ? { ...seat, name: user.name.trim().slice(0, LIMITS.name) || seat.name } : { ...seat, away: !seat.left };
}

async function apply(client: Client, backup: Backup, matches: Matches): Promise<boolean> {
  const users = Object.values(matches).filter(Boolean);
  if (new Set(users).size < users.length) {
    notify("warn", "backup.oneSeatEach");
    return false;
  }
  const seatIds = backup.table.seats.map(({ id }): [string, string] => [
    id,
    matches[id] ?? (game.users.has(id) ? foundry.utils.randomID() : id),
  ]);
  const { table, chapters } = renamed(
    backup,
    new Map([...seatIds, ...(await restoreCharacters(backup.characters, matches))]),
  );

  // The table in play does not change until the one write that makes the new journal.
  const campaign = foundry.utils.randomID();
  const last = chapters.reduce((most, { number }) => Math.max(most, number), 0);
  await shelve(campaign, chapters);
  await createTable({ ...table, seats: table.seats.map(occupied) }, campaign, last + 1);
  await client.chat.post({ result: notice(table, [{ type: "log_restored", name: game.user.name }]) });
  for (const live of client.view.unposted.toReversed()) await client.chat.post({ live });
  return true;
}

/** Seats go to the user with the same id, or else the same name. */
export function planFor(client: Client, backup: Backup, afterwards?: () => void): RestorePlan {
  const { table, chapters } = backup;
  const free = game.users.filter(({ id }) => !table.seats.some((seat) => seat.id === id));
  const byName = (name: string): string | undefined => {
    const at = free.findIndex((user) => user.name.toLowerCase() === name.toLowerCase());
    return at < 0 ? undefined : free.splice(at, 1)[0]?.id;
  };
  const seats = [...new Set([...seated(table), ...table.seats])];
  return {
    sessions: table.session.number,
    elements: table.elements.length,
    wounds: table.wounds.length,
    chapters: chapters.length,
    seats: seats.map((seat) => ({ ...seat, user: game.users.get(seat.id)?.id ?? byName(seat.name) })),
    async apply(matches) {
      const restored = await apply(client, backup, matches).catch((error: unknown) =>
        notifyFailure("A restore failed", "status.choreFailed", error),
      );
      if (restored) afterwards?.();
      return restored;
    },
  };
}
