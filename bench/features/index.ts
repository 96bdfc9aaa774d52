import {
  atTable,
  median,
  NOTICEABLE,
  repeat,
  slowDown,
  stallDuring,
  withStall,
  type Bench,
  type Row,
} from "../harness.ts";
import { narrating } from "./narrating.ts";
import { playing } from "./playing.ts";
import type { Players } from "./players.ts";
import { plot } from "./plot.ts";
import { worldOf } from "./world.ts";

const SAMPLES = 3;

async function timeFeatures({ join }: Bench, slowdown: number): Promise<Map<string, string>> {
  const [north, west] = [await join("North"), await join("West")];
  // Until both browsers have finished starting.
  await west.waitForTimeout(2000);
  for (const page of [north, west]) await slowDown(page, slowdown);
  const found = new Map<string, string>();
  const timeOver =
    (count: number): Players["time"] =>
    async (page, what, run, after) => {
      const samples = await repeat(count, async (i) => {
        const sample = await stallDuring(page, () => run(i));
        await after?.();
        return sample;
      });
      found.set(
        what,
        withStall([median(samples.map(([time]) => time)), Math.max(...samples.map(([, stall]) => stall))]),
      );
    };
  const players = { north, west, time: timeOver(SAMPLES), timeOnce: timeOver(1) };
  await playing(players);
  await narrating(players);
  await plot(players);
  return found;
}

export async function features(): Promise<Row[]> {
  const columns = [
    await atTable(worldOf(4, 20), (table) => timeFeatures(table, 1)),
    await atTable(worldOf(40, 2000), (table) => timeFeatures(table, 4)),
  ];
  return [
    ["**In ms: small; large and slowed**", `no stall over ${NOTICEABLE}`, ""],
    ...[...(columns[0]?.keys() ?? [])].map((what): Row => [what, "", columns.map((each) => each.get(what)).join("; ")]),
  ];
}
