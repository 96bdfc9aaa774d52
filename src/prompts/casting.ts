// Decides who takes each role in an angle. A role takes only one kind of element, so no place speaks and no fact visits.
import type { Someone } from "../rules/cast/mentions.ts";
import { byId } from "../rules/core/lists.ts";
import { fill } from "../rules/core/fill.ts";
import type { SeatId } from "../rules/core/values.ts";
import { drawFrom, type Source } from "./draw.ts";
import type { Hero, Hook, Material } from "./material.ts";
import { mightName, namedIn } from "./named.ts";
import { drawName, drawRow } from "./rows.ts";
import { drawNeglected } from "./spotlight.ts";

/** packs/prompts.yaml says who can take each role. */
export const ROLES = ["who", "other", "stranger", "ally", "friend", "faction", "topic", "lost"] as const;
export type RoleName = (typeof ROLES)[number];

/** These roles go to someone whom the hook itself names, so an angle that has one is closer to the plot. */
export const NAMED: RoleName[] = ["who", "other", "ally", "faction", "topic", "lost"];

export interface Role {
  name: string;
  id?: string;
  /** Only a player's character has a seat. */
  seat?: SeatId;
  /** Only a stranger has this, which says what they are. */
  note?: string;
}

export type Roles = Partial<Record<RoleName, Role | undefined>>;

/** Lists the roles that have been cast. */
export const castIn = (roles: Roles): [RoleName, Role][] =>
  ROLES.flatMap((name) => (roles[name] ? [[name, roles[name]] satisfies [RoleName, Role]] : []));

interface Casting {
  hook: Hook;
  hero: Hero | undefined;
  concerned: readonly Someone[];
}

/** These hooks tell what has already happened, so the dead in them are not being taken for living. */
const PAST: Hook["kind"][] = ["reveal", "news", "won", "failed", "scene"];

/** Returns those whom a hook concerns, or undefined if it rests on someone or something that the story has lost. */
export function concernedBy(material: Material, hook: Hook): Someone[] | undefined {
  const about = hook.about.flatMap((id) => material.directory.get(id) ?? []);
  const { named, rest } = namedIn(material, hook.text);
  const isLost = ({ id }: Someone): boolean => Boolean(byId(material.lost, id));
  if (PAST.includes(hook.kind)) return (hook.kind === "news" ? named : about).filter((each) => !isLost(each));
  if (hook.kind === "death" || hook.kind === "loss" || hook.kind === "person") return about;
  const all = [...new Set([...about, ...named])];
  const lost = all.filter(isLost);
  // There are angles for a person who is known to be lost. A thread may well be about a thing or a place that is.
  if (lost.some(({ kind }) => kind === "person")) return all;
  return (lost.length && hook.kind !== "thread" && hook.kind !== "mystery") || mightName(material.lost)(rest)
    ? undefined
    : all;
}

export function drawStranger(source: Source, hero: Hero | undefined, topic: string): Role {
  const note = fill(drawRow(source, "roles", hero, topic), { hero: hero?.name ?? source.tables.hero });
  const name = drawName(source);
  return name ? { name, note } : { name: note };
}

/** Casts every role that the story can fill. None of them is the hero. */
export function castFor(source: Source, { hook, hero, concerned }: Casting): Roles {
  const { material, chance } = source;
  const one = (some: readonly Pick<Someone, "id" | "name">[]): Role | undefined => {
    const drawn = drawFrom(chance, some);
    return drawn && { id: drawn.id, name: drawn.name };
  };
  const usable = (...kinds: Someone["kind"][]): Someone[] =>
    concerned.filter(({ id, kind }) => material.usable.has(id) && kinds.includes(kind));
  const companions = material.players.filter(({ id }) => id !== hero?.id);
  const companion = (isNamed: boolean): Role | undefined => {
    const drawn = drawNeglected(
      source,
      companions.filter(({ id }) => Boolean(byId(concerned, id)) === isNamed),
    );
    return drawn && { id: drawn.id, name: drawn.name, seat: drawn.seat };
  };
  return {
    who: one(usable("person")),
    other: one(usable("person")),
    ally: hook.bearer && hook.bearer.id !== hero?.id ? hook.bearer : companion(true),
    friend: companion(false),
    faction: one(usable("faction")),
    topic: one(usable("thing", "place")),
    lost: one(concerned.filter(({ id, kind }) => kind === "person" && byId(material.lost, id))),
  };
}
