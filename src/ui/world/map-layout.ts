import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Ends } from "../../text/ties.ts";
import { mapInSlices } from "../../waiting.ts";

export interface Place {
  id: string;
  x: number;
  y: number;
}

const TICKS = 120;

/**
 * Places the nodes, starting from where they were so that the map does not jump. Returns undefined if it was called
 * off.
 */
export async function layOut(
  ids: readonly string[],
  links: readonly Ends[],
  before: ReadonlyMap<string, Place>,
  signal: AbortSignal,
): Promise<Map<string, Place> | undefined> {
  const nodes = ids.map((id): Place => ({ id, x: NaN, y: NaN, ...before.get(id) }));
  const edges = links.map(({ from, to }) => ({ source: from, target: to }));
  const simulation = forceSimulation(nodes)
    .force(
      "ties",
      forceLink<Place, (typeof edges)[number]>(edges)
        .id(({ id }) => id)
        .distance(150),
    )
    .force("apart", forceManyBody().strength(-320))
    .force("room", forceCollide(58))
    // A window is wider than it is high.
    .force("x", forceX().strength(0.05))
    .force("y", forceY().strength(0.16))
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .stop();
  await mapInSlices(Array.from({ length: TICKS }), () => signal.aborted || simulation.tick());
  return signal.aborted ? undefined : new Map(nodes.map(({ id, x, y }) => [id, { id, x, y }]));
}
