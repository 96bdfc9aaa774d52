import * as v from "valibot";
import type { Change } from "../../log/changes.ts";
import type { EventBodies, TableEvent } from "../../rules/core/evolve.ts";
import { marked } from "../../rules/core/marks.ts";
import { byType } from "../../rules/core/shapes.ts";
import type { Table } from "../../rules/core/state.ts";
import type { AllOf } from "../../rules/features.ts";
import { characterWording } from "./characters.ts";
import { clockWording } from "./clocks.ts";
import { elementWording } from "./elements.ts";
import { endingWording } from "./endings.ts";
import { fictionWording } from "./fiction.ts";
import { giveSeatWording } from "./give-seat.ts";
import { lookWording } from "./look.ts";
import { oldFormatWording } from "./old-events.ts";
import { quietWording } from "./quiet.ts";
import { RULESET_WORDING } from "./rulesets.ts";
import { settingWording } from "./setting.ts";
import { tableWording } from "./table.ts";
import type { Names, Narration, Placing, Tellings } from "./types.ts";

/** Lists the wording of every feature. The compiler reports an error until every event has a wording here. */
export const WORDINGS = [
  tableWording,
  giveSeatWording,
  lookWording,
  fictionWording,
  clockWording,
  endingWording,
  elementWording,
  characterWording,
  quietWording,
  settingWording,
  oldFormatWording,
  ...Object.values(RULESET_WORDING),
] as const;

type Listed = (typeof WORDINGS)[number];

function fromWordings<Part extends "lines" | "events">(part: Part): AllOf<Listed[Part]> {
  // Object.assign has no type for a list of sources.
  return Object.assign({}, ...WORDINGS.map((wording) => wording[part])) as AllOf<Listed[Part]>;
}

type Catalogues = AllOf<Listed["lines"]>;
type Fields<Entry extends readonly string[]> = Exclude<Entry[number], Entry[0]>;

/** A sentence that is not yet translated, so that players in different languages can share one record. */
export type Line = {
  [Type in keyof Catalogues]: { type: Type } & Record<Fields<Catalogues[Type]>, string | number>;
}[keyof Catalogues];

export const LINES: Catalogues = fromWordings("lines");
const TELLINGS: Tellings<EventBodies> = fromWordings("events");

const Figures = marked(v.union([v.string(), v.number()]), "id");
const Who = marked(Figures, "name");
/** Every field of a line holds prose, apart from those that hold figures as text, and those that name someone. */
const NOT_PROSE: Partial<Record<string, typeof Figures>> = {
  faces: Figures,
  story: Figures,
  bonus: Figures,
  name: Who,
  other: Who,
  clock: Who,
  allies: Who,
  order: marked(Figures, "player"),
};
const Field = marked(Figures, "prose");
const shapes = Object.entries(LINES).map(
  ([type, [, ...fields]]) =>
    [type, Object.fromEntries(fields.map((field) => [field, NOT_PROSE[field] ?? Field]))] as const,
);
// Object.entries forgets which fields belong to which type.
export const Line = byType(Object.fromEntries(shapes)) as v.GenericSchema as v.GenericSchema<unknown, Line>;
export const Lines = v.array(Line);

export function linesOf<K extends keyof EventBodies>(event: TableEvent<K>, before: Table, names: Names): Line[] {
  return [TELLINGS[event.type].tell(event, before, names(before))].flat();
}

/** Returns the lines for those of the changes whose events have one of these types. */
export function linesAmong(changes: readonly Change[], types: readonly string[], names: Names): Line[] {
  return changes.flatMap(({ event, before }) => (types.includes(event.type) ? linesOf(event, before, names) : []));
}

export function narrationOf<K extends keyof EventBodies>(event: TableEvent<K>, before: Table): Narration | undefined {
  return TELLINGS[event.type].narration?.(event, before);
}

export function placingOf({ type }: Pick<TableEvent, "type">): Placing {
  return TELLINGS[type];
}

/** Lists the types of event that have this property, in the order in which they are declared. */
export function eventsWith(property: keyof Placing): string[] {
  return Object.entries<Placing>(TELLINGS).flatMap(([type, placing]) => (placing[property] ? type : []));
}

export function isAside({ type }: Line): boolean {
  return "aside" in LINES[type];
}

export function settledBy({ event, before }: Change, names: Names): Line[] {
  return WORDINGS.flatMap((wording) => wording.settledBy?.(event, before, names(before)) ?? []);
}

export function withoutRepeats(lines: readonly Line[]): Line[] {
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}
