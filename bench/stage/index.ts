// The stage and its running story, in a long campaign of a group that writes.
import { madeUp } from "../features/world.ts";
import { atTable, kb, median, ms, NOTICEABLE, repeat, times, type Bench, type Row } from "../harness.ts";
import { downloads } from "./download.ts";
import { evenings } from "./evenings.ts";
import { LATEST_LINE, loadAfresh, openAfresh } from "./opening.ts";
import { scrolling } from "./scrolling.ts";
import { searching } from "./searching.ts";
import { stalls } from "./stalls.ts";

const SESSIONS = 200;
const SAMPLES = 7;

async function opening({ join }: Bench): Promise<{ click: number; load: number }> {
  const putAway = await join("North");
  const click = median(await repeat(SAMPLES, () => openAfresh(putAway)));
  await putAway.close();
  const page = await join("North", "sidebar");
  await page.locator(LATEST_LINE).first().waitFor();
  const load = median(await repeat(SAMPLES, () => loadAfresh(page)));
  await page.close();
  return { click, load };
}

export async function stage(): Promise<Row[]> {
  const short = await atTable(await evenings(2), opening);
  const large = await atTable(await evenings(2, 300, madeUp(0, 2000).story), stalls);
  return atTable(await evenings(SESSIONS), async (table) => {
    const sent = Buffer.byteLength(JSON.stringify(table.server.documents("JournalEntry")));
    const long = await opening(table);
    const page = await table.join("North");
    const reading = [...(await searching(page)), ...(await scrolling(page, SESSIONS))];
    await page.close();
    const against = (key: "click" | "load"): string =>
      `${ms(long[key])} against ${ms(short[key])}, ${times(long[key] / short[key])}`;
    return [
      ...(await downloads(table)),
      [`Opening the stage after ${SESSIONS} sessions, against 2`, "≤ 1.2×", against("click")],
      ["… with the whole page's load", "", against("load")],
      ["… the log that is sent on joining, with no Gamemaster ever", "≤ 2,500 KB", kb(sent)],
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
