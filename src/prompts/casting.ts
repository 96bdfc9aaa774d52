// Decides who takes each role in an angle. A role takes only one kind of element, so no place speaks and no fact visits.
import type { Someone } from "../rules/cast/mentions.ts";
import type { StoryElement } from "../rules/cast/state.ts";
import { byId } from "../rules/core/lists.ts";
import { fill } from "../rules/core/fill.ts";
import type { SeatId } from "../rules/core/values.ts";
import { drawFrom, drawWeighted, type Source } from "./draw.ts";
import { usableOf, type Hero, type Hook, type Material } from "./material.ts";
import { mightName, namedIn } from "./named.ts";
import { drawName, drawRow } from "./rows.ts";
import { drawNeglected } from "./spotlight.ts";

/** packs/prompts.yaml says who can take each role. */
export const ROLES = ["who", "caller", "stranger", "ally", "friend", "faction", "topic", "lost"] as const;
export type RoleName = (typeof ROLES)[number];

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
  /** These are the ids of people whom the narrator has just been offered. */
  passedOver: readonly string[];
}

/** These hooks tell what has already happened, so the dead in them are not being taken for living. */
const PAST: Hook["kind"][] = ["reveal", "news", "won", "failed", "scene"];

/** Returns those whom a hook concerns, or undefined if it rests on someone or something that the story has lost. */
export function concernedBy(material: Material, hook: Hook): Someone[] | undefined {
  const about = hook.about.flatMap((id) => material.directory.get(id) ?? []);
  const { named, rest } = namedIn(material, hook.text);
  const isLost = ({ id }: Someone): boolean => Boolean(byId(material.lost, id));
  if (PAST.includes(hook.kind)) return (hook.kind === "news" ? named : about).filter((each) => !isLost(each));
  if (hook.kind === "death" || hook.kind === "loss") return about;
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

/** Says whether a tie or either one's note connects an element to any of these. */
function isTiedTo({ table, directory, usable }: Material, some: readonly Someone[]): (to: StoryElement) => boolean {
  const ids = new Set(some.map(({ id }) => id));
  const tied = new Set([
    ...table.ties.flatMap(({ from, to }) => (ids.has(from) ? to : ids.has(to) ? from : [])),
    ...some.flatMap(({ id }) => directory.mentioned(usable.get(id)?.note ?? "").map((each) => each.id)),
  ]);
  return ({ id, note }) => tied.has(id) || some.some((each) => note.includes(`@${each.name}`));
}

/** Draws someone whom the hook does not name. Those tied to it are likeliest, then those seen lately, then a stranger. */
function drawCaller(source: Source, { hook, hero, concerned, passedOver }: Casting): Role {
  const { material, chance } = source;
  const seen = new Set(material.recent.scenes.flatMap(({ cast }) => cast));
  const others = usableOf(material, "person").filter(
    (each) => !byId(concerned, each.id) && !passedOver.includes(each.id),
  );
  // Someone who has no traits and has not appeared may only ever have been talked about.
  const able = others.filter(({ id, traits }) => seen.has(id) || traits.length);
  const groups = [
    { weight: 6, people: able.filter(isTiedTo(material, concerned)) },
    { weight: 4, people: able.filter(({ id }) => seen.has(id)) },
    { weight: 1, people: able },
    { weight: 1, people: undefined },
  ];
  const { people = [] } = drawWeighted(chance, groups, (each) => (each.people?.length === 0 ? 0 : each.weight)) ?? {};
  const person = drawFrom(chance, people);
  // The hook may speak of someone by their title alone, and they cannot bring news of themselves.
  return person && !mightName([person])(hook.text)
    ? { id: person.id, name: person.name }
    : drawStranger(source, hero, hook.text);
}

/** Casts every role that can be cast. No two of them are the same person, and none is the hero. */
export function castFor(source: Source, casting: Casting): Roles {
  const { hook, hero, concerned } = casting;
  const { material, chance } = source;
  const one = (some: readonly Someone[]): Role | undefined => {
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
    caller: drawCaller(source, casting),
    stranger: drawStranger(source, hero, hook.text),
    ally: companion(true),
    friend: companion(false),
    faction: one(usable("faction")),
    topic: one(usable("thing", "place")),
    lost: one(concerned.filter(({ id, kind }) => kind === "person" && byId(material.lost, id))),
  };
}
