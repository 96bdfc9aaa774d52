import { originOf } from "../core/bindings.ts";
import type { CommandContext } from "../core/context.ts";
import { followedBy, isSame } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { byName, isSameName, nameKeyOf } from "../core/names.ts";
import { check } from "../core/refusal.ts";
import type { Table } from "../core/state.ts";
import { LIMITS, type Bearer, type Named, type NamedTrait, type SeatId, type Trait } from "../core/values.ts";
import { seated } from "../seats/circle.ts";
import type { ElementChange } from "./element-events.ts";
import { actorOf, isCharacter, isSheetAddress, recordOf, sheetOf, storyElements } from "./records.ts";
import type { StoryElement } from "./state.ts";

/** `trait` tells apart elements of one name. */
type Wanted = Named & Pick<ElementChange, "kind" | "note" | "picture" | "status"> & { trait?: string };
type Thing = Pick<StoryElement, "name" | "anyKind"> & Pick<ElementChange, "kind">;

/** Two records with one name are the same thing unless they are known to be of different kinds. */
export function isSameThing(a: Thing, b: Thing): boolean {
  return nameKeyOf(a) === nameKeyOf(b) && (a.kind === b.kind || [a, b].some(({ kind, anyKind }) => anyKind ?? !kind));
}

/**
 * Finds the element of this name and kind, preferring one in the scene. If an Actor is wanted, only elements that are
 * not yet bound to an Actor can match.
 */
export function namesake(table: Table, { id, name, kind, trait }: Wanted): StoryElement | undefined {
  if (id && !isSheetAddress(id)) return undefined;
  const wanted = { name, kind: kind ?? (id ? "person" : undefined) };
  const fitting = storyElements(table).filter((each) => isSameThing(each, wanted) && !(id && sheetOf(each)));
  const staged = fitting.filter((each) => table.scene.elements.includes(each.id));
  const near = staged.length ? staged : fitting;
  return near.findLast(({ traits }) => trait && byName(traits, trait)) ?? near.at(-1);
}

/**
 * Returns whether a command means the character that a seat plays. An Actor's bare UUID can mean whoever is played in
 * it, but it is also the id of that Actor's first character, so in that case the name decides.
 */
export function meansPlayed(context: CommandContext, seat: SeatId, { id, name }: Partial<Named>): boolean {
  const [played, sheet] = [context.bearerOf(seat), context.sheetAt(seat)?.id];
  const record = recordOf(context.table, id);
  if (id === undefined || (record?.id ?? id) === played.id) return id !== undefined;
  const isItsActor = sheet !== undefined && (record ? sheetOf(record) : originOf(id)) === actorOf(sheet);
  return isItsActor && (!record || (name !== undefined && !isSameName(name, record.name)));
}

/** Finds the seat that plays the character which a command means. */
export function playerOf(context: CommandContext, wanted: Partial<Named> = {}): SeatId | undefined {
  return seated(context.table).find((seat) => meansPlayed(context, seat.id, wanted))?.id;
}

/** Puts wounds on another bearer, or under their bearer's new name. */
export function moveWounds(context: CommandContext, from: string, to: Bearer): void {
  const due = context.table.wounds.some(({ bearer }) => bearer.id === from && !isSame(bearer, to));
  if (due) context.emit({ type: "woundsMoved", from, to });
}

export function reviseElement(context: CommandContext, old: StoryElement, change: ElementChange): void {
  const { id, name } = old;
  const { name: newName = name, kind = old.kind, note = old.note, traits = old.traits } = change;
  const settlesKind = old.anyKind && change.kind;
  const repictures = change.picture !== undefined && change.picture !== (old.picture ?? "");
  const newStatus = change.status !== undefined && change.status !== (old.status ?? "active");
  const same = isSame([newName, kind, note, traits], [name, old.kind, old.note, old.traits]);
  if (!settlesKind && !repictures && !newStatus && same) return;
  // The story reports any status that the event holds, so an unchanged status is left out.
  const { status, ...rest } = change;
  const linked = change.note === undefined ? rest : { ...rest, note: context.reworded(old.note, note) ?? old.note };
  context.emit({ type: "revised", element: { id, name }, change: newStatus ? { ...linked, status } : linked });
  moveWounds(context, id, { id, name: newName });
}

export function addToNote(context: CommandContext, element: StoryElement, text: string): void {
  reviseElement(context, element, { note: followedBy(element.note, text) });
}

function establish(context: CommandContext, { id, name, kind, note = "", picture, status }: Wanted): StoryElement {
  const { elements, session, scene, seats } = context.table;
  check(elements.length < LIMITS.elements, "tooMany", { max: LIMITS.elements });
  const by = byId(seats, context.acting)?.name ?? context.sender.name;
  const sort = kind ? { kind } : ({ kind: "thing", anyKind: true } as const);
  const origin = { by, session: session.number, scene: scene.number };
  const element = {
    id: id || context.newId(),
    name,
    ...sort,
    note,
    ...(picture && { picture }),
    ...(status && status !== "active" && { status }),
    traits: [],
    ...origin,
  };
  context.emit({ type: "established", element });
  return element;
}

/** Fills in the kind, note, picture and sheet that a known element lacks. */
function complete(context: CommandContext, old: StoryElement, { id, kind, note, picture }: Wanted): StoryElement {
  check(!note || !old.note || isSame(note, old.note), "edited");
  reviseElement(context, old, {
    ...(old.anyKind && kind && { kind }),
    ...(note && !old.note && { note }),
    ...(!old.picture && picture && { picture }),
  });
  if (id && isSheetAddress(id) && !sheetOf(old))
    context.emit({ type: "sheetBound", element: old.id, sheet: originOf(id) });
  return old;
}

/** Finds or establishes an element, and brings it into the scene. */
export function bringIn(context: CommandContext, wanted: Wanted): Bearer {
  check(!playerOf(context, wanted), "offStage");
  const old = recordOf(context.table, wanted.id) ?? namesake(context.table, wanted);
  // The narrator may bring in an Actor that a player once had.
  if (old && isCharacter(old) && !old.remains) context.emit({ type: "characterReleased", character: old.id });
  const { id, name } = old ? complete(context, old, wanted) : establish(context, wanted);
  if (!context.table.scene.elements.includes(id)) context.emit({ type: "staged", element: id, present: true });
  return { id, name };
}

/**
 * Finds or establishes a trait of an element. Traits with the same name count as one, whether they were typed, linked
 * or read from a sheet.
 */
export function giveTrait(
  context: CommandContext,
  element: Bearer,
  wanted: NamedTrait & { keepRating?: boolean | undefined },
  weakness = false,
): Trait {
  const traits = recordOf(context.table, element.id)?.traits ?? [];
  const old = byId(traits, wanted.id) ?? byName(traits, wanted.name);
  if (old && (wanted.keepRating || (old.rating === wanted.rating && byName([old], wanted.name)))) return old;
  check(old ?? traits.length < LIMITS.traits, "tooMany", { max: LIMITS.traits });
  const trait = { id: old?.id ?? (wanted.id || context.newId()), name: wanted.name, rating: wanted.rating };
  context.emit({ type: "traitEstablished", element, trait: { ...trait, ...(weakness && { weakness }) } });
  return trait;
}
