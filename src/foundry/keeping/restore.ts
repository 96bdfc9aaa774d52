import * as v from "valibot";
import { renamed, SavedCharacter, type Backup } from "../../log/backup.ts";
import { seated } from "../../rules/table/circle.ts";
import type { Table } from "../../rules/state.ts";
import type { RestorePlan } from "../../ui/table/desk.ts";
import { characterOf, itemsOf } from "../characters.ts";
import { postCard } from "../chat/post.ts";
import { notify } from "../notify.ts";
import { fillCharacter } from "../sheets/edits.ts";
import { shelve } from "./archive.ts";
import { foundTable } from "./founding.ts";

type Matches = Record<string, string | undefined>;

function characterOfSeat(seat: string | undefined): Actor.Implementation | undefined {
  const user = game.users.get(seat ?? "");
  return user && characterOf(user);
}

/** Only those that this user may read, so an export shows nothing that their sheets would not. */
export function savedCharacters({ seats }: Table): SavedCharacter[] {
  return seats.flatMap(({ id: seat }) => {
    const actor = characterOfSeat(seat);
    if (!actor) return [];
    const readable = actor.testUserPermission(game.user, "OBSERVER");
    const { name, img, system } = actor.toObject();
    const items = readable ? itemsOf(actor).map((item) => item.toObject()) : [];
    const saved = v.safeParse(SavedCharacter, {
      seat,
      id: actor.uuid,
      name,
      img,
      items,
      system: readable ? system : { concept: "", notes: "" },
    });
    return saved.success ? saved.output : [];
  });
}

async function apply(backup: Backup, matches: Matches): Promise<boolean> {
  const users = Object.values(matches).filter(Boolean);
  if (new Set(users).size < users.length) {
    notify("warn", "backup.oneSeatEach");
    return false;
  }
  // A seat that nobody takes is kept, as away, under an id that is no user's.
  const ids = new Map(
    backup.table.seats.map(({ id }) => [id, matches[id] ?? (game.users.has(id) ? foundry.utils.randomID() : id)]),
  );
  const cast = backup.characters.flatMap((saved) => {
    const actor = characterOfSeat(matches[saved.seat]);
    return actor ? { saved, actor } : [];
  });
  for (const { saved, actor } of cast) ids.set(saved.id, actor.uuid);
  const { table, chapters } = renamed(backup, ids);
  const seats = table.seats.map((seat) => (game.users.has(seat.id) || seat.left ? seat : { ...seat, away: true }));

  // Nothing that anyone sees changes until the one write that makes the new journal.
  const campaign = foundry.utils.randomID();
  await shelve(campaign, chapters);
  await foundTable({ ...table, seats }, campaign, 1 + Math.max(0, ...chapters.map(({ number }) => number)));
  await Promise.all(
    cast
      .filter(({ saved, actor }) => saved.items.length && !actor.items.size)
      .map(({ saved, actor }) => fillCharacter(actor, saved)),
  );
  const lines = [{ key: "log.restored", data: { name: game.user.name } }];
  await postCard({ result: { record: { ruleset: table.house.rulesets[0] ?? "orbit", lines }, rolls: [] } });
  return true;
}

/** Seats go to the user with the same id, or else the same name. */
export function planFor(backup: Backup, afterwards?: () => void): RestorePlan {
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
      const restored = await apply(backup, matches).catch((error: unknown) => {
        notify("warn", "status.choreFailed", { cause: String(error) });
        return false;
      });
      if (restored) afterwards?.();
      return restored;
    },
  };
}
