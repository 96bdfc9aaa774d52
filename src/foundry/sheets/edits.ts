import type { LogRefusal } from "../../log/commands.ts";
import type { Table } from "../../rules/core/state.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { SLOTS } from "../../rules/flow/pairings.ts";
import type { ActorChange, ItemChange, NewTrait, SheetOption } from "../../ui/sheets/sheet.ts";
import { asOption, asTrait, itemsOf, optionsOf } from "../characters.ts";
import { itemTypesInPlay } from "../documents.ts";
import { explain, notify } from "../notify.ts";
import { once, setFields, stored } from "./store.ts";

type Character = Actor.Implementation;

const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

function refuse(key: string): false {
  notify("warn", `refusal.${key}`);
  return false;
}

/** The log copies names and effects, so sheets keep to its limits. */
function fits(name = "", text = ""): boolean {
  const tooLong = (field: "name" | "text", { length }: string): LogRefusal | undefined =>
    length > LIMITS[field] ? { code: "tooLong", details: { field, max: LIMITS[field] } } : undefined;
  const refusal = tooLong("name", name) ?? tooLong("text", text);
  if (refusal) explain(refusal);
  return !refusal;
}

/** The token follows for as long as nobody has given it a name or picture of its own. */
function identity(actor: Character, name?: string, img?: string | null): Record<string, unknown> {
  const token = actor.isToken ? undefined : actor.prototypeToken;
  return {
    name,
    img,
    "prototypeToken.name": token?.name === actor.name ? name : undefined,
    "prototypeToken.texture.src": token?.texture.src === actor.img ? img : undefined,
  };
}

export async function changeActor(actor: Character, change: ActorChange): Promise<boolean> {
  const { name, img, concept } = change;
  if (img !== undefined && !PICTURE.test(img)) return refuse("badPortrait");
  const write = (): Promise<boolean> => setFields(actor, { ...identity(actor, name, img), "system.concept": concept });
  return fits(name, concept) && once([actor.uuid, change], write);
}

/** An option that changes slot on a character swaps with whatever is there. */
export async function changeItem(item: Item.Implementation, change: ItemChange): Promise<boolean> {
  const { name, ...system } = change;
  const { actor } = item;
  const write = (): Promise<boolean> => {
    if (actor && system.slot !== undefined) return placeOption(actor, item.id ?? "", system.slot);
    const paths = Object.entries(system).map(([field, value]) => [`system.${field}`, value] as const);
    return setFields(item, { name, ...Object.fromEntries(paths) });
  };
  return fits(name, system.effect) && once([item.uuid, change], write);
}

export function removeItem(item: Item.Implementation): Promise<boolean> {
  return once([item.uuid], () => stored(item.delete()));
}

async function createItems(actor: Character, items: Item.CreateData[]): Promise<boolean> {
  const last = itemsOf(actor).at(-1)?.sort ?? 0;
  const sorted = items.map((item, i) => ({ ...item, sort: last + (i + 1) * CONST.SORT_INTEGER_DENSITY }));
  return !items.length || stored(actor.createEmbeddedDocuments("Item", sorted), items.length);
}

async function updateItems(actor: Character, updates: (Item.UpdateData & { _id: string })[]): Promise<boolean> {
  return !updates.length || stored(actor.updateEmbeddedDocuments("Item", updates, { diff: false }), updates.length);
}

export async function addTraits(actor: Character, traits: NewTrait[]): Promise<boolean> {
  const items = traits.map(({ name, ...system }) => ({ name, type: "trait" as const, system }));
  return traits.every(({ name }) => fits(name)) && once([actor.uuid, items], () => createItems(actor, items));
}

function placeOption(actor: Character, id: string, slot: number | null): Promise<boolean> {
  const { slots } = optionsOf(actor);
  const from = SLOTS.find((each) => slots[each]?.id === id) ?? null;
  const displaced = slots[slot ?? -1];
  const updates = [{ _id: id, system: { slot } }];
  if (displaced && displaced.id !== id) updates.push({ _id: displaced.id, system: { slot: from } });
  return updateItems(actor, updates);
}

/** With no slot aimed at, it takes its own or the first free one. An option that loses its slot stays as a spare. */
export async function addOption(actor: Character, option: Omit<SheetOption, "id">, aimed?: number): Promise<boolean> {
  const { name, effect } = option;
  const write = async (): Promise<boolean> => {
    const { slots } = optionsOf(actor);
    const slot = aimed ?? [option.slot ?? 0, ...SLOTS].find((each) => !slots[each]) ?? null;
    const displaced = slots[slot ?? -1];
    const created = await createItems(actor, [{ name, type: "option", system: { effect, slot } }]);
    return created && (!displaced || placeOption(actor, displaced.id, null));
  };
  return fits(name, effect) && once([actor.uuid, name, aimed], write);
}

export function moveTrait(actor: Character, id: string, onto: string): Promise<boolean> {
  return once([actor.uuid, id, onto], () => {
    const traits = itemsOf(actor).filter(asTrait);
    const [from = -1, to = -1] = [id, onto].map((wanted) => traits.findIndex((trait) => trait.id === wanted));
    if (from >= 0 && to >= 0) traits.splice(to, 0, ...traits.splice(from, 1));
    const order = traits.map((trait, i) => ({ _id: trait.id ?? "", sort: (i + 1) * CONST.SORT_INTEGER_DENSITY }));
    return updateItems(actor, from === to ? [] : order.filter(({ sort }, i) => sort !== traits[i]?.sort));
  });
}

/** `system` for a copy. Its new owner could read secret blocks, so any that this user cannot read now stay behind. */
export function readable(document: Character | Item.Implementation, field: "notes" | "description"): object {
  // The types give up on the source of either of two document classes.
  const system = document.toObject().system as object;
  const html = foundry.utils.getProperty(document.system, field);
  if (typeof html !== "string" || document.isOwner) return system;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return { ...system, [field]: body.innerHTML };
}

function copyOf(item: Item.Implementation): Item.CreateData {
  const { name, type, img } = item;
  return { name, type, img, system: readable(item, "description") };
}

function isInPlay(table: Table, item: Item.Implementation): boolean {
  return itemTypesInPlay(table).includes(item.type);
}

/** On its own sheet an item moves; from anywhere else it is copied once, unless the sheet would not show it. */
export async function dropItem(
  table: Table,
  actor: Character,
  item: Item.Implementation,
  target?: HTMLElement,
): Promise<boolean> {
  const own = item.actor?.uuid === actor.uuid;
  const option = asOption(item);
  const { itemId, slot } = target?.closest<HTMLElement>("[data-item-id], [data-slot]")?.dataset ?? {};
  if (!isInPlay(table, item)) return refuse("notInPlay");
  if (!option) {
    if (own) return itemId !== undefined && moveTrait(actor, item.id ?? "", itemId);
    return fits(item.name) && once([actor.uuid, item.uuid], () => createItems(actor, [copyOf(item)]));
  }
  if (actor.type === "npc") return refuse("noOptions");
  const aimed = SLOTS.find((each) => String(each) === slot);
  return own ? aimed !== undefined && changeItem(item, { slot: aimed }) : addOption(actor, option, aimed);
}

export interface Filling {
  name: string;
  img: string | null;
  system: { concept?: unknown; notes?: unknown };
  items: Item.CreateData[];
}

export async function fillCharacter(actor: Character, { name, img, system, items }: Filling): Promise<boolean> {
  // Notes that the player has already written are theirs, and stay.
  const notes = [foundry.utils.getProperty(actor.system, "notes"), system.notes].join("");
  const fields = { ...identity(actor, name, img), "system.concept": system.concept, "system.notes": notes };
  return (await createItems(actor, items)) && setFields(actor, fields);
}

/** Fills a blank character from a ready-made one. Players cannot create Actors, but they can fill their own. */
export function copyCharacter(table: Table, actor: Character, source: Character): Promise<boolean> {
  return once([actor.uuid, "copy"], async () => {
    if (source.uuid === actor.uuid) return false;
    if (actor.items.some((item) => isInPlay(table, item))) return refuse("notBlank");
    if (!source.testUserPermission(game.user, "OBSERVER")) return refuse("notVisible");
    const { name, img } = source;
    // What the character already has for a ruleset that is not in play stays, and gets no twin.
    const present = new Set(actor.items.map(({ type }) => type));
    const items = itemsOf(source)
      .filter(({ type }) => !present.has(type))
      .map(copyOf);
    return fillCharacter(actor, { name, img, system: readable(source, "notes"), items });
  });
}
