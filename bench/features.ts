import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { output, root } from "../scripts/folders.ts";
import { idFor, readyTable, readyWorld } from "../scripts/ready-world.ts";
import { RATINGS } from "../src/rules/core/values.ts";
import {
  atTable,
  button,
  median,
  ms,
  repeat,
  showSheet,
  submit,
  timed,
  untilShown,
  type Bench,
  type Row,
} from "./harness.ts";

const PLAYSET = await readFile(joinPath(root, "playsets", "say-again.md"), "utf8");
const CARD = ".ot-live .ot-card";

function worldOf(traits: number, elements: number): Record<string, object[]> {
  const trait = (i: number): { id: string; name: string; rating: 1 | 2 | 3 } => ({
    id: `t${i}`,
    name: `Trait number ${i}`,
    rating: RATINGS[i % 3] ?? 1,
  });
  const table = readyTable();
  const story = Array.from({ length: elements }, (_, i) => ({
    id: `s${i}`,
    name: `Element ${i}`,
    kind: "place" as const,
    note: "",
    traits: [trait(i), trait(i + 1)],
    by: "West",
    session: 1,
    scene: 1,
  }));
  const world = readyWorld({ ...table, elements: [...table.elements, ...story] });
  const items = Array.from({ length: traits }, (_, i) => ({
    name: trait(i).name,
    type: "trait",
    system: { rating: trait(i).rating },
  }));
  const [first, ...others] = world.Actor ?? [];
  return { ...world, Actor: [{ ...first, items }, ...others] };
}

async function clear(page: Page, command: object): Promise<void> {
  await submit(page, command);
  await page.locator(".ot-card[data-stage]").first().waitFor({ state: "detached" });
}

async function timeFeatures({ join }: Bench, rate = 1): Promise<Map<string, number>> {
  const [north, west] = [await join("North"), await join("West")];
  for (const page of rate > 1 ? [north, west] : [])
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const found = new Map<string, number>();
  const time = async (
    what: string,
    run: (i: number) => Promise<number>,
    after?: () => Promise<unknown>,
  ): Promise<void> => {
    const samples = await repeat(5, async (i) => {
      const took = await run(i);
      await after?.();
      return took;
    });
    found.set(what, median(samples));
  };
  const cancel = (): Promise<void> => clear(north, { type: "proposeEnding", ending: "cancelled" });
  const undo = (): Promise<unknown> => submit(west, { type: "undo" });
  const bring = (page: Page, text: string): Promise<unknown> =>
    page.evaluate((playset) => game.system.api.bringPlayset(playset), text);
  const chat = (page: Page, text: string, selector: string): Promise<number> =>
    untilShown(page.getByRole("textbox", { name: "Chat message" }), selector, `${text}\n`);

  await time("Sheet: open", () => showSheet(north, false).then(() => timed(() => showSheet(north, true))));
  await button(north, "Edit").click();
  await time("Sheet: add a trait", (i) =>
    untilShown(north.getByLabel(/^Add a trait/), `[aria-label="Edit Added ${i}"]`, `Added ${i} (Good)\n`),
  );
  await time(
    "Sheet: click a trait, to the card",
    () => untilShown(north.locator(".ot-traits .ot-chip > button").first(), CARD),
    cancel,
  );
  await time("Command: /orbit, to the card", () => chat(north, "/orbit Go", CARD), cancel);
  await time(
    "Command: /fortune, to the card",
    () => chat(north, "/fortune Go", CARD),
    () => clear(north, { type: "dropQuestion" }),
  );
  await time(
    "Command: /flow, to the card",
    () => chat(west, "/flow Go", CARD),
    () => clear(west, { type: "updateScene", end: true }),
  );
  await time("API: open a conflict", () => timed(() => submit(north, { type: "openConflict" })), cancel);
  await submit(north, { type: "openConflict" });
  await time("Card: cite a trait", (i) =>
    untilShown(
      north.locator(`${CARD} [data-as=offer] > button`).first(),
      `${CARD} .ot-party > .ot-row > .ot-chip:nth-of-type(${i + 1})`,
    ),
  );
  await cancel();
  await time("API: read the table", () =>
    north.evaluate(() => {
      const start = performance.now();
      game.system.api.table();
      return performance.now() - start;
    }),
  );
  await time("API: roll", () =>
    timed(() => north.evaluate(() => game.system.api.roll("fortune", { player: 8, against: 6 }))),
  );

  found.set("Window: first opening", await untilShown(west.locator(".ot-launcher button"), ".ot-strip"));
  await time("Stage: add a moment", (i) =>
    untilShown(west.getByLabel(/^What is happening/), `.ot-moments > li:nth-child(${i + 1})`, `Moment ${i}\n`),
  );
  await button(west, "Picture").click();
  await time("Stage: choose a landscape", (i) => {
    const name = ["Town", "City", "Forest", "Desert", "Castle"][i] ?? "";
    return untilShown(button(west, name), `[aria-label="${name}"][aria-pressed="true"]`);
  });
  await time("API: suggest a scene", () => timed(() => west.evaluate(() => game.system.api.prompt())));
  await time("API: change the skin", (i) =>
    timed(() => submit(west, { type: "setSkin", skin: i % 2 ? "moonlit" : "noir" })),
  );
  await time(
    "Window: open the story",
    () => untilShown(button(west, "Story"), ".ot-element"),
    () => button(west, "Recap").click(),
  );
  await button(west, "Story").click();
  await time("Window: search the story", (i) =>
    untilShown(
      west.getByLabel("Search the story"),
      ".ot-element",
      ["gate", "element 1", "wall", "number 2", "person"][i],
    ),
  );
  await west.getByLabel("Search the story").fill("");
  await time("Window: establish an element", (i) =>
    untilShown(
      west.getByLabel(/^Establish/),
      `[aria-label="New ${"abcde".charAt(i)}"]`,
      `New ${"abcde".charAt(i)}: Alert 2\n`,
    ),
  );
  await time(
    "Window: draw the map",
    () => untilShown(button(west, "Map"), ".ot-node"),
    () => button(west, "Map").click(),
  );
  await time("API: bring in one of our playsets", () => timed(() => bring(west, PLAYSET)), undo);
  await time("API: save a playset", () => timed(() => west.evaluate(() => game.system.api.savePlayset())));
  await button(west, "Prepare").click();
  await time("Prepare: keep a note", (i) =>
    untilShown(west.getByLabel("Jot something down"), `[aria-label="Note ${i}"]`, `Note ${i}\n`),
  );
  await time("API: undo", () => timed(undo));
  await time("API: next scene", async () => {
    await submit(west, { type: "moveChair", seat: idFor("user", "West") });
    return timed(() => submit(west, { type: "nextScene" }));
  });
  return found;
}

async function timeInstall(): Promise<number> {
  const data = await mkdtemp(joinPath(tmpdir(), "orbit-bench-"));
  await mkdir(joinPath(data, "Data", "systems"), { recursive: true });
  const install = (): Promise<unknown> =>
    promisify(execFile)(process.execPath, [joinPath(output.lib, "cli.mjs"), "install", "--data", data]);
  const samples = await repeat(5, () => timed(install));
  await rm(data, { recursive: true });
  return median(samples);
}

async function timeCheck(text: string): Promise<string> {
  const folder = await mkdtemp(joinPath(tmpdir(), "orbit-bench-"));
  const file = joinPath(folder, "playset.md");
  await writeFile(file, text);
  const check = (): Promise<unknown> =>
    promisify(execFile)(process.execPath, [joinPath(output.lib, "cli.mjs"), "check", file]);
  const samples = await repeat(5, () => timed(check));
  await rm(folder, { recursive: true });
  return ms(median(samples));
}

function largestPlayset(): string {
  const note = "A paragraph of ordinary length about it. ".repeat(9);
  const element = (i: number): string => `### Element ${i}\n\nTraits: Old 2, Vast 3\nSecret: Not ${i}.\n\n${note}\n`;
  return ["## Elements", ...Array.from({ length: 2000 }, (_, i) => element(i))].join("\n");
}

export async function features(): Promise<Row[]> {
  const small = await atTable(worldOf(4, 20), timeFeatures);
  const large = await atTable(worldOf(200, 2000), timeFeatures);
  const slow = await atTable(worldOf(4, 20), (table) => timeFeatures(table, 4));
  return [
    ["**4 traits and 20 elements; 200 and 2,000; the first, four times slower**", "≤ 100 ms", ""],
    ...[...small].map(([what, time]): Row => [
      what,
      "",
      [time, large.get(what), slow.get(what)].map((each) => ms(each ?? NaN)).join("; "),
    ]),
    ["`orbit-table install`", "", ms(await timeInstall())],
    [
      "`orbit-table check`, on one of ours and on 870 KB",
      "",
      `${await timeCheck(PLAYSET)} and ${await timeCheck(largestPlayset())}`,
    ],
  ];
}
