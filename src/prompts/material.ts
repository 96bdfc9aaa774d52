// Material is what a campaign has made so far, which a suggestion draws on. None of it is private.
import type { Directory } from "../rules/cast/directory.ts";
import type { Someone } from "../rules/cast/mentions.ts";
import { storyElements } from "../rules/cast/records.ts";
import type { StoryElement } from "../rules/cast/state.ts";
import { nameKey, nameKeyOf } from "../rules/core/names.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { AngleKind } from "./tables.ts";

/** Holds as much of a player's character as everyone may read, since an opening may quote it. */
export interface Hero {
  id: string;
  seat: SeatId;
  name: string;
  concept: string;
  want: string;
  /** Each line holds one bond. */
  bonds: string;
}

/** A hook is something in the plot that a scene could be about. */
export interface Hook {
  kind: Exclude<AngleKind, "tending" | "friendsBond" | "broken" | "legacy"> | "stranger";
  /** This is the id of the thread, the clock or the wound. */
  id?: string;
  /** This reminds the narrator of it. */
  text: string;
  /** These words of it may be published. */
  quote?: string;
  /** This is the question that an answer was given to. */
  asked?: string;
  /** This is how far a clock has run, from 0 to 1. */
  progress?: number;
  /** This is the character whose wound or bond it is. */
  bearer?: Hero;
  /** These are the ids of those whom it concerns, besides any that its text names. */
  about: string[];
  /** It makes a scene only for the hero with this id. */
  hero?: string;
  /** It happened this many scenes before the present one. */
  age?: number;
}

/** What the latest sessions have told. */
export interface Recent {
  /** The earliest scene comes first, and the present one is the last. `cast` has the ids of whoever was in each. */
  scenes: { title: string; cast: string[] }[];
  /** This is all the prose that the players wrote, in lower case. */
  told: string[];
  happened: Hook[];
  /** These are the names of the wounds that were taken in the last few scenes. */
  wounds: string[];
  /** Says how much of the play each character has had, by their id. */
  shares: ReadonlyMap<string, number>;
}

export type Known = Pick<StoryElement, "id" | "name" | "kind">;

export interface Campaign {
  table: Omit<Table, "preparation">;
  directory: Directory<Someone>;
  /** These are the characters of the players who are here, apart from the narrator's. */
  players: Hero[];
  /** These are the narrator characters that this user may see, whether or not the story has them yet. */
  actors: Known[];
  recent: Recent;
}

export interface Material extends Campaign {
  /** These elements are alive and of a known kind, and no player plays them. They are listed by id. */
  usable: ReadonlyMap<string, StoryElement>;
  /** These characters and elements are dead, gone or retired. */
  lost: Someone[];
  /** Holds the keys of the names in use, so that a new stranger can be given another name. */
  takenNames: Set<string>;
}

export function materialOf(campaign: Campaign): Material {
  const { table, directory } = campaign;
  // An element that has a hero's name is that hero, whether or not their player has taken it over yet.
  const played = new Set(directory.all.filter(({ seat, status }) => seat && !status).map(nameKeyOf));
  // An element that was only named in passing could be anything.
  const isUsable = (each: StoryElement): boolean =>
    !each.anyKind && !each.status && ("seat" in each || !played.has(nameKeyOf(each)));
  const usable = new Map(storyElements(table).flatMap((each) => (isUsable(each) ? [[each.id, each] as const] : [])));
  const names = [...directory.all, ...table.setting.characters].map(nameKeyOf);
  return {
    ...campaign,
    usable,
    lost: directory.all.filter(({ id, status }) => status && !usable.has(id)),
    takenNames: new Set([...names, ...directory.all.flatMap(({ aliases = [] }) => aliases.map(nameKey))]),
  };
}

export function usableOf({ usable }: Material, kind: StoryElement["kind"]): StoryElement[] {
  return [...usable.values()].filter((each) => each.kind === kind);
}

/** Lists the ids of what is on stage. While the stage is bare, it lists the last scene's cast if the hero was in it. */
export function lastWith({ recent, usable }: Material, hero: Hero | undefined): string[] {
  const present = recent.scenes.at(-1)?.cast ?? [];
  if (present.some((id) => usable.has(id))) return present;
  const last = recent.scenes.at(-2)?.cast ?? [];
  return hero && last.includes(hero.id) ? last : [];
}

/** Says whether the campaign has a world of its own, in which an inn or a snowfall of ours might be out of place. */
export function hasSetting({ table }: Material): boolean {
  const { brought, title, premise, answers } = table.setting;
  // People are left out, since our own suggestions bring them in.
  const written = [answers, table.threads, table.clocks, table.elements.filter(({ kind }) => kind !== "person")];
  return Boolean(brought) || Boolean(title || premise) || written.some(({ length }) => length);
}
