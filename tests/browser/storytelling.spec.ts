import { click, expectAccessible, story } from "./support/evening.ts";
import { download, exportTable } from "./support/faults.ts";
import {
  button,
  enter,
  expect,
  idOf,
  openOwnSheet,
  openTableWindow,
  play,
  readyWorld,
  say,
  tableWindow,
  test,
} from "./support/index.ts";
import { closeWindow, field, storedActor } from "./support/sheets.ts";

test.use({ seed: readyWorld() });

const write = (page, name: string | RegExp, text: string) => enter(field(tableWindow(page), name), text);
const stored = (table) => JSON.stringify(["JournalEntry", "ChatMessage", "Actor"].map((kind) => table.documents(kind)));

test("a pause, a line and a strike name nobody, and struck words leave every screen and then storage", async ({
  join,
  table,
}) => {
  const [north, east, west] = [await join("North"), await join("East"), await join("West")];
  await say(east, "Ugh, a <b>spider</b>!");
  await (await openOwnSheet(east)).getByRole("textbox", { name: /^What do they want/ }).fill("A pet spider.");
  await east.keyboard.press("Enter");
  await expect.poll(() => storedActor(table, "East").system.want).toBe("A pet spider.");
  await east.evaluate(async () => {
    const [trait] = game.user.character.items.filter(({ type }) => type === "trait");
    await trait.update({ "system.description": "<p>Learnt from a spider.</p>" });
    await game.user.character.update({ name: "Pip the Spider" });
  });
  await east.close();
  await west.evaluate(() => game.actors.getName("Pip the Spider").sheet.render({ force: true }));
  await play(west, { type: "inflict", name: "Spider bite", rating: 1, bearer: { name: "The Gatekeeper" } });
  await play(west, { type: "nextScene", title: "The spider's den" });
  await play(west, { type: "startSession" });
  await play(west, { type: "addMoment", text: "A spider drops." });
  await say(north, "/table pause");
  await expect(tableWindow(west)).toContainText("Someone has called a pause.");
  await click(west, "Play on");
  await openTableWindow(north, "Safety");
  await write(north, "Add a line", "Big bugs");
  await expect(tableWindow(west).locator(".ot-sidebar")).toContainText("Big bugs");
  await field(tableWindow(north), /^Type or paste/).fill("SPIDER");
  await expect(tableWindow(north).locator("mark")).not.toHaveCount(0);
  await expectAccessible(north);
  await west.evaluate(() => (globalThis.sameLoad = true));
  await click(north, /^Strike them/);

  await expect(tableWindow(north)).toContainText("until a Gamemaster logs in, or these players do: East.");
  await closeWindow(west.getByRole("form", { name: "Character: Pip the ███" }));
  await expect(story(west)).toContainText("A ███ drops.");
  // Foundry's own lists show the Actor's stored name until its owner is back.
  for (const page of [north, west])
    for (const ours of [tableWindow(page), page.locator("#chat")]) await expect(ours).not.toContainText(/spider/i);
  await expect.poll(() => JSON.stringify(table.documents("JournalEntry"))).not.toMatch(/spider/i);
  expect((await exportTable(west)).toString()).not.toMatch(/spider/i);
  expect(await west.evaluate(() => [globalThis.sameLoad, JSON.stringify(localStorage)])).toEqual([
    true,
    expect.not.stringMatching(/spider/i),
  ]);
  const entries = table.documents("JournalEntry")[0].pages.flatMap(({ system }) => Object.values(system.entries));
  expect(entries.filter((entry) => entry.includes(idOf("North")) && /pause|boundary|Struck/.test(entry))).toEqual([]);
  expect(stored(table)).toMatch(/spider/i);
  const back = await join("East");
  await expect.poll(() => stored(table)).not.toMatch(/spider/i);
  for (const page of [north, back]) await expect(page.locator("#players")).toContainText("Pip the ███");
  await expect(back.locator("body")).not.toContainText("not saved");
  await say(back, "Ugh, a <b>spider</b>!");
  await expect(west.locator("#chat")).toContainText("Ugh, a <b>spider</b>!");
});

test("a line of chat is kept for the illustrated book, a hook says whose move it is, and a returning player sees both", async ({
  join,
  newPage,
}) => {
  const [north, west] = [await join("North"), await join("West")];
  await say(north, "I read them the half that is left.");
  await button(west.locator("#chat .chat-message", { hasText: "I read them" }), "Keep as a moment").click();
  await expect(await openTableWindow(west)).toContainText("I read them");
  await west.evaluate(() => Hooks.on("orbit-table.waitingFor", (waiting) => (globalThis.waiting = waiting)));
  await play(north, { type: "openConflict", intention: "Get through" });
  await north.close();
  await play(west, { type: "addMoment", text: "The lamp gutters." });
  await play(west, { type: "intend", text: "Keep it shut" });
  await play(west, { type: "bid", force: 0 });
  expect(await west.evaluate(() => globalThis.waiting)).toEqual({
    seats: [idOf("North")],
    card: "conflict",
    stage: "initiation",
  });
  const back = await join("North");
  await expect(story(back)).toContainText(/I read them[^]*Since you left[^]*The lamp gutters/);
  await expect(tableWindow(back).locator(".ot-card")).toContainText(/Keep it shut[^]*Your move\.\s*Buy force/);
  await expectAccessible(back);
  await play(back, { type: "bid", force: 0 });
  await expect(story(back).locator(".ot-left-off")).toHaveCount(0);

  await click(west, "Menu");
  const reader = await newPage();
  // A page that an earlier test used shows a picture, which cannot be given HTML.
  await reader.goto("about:blank");
  await reader.setContent((await download(west, button(west, "Download the book"))).toString());
  await expect(reader.locator("main")).toContainText(/Odile Marrow:?\s*I read them/);
  const drawn = await reader.locator("img").evaluateAll((all) => all.map((img) => img.naturalWidth > 0));
  expect([drawn.length > 6, drawn.every(Boolean)]).toEqual([true, true]);
});
