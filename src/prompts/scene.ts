// Draws a scene: a hook from the plot, an angle on it, a cast and a place.
import { nameKey } from "../rules/core/names.ts";
import { castFor, castIn, concernedBy, drawStranger, ROLES, type RoleName, type Roles } from "./casting.ts";
import { drawFrom, drawWeighted, type Source } from "./draw.ts";
import { hooksFor, PULL, STRANGER } from "./hooks.ts";
import type { Hero, Hook } from "./material.ts";
import { drawRow, wasTold } from "./rows.ts";
import { drawHero } from "./spotlight.ts";
import type { Angle } from "./tables.ts";
import { drawWhere, type Where } from "./where.ts";

export interface Draft {
  hook: Hook;
  hero: Hero | undefined;
  angle: Angle;
  /** Has only the roles that the angle uses. */
  roles: Roles;
  /** These are the ids of all whom the hook concerns. */
  near: string[];
  where: Where;
}

type Plot = Omit<Draft, "where">;

/** Nobody from this many of the latest drafts is offered again as a caller. */
const JUST_SEEN = 4;

/** These roles go to someone whom the hook itself names, so an angle that has one is closer to the plot. */
const NAMED: RoleName[] = ["who", "ally", "faction", "topic"];

const rolesIn = ({ ask, want, obstacle }: Angle): RoleName[] =>
  ROLES.filter((role) => `${ask}${want}${obstacle}`.includes(`{${role}}`));

function strangerPlot(source: Source, hero: Hero | undefined): Plot {
  const want = drawRow(source, "wants", hero);
  const ask = drawFrom(source.chance, source.tables.aboutStrangers);
  const angle = { ask, want, obstacle: drawRow(source, "obstacles", hero, want) };
  return { hook: STRANGER, hero, angle, roles: { stranger: drawStranger(source, hero, want) }, near: [] };
}

/** Returns undefined if no angle on this hook can be cast, or all that can have been played or turned down. */
function plotOn(source: Source, hook: Hook, hero: Hero | undefined, shown: readonly Draft[]): Plot | undefined {
  if (hook.kind === "stranger") return strangerPlot(source, hero);
  const { tables, material, chance } = source;
  const concerned = concernedBy(material, hook);
  if (!concerned) return undefined;
  const passedOver = shown
    .slice(-JUST_SEEN)
    .flatMap(({ roles }) => [roles.who?.id ?? [], roles.caller?.id ?? []].flat());
  const cast = castFor(source, { hook, hero, concerned, passedOver });
  const angles = cast.lost
    ? [...tables.angles.loss, ...(hook.kind === "death" ? tables.angles.death : [])]
    : tables.angles[hook.playedAs ?? hook.kind];
  const angle = drawWeighted(chance, angles, (each) => {
    const roles = rolesIn(each);
    const isSpent = shown.some((old) => old.angle.ask === each.ask) || wasTold(each.want, material.recent.told);
    if (isSpent || roles.some((role) => !cast[role])) return 0;
    if (tables.angles.death.includes(each) || roles.some((role) => NAMED.includes(role))) return 6;
    // A scene about someone should have them in it.
    return cast.who || cast.ally ? 0.2 : 1;
  });
  if (!angle) return undefined;
  const roles = Object.fromEntries(rolesIn(angle).map((role) => [role, cast[role]]));
  return { hook, hero, angle, roles, near: concerned.map(({ id }) => id) };
}

function placed(source: Source, plot: Plot, avoid?: string): Draft {
  const people = [plot.roles.who, plot.roles.caller].flatMap((role) => role?.id ?? []);
  return { ...plot, where: drawWhere(source, { ...plot, near: [...plot.near, ...people] }, avoid) };
}

/** Treats the strangers of these drafts as met, so that the next one has another name and another trade. */
function afterMeeting(source: Source, drafts: readonly Draft[]): Source {
  const { material } = source;
  const strangers = drafts.flatMap(({ roles }) => castIn(roles).flatMap(([, role]) => (role.note ? role : [])));
  const told = [...material.recent.told, ...strangers.map(({ note = "" }) => note.toLowerCase())];
  const takenNames = new Set([...material.takenNames, ...strangers.map(({ name }) => nameKey(name))]);
  return { ...source, material: { ...material, takenNames, recent: { ...material.recent, told } } };
}

/** `shown` are the drafts that the narrator has just seen, which this one should be unlike. */
export function drawScene(from: Source, shown: readonly Draft[] = []): Draft {
  const source = afterMeeting(from, shown.slice(-JUST_SEEN));
  const hero = drawHero(source);
  const hooks = new Set(hooksFor(source, hero));
  const kinds = [...hooks].map(({ kind }) => kind);
  const weightOf = ({ kind, text }: Hook): number => {
    const times = shown.filter(({ hook }) => hook.kind === kind && hook.text === text).length;
    return PULL[kind] / kinds.filter((each) => each === kind).length / 8 ** times;
  };
  // A stranger can always be cast, so this ends.
  for (;;) {
    const hook = drawWeighted(source.chance, [...hooks], weightOf) ?? STRANGER;
    const plot = plotOn(source, hook, hero, shown);
    if (plot) return placed(source, plot, shown.at(-1)?.where.text);
    hooks.delete(hook);
  }
}

/** Asks another question about the same hook. Once they have all been seen, the earlier ones come round again. */
export function withOtherAngle(source: Source, draft: Draft, shown: readonly Draft[]): Draft {
  const { hook, hero, where } = draft;
  const plot = plotOn(source, hook, hero, [...shown, draft]) ?? plotOn(source, hook, hero, [draft]);
  return plot ? { ...plot, where } : drawScene(source, [...shown, draft]);
}

export const withOtherPlace = (source: Source, draft: Draft): Draft => placed(source, draft, draft.where.text);
