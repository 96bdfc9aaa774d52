// What Foundry and older browsers are known to do, and what the system does about it.
import { campaign, worldWith } from "../../bench/campaign.ts";
import { unpacked } from "../../src/log/storage/packing.ts";
import { ARCHIVE, expectTold, pagesIn, sceneWorld } from "./support/faults.ts";
import { button, caughtUp, expect, idOf, openTableWindow, play, test, writer } from "./support/index.ts";
import { actorId } from "./support/sheets.ts";

test.use({ seed: sceneWorld() });

test("a strike does not bring others' whisper into the chat", async ({ join, table }) => {
  const whisper = { content: "The spiders hatch.", author: idOf("East"), whisper: [idOf("South")] };
  const said = { content: "The spiders hatch.", author: idOf("East") };
  table.write("East", { action: "create", kind: "ChatMessage", data: [whisper, said] });
  const north = await join("North");
  const window = await openTableWindow(north, "Safety");
  await window.getByLabel("Type or paste the words").fill("spiders");
  await button(window, /^Strike/).click();
  await expect(north.locator("#chat .chat-log")).toContainText("███");
  const [{ _id }] = table.documents("ChatMessage");
  await expect(north.locator(`[data-message-id="${_id}"]`)).toHaveCount(0);
});

test("no write to the archive reaches a megabyte, and nothing is left out", async ({ openTable, join }) => {
  const seed = worldWith(campaign(4));
  const [first, second] = seed.JournalEntry.at(-1).pages.map(({ system }) => system);
  // JSON may hold any amount of white space.
  first.snapshot = first.snapshot.replace(/}$/, `${" ".repeat(1_200_000)}}`);
  for (const key of Object.keys(second.entries)) second.entries[key] += " ".repeat(5000);
  const table = await openTable({ seed });
  const host = await join("Gamemaster", { table });
  await expect.poll(() => pagesIn(table).length, { timeout: 60_000 }).toBe(1);
  expect(Math.max(...table.writes.map(({ bytes }) => bytes))).toBeLessThan(1_000_000);
  const archived = table.documents("JournalEntry", ARCHIVE).map(({ pages }) => pages[0].system);
  expect(Object.entries(archived[1].entries)).toEqual(Object.entries(second.entries));
  const { chapters } = JSON.parse(await host.evaluate(() => game.system.api.exportTable()));
  expect((await unpacked(archived[0])).snapshot === first.snapshot).toBe(true);
  expect(chapters.map(({ entries }) => entries.length > 0)).toEqual([true, true, true, true]);
});

test("fields grow and shrink in a browser that lacks field-sizing", { tag: "@firefox" }, async ({ join }) => {
  const west = await join("West");
  await west.addStyleTag({ content: "textarea { field-sizing: fixed !important }" });
  await west.evaluate(() => void (CSS.supports = () => false));
  await play(west, { type: "describeScene", text: "Fog rolls in over the harbour wall. ".repeat(4) });
  const window = await openTableWindow(west);
  const line = writer(west);
  const hidden = (field) => field.evaluate((box) => box.scrollHeight - box.clientHeight);
  const height = async () => (await line.boundingBox()).height;
  const empty = await height();
  await line.fill("The bell rings, and rings again. ".repeat(4));
  await expect.poll(height).toBeGreaterThan(empty);
  await window.locator(".ot-story-line", { hasText: "Fog rolls in" }).focus();
  await button(window, "Reword this line").click();
  const described = window.getByLabel(/^The new wording/);
  await expect.poll(() => hidden(described)).toBeLessThan(2);
  await west.evaluate(() => void foundry.applications.instances.get("orbit-table-window").setPosition({ width: 480 }));
  for (const field of [described, line]) await expect.poll(() => hidden(field)).toBeLessThan(2);
  await line.press("Enter");
  await expect.poll(height).toBeLessThanOrEqual(empty * 2);
});

test("a document link opens what its reader may see, and names nothing else", async ({ join, table }) => {
  const [{ _id: hidden }] = table.write("Gamemaster", {
    action: "create",
    kind: "Actor",
    data: [{ name: "The Traitor", type: "npc" }],
  });
  const [north, west] = [await join("North"), await join("West")];
  const text = `@UUID[Actor.${actorId("North")}]{the captain} meets @UUID[Actor.${hidden}] and @UUID[]][]{x}.`;
  await play(west, { type: "describeScene", text });
  await caughtUp(north);
  const window = await openTableWindow(north);
  await expect(window.locator(".ot-story")).toContainText("the captain meets a link");
  await button(window, "a link").click();
  await expectTold(north, /may not see/);
  await button(window, "the captain").click();
  await expect(north.locator(".ot-sheet")).toBeVisible();

  // Its writer reads the links too, and edits what they typed.
  const own = await openTableWindow(west);
  await own.locator(".ot-story-line", { hasText: "the captain meets" }).hover();
  await button(own, "Reword this line").click();
  await expect(own.getByLabel(/^The new wording/)).toBeFocused();
  await expect(own.getByLabel(/^The new wording/)).toHaveValue(text);
});
