import * as v from "valibot";
import { byId, toggled, withItem, withoutId } from "../core/lists.ts";
import { renamed } from "../core/names.ts";
import type { Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { Bearer, Flag, SheetAddress, SubjectId, Text, Wound } from "../core/values.ts";
import { copyOf } from "./records.ts";
import { ElementTrait, Request, StoryElement, type PlayerCharacter } from "./state.ts";

export const ElementChange = v.partial(
  v.omit(StoryElement, ["id", "sheet", "anyKind", "aliases", "by", "session", "scene"]),
);
export type ElementChange = v.InferOutput<typeof ElementChange>;

export const elementEvents = {
  /** `copy` marks the element that format 2 made of a character who died or retired. */
  established: { element: StoryElement, copy: v.optional(Flag) },
  revised: { element: Bearer, change: ElementChange },
  traitEstablished: { element: Bearer, trait: ElementTrait },
  /** The element turns out to be the Actor that has this sheet. */
  sheetBound: { element: SubjectId, sheet: SheetAddress },
  forgotten: { element: Bearer },
  staged: { element: SubjectId, present: Flag },
  requested: { request: Request },
  /** `as` is the element that an accepted request became. */
  answered: { request: Request, accepted: Flag, withdrawn: v.optional(Flag), as: v.optional(Bearer) },
  secretTold: { element: Bearer, text: Text, of: v.optional(v.picklist(["premise", "scene"])) },
  wounded: { wound: Wound },
  woundsMoved: { from: SubjectId, to: Bearer },
  healed: { wound: Wound },
};

/** Changes a record in whichever list holds it, the elements or the characters. */
export function withRecord(table: Table, id: string, change: <R extends StoryElement>(old: R) => R): Partial<Table> {
  const changed = <R extends StoryElement>(records: R[]): R[] =>
    records.map((old) => (old.id === id ? change(old) : old));
  return byId(table.elements, id) ? { elements: changed(table.elements) } : { characters: changed(table.characters) };
}

function revised<R extends StoryElement>(old: R, change: ElementChange): R {
  const { name = old.name, kind = old.kind, note = old.note, traits = old.traits } = change;
  const { picture = old.picture, status = old.status } = change;
  const record = { ...old, aliases: [], ...renamed(old, name), kind, note, traits, picture, status };
  const unset = {
    anyKind: change.kind,
    picture: !picture,
    status: !status || status === "active",
    aliases: !record.aliases.length,
  };
  // The cast is safe because only optional fields are taken out.
  return Object.fromEntries(Object.entries(record).filter(([field]) => !Reflect.get(unset, field))) as R;
}

function without(character: PlayerCharacter, flag: "remains" | "copied"): PlayerCharacter {
  const { [flag]: _, ...rest } = character;
  return rest;
}

/**
 * Clears `copied` on a format 2 character who left no copy, so that a new element of the same name is not taken for
 * one.
 */
function withoutFalseCopies(table: Table, element: StoryElement): Partial<Table> {
  const isMisled = (each: PlayerCharacter): boolean =>
    Boolean(copyOf({ characters: [], elements: [element] }, each)) && !copyOf(table, each);
  if (!table.characters.some(isMisled)) return {};
  return { characters: table.characters.map((each) => (isMisled(each) ? without(each, "copied") : each)) };
}

const DELETED_NAMES_KEPT = 200;

export const elementEvolvers: Evolvers<typeof elementEvents> = {
  established: (table, { element, copy }) => ({
    elements: withItem(table.elements, element),
    ...(!copy && withoutFalseCopies(table, element)),
  }),
  revised: (table, { element, change }) => withRecord(table, element.id, (old) => revised(old, change)),
  traitEstablished: (table, { element, trait }) =>
    withRecord(table, element.id, (old) => ({ ...old, traits: withItem(old.traits, trait) })),
  sheetBound: (table, { element, sheet }) => withRecord(table, element, (old) => ({ ...old, sheet })),
  forgotten(table, { element: { id, name } }) {
    const { elements, wounds, ties, deleted } = table;
    const scene = { ...table.scene, elements: toggled(table.scene.elements, id, false) };
    // A player's character is never deleted. The narrator only loses the use of it.
    if (!byId(elements, id) && byId(table.characters, id))
      return { scene, characters: table.characters.map((each) => (each.id === id ? without(each, "remains") : each)) };
    return {
      scene,
      ties: ties.filter(({ from, to }) => from !== id && to !== id),
      elements: withoutId(elements, id),
      wounds: wounds.filter((wound) => wound.bearer.id !== id),
      deleted: [...deleted, name].slice(-DELETED_NAMES_KEPT),
    };
  },
  staged: ({ scene }, { element, present }) => ({
    scene: { ...scene, elements: toggled(scene.elements, element, present) },
  }),
  requested: ({ requests }, { request }) => ({ requests: withItem(requests, request) }),
  answered: ({ requests }, { request }) => ({ requests: withoutId(requests, request.id) }),
  secretTold: ({ setting }, { element: { name }, text, of }) =>
    of ? { setting: { ...setting, told: [...setting.told, { of, name, text }] } } : {},
  wounded: ({ wounds }, { wound }) => ({ wounds: withItem(wounds, wound) }),
  woundsMoved: ({ wounds }, { from, to }) => ({
    wounds: wounds.map((wound) => (wound.bearer.id === from ? { ...wound, bearer: to } : wound)),
  }),
  healed: ({ wounds }, { wound }) => ({ wounds: withoutId(wounds, wound.id) }),
};
