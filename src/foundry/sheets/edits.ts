import { SLOTS } from "../../rules/flow/pairings.ts";
import type { TypedTrait } from "../../rules/typed-traits.ts";
import { LIMITS } from "../../rules/values.ts";
import type { ItemChange, SheetOption } from "../../ui/sheets/sheet.ts";
import { asOption, itemsOf, optionsOf, traitsOf } from "../characters.ts";
import { explain, notify, notifyText } from "../notify.ts";

type Character = Actor.Implementation;

const SORT_GAP = 100_000;
const underWay = new Map<string, Promise<boolean>>();

/** The same edit, asked for again while it is on its way, is one edit. Resolves to whether it was stored. */
export function once(edit: unknown[], write: () => Promise<unknown>): Promise<boolean> {
  const key = JSON.stringify(edit);
  const failed = (error: unknown): boolean => {
    notifyText("warn", error instanceof Error ? error.message : String(error));
    return false;
  };
  const result =
    underWay.get(key) ??
    write()
      .then(() => true, failed)
      .finally(() => underWay.delete(key));
  underWay.set(key, result);
  return result;
}

function fits({
  name,
  ...texts
}: {
  name?: string | undefined;
  concept?: string | undefined;
  effect?: string | undefined;
}): boolean {
  const tooLong = (field: string, max: number): false => (explain({ code: "tooLong", details: { field, max } }), false);
  if (name === "") return (explain({ code: "blank", details: { field: "name" } }), false);
  if (name && name.length > LIMITS.name) return tooLong("name", LIMITS.name);
  return (texts.concept ?? texts.effect ?? "").length <= LIMITS.text || tooLong("text", LIMITS.text);
}

export async function changeActor(
  actor: Character,
  { name, img, concept }: { name?: string; img?: string; concept?: string },
): Promise<boolean> {
  if (!fits({ name, concept })) return false;
  if (img !== undefined && !/\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(img)) {
    notify("warn", "refusal.badPortrait");
    return false;
  }
  // The token follows for as long as nobody has given it a name or picture of its own.
  const token = actor.prototypeToken;
  const prototypeToken = {
    ...(name && token.name === actor.name && { name }),
    ...(img && token.texture.src === actor.img && { texture: { src: img } }),
  };
  const change = { ...(name && { name }), ...(img && { img }), ...(concept !== undefined && { system: { concept } }) };
  return once([actor.uuid, change], () => actor.update({ ...change, ...(!actor.isToken && { prototypeToken }) }));
}

export async function changeItem(item: Item.Implementation, change: ItemChange): Promise<boolean> {
  const { name, ...system } = change;
  return fits(change) && once([item.uuid, change], () => item.update({ ...(name && { name }), system }));
}

function addItems(actor: Character, items: Item.CreateData[]): Promise<boolean> {
  const last = itemsOf(actor).at(-1)?.sort ?? 0;
  const sorted = items.map((item, i) => ({ ...item, sort: last + (i + 1) * SORT_GAP }));
  return once([actor.uuid, items], () => actor.createEmbeddedDocuments("Item", sorted));
}

export async function addTraits(actor: Character, traits: TypedTrait[]): Promise<boolean> {
  const items = traits.map(({ name, rating, weakness }) => ({
    name,
    type: "trait" as const,
    system: { rating, weakness },
  }));
  return traits.every(fits) && (!items.length || addItems(actor, items));
}

export async function addOption(
  actor: Character,
  { name, effect }: Pick<SheetOption, "name" | "effect">,
  slot: number,
): Promise<boolean> {
  return fits({ name, effect }) && addItems(actor, [{ name, type: "option", system: { effect, slot } }]);
}

export function moveTrait(actor: Character, id: string, onto: string): Promise<boolean> {
  const ids = traitsOf(actor).map((trait) => trait.id);
  const order = ids.filter((other) => other !== id).toSpliced(ids.indexOf(onto), 0, id);
  const updates = order.map((_id, i) => ({ _id, sort: (i + 1) * SORT_GAP }));
  return once([actor.uuid, id, onto], () => actor.updateEmbeddedDocuments("Item", updates));
}

export function placeOption(actor: Character, id: string, slot: number | null): Promise<boolean> {
  const { slots } = optionsOf(actor);
  const from = slots.findIndex((option) => option?.id === id);
  const displaced = slot === null ? undefined : slots[slot];
  const updates = [{ _id: id, system: { slot } }];
  if (displaced && displaced.id !== id) updates.push({ _id: displaced.id, system: { slot: from < 0 ? null : from } });
  return once([actor.uuid, id, slot], () => actor.updateEmbeddedDocuments("Item", updates));
}

function copyOf(item: Item.Implementation): Item.CreateData {
  const { name, type, img, system } = item.toObject();
  return { name, type, img, system };
}

/** On its own sheet an item moves; from anywhere else it is copied once. An option that loses its slot stays as a spare. */
export async function dropItem(actor: Character, item: Item.Implementation, target?: HTMLElement): Promise<boolean> {
  const own = item.actor?.uuid === actor.uuid;
  const option = asOption(item);
  const id = item.id ?? "";
  if (!option) {
    const onto = target?.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    return own ? onto !== undefined && moveTrait(actor, id, onto) : addItems(actor, [copyOf(item)]);
  }
  const aimed = SLOTS.find((slot) => String(slot) === target?.closest<HTMLElement>("[data-slot]")?.dataset.slot);
  if (own) return aimed !== undefined && placeOption(actor, id, aimed);
  const { slots } = optionsOf(actor);
  const slot = aimed ?? [option.slot ?? 0, ...SLOTS].find((each) => !slots[each]) ?? null;
  const displaced = slot === null ? undefined : slots[slot];
  if (displaced) await placeOption(actor, displaced.id, null);
  return addItems(actor, [{ ...copyOf(item), system: { effect: option.effect, slot } }]);
}

/** Fills a blank character from a ready-made one. Players cannot create Actors, but they can fill their own. */
export async function copyCharacter(actor: Character, source: Character): Promise<boolean> {
  if (actor.items.size || !source.testUserPermission(game.user, "OBSERVER")) {
    notify("warn", "refusal.notBlank");
    return false;
  }
  const { name, img, system } = source.toObject();
  return once([actor.uuid, "copy"], () =>
    fillCharacter(actor, { name, img, system, items: itemsOf(source).map(copyOf) }),
  );
}

export interface Filling {
  name: string;
  img: string | null;
  system: object;
  items: Item.CreateData[];
}

export async function fillCharacter(actor: Character, { name, img, system, items }: Filling): Promise<void> {
  // Notes that the player has already written are theirs, and stay.
  const notes = [actor.system, system].map((each) => ("notes" in each ? String(each.notes) : "")).join("");
  const update = actor.update({
    name,
    img,
    system: { ...system, notes },
    prototypeToken: { name, texture: { src: img } },
  });
  await Promise.all([update, addItems(actor, items)]);
}
