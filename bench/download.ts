import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { output } from "../scripts/folders.ts";
import { readyWorld } from "../scripts/ready-world.ts";
import { atTable, kb, submit, type Row } from "./harness.ts";

export async function gzipped(files: readonly string[]): Promise<string> {
  const code = files.filter((file) => /\.(mjs|css)$/.test(file));
  const contents = await Promise.all(code.map((file) => readFile(join(output.dist, file))));
  return kb(contents.reduce((total, content) => total + gzipSync(content, { level: 9 }).length, 0));
}

/** The largest files, by the names that the build gives them. */
async function parts(files: readonly string[]): Promise<string> {
  const named = ["system.css", "main", "parts", "cards", "stage", "sheets", "playsets"];
  const partOf = (file: string): string => named.find((name) => basename(file).startsWith(name)) ?? "the rest";
  const sizes = [...named, "the rest"].map(
    async (name) => `${name} ${await gzipped(files.filter((file) => partOf(file) === name))}`,
  );
  return (await Promise.all(sizes)).join(", ");
}

/** Lists the system's files that have reached the page. */
export async function fetchedBy(page: Page): Promise<string[]> {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return urls.flatMap((url) => url.split("/systems/orbit-table/")[1] ?? []);
}

async function loadedBy(page: Page): Promise<string> {
  await page.waitForLoadState("networkidle");
  return gzipped(await fetchedBy(page));
}

export function download(): Promise<Row[]> {
  return atTable(readyWorld(), async ({ join }) => {
    const north = await join("North");
    const idle = await loadedBy(north);
    await submit(north, { type: "openConflict" });
    const all = await readdir(output.dist, { recursive: true });
    return [
      ["JS and CSS loaded on joining with the stage put away, gzip", "", idle],
      ["… when a card is in play", "", await loadedBy(await join("East"))],
      ["All JS and CSS, gzip", "", await gzipped(all)],
      ["… by file", "", await parts(all)],
    ];
  });
}
