import { click, expectAccessible } from "./support/evening.ts";
import { expectTold } from "./support/faults.ts";
import { expect, openTableWindow, play, readyWorld, reload, test } from "./support/index.ts";

test.use({ seed: readyWorld() });

const world = (table) =>
  ["User", "Actor", "JournalEntry", "ChatMessage"].map((kind) => table.documents(kind).map(({ _id }) => _id));
const check = (page) => page.evaluate(() => game.system.api.checkFoundry());
const ids = ({ findings }, wanted: string) => findings.filter(({ outcome }) => outcome === wanted).map(({ id }) => id);

test("one button checks this Foundry, leaves nothing, and reports no story", async ({ join, table }) => {
  const host = await join("Gamemaster");
  const before = world(table);
  await expect(check(await join("North"))).rejects.toThrow("Only a Gamemaster can do that.");
  await host.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const window = await openTableWindow(host, "Settings");
  await click(host, "Check this Foundry");
  await expect(window.locator(".ot-findings summary")).toHaveText(["Passed: 21", "Not tried: 5"], { timeout: 60_000 });
  await expectAccessible(host);
  await click(host, "Copy the report");
  const report = await host.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/on Foundry 14\.367\n[^]*Modules: none\n[^]*passed survive\n[^]*Recent errors: none/);
  await expect(window.getByLabel("The report", { exact: true })).toHaveValue(report);
  await expect(window).toContainText("The report is copied.");
  expect(report).not.toMatch(/North|Odile|harbour/i);
  expect(world(table)).toEqual(before);
  expect(await host.evaluate(() => game.packs.some(({ collection }) => collection.startsWith("world.")))).toBe(false);
});

test("two checks at once, while a player plays on, fail nothing and leave nothing", async ({ join, table }) => {
  const host = await join("Gamemaster");
  const [other, north] = [await join("Gamemaster"), await join("North")];
  const before = world(table).slice(0, 3);
  await north.evaluate(() => {
    void (async () => {
      for (let i = 0; !globalThis.stopped; i++) {
        await game.system.api.submit({ type: "prepare", kind: "note", text: `Note ${i}` });
        await game.user.character.update({ "system.concept": `Concept ${i}` });
        if (i % 4 === 0) await ChatMessage.create({ content: `Line ${i}` });
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
    })();
  });
  const reports = await Promise.all([check(host), check(other)]);
  await north.evaluate(() => (globalThis.stopped = true));
  expect(reports.flatMap(({ findings }) => findings.filter(({ outcome }) => outcome === "failed"))).toEqual([]);
  for (const report of reports) expect(ids(report, "passed")).toEqual(expect.arrayContaining(["fresh", "shelf"]));
  expect(world(table).slice(0, 3)).toEqual(before);
});

test("a fresh read that is wrong and a control that another style sheet covers are found, with no player to help", async ({
  join,
}) => {
  const host = await join("Gamemaster");
  await host.evaluate(() => game.actors.contents[0].updateSource({ name: "Not as stored" }));
  await host.addStyleTag({ content: ".ot-launcher { height: 4px; overflow: clip }" });
  const report = await check(host);
  expect(ids(report, "failed").sort()).toEqual(["fresh", "visible"]);
  expect(ids(report, "untried")).toEqual(
    expect.arrayContaining(["survive", "order", "packs", "replies", "missed", "pages", "shelf"]),
  );
});

test("a reload in the middle of a check removes what it had made", async ({ join, table }) => {
  const host = await join("Gamemaster");
  const before = world(table);
  check(host).catch(() => undefined);
  await expect.poll(() => world(table)).not.toEqual(before);
  await reload(host);
  await expect.poll(() => world(table)).toEqual(before);
});

test("a helper who leaves fails nothing, and the full stage passes and stays at its latest line", async ({
  join,
  table,
}) => {
  const [host, north] = [await join("Gamemaster"), await join("North")];
  await play(north, { type: "addMoment", text: "The bell rings.\n\n".repeat(30) });
  await play(north, { type: "addMoment", text: "Then silence." });
  table.setDelay("North", 300);
  await host.evaluate(() => game.settings.set("orbit-table", "frame", "full"));
  const latest = (await openTableWindow(host)).getByText("Then silence.");
  await expect(latest).toBeInViewport();
  const checking = check(host);
  await expectTold(north, /is checking/);
  await expect.poll(() => host.evaluate(() => JSON.stringify(game.journal.contents.at(-1)))).toContain("語");
  await north.close();
  const report = await checking;
  expect(ids(report, "failed")).toEqual([]);
  expect(ids(report, "passed")).toEqual(expect.arrayContaining(["frame", "visible"]));
  await expect(host.locator(".ot-full .ot-table")).toBeVisible();
  await expect(latest).toBeInViewport();
});

test("a check that a closed tab cut short is tidied up in that sitting", async ({ join, table }) => {
  const host = await join("Gamemaster");
  const before = world(table);
  const flags = { "orbit-table": { scratch: true } };
  table.write("Gamemaster", { action: "create", kind: "Actor", data: [{ name: "Left", type: "character", flags }] });
  // Until it is two minutes old, it may be another Gamemaster's.
  await host.clock.setSystemTime(Date.now() + 117_000);
  await reload(host);
  await expect.poll(() => world(table)).toEqual(before);
});
