import * as v from "valibot";
import { SavedCharacter } from "../../log/backup.ts";
import type { Table } from "../../rules/core/state.ts";
import { characterOf, itemsOf } from "../characters.ts";
import { notify } from "../notify.ts";
import { readable } from "../sheets/source.ts";
declare const fillCharacter: (a: unknown, b: unknown) => Promise<boolean>;
import { cancelled } from "../system.ts";

type Character = Actor.Implementation;

/** The user who takes each seat, if any. */
export type Matches = Record<string, string | undefined>;

/** What this user may not read is left out, and they are told, so an export shows nothing that the sheets would not. */
export function savedCharacters({ seats }: Table): SavedCharacter[] {
  return seats.flatMap(({ id: seat }) => {
    const user = game.users.get(seat);
    const actor = user && characterOf(user);
    if (!actor) return [];
    const { name, img } = actor;
    const blank = { seat, id: actor.uuid, name, img, system: { concept: "", notes: "" }, items: [] };
    const items = itemsOf(actor).map((item) => ({ ...item.toObject(), system: readable(item, "description") }));
    const saved = v.safeParse(SavedCharacter, { ...blank, system: readable(actor, "notes"), items });
    if (saved.success && actor.testUserPermission(game.user, "OBSERVER")) return saved.output;
    notify("warn", "backup.leftOut", { name });
    return blank;
  });
}

async function fill(actor: Character, saved: SavedCharacter): Promise<void> {
  const hasNotes = String(foundry.utils.getProperty(actor.system, "notes")).includes(saved.system.notes);
  const system = { ...saved.system, ...(hasNotes && { notes: "" }) };
  const filled = await fillCharacter(actor, { ...saved, system, items: [] });
  // With their own ids, by which an open card knows that they are cited.
  const items = saved.items.map((item, i) => ({ ...item, sort: (i + 1) * CONST.SORT_INTEGER_DENSITY }));
  if (filled) await actor.createEmbeddedDocuments("Item", items, { keepId: true });
  if (!filled || actor.items.size < items.length) throw cancelled();
}

/**
 * Finds each character an Actor: itself, or a namesake, or its player's blank one, or else a new one. No character
 * with traits or options is changed or taken from its player. Resolves to the new UUID for each old one.
 */
export async function restoreCharacters(characters: SavedCharacter[], matches: Matches): Promise<Map<string, string>> {
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const homes = new Map<string, string>();
  const taken = new Set(characters.map(({ id }) => id));
  for (const saved of characters) {
    const user = game.users.get(matches[saved.seat] ?? "");
    const own = user && characterOf(user);
    const free = [own ?? [], game.actors.contents]
      .flat()
      .filter(({ type, uuid }) => type === "character" && !taken.has(uuid));
    const itself = game.actors.find(({ uuid }) => uuid === (homes.get(saved.id) ?? saved.id));
    const actor =
      itself ??
      free.find((each) => each.name === saved.name && each.items.size) ??
      free.find((each) => (each === own || (!user && each.name === saved.name)) && !each.items.size) ??
      (await Actor.create({ name: saved.name, type: "character", ownership: { default: OBSERVER } }));
    if (!actor) throw cancelled();
    taken.add(actor.uuid);
    homes.set(saved.id, actor.uuid);
    if (!actor.items.size && (!itself || saved.items.length)) await fill(actor, saved);
    if (!user || actor === own || (itself && own?.items.size)) continue;
    await actor.update({ ownership: { [user.id]: OWNER } });
    if (!own?.items.size) await user.update({ character: actor.id });
  }
  return homes;
}
