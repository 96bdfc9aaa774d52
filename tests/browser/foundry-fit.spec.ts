import { offer, westNarrates } from "./support/cards.ts";
import { reloading } from "./support/faults.ts";
import {
  button,
  card,
  chatInput,
  expect,
  openOwnSheet,
  showOwnSheet,
  openTableWindow,
  play,
  queueFaces,
  reload,
  tableWindow,
  test,
  typedChat,
} from "./support/index.ts";

test.use({ seed: westNarrates() });

const sidebar = (page) => page.locator("#sidebar-content.expanded");
const toggleSidebar = (page) => page.getByLabel("Show or hide the sidebar").click();
const notesOf = (table, page) =>
  page
    .evaluate(() => game.user.character.id)
    .then((id) => table.documents("Actor").find(({ _id }) => _id === id).system.notes);
const setNotes = (page, notes) =>
  page.evaluate((notes) => game.user.character.update({ "system.notes": notes }).then(() => 0), notes);

/** Misses a change that only a reload can bring. */
async function reconnect(table, page) {
  await table.cut("North");
  await expect(page.getByText("Connection lost")).toBeVisible();
  table.write("Gamemaster", { action: "create", kind: "Item", data: [{ name: "Missed", type: "trait" }] });
  await reloading([page], () => table.restore("North"));
}

test("a collapsed sidebar opens only for a player whose move it is, with no card in view", async ({ join }) => {
  const [north, east, west] = [
    await join("North", { collapsed: true }),
    await join("East", { collapsed: true }),
    await join("West", { collapsed: true }),
  ];
  await expect(sidebar(north)).toBeHidden();
  const sheet = await showOwnSheet(north);
  await offer(sheet, "Sea Captain").click();
  await expect(card(north).getByLabel(/^What do you want/)).toBeFocused();
  await play(north, { type: "intend", text: "Get past" });
  await expect(card(west)).toBeVisible();
  await expect(card(east)).toContainText("Get past");
  await expect(sidebar(east)).toBeHidden();

  await toggleSidebar(west);
  await play(north, { type: "intend", text: "Slip past" });
  await expect(card(west)).toContainText("Slip past");
  await expect(sidebar(west)).toBeHidden();

  await toggleSidebar(north);
  await openTableWindow(north);
  await expect(tableWindow(north).locator("[data-card]")).toBeVisible();
  await play(west, { type: "intend", text: "Hold" });
  await expect(tableWindow(north)).toContainText("Hold");
  await expect(north.locator(".ot-launcher")).toContainText("Your move");
  await expect(sidebar(north)).toBeHidden();
});

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("a reload to catch up keeps the sidebar, half-typed chat and the same windows", async ({ join, table }) => {
      const north = await join("North", { collapsed: true });
      const open = () => north.evaluate(() => [...foundry.applications.instances.keys()].sort());
      await north.evaluate(async () => {
        const [entry] = await game.packs.get("orbit-table.rules").getDocuments();
        await entry.sheet.render({ force: true });
      });
      const windows = await open();
      expect(windows).toHaveLength(2);
      await toggleSidebar(north);
      await chatInput(north).fill("Half <b>a</b> sente");
      await reconnect(table, north);
      await expect.soft(sidebar(north)).toBeVisible();
      await expect.soft.poll(() => typedChat(north)).toBe("Half <b>a</b> sente");
      await expect(north.locator(".journal-sheet .journal-page-content")).toBeVisible();
      expect(await open()).toEqual(windows);
    });
  });
}

test("the player list fades as its user has set, text follows core's font size, and the table's text can be selected", async ({
  join,
}) => {
  const north = await join("North");
  await north.evaluate(() => (localStorage["practice.fade"] = "0.4"));
  await reload(north);
  await expect.soft(north.locator("#players")).toHaveCSS("opacity", "0.4");
  const page = (await openTableWindow(north, "World")).locator(".ot-page");
  await expect.soft(page).toHaveCSS("user-select", "text");
  const sizes = () =>
    north.locator(".ot, .ot *").evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  await expect(page).toHaveCSS("font-size", "15px");
  const before = await sizes();
  // Core's setting changes the root's size, which is 16px by default (kgar/foundry-vtt-tidy-5e-sheets#4).
  await north.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  expect((await sizes()).filter((size, index) => size <= before[index])).toEqual([]);
});

test("notes keep their last letter across a reload, and not one that was deleted", async ({ join, table }) => {
  const north = await join("North");
  await setNotes(north, "");
  const sheet = await openOwnSheet(north);
  await button(sheet, "Edit text").click();
  await north.keyboard.type("abc");
  await expect.poll(() => north.evaluate(() => Object.values(localStorage).join())).toContain("<p>abc</p>");
  await reload(north);
  await button(await openOwnSheet(north), "Save").click();
  await expect.poll(() => notesOf(table, north)).toBe("<p>abc</p>");

  await button(sheet, "Edit text").click();
  await north.keyboard.type("x");
  await north.keyboard.press("Backspace");
  await button(sheet, "Save text").click();
  await expect.poll(() => north.evaluate(() => Object.values(localStorage).join())).not.toContain("abc");
  expect(await notesOf(table, north)).toBe("<p>abc</p>");
});

test("a secret in the notes is revealed and hidden again", async ({ join, table }) => {
  const north = await join("North");
  await setNotes(north, '<section class="secret" id="secret-1"><p>A spy</p></section>');
  const sheet = await openOwnSheet(north);
  await button(sheet, "Reveal").click();
  await expect.poll(() => notesOf(table, north)).toContain('class="secret revealed"');
  await button(sheet, "Hide").click();
  await expect.poll(() => notesOf(table, north)).toContain('class="secret"');
});

test("a journal with a chapter opens, and Create Page offers no chapter", async ({ join }) => {
  const north = await join("North");
  await north.evaluate(async () => {
    const [parent] = game.journal.filter(({ pages }) => pages.some(({ type }) => type === "chapter"));
    await parent.sheet.render({ force: true });
    void JournalEntryPage.implementation.createDialog({}, { parent });
  });
  await expect(north.locator(".journal-sheet")).toBeVisible();
  await expect(north.getByLabel("Type").locator("option")).toHaveText(["text", "image", "pdf", "video"]);
});

test("Create Item offers only what is in play, and the combat tracker has a formula to roll", async ({ join }) => {
  const west = await join("West");
  await play(west, { type: "setHouse", house: { rulesets: ["flow"] } });
  await west.evaluate(() => void Item.implementation.createDialog({}, { parent: game.user.character }));
  await expect(west.getByLabel("Type").locator("option")).toHaveText(["option"]);
  await queueFaces(west, 4);
  expect(await west.evaluate(async () => (await new Roll(CONFIG.Combat.initiative.formula).evaluate()).total)).toBe(4);
});

test("core's default picture gives way to ours, and a chosen one stays", async ({ join, table }) => {
  const gm = await join(table.documents("User").find(({ role }) => role === 4).name);
  const pictures = await gm.evaluate(async () => {
    const make = (kind, type) =>
      [{}, { img: kind.DEFAULT_ICON }, { img: "icons/svg/book.svg" }].map((given) =>
        kind.create({ name: "New", type, ...given }),
      );
    const made = await Promise.all([...make(Actor, "npc"), ...make(Item, "trait")]);
    return made.map(({ img }) => img.split("/").at(-1));
  });
  expect(pictures).toEqual(["npc.svg", "npc.svg", "book.svg", "trait.svg", "trait.svg", "book.svg"]);
});
