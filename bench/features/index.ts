import { atTable, median, NOTICEABLE, repeat, stallDuring, withStall, type Bench, type Row } from "../harness.ts";
import { narrating } from "./narrating.ts";
import { playing } from "./playing.ts";
import type { Players } from "./players.ts";
import { worldOf } from "./world.ts";

const SAMPLES = 5;

async function timeFeatures({ join }: Bench, slowdown: number): Promise<Map<string, string>> {
  const [north, west] = [await join("North"), await join("West")];
  // Until both browsers have finished starting.
  await west.waitForTimeout(2000);
  for (const page of slowdown > 1 ? [north, west] : [])
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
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
  return found;
}

export async function features(): Promise<Row[]> {
  const columns: Map<string, string>[] = [];
  for (const slowdown of [1, 4])
    for (const world of [worldOf(4, 20), worldOf(40, 2000)])
      columns.push(await atTable(world, (table) => timeFeatures(table, slowdown)));
  return [
    ["**In ms: small; large; small and slowed; large and slowed**", `no stall over ${NOTICEABLE}`, ""],
    ...[...(columns[0]?.keys() ?? [])].map((what): Row => [what, "", columns.map((each) => each.get(what)).join("; ")]),
  ];
}
