// Finds the faint ties, which come from sharing a scene or a conflict.
import { directoryOf } from "../../client/directory.ts";
import type { View } from "../../client/host.ts";
import type { TableServices } from "../../client/services.ts";
import type { Translator } from "../../client/translator.ts";
import { meetingsIn, sharedIn, type Meeting, type Shared } from "../../story/feed/meetings.ts";
import { castId } from "../../story/feed/scene-cast.ts";
import { pairOf, type Link } from "../../text/ties.ts";

export type Company = ReturnType<typeof sharedIn>;
export type FaintTie = Shared & Pick<Link, "from" | "to">;

/** A page lists this many faint ties at first, and the map draws as many for whoever is picked. */
export const CLOSEST = 8;

export async function allMeetings(stories: TableServices["stories"], signal: AbortSignal): Promise<Meeting[]> {
  const all = [];
  for await (const story of stories.latestFirst()) {
    if (signal.aborted) break;
    all.push(meetingsIn(story));
  }
  return all.flat();
}

export function companyAt(view: View, meetings: readonly Meeting[]): Company {
  const directory = directoryOf(view);
  return sharedIn(meetings, (id) => directory.get(id) ?? directory.get(castId(view.table, id)));
}

const closeness = ({ scenes, conflicts }: Shared): number => scenes + 3 * conflicts;

/** The closest comes first. Of two who have shared as much, the closer is the one who has met fewer others. */
export function faintTiesOf(company: Company, from: string): FaintTie[] {
  const met = ({ to }: FaintTie): number => company.get(to)?.size ?? 0;
  return [...(company.get(from) ?? [])]
    .map(([to, shared]) => ({ from, to, ...shared }))
    .sort((a, b) => closeness(b) - closeness(a) || met(a) - met(b));
}

/**
 * Drawing every pair would bury the ties that players made. So each one keeps its closest character and its closest
 * element, and only the one who is `picked` keeps more. A pair that has a link already needs none.
 */
export function faintTiesToDraw(
  company: Company,
  links: readonly Link[],
  isCharacter: (id: string) => boolean,
  picked?: string,
): FaintTie[] {
  const taken = new Set(links.map(pairOf));
  const drawnTo = new Map<string, number>();
  const load = ({ to }: FaintTie): number => drawnTo.get(to) ?? 0;
  const closest = [...company.keys()].flatMap((id) => {
    const own = faintTiesOf(company, id);
    return [true, false].flatMap((wanted) => {
      // Where several are as close, they take turns, or one character would seem to be the centre of everything.
      const [tie] = own
        .filter(({ to }) => isCharacter(to) === wanted)
        .sort((a, b) => closeness(b) - closeness(a) || load(a) - load(b));
      if (tie) drawnTo.set(tie.to, load(tie) + 1);
      return tie ?? [];
    });
  });
  return [...faintTiesOf(company, picked ?? "").slice(0, CLOSEST), ...closest].filter(
    (tie) => !taken.has(pairOf(tie)) && taken.add(pairOf(tie)),
  );
}

/** Says what two have shared, such as “3 scenes · 1 conflict”. */
export function sharedText(shared: Shared, t: Translator["t"]): string {
  return (["scenes", "conflicts"] as const)
    .flatMap((kind) => (shared[kind] ? t(`map.${kind}`, { count: shared[kind] }) : []))
    .join(" · ");
}
