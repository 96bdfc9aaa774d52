// Lays face down whatever a playset keeps out of the story. Nobody has read it then, not even whoever brought it.
import { recordOf } from "../cast/records.ts";
import type { CommandContext } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { isFaceDown } from "../preparation/access.ts";
import { requireRoom } from "../preparation/preparation.ts";
import type { Prepared } from "../preparation/state.ts";
import type { Additions } from "./additions.ts";

/** Each function gives the id that something in a playset has, or will have, at this table. */
export type Ids = Record<"element" | "thread" | "scene", (name: string) => string | undefined>;

export const castIdsOf = (cast: readonly string[], idOf: Ids): string[] =>
  cast.flatMap((name) => idOf.element(name) ?? []);

function subjectOf({ name, of }: Pick<Prepared, "name" | "of">, idOf: Ids): string | undefined {
  if (of === "scene") return idOf.scene(name);
  return of ? undefined : idOf.element(name);
}

/** Lists the id of each subject that an item has, with the id that its name has now. */
function subjectsOf(item: Prepared, idOf: Ids): (string | undefined)[][] {
  const { kind, about, cast = [], castIds = [] } = item;
  if (kind === "secret") return [[about, subjectOf(item, idOf)]];
  return cast.length === castIds.length ? cast.map((name, i) => [castIds[i], idOf.element(name)]) : [];
}

/** What has been read outlasts the undo of its playset, and finds its subject or its cast again when that comes back. */
function rejoinStrays(context: CommandContext, idOf: Ids): void {
  const moves = context.table.preparation.filter(isFaceDown).flatMap((item) => subjectsOf(item, idOf));
  for (const [from, to] of new Map(moves.flatMap(([from, to]) => (from && to && to !== from ? [[from, to]] : [])))) {
    const { table } = context;
    if (!(recordOf(table, from) ?? byId(table.preparation, from))) context.emit({ type: "secretsMoved", from, to });
  }
}

export function layOut(
  context: CommandContext,
  added: Pick<Additions, "secrets" | "elements" | "scenes" | "clocks">,
  idOf: Ids,
): void {
  rejoinStrays(context, idOf);
  const elements = added.elements.flatMap((element): Prepared | [] => {
    const { prepared, kind = "thing", name, note: text, traits, picture, status, group } = element;
    const looks = { ...(picture && { picture }), ...(status && { status }), ...(group && { group }) };
    return prepared ? { id: idOf.element(name) ?? context.newId(), kind, name, text, traits, ...looks } : [];
  });
  const scenes = added.scenes.flatMap(({ prepared, name, text, picture, cast, group, ending }): Prepared | [] => {
    const looks = { ...(picture && { picture }), ...(group && { group }), ...(ending && { ending }) };
    const [id, castIds] = [idOf.scene(name) ?? context.newId(), castIdsOf(cast, idOf)];
    return prepared ? { id, kind: "scene", name, text, traits: [], cast, castIds, ...looks } : [];
  });
  const secrets = added.secrets.map((secret): Prepared => {
    const about = subjectOf(secret, idOf);
    return { id: context.newId(), kind: "secret", ...secret, traits: [], ...(about && { about }) };
  });
  const clocks = added.clocks.flatMap(({ name, size, filled, private: isKept, about: subject }): Prepared | [] => {
    const about = subject && idOf[subject.kind](subject.name);
    const face = { name, size, filled: Math.min(filled, size), ...(about && { about }) };
    return isKept ? { id: context.newId(), kind: "clock", text: "", traits: [], ...face } : [];
  });
  const items = [...elements, ...scenes, ...secrets, ...clocks];
  requireRoom(context, undefined, items.length);
  if (items.length) context.emit({ type: "prepared", items });
}
