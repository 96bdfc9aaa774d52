// The stage and its running story, in a long campaign of a group that writes.
import { loadedBy } from "../download.ts";
import { madeUp } from "../features/world.ts";
import { atTable, median, ms, NOTICEABLE, repeat, times, type Bench, type Row } from "../harness.ts";
import { evenings } from "./evenings.ts";
import { LATEST_LINE, loadAfresh, openAfresh } from "./opening.ts";
import { scrolling } from "./scrolling.ts";
import { searching } from "./searching.ts";
import { stalls } from "./stalls.ts";

const SESSIONS = 200;
const SAMPLES = 7;

async function opening({ join }: Bench): Promise<{ download: string; click: number; load: number }> {
  const putAway = await join("North");
  const click = median(await repeat(SAMPLES, () => openAfresh(putAway)));
  await putAway.close();
  const page = await join("North", "sidebar");
  // On a busy machine the network can fall idle before the stage has asked for its code.
  await page.locator(LATEST_LINE).first().waitFor();
  const download = await loadedBy(page);
  const load = median(await repeat(SAMPLES, () => loadAfresh(page)));
  await page.close();
  return { download, click, load };
}

export async function stage(): Promise<Row[]> {
  const short = await atTable(await evenings(2), opening);
  const large = await atTable(await evenings(2, 300, madeUp(0, 2000).story), stalls);
  return atTable(await evenings(SESSIONS), async (table) => {
    const long = await opening(table);
    const page = await table.join("North");
    const reading = [...(await searching(page)), ...(await scrolling(page, SESSIONS))];
    await page.close();
    const against = (key: "click" | "load"): string =>
      `${ms(long[key])} against ${ms(short[key])}, ${times(long[key] / short[key])}`;
    return [
      ["JS and CSS before the stage is playable, gzip", "≤ 150 KB", long.download],
      [`Opening the stage after ${SESSIONS} sessions, against 2`, "≤ 1.2×", against("click")],
      ["… with the whole page's load", "", against("load")],
      ...reading,
      [`**Longest stall, slowed: ${SESSIONS} sessions; 2,000 elements and a scene of 300 lines**`, "", ""],
      ...[...(await stalls(table))].map(([what, stall]): Row => [
        `… ${what}`,
        `≤ ${NOTICEABLE} ms`,
        `${ms(stall)}; ${ms(large.get(what) ?? NaN)}`,
      ]),
    ];
  });
}
