import { flowEvents, flowEvolvers } from "./flow/events.ts";
import { fortuneEvents, fortuneEvolvers } from "./fortune/events.ts";
import { orbitEvents, orbitEvolvers } from "./orbit/events.ts";
import { oneOf, type Bodies, type Evolvers, type Tagged } from "./shapes.ts";
import type { Table } from "./state.ts";
import { tableEvents, tableEvolvers } from "./table/events.ts";
import { storyEvents, storyEvolvers } from "./table/story-events.ts";

const shapes = { ...tableEvents, ...storyEvents, ...orbitEvents, ...fortuneEvents, ...flowEvents };
const evolvers: Evolvers<typeof shapes> = {
  ...tableEvolvers,
  ...storyEvolvers,
  ...orbitEvolvers,
  ...fortuneEvolvers,
  ...flowEvolvers,
};

export type EventBodies = Bodies<typeof shapes>;
export type TableEvent<K extends keyof EventBodies = keyof EventBodies> = Tagged<EventBodies, K>;
export const TableEvent = oneOf(shapes);

/** Bookkeeping only. It never throws and judges nothing, so an old record always replays. */
export function evolve<K extends keyof EventBodies>(table: Table, event: TableEvent<K>, step: string): Table {
  return { ...table, ...evolvers[event.type](table, event, step) };
}
