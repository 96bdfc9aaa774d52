// Works out who has shared a scene or a conflict with whom.
import { hasStory } from "./text.ts";
import type { SessionStory } from "./types.ts";

/** Those who were in one scene, or in one conflict. */
export interface Meeting {
  kind: "scenes" | "conflicts";
  cast: string[];
}

export type Shared = Record<Meeting["kind"], number>;

/** In a scene with more than this many, being there together says nothing about two elements. */
const CROWD = 20;

/** What is established between sessions was in no scene. */
export function meetingsIn({ scenes }: SessionStory): Meeting[] {
  return scenes.filter(hasStory).flatMap(({ between, characters, elements, lines }) => {
    const conflicts = lines.flatMap((line) =>
      line.kind === "card" && line.procedure === "conflict" ? [line.cast] : [],
    );
    return [
      ...(between ? [] : [{ kind: "scenes" as const, cast: [...characters, ...elements] }]),
      ...conflicts.map((cast) => ({ kind: "conflicts" as const, cast })),
    ];
  });
}

/** Counts what each one has shared with each other. `find` returns whom an id means now, if they still exist. */
export function sharedIn(
  meetings: readonly Meeting[],
  find: (id: string) => { id: string; seat?: string } | undefined,
): Map<string, Map<string, Shared>> {
  const all = new Map<string, Map<string, Shared>>();
  for (const { kind, cast: ids } of meetings) {
    const cast = [...new Map(ids.flatMap((id) => find(id) ?? []).map((each) => [each.id, each])).values()];
    const characters = cast.filter(({ seat }) => seat);
    for (const one of cast) {
      const own = all.get(one.id) ?? new Map<string, Shared>();
      all.set(one.id, own);
      for (const other of one.seat || cast.length <= CROWD ? cast : characters) {
        const old = own.get(other.id) ?? { scenes: 0, conflicts: 0 };
        if (other !== one) own.set(other.id, { ...old, [kind]: old[kind] + 1 });
      }
    }
  }
  return all;
}
