import type { RulesetKind } from "./procedures.ts";
import type { Table } from "./state.ts";

export interface Part {
  /**
   * Says where the log keeps this part of the table.
   * - `always`: in the snapshot of every chapter, since the story of a closed chapter is told from it.
   * - `open`: in the snapshot of the open chapter only.
   * - `layers`: as for `open`, and in layers once the story is large. The part must be a list of records.
   */
  stored: "always" | "open" | "layers";
  /** A restore either replaces this part with the saved one, or keeps what the present table has as well. */
  restored: "replaced" | "merged";
}

const SMALL = { stored: "always", restored: "replaced" } as const;

/** Every part of the table must be listed here, so that the compiler asks what becomes of a new one. */
export const PARTS = {
  house: SMALL,
  welcomed: SMALL,
  skin: SMALL,
  skinChosen: SMALL,
  seats: SMALL,
  narrator: SMALL,
  draw: SMALL,
  order: SMALL,
  session: SMALL,
  scene: SMALL,
  requests: SMALL,
  threads: SMALL,
  ending: SMALL,
  summary: SMALL,
  characters: SMALL,
  claims: SMALL,
  paused: SMALL,
  vote: SMALL,
  boundaries: { stored: "always", restored: "merged" },
  wounds: { stored: "open", restored: "replaced" },
  clocks: { stored: "open", restored: "replaced" },
  deleted: { stored: "open", restored: "replaced" },
  // The setting is not a list, so the layers hold it whole beside their lists.
  setting: { stored: "open", restored: "replaced" },
  elements: { stored: "layers", restored: "replaced" },
  ties: { stored: "layers", restored: "replaced" },
  amendments: { stored: "layers", restored: "replaced" },
  sessionNotes: { stored: "layers", restored: "replaced" },
  preparation: { stored: "layers", restored: "merged" },
  struck: { stored: "layers", restored: "merged" },
} as const satisfies Record<Exclude<keyof Table, RulesetKind>, Part>;

type Parts = typeof PARTS;

/** The names of the parts that have this property. */
export type PartsWith<Property extends Partial<Part>> = {
  [K in keyof Parts]: Parts[K] extends Property ? K : never;
}[keyof Parts];

export function partsStored<const Stored extends Part["stored"]>(stored: Stored): PartsWith<{ stored: Stored }>[] {
  // Object.entries forgets the keys' type.
  return Object.entries(PARTS).flatMap(([name, part]) => (part.stored === stored ? name : [])) as PartsWith<{
    stored: Stored;
  }>[];
}
