import { rm } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import {
  test,
  expect,
  logIn,
  queueFaces,
  ready,
  reload,
  say,
  setLanguage,
  setTheme,
  thrownDice,
  chatInput,
} from "./support/index.ts";
import { buildTinySystem, id, tinySeed } from "./support/tiny-system.ts";

// A fixture with a worker's scope would start new workers and browsers for this spec.
let tiny: string;
test.beforeAll(async () => void (tiny = await buildTinySystem()));
test.afterAll(() => rm(tiny, { recursive: true }));
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
test.use({ system: ({}, use) => use(tiny), seed: tinySeed });

const cards = (page) => page.locator("#chat .chat-message");
const flags = (page) => page.evaluate(() => game.journal.getName("Log").flags.tiny ?? {});
const flag = (page, key) => page.evaluate((key) => void game.journal.getName("Log").setFlag("tiny", key, 1), key);

async function showSheet(page, table) {
  await page.goto(table.url);
  await ready(page);
  await page.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => 0));
}

for (const generation of [13, 14] as const) {
  test.describe(`the practice table as V${generation}`, () => {
    test.use({ generation, prefix: "under/here" });

    test("starts a system, and has only that generation's API", async ({ table, newPage }) => {
      const page = await newPage();
      await logIn(page, table.url, "A");
      expect(await page.evaluate("heard")).toEqual(["init", "i18nInit", "setup", "ready"]);
      await expect(page.evaluate("game.combats")).rejects.toThrow("does not implement game.combats");
      await expect(page.evaluate("game.user.character.getActiveTokens")).rejects.toThrow("does not implement");
      await expect(page.evaluate("renderTemplate")).rejects.toThrow("deprecated");
      expect(await page.evaluate("[game.dice3d, canvas.ready, canvas.tokens]")).toEqual([undefined, false, undefined]);
      expect(await page.evaluate("['_del' in window, 'applyMode' in ChatMessage]")).toEqual(
        Array(2).fill(generation === 14),
      );

      await page.evaluate(() => void Hooks.on("chatMessage", (_log, text) => heard.push(text)));
      await say(page, "w & w");
      await expect(cards(page)).toContainText("w & w");
      await page.keyboard.press("w");
      await chatInput(page).blur();
      await page.keyboard.press("w");
      expect(await page.evaluate("heard.slice(4)")).toEqual([generation === 14 ? "<p>w &amp; w</p>" : "w & w", "wave"]);

      await page.evaluate(async (generation) => {
        const log = game.journal.getName("Log");
        await log.update({ "flags.tiny": { kept: 1, gone: 1 } });
        await log.update(generation === 14 ? { "flags.tiny.gone": _del } : { "flags.tiny.-=gone": null });
      }, generation);
      await setLanguage(page, "de");
      expect(await flags(page)).toEqual({ kept: 1 });
      expect(
        await page.evaluate("[game.i18n.format('TINY.Hello', {name: 'A'}), game.i18n.localize('TINY.Bye')]"),
      ).toEqual(["Hallo, A", "Goodbye"]);
    });

    test("rebuilds rolls by class name and hides private ones", async ({ join }) => {
      const [a, b] = [await join("A", { dice3d: true }), await join("B")];
      await queueFaces(a, 1, 2, 3, 5, 4, 1, 6);
      await a.evaluate(() =>
        new CONFIG.Dice.rolls[1]("4d6odd - 2d6odd", {}, { why: "luck" }).toMessage().then(() => 0),
      );
      await a.getByLabel("Visibility").selectOption({ label: "Only to myself" });
      await say(a, "/r 1d6 - 2");
      await expect(a.locator("#chat .dice-total")).toHaveText(["2", "4"]);
      await reload(b);
      await expect(b.locator("#chat .dice-total")).toHaveText(["2", "?"]);
      const stored = await b.evaluate(() =>
        game.messages.contents[0].rolls.map((roll) => [roll.constructor.name, roll.options]),
      );
      expect(stored).toEqual([["TinyRoll", { why: "luck" }]]);
      expect((await thrownDice(a)).map(({ faces }) => faces)).toEqual([[1, 2, 3, 5, 4, 1], [6]]);
    });
  });
}

test("cleans, validates and refuses as Foundry does", async ({ join, problems }) => {
  problems.allow(/not a valid choice|lacks permission/);
  const a = await join("A");
  const update = (changes) =>
    a.evaluate(async (changes) => (await game.user.character.update(changes))?.system.toObject(), changes);
  expect(await update({ system: { luck: "9", extra: 1, notes: "<p onclick='x()'>Hi</p>" } })).toEqual({
    luck: 3,
    mood: "calm",
    notes: "<p>Hi</p>",
  });
  expect(await update({ "system.luck": 3 })).toBeUndefined();
  expect(await update({ "system.mood": "odd" })).toBeUndefined();
  await expect(a.evaluate(() => game.actors.getName("Wolf").update({ name: "Pup" }))).rejects.toThrow(
    "lacks permission",
  );
  await expect(a.locator(".notification.error")).toHaveCount(2);
});

test("keeps an invalid stored document out of its collection", async ({ join, table }) => {
  table.write("GM", { action: "update", kind: "Actor", data: [{ _id: id("wolf"), "system.mood": "odd" }] });
  const a = await join("A");
  const wolf = await a.evaluate((id) => [game.actors.has(id), game.actors.getInvalid(id).name], id("wolf"));
  expect(wolf).toEqual([false, "Wolf"]);
});

test("replays nothing after a cut, and sends what was written meanwhile", async ({ join, table, problems }) => {
  problems.allow(/ERR_CONNECTION_(REFUSED|RESET) .*\.svg/);
  const [a, b] = [await join("A"), await join("B")];
  await table.cut("A");
  await expect(a.getByText("Connection lost")).toBeVisible();
  await flag(b, "missed");
  await expect.poll(() => flags(b)).toEqual({ missed: 1 });
  await flag(a, "buffered");
  table.restore("A");
  await expect.poll(() => flags(a)).toEqual({ buffered: 1 });
  await table.restart();
  await reload(a);
  expect(await flags(a)).toEqual({ missed: 1, buffered: 1 });
});

test("reloads after a drop of five seconds, and posts any message that it is asked to redraw", async ({
  join,
  table,
}) => {
  const a = await join("A");
  const self = table.documents("User").find(({ name }) => name === "B")._id;
  table.write("B", {
    action: "create",
    kind: "ChatMessage",
    data: [{ content: "Psst", author: self, whisper: [self] }],
  });
  await expect.poll(() => a.evaluate(() => game.messages.size)).toBe(1);
  await expect(a.locator("#chat .chat-message")).toHaveCount(0);
  await a.evaluate(() => ui.chat.updateMessage(game.messages.contents[0]));
  await expect(a.locator("#chat .chat-message")).toHaveCount(1);

  await table.cut("A");
  await expect(a.getByText("Connection lost")).toBeVisible();
  await a.clock.setSystemTime(Date.now() + 6000);
  await Promise.all([a.waitForEvent("load"), table.restore("A")]);
});

test("drops, sorts and edits on a sheet @firefox", async ({ newPage, table }) => {
  const page = await newPage();
  await showSheet(page, table);
  const sheet = page.getByRole("form", { name: "Hero: Knight" });
  await page.getByRole("tab", { name: "Packs" }).click();
  await page.getByRole("button", { name: "Gear" }).click();
  await page.getByRole("button", { name: "Actions for Lamp" }).click();
  await page.getByRole("button", { name: "Add to Knight" }).click();
  await expect(sheet.locator(".gear")).toHaveText(["Lamp", "Sword", "Rope"]);
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await page.keyboard.type("Brave");
  await sheet.getByRole("button", { name: "Save text" }).click();
  await expect.poll(() => table.documents("Actor")[0].system.notes).toBe("<p>Brave</p>");
});

test("drags between windows, and detaches one", async ({ newPage, table }) => {
  const page = await newPage();
  await showSheet(page, table);
  const gear = page.locator(".gear");
  await gear.getByText("Rope").dragTo(gear.getByText("Sword"));
  await expect(gear).toHaveText(["Rope", "Sword"]);
  await page.evaluate(() => game.packs.get("tiny.gear").render(true));
  await page.getByRole("button", { name: "Lamp", exact: true }).dragTo(gear.first());
  await expect(gear).toHaveCount(3);
  await gear.getByText("Rope").dragTo(page.getByLabel("Empty slot 2"));
  await expect(page.getByLabel("Display Rope")).toBeVisible();

  const [popup] = await Promise.all([page.waitForEvent("popup"), page.getByLabel("Detach").click()]);
  await expect(popup.locator(".gear").first()).toHaveCSS("letter-spacing", "1px");
  await page.evaluate(() =>
    game.user.character.items
      .getName("Rope")
      .delete()
      .then(() => 0),
  );
  await expect(popup.locator(".gear")).toHaveCount(2);
});

test("exports a character and imports it over itself", async ({ join }) => {
  const a = await join("A");
  await a.getByRole("tab", { name: "Actors" }).click();
  await a.getByLabel("Actions for Knight").click();
  const [download] = await Promise.all([a.waitForEvent("download"), a.getByText("Export data").click()]);
  await a.evaluate(() =>
    game.user.character.createEmbeddedDocuments("Item", [{ name: "Extra", type: "gear" }]).then(() => 0),
  );
  await a.getByLabel("Actions for Knight").click();
  await a.getByText("Import data").click();
  await a.getByLabel("File to import").setInputFiles(await download.path());
  await a.getByRole("button", { name: "Import", exact: true }).click();
  await expect
    .poll(() => a.evaluate(() => game.user.character.items.map(({ name }) => name)))
    .toEqual(["Sword", "Rope"]);
});

test("draws chat in batches, and a message once in each place", async ({ join, openTable }) => {
  const ChatMessage = Array.from({ length: 130 }, (_, i) => ({ content: `Line ${i}`, timestamp: i, author: id("a") }));
  const gm = await join("GM", { table: await openTable({ seed: { ...tinySeed, ChatMessage } }) });
  await expect(cards(gm)).toHaveCount(100);
  await cards(gm).first().scrollIntoViewIfNeeded();
  await expect(cards(gm)).toHaveCount(130);
  await gm.evaluate(async () => {
    ui.sidebar.collapse();
    const message = await ChatMessage.create({ content: "Before" });
    await new foundry.applications.sidebar.apps.ChatPopout({ message }).render(true);
    await message.update({ content: "After" });
  });
  await expect(gm.getByText("After")).toHaveCount(3);
  await gm.evaluate(() => game.messages.flush().then(() => 0));
  await expect(gm.locator(".chat-message")).toHaveCount(0);
});

test("takes physical dice, and rolls them itself when the prompt is closed", async ({ join }) => {
  const a = await join("A", { manualDice: true });
  await say(a, "/r 1d6 + 4");
  await a.getByLabel("Die 1").fill("5");
  await a.keyboard.press("Enter");
  await queueFaces(a, 2);
  await say(a, "/r 1d6");
  await a.getByRole("button", { name: "Cancel" }).click();
  await expect(a.locator("#chat .dice-total")).toHaveText(["9", "2"]);
});

test("keeps each unlinked token's actor apart", async ({ join, table }) => {
  const tokens = ["one", "two"].map((name) => ({ _id: id(name), name, actorId: id("wolf") }));
  table.write("GM", {
    action: "create",
    kind: "Scene",
    data: [{ _id: id("den"), name: "Den", active: true, tokens }],
    options: { keepId: true },
  });
  const gm = await join("GM");
  await gm.getByRole("button", { name: "one" }).click();
  const uuid = await gm.evaluate(async () => {
    const { actor } = canvas.tokens.controlled[0];
    await actor.update({ "system.luck": 2 });
    await actor.items.getName("Fangs").delete();
    await game.actors.getName("Wolf").update({ "system.mood": "wild" });
    return actor.uuid;
  });
  expect(uuid).toBe(`Scene.${id("den")}.Token.${id("one")}.Actor.${id("wolf")}`);
  const read = () =>
    gm.evaluate(() => canvas.scene.tokens.map(({ actor }) => [actor.system.luck, actor.system.mood, actor.items.size]));
  const expected = [
    [2, "wild", 0],
    [1, "wild", 1],
  ];
  expect(await read()).toEqual(expected);
  await reload(gm);
  expect(await read()).toEqual(expected);
});

test("loads a world compendium on demand, for players to read only", async ({ join, problems }) => {
  problems.allow(/lacks permission/);
  const [gm, a] = [await join("GM"), await join("A")];
  await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ type: "JournalEntry", label: "Old", name: "old" });
    await JournalEntry.create(
      { name: "Past", flags: { tiny: { n: 1 } }, pages: [{ name: "One" }] },
      { pack: pack.collection },
    );
  });
  await reload(a);
  const seen = await a.evaluate(async () => {
    const pack = game.packs.get("world.old");
    const held = pack.size;
    const [entry] = await pack.getIndex({ fields: ["flags.tiny.n"] });
    return [held, entry.flags.tiny.n, (await fromUuid(entry.uuid)).pages.size];
  });
  expect(seen).toEqual([0, 1, 1]);
  await expect(a.evaluate(() => game.packs.get("world.old").contents[0].delete())).rejects.toThrow("lacks permission");
});

test("sends only the pack documents that a query asks for", async ({ join }) => {
  const a = await join("A");
  const seen = await a.evaluate(async () => {
    const pack = game.packs.get("tiny.gear");
    const none = await pack.getDocuments({ _id__in: [] });
    const held = pack.size;
    const found = await pack.getDocuments({ name__in: ["Lamp"] });
    return [none.length, held, found.map(({ name }) => name), pack.size];
  });
  expect(seen).toEqual([0, 0, ["Lamp"], 1]);
});

test("enriches links, secrets and a system's own patterns, and runs a tour", async ({ join }) => {
  const a = await join("A");
  const text = await a.evaluate(
    async (uuid) => {
      CONFIG.TextEditor.enrichers.push({
        pattern: /@Loud\[(\w+)]/g,
        enricher: ([, word]) => new Text(word.toUpperCase()),
      });
      const { implementation } = foundry.applications.ux.TextEditor;
      const html = await implementation.enrichHTML(
        `@Loud[a] @UUID[${uuid}] @Loud[b]<section class="secret">x</section>`,
      );
      return new DOMParser().parseFromString(html, "text/html").body.textContent;
    },
    `Compendium.tiny.heroes.Actor.${id("scout")}.Item.${id("map")}`,
  );
  expect(text).toBe("A Map B");
  await a.evaluate(() =>
    new foundry.nue.Tour({ title: "Tour", steps: [{ title: "TINY.Bye", content: "", selector: "#players" }] }).start(),
  );
  await a.getByRole("dialog").filter({ hasText: "Goodbye" }).getByText("Finish").click();
  await expect(a.getByRole("dialog")).toHaveCount(0);
});

test("welcomes a newcomer, and axe finds nothing in either theme", async ({ newPage, table }) => {
  const page = await newPage();
  // The player list is faded and the page forbids zooming, as in core.
  const violations = async () =>
    (await new AxeBuilder({ page }).disableRules("meta-viewport").exclude(".faded-ui").analyze()).violations.map(
      ({ id, nodes }) => [id, nodes[0].html],
    );
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${table.url}/game`);
    await expect(page.getByRole("button", { name: "Join" })).toBeVisible();
    expect(await violations()).toEqual([]);
  }

  await page.goto(table.url);
  await expect(page.locator("#sidebar").getByRole("heading", { name: "Your first scene" })).toBeInViewport();
  await expect(page.locator(".application")).toHaveCount(0);
  await page.evaluate(() => void game.user.character.sheet.render({ force: true }));
  await say(page, "/r 2d6");
  await page.evaluate(() => void game.packs.get("tiny.gear").render(true));
  await page.evaluate(() => void game.journal.getName("Log").sheet.render(true));
  await expect(page.getByText("Once.")).toBeAttached();
  expect(await violations()).toEqual([]);
  await setTheme(page, "light");
  expect(await violations()).toEqual([]);

  await chatInput(page).press("Escape");
  await expect(page.locator(".application")).toHaveCount(3);
  await expect(page.locator(".pt-hint")).not.toContainText("West");
  await page.getByLabel("Dismiss hint").click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".application")).toHaveCount(0);
  await page.getByRole("combobox", { name: "Seat" }).selectOption({ label: "B" });
  await page.waitForURL(new RegExp(id("b")));
  await ready(page);
  expect(await page.evaluate("game.user.name")).toBe("B");
  await expect(chatInput(page)).toBeVisible();
  const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByText("Open in another tab").click()]);
  await tab.getByRole("link", { name: "A", exact: true }).click();
  await expect(chatInput(tab)).toBeVisible();
  await expect(page.getByRole("heading", { name: "Your first scene" })).toHaveCount(0);
});
