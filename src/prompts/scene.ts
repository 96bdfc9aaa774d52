// Draws a scene: a hook from the plot, an angle on it, a cast and perhaps a place.
import { fill } from "../rules/core/fill.ts";
import { nameKey } from "../rules/core/names.ts";
import { castFor, castIn, concernedBy, drawStranger, NAMED, ROLES, type RoleName, type Roles } from "./casting.ts";
import { drawFrom, drawWeighted, type Source } from "./draw.ts";
import { hooksFor, pullsFor, STRANGER } from "./hooks.ts";
import type { Hero, Hook, Known } from "./material.ts";
import { drawRow, wasTold } from "./rows.ts";
import { drawHero } from "./spotlight.ts";
import type { Angle, AngleKind } from "./tables.ts";
import { drawWhere, knownWhere, likelyPlace, type Where } from "./where.ts";

export interface Draft {
  hook: Hook;
  hero: Hero | undefined;
  angle: Angle;
  /** Has only the roles that the angle uses. */
  roles: Roles;
  /** These are the ids of all whom the hook concerns. */
  near: string[];
  /** This is undefined if the story does not show where the scene is. */
  where: Where | undefined;
  /** The narrator is then asked this, which offers the `likely` place if there is one. */
  askWhere: string;
  likely: Known | undefined;
  /** Only a scene about a stranger has this. Its angle's opening is the stranger's want. */
  obstacle?: string;
}

type Plot = Omit<Draft, "where" | "askWhere" | "likely">;

/** No stranger from this many of the latest drafts is offered again. */
const JUST_SEEN = 4;

const rolesIn = ({ title, ask, opening }: Angle): RoleName[] =>
  ROLES.filter((role) => `${title}${ask}${opening}`.includes(`{${role}}`));

function strangerPlot(source: Source, hero: Hero | undefined): Plot {
  const want = drawRow(source, "wants", hero);
  const angle = { title: "{stranger}", ask: drawFrom(source.chance, source.tables.aboutStrangers), opening: want };
  const roles = { stranger: drawStranger(source, hero, want) };
  return { hook: STRANGER, hero, angle, roles, near: [], obstacle: drawRow(source, "obstacles", hero, want) };
}

function anglesOn({ tables: { angles } }: Source, kind: AngleKind, cast: Roles): Angle[] {
  if (kind === "death") return [...angles.death, ...angles.loss];
  if (kind === "loss") return angles.loss;
  if (kind === "friendsBond") return cast.lost ? [] : angles.friendsBond;
  // A question about the dead can still be answered, but anything else that was said of them may no longer hold.
  if (cast.lost && (kind === "bond" || kind === "answer")) return angles.broken;
  if (cast.lost) return kind === "mystery" ? [...angles.legacy, ...angles.mystery] : angles.legacy;
  return angles[kind];
}

/** Returns undefined if no angle on this hook can be cast, or all that can have been played or turned down. */
function plotOn(source: Source, hook: Hook, hero: Hero | undefined, shown: readonly Draft[]): Plot | undefined {
  if (hook.kind === "stranger") return strangerPlot(source, hero);
  const { material, chance } = source;
  const concerned = concernedBy(material, hook);
  if (!concerned) return undefined;
  const cast = castFor(source, { hook, hero, concerned });
  const isAnothers = hook.bearer && hook.bearer.id !== hero?.id;
  const kind = isAnothers ? (hook.kind === "bond" ? "friendsBond" : "tending") : hook.kind;
  const angle = drawWeighted(chance, anglesOn(source, kind, cast), (each) => {
    const roles = rolesIn(each);
    const isSpent = shown.some((old) => old.angle.ask === each.ask) || wasTold(each.opening, material.recent.told);
    // The title of a scene that came after another would nest without end.
    const nests = hook.kind === "scene" && wasTold(each.title, [hook.text.toLowerCase()]);
    const title = fill(each.title, Object.fromEntries(castIn(cast).map(([role, { name }]) => [role, name])));
    const wasPlayed = material.recent.scenes.some((scene) => nameKey(scene.title).startsWith(nameKey(title)));
    if (isSpent || wasPlayed || nests || roles.some((role) => !cast[role])) return 0;
    // Two scenes running between the same two people feel like one.
    const isSamePair = (old: Draft): boolean => old.hero?.id === hero?.id && old.near.includes(cast.who?.id ?? "");
    if (roles.includes("who") && shown.slice(-JUST_SEEN).some(isSamePair)) return 0;
    if (roles.some((role) => NAMED.includes(role))) return 3;
    // A scene about a bond must be about whatever it names, and one about a person should usually have them in it.
    if (hook.kind === "bond" && concerned.length) return 0;
    return cast.who || cast.ally ? 0.4 : 1;
  });
  if (!angle) return undefined;
  const roles = Object.fromEntries(rolesIn(angle).map((role) => [role, cast[role]]));
  return { hook, hero, angle, roles, near: concerned.map(({ id }) => id) };
}

function placed(source: Source, plot: Plot, shown: readonly Draft[]): Draft {
  const likely = likelyPlace(source, plot.near, plot.roles);
  const asks = likely ? source.tables.aboutLikelyPlaces : source.tables.aboutPlaces;
  const unasked = asks.filter((ask) => !shown.slice(-2).some(({ askWhere }) => askWhere === ask));
  const askWhere = drawFrom(source.chance, unasked) ?? asks[0];
  return { ...plot, where: knownWhere(source, plot.hero, plot.roles), askWhere, likely };
}

/** Treats the strangers of these drafts as met, so that the next one has another name, trade and errand. */
function afterMeeting(source: Source, drafts: readonly Draft[]): Source {
  const { material } = source;
  const strangers = drafts.flatMap(({ roles }) => castIn(roles).flatMap(([, role]) => (role.note ? role : [])));
  const rows = drafts.flatMap(({ angle, obstacle }) => (obstacle ? [angle.opening, obstacle] : []));
  const used = [...rows, ...strangers.map(({ note = "" }) => note)].map((text) => text.toLowerCase());
  const told = [...material.recent.told, ...used];
  const takenNames = new Set([...material.takenNames, ...strangers.map(({ name }) => nameKey(name))]);
  return { ...source, material: { ...material, takenNames, recent: { ...material.recent, told } } };
}

/** `shown` are the drafts that the narrator has just seen, which this one should be unlike. */
export function drawScene(from: Source, shown: readonly Draft[] = []): Draft {
  const source = afterMeeting(from, shown.slice(-JUST_SEEN));
  const hero = drawHero(source);
  const hooks = new Set(hooksFor(source, hero));
  const kinds = [...hooks].map(({ kind }) => kind);
  const pullOf = pullsFor(source, hero);
  const weightOf = (hook: Hook): number => {
    const times = shown.filter((old) => old.hook.kind === hook.kind && old.hook.text === hook.text).length;
    return pullOf(hook) / kinds.filter((kind) => kind === hook.kind).length / 500 ** times;
  };
  const weights = new Map([...hooks].map((hook) => [hook, weightOf(hook)]));
  // A stranger can always be cast, so this ends.
  for (;;) {
    const hook = drawWeighted(source.chance, [...hooks], (each) => weights.get(each) ?? 0) ?? STRANGER;
    const plot = plotOn(source, hook, hero, shown);
    if (plot) return placed(source, plot, shown);
    hooks.delete(hook);
  }
}

/** Asks another question about the same hook. Once they have all been seen, the earlier ones come round again. */
export function withOtherAngle(source: Source, draft: Draft, shown: readonly Draft[]): Draft {
  const { hook, hero, where } = draft;
  const plot = plotOn(source, hook, hero, [...shown, draft]) ?? plotOn(source, hook, hero, [draft]);
  if (!plot) return drawScene(source, [...shown, draft]);
  const next = placed(source, plot, [draft]);
  // A place that the narrator drew stays. One that the story showed may not suit the new cast.
  return where && where.text !== where.place?.name ? { ...next, where } : next;
}

export const withOtherPlace = (source: Source, draft: Draft): Draft => ({
  ...draft,
  where: drawWhere(source, draft.hero, draft.where),
});
