import { basename } from "node:path";
import { fetchedBy, gzipped } from "../download.ts";
import { untilShown, type Bench, type Row } from "../harness.ts";
import { LATEST_LINE } from "./opening.ts";

const NEEDED = /^(rolldown-runtime|main|chapters|parts|stage)-/;
const DRAWINGS = /^(figures|figure-words|places|place-words|drawing)-/;
const LINE = "The other chunks have not arrived.";

/** Holds back every other chunk until a line has been written and stored, which shows that play needs none of them. */
export async function downloads({ join }: Bench): Promise<Row[]> {
  const page = await join("North", "sidebar");
  await page.locator(LATEST_LINE).first().waitFor();
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/chunks/*", async (route) => {
    if (!NEEDED.test(basename(route.request().url()))) await released;
    await route.continue();
  });
  await page.reload();
  await untilShown(page.locator(".ot-writer textarea"), LATEST_LINE, `${LINE}\n`, LINE);
  // The API sees only what is stored.
  await page.waitForFunction((line) => game.system.api.table().scene.moments.some(({ text }) => text === line), LINE);
  const needed = await fetchedBy(page);
  release();
  // The stage fetches some code a second after it opens, and a drawing fetches its code in steps.
  await page.waitForTimeout(3000);
  const later = (await fetchedBy(page)).filter((file) => !needed.includes(file));
  await page.close();
  const drawings = later.filter((file) => DRAWINGS.test(basename(file)));
  return [
    ["JS and CSS before the stage is playable, gzip", "≤ 150 KB", await gzipped(needed)],
    ["… what follows for pictures", "", await gzipped(drawings)],
    ["… what follows for anything else", "", await gzipped(later.filter((file) => !drawings.includes(file)))],
  ];
}
