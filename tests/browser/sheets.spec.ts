import { readFileSync } from "node:fs";
import { button, card, enter, expect, idOf, play, reload, tableOf, test } from "./support/index.ts";
import {
  actorId,
  chip,
  closeWindow,
  expectAccessible,
  expectTold,
  field,
  NPC,
  openPack,
  openSheet,
  packUuid,
  sheetOf,
  sheetWorld,
  slotRow,
  storedActor,
  storedOptions,
  storedTraits,
  tabTo,
  told,
  traitRow,
} from "./support/sheets.ts";

const ODILE = ["Sea Captain 3", "Duellist 2", "Friends in Low Places 2", "Proud 1 weakness"];
const TALL = { left: 10, top: 40, height: 850 };
const NORTH = { id: `Actor.${actorId("North")}`, name: "Odile Marrow" };

test.use({ seed: sheetWorld() });

test("a player edits a character in place", async ({ join, table }) => {
  const north = await join("North");
  const sheet = await sheetOf(north, "North");
  const stored = () => storedActor(table, "North");

  await test.step("Enter on an unchanged or cleared name writes nothing", async () => {
    for (const text of ["Odile Marrow", "", " Odile Marrow "]) {
      await enter(field(sheet, "Name"), text);
      await expect(field(sheet, "Name")).toHaveValue("Odile Marrow");
    }
    await field(sheet, /Add a trait/).press("Enter");
    await enter(field(sheet, "Concept"), "");
    await expect.poll(() => stored().system.concept).toBe("");
    expect(table.writes).toHaveLength(1);
    expect(await told(north)).toEqual([]);
  });

  await test.step("name and portrait, which the token follows", async () => {
    await field(sheet, "Name").fill("Captain Marrow");
    await button(sheet, "Change the portrait").click();
    await expect(button(sheet, "Browse files")).toHaveCount(0);
    await expectTold(north, () => enter(field(sheet, /picture’s address/), "me.txt"), /file type/);
    await expect(field(sheet, /picture’s address/)).toHaveValue("me.txt");
    await button(sheet, "Tock").click();
    const img = "systems/orbit-table/assets/portraits/tock.svg";
    const name = "Captain Marrow";
    await expect.poll(stored).toMatchObject({ name, img, prototypeToken: { name, texture: { src: img } } });
    await button(sheet, "Change the portrait").click();
    await enter(field(sheet, /picture’s address/), "icons/svg/book.svg");
    await expect.poll(() => stored().img).toBe("icons/svg/book.svg");
  });

  await test.step("traits", async () => {
    await button(sheet, "Edit Duellist").click();
    const editor = sheet.locator(".ot-editor");
    await enter(field(editor, "Name"), "Fencer");
    await button(editor, "Average").click();
    await editor.getByRole("checkbox", { name: "weakness" }).click();
    await button(editor, "Move Fencer earlier").click();
    await expect.poll(() => storedTraits(table, "North")).toEqual(["Fencer 1 weakness", ODILE[0], ...ODILE.slice(2)]);
    await expect(sheet).toContainText("The usual spread");
    await expectTold(north, () => enter(field(editor, "Name"), "x".repeat(301)), "the limit is 300");
    await button(editor, "Description").click();
    const item = north.getByRole("form", { name: "Trait: Fencer" });
    await button(item, "Great").click();
    await button(item, "Edit text").click();
    await field(item, "Rich text").fill("Never fights fair.");
    await button(item, "Save text").click();
    await expect
      .poll(() => stored().items.find(({ name }) => name === "Fencer").system)
      .toMatchObject({
        rating: 3,
        description: expect.stringContaining("Never fights fair."),
      });
    await closeWindow(item);
    await button(editor, "Delete").click();
    await expect.poll(() => storedTraits(table, "North")).toEqual([ODILE[0], ...ODILE.slice(2)]);
  });

  await test.step("options, with their reach", async () => {
    await expect(sheet.locator(".ot-reach small")).toHaveText(["72.2%", "77.6%", "69.1%", "64.4%", "44.8%", "23.3%"]);
    const options = () => storedOptions(table, "North");
    await button(sheet, "Edit Strike").click();
    await button(sheet, "Slot 4").click();
    await expect.poll(options).toEqual(expect.arrayContaining(["1 Rally", "4 Strike"]));
    await button(sheet, "No slot").click();
    await enter(field(sheet, "Write option 4"), "Board Them");
    await expect(field(slotRow(sheet, 4), "Effect")).toBeFocused();
    await enter(field(sheet, "Effect"), "Swing across.");
    await expect(slotRow(sheet, 4).locator("b + small").last()).toHaveText("Swing across.");
    expect(options()).toEqual(expect.arrayContaining(["4 Board Them", "spare Strike"]));

    const { _id } = stored().items.find(({ name }) => name === "Strike");
    await button(await openSheet(north, `${NORTH.id}.Item.${_id}`), "Slot 0").click();
    await expect.poll(options).toEqual(expect.arrayContaining(["0 Strike", "spare Lend a Hand"]));
  });
});

test("text that was not stored is kept, and the player is told", async ({ join, table }) => {
  const north = await join("North");
  let sheet = await sheetOf(north, "North");
  await north.evaluate(() => ["preUpdateActor", "preCreateItem"].forEach((hook) => Hooks.on(hook, () => false)));
  await expectTold(north, () => enter(field(sheet, /Add a trait/), "Cook 2"), "was not saved");
  await expectTold(north, () => enter(field(sheet, "Concept"), "Retired"), "was not saved");
  await button(sheet, "Edit text").click();
  await field(sheet, "Rich text").fill("Owes Pip a hat.");
  await expectTold(north, () => button(sheet, "Save text").click(), "was not saved");
  await expect(sheet.locator(".ot-notes")).toContainText("Owes Pip a hat.");
  expect(table.writes).toEqual([]);

  await reload(north);
  sheet = await sheetOf(north, "North");
  await expect(field(sheet, "Concept")).toHaveValue("Retired");
  await field(sheet, /Add a trait/).press("Enter");
  await expect.poll(() => storedTraits(table, "North")).toEqual([...ODILE, "Cook 2"]);
  await expect.poll(() => storedActor(table, "North").system.notes).toContain("Owes Pip a hat.");
});

test("A redraw eats input", async ({ join, table }) => {
  const [north, host] = [await join("North"), await join("Gamemaster")];
  let sheet = await sheetOf(north, "North", { height: 420 });
  const stored = () => storedActor(table, "North");
  const scrolled = () => sheet.locator(".ot-root").evaluate((root) => root.scrollTop);
  let points = 20;
  async function othersAct() {
    const top = await scrolled();
    expect(top).toBeGreaterThan(0);
    await play(host, { type: "correct", seat: idOf("North"), story: -1, reason: "A toll" });
    await host.evaluate(
      ([id, name]) => game.actors.get(id).items.contents[0].update({ name }),
      [actorId("North"), `Captain ${--points}`],
    );
    await expect(sheet.locator(".ot-points")).toHaveText(String(points));
    await expect(chip(sheet, `Captain ${points}`)).toBeAttached();
    expect(await scrolled()).toBe(top);
  }

  await button(sheet, "Edit Rally").click();
  await field(sheet, "Effect").fill("All on deck");
  for (let i = 0; i < 7; i++) await north.keyboard.press("ArrowLeft");
  await othersAct();
  await north.keyboard.type("hands ");
  await north.keyboard.press("Enter");
  await expect.poll(() => stored().items.find(({ name }) => name === "Rally").system.effect).toBe("All hands on deck");

  await button(sheet, "Edit text").click();
  await field(sheet, "Rich text").fill("She swim.");
  for (let i = 0; i < 5; i++) await north.keyboard.press("ArrowLeft");
  await othersAct();
  await north.keyboard.type("cannot ");
  await expect(field(sheet, "Rich text")).toHaveText("She cannot swim.");

  await reload(north);
  sheet = await sheetOf(north, "North");
  await expect(sheet.locator(".ot-notes")).toContainText("She cannot swim.");
  await expect.poll(() => stored().system.notes).toMatch(/She\scannot\sswim/);
  expect(storedTraits(table, "North")[0]).toBe("Captain 18 3");

  await test.step("a change made while the editor was open shows once it closes untouched", async () => {
    await button(sheet, "Edit text").click();
    await host.evaluate(
      (id) => game.actors.get(id).update({ system: { notes: "<p>Taught.</p>", concept: "Afloat" } }),
      actorId("North"),
    );
    await expect(field(sheet, "Concept")).toHaveValue("Afloat");
    await button(sheet, "Save text").click();
    await expect(sheet.locator(".ot-notes")).toContainText("Taught.");
    expect(stored().system.notes).toBe("<p>Taught.</p>");
  });
});

test.describe(() => {
  const notes = '<p>Keeps a parrot.</p><section class="secret"><p>It is a spy.</p></section>';
  test.use({ seed: sheetWorld({ North: { system: { concept: "A captain", notes } }, East: { items: [] } }) });

  test("limited users, observers and owners each see their share", async ({ join, table }) => {
    const [east, west] = [await join("East"), await join("West")];
    await play(west, { type: "inflict", name: "Limping", rating: 2, bearer: NORTH });

    const limited = await sheetOf(east, "Warden", { left: 600 });
    await expect(limited.locator(".ot-sheet")).toHaveText(
      /^\s*Warden Meridian\s+Keeper of the Orrery, and very tired\s*$/,
    );
    const observed = await sheetOf(east, "North", TALL);
    await expect(observed).toContainText(/20[^]*Sea Captain[^]*Limping[^]*Lend a Hand[^]*Keeps a parrot/);
    await expect(observed).not.toContainText("spy");
    await expect(observed.getByRole("textbox")).toHaveCount(0);
    await expect(observed.getByRole("button", { name: /^(Edit|Heal|Great)/ })).toHaveCount(0);
    await button(observed, "About Duellist").click();
    const item = east.getByRole("form", { name: "Trait: Duellist" });
    await expect(item).toContainText("You know the blade");
    await expectAccessible(east);
    await closeWindow(item);
    await closeWindow(limited);

    await test.step("a copy leaves behind what its maker may not read", async () => {
      const own = await sheetOf(east, "East", { left: 520, top: 40 });
      await east.getByRole("tab", { name: "Actors" }).click();
      const entry = (name) => button(east.locator("#actors"), name);
      await expectTold(east, () => entry("Warden Meridian").dragTo(own.locator(".ot-purse")), "may not see enough");
      await entry("Odile Marrow").dragTo(own.locator(".ot-purse"));
      await expect(own).toContainText("Keeps a parrot.");
      expect(storedActor(table, "East").system.notes).not.toContain("spy");
    });

    await test.step("the narrator heals, and plays a narrator character from its sheet", async () => {
      const patient = await sheetOf(west, "North");
      await button(patient, "Heal Limping").click();
      await expect(observed).not.toContainText("Limping");
      await closeWindow(patient);
      const npc = await sheetOf(west, "Warden");
      await expect(npc).not.toContainText(/Options|Points|usual spread/);
      await expectAccessible(west);
      await button(npc, "Bring into the scene").click();
      await chip(npc, "Icy Courtesy").click();
      await expect(traitRow(npc, "Icy Courtesy")).toContainText("Cited");
      await expect(card(west)).toContainText("Icy Courtesy");
      expect((await tableOf(west)).scene.elements).toContain(`Actor.${NPC}`);
    });

    await test.step("an open sheet follows a change of ownership", async () => {
      const level = (level) => ({
        action: "update",
        kind: "Actor",
        data: [{ _id: actorId("North"), ownership: { [idOf("East")]: level } }],
      });
      await table.write("Gamemaster", level(3));
      await expect(observed).toContainText("It is a spy.");
      await expect(field(observed, "Name")).toHaveValue("Odile Marrow");
      await table.write("Gamemaster", level(1));
      await expect(observed).not.toContainText(/Sea Captain|parrot/);
    });
  });
});

test.describe(() => {
  const lucky = {
    _id: "itemLucky0000000",
    name: "Lucky",
    type: "trait",
    system: { rating: 1 },
    ownership: { default: 2 },
  };
  test.use({ seed: { ...sheetWorld(), Item: [lucky] } });

  test("Drop clones an item", async ({ join, table }) => {
    const north = await join("North");
    const sheet = await sheetOf(north, "North", TALL);
    const traits = () => storedTraits(table, "North");
    const options = () => storedOptions(table, "North");
    const target = sheet.locator(".ot-purse");

    await chip(sheet, "Proud").dragTo(traitRow(sheet, "Sea Captain"));
    await expect.poll(traits).toEqual([ODILE[3], ...ODILE.slice(0, 3)]);
    await chip(sheet, "Proud").dragTo(traitRow(sheet, "Friends in Low Places"));
    await expect.poll(traits).toEqual(ODILE);
    await slotRow(sheet, 0).dragTo(slotRow(sheet, 2));
    await expect.poll(options).toEqual(expect.arrayContaining(["0 Bark an Order", "2 Lend a Hand"]));

    const { length } = table.writes;
    await chip(sheet, "Proud").dragTo(target);
    await slotRow(sheet, 1).dragTo(target);
    for (const text of ["Soldier 3", "{}", "null"]) {
      const dataTransfer = await north.evaluateHandle((text) => {
        const data = new DataTransfer();
        data.setData("text/plain", text);
        return data;
      }, text);
      await target.dispatchEvent("drop", { dataTransfer });
    }
    for (let i = 0; i < 10; i++) await north.evaluate(() => game.user.character.sheet.render().then(() => {}));
    let pack = await openPack(north, "Traits");
    await button(pack, "Healer").dragTo(target);
    await expect.poll(traits).toEqual([...ODILE, "Healer 2"]);
    expect(table.writes).toHaveLength(length + 1);
    await button(pack, "Scholar").click();
    const item = north.getByRole("form", { name: "Trait: Scholar" });
    await button(item, "Add to my character").dblclick();
    await expect.poll(traits).toEqual([...ODILE, "Healer 2", "Scholar 2"]);
    await item.evaluate(({ id }) =>
      foundry.applications.instances
        .get(id)
        .close()
        .then(() => {}),
    );
    await closeWindow(pack);

    pack = await openPack(north, "Options");
    await button(pack, "Second Wind").dragTo(slotRow(sheet, 1));
    await expect.poll(options).toEqual(expect.arrayContaining(["1 Second Wind", "spare Strike"]));
    expect(options()).toHaveLength(7);
    await closeWindow(pack);

    await north.getByRole("tab", { name: "Items" }).click();
    await button(north.locator("#items"), "Lucky").dragTo(target);
    await chip(await sheetOf(north, "East", { left: 560, top: 40 }), "Acrobat").dragTo(target);
    await expect.poll(traits).toEqual([...ODILE, "Healer 2", "Scholar 2", "Lucky 1", "Acrobat 2"]);
    expect(storedTraits(table, "East")).toContain("Acrobat 2");

    await test.step("onto a live card, to cite", async () => {
      await chip(sheet, "Sea Captain").click();
      await chip(sheet, "Healer").dragTo(card(north));
      await expect(sheet.locator(".ot-cited")).toHaveCount(2);
      expect((await tableOf(north)).conflict.members[0].cites.map(({ name }) => name)).toEqual([
        "Sea Captain",
        "Healer",
      ]);
    });
  });
});

test("Copy loses items", async ({ join, table }) => {
  const host = await join("Gamemaster");
  const essence = ({ img, system, items }) => ({
    img,
    system,
    items: items.map(({ name, type, sort, system }) => ({ name, type, sort, system })),
  });
  const original = essence(storedActor(table, "North"));
  const choose = async (name, action) => {
    await button(host.locator("#actors"), `Actions for ${name}`).click();
    await button(host.locator("#actors"), action).click();
  };
  await host.getByRole("tab", { name: "Actors" }).click();

  await choose("Odile Marrow", "Duplicate");
  await expect
    .poll(() =>
      table
        .documents("Actor")
        .filter(({ name }) => name.endsWith("(Copy)"))
        .map(essence),
    )
    .toEqual([original]);

  const download = host.waitForEvent("download");
  await choose("Odile Marrow", "Export data");
  const buffer = readFileSync(await (await download).path());
  await choose("Pip Farthing", "Import data");
  await host.getByLabel("File to import").setInputFiles({ name: "odile.json", mimeType: "application/json", buffer });
  await button(host, "Import").click();
  await expect.poll(() => essence(storedActor(table, "East"))).toEqual(original);
  await expect((await sheetOf(host, "East")).locator(".ot-traits > li")).toHaveCount(4);
});

test("Detached window (V14)", async ({ join, table }) => {
  const north = await join("North");
  const opened = north.waitForEvent("popup");
  await button(await sheetOf(north, "North"), "Detach").click();
  const sheet = (await opened).locator(".ot-sheet");

  await expect(sheet.locator(".ot-banner")).toHaveCSS("background-color", "rgb(32, 38, 74)");
  await enter(field(sheet, /Add a trait/), "Cook 1");
  await chip(sheet, "Cook").dragTo(traitRow(sheet, "Sea Captain"));
  await expect.poll(() => storedTraits(table, "North")).toEqual(["Cook 1", ...ODILE]);
  await button(sheet, "Edit text").click();
  await field(sheet, "Rich text").fill("Written next door.");
  await button(sheet, "Save text").click();
  await expect.poll(() => storedActor(table, "North").system.notes).toContain("Written next door.");

  await chip(sheet, "Sea Captain").click();
  await expect(traitRow(sheet, "Sea Captain")).toContainText("Cited");
  await play(north, { type: "markAway", seat: idOf("West") });
  for (const as of [idOf("North"), idOf("West")]) await play(north, { type: "intend", text: "Win" }, { as });
  await play(north, { type: "bid", force: 0 }, { as: idOf("West") });
  await button(card(north), "Bid and roll").click();
  await expect(sheet.locator(".ot-points")).toHaveText("16");
  await expect(card(north).locator(".ot-die")).toHaveCount(1);
});

test("a sheet works by keyboard alone, and axe finds nothing while it is edited", async ({ join, table }) => {
  const north = await join("North");
  const sheet = await sheetOf(north, "North", TALL);
  const press = async (control, key?) => {
    await tabTo(control, key);
    await north.keyboard.press("Enter");
  };
  await button(sheet, "Close window").focus();
  await press(button(sheet, "Change the portrait"));
  await expect(button(sheet, "Tock")).toBeVisible();
  await expectAccessible(north);
  await press(button(sheet, "Tock"));
  await expect(button(sheet, "Change the portrait")).toBeFocused();

  await press(chip(sheet, "Sea Captain").getByRole("button"));
  await expect(traitRow(sheet, "Sea Captain")).toContainText("Cited");
  await press(button(sheet, "Edit Sea Captain"));
  for (const place of [1, 2]) {
    await press(button(sheet, "Move Sea Captain later"));
    await expect(sheet.locator(".ot-traits > li").nth(place)).toContainText("Sea Captain");
    await expect(button(sheet, "Move Sea Captain later")).toBeFocused();
  }
  await press(button(sheet, "Edit Strike"));
  await press(button(sheet, "No slot"));
  await expect(button(sheet, "No slot")).toHaveAttribute("aria-pressed", "true");
  await expect(button(sheet, "No slot")).toBeFocused();
  await press(button(sheet, "Edit text"));
  await north.keyboard.type("Ahoy. ");
  await expectAccessible(north);
  await press(button(sheet, "Save text"), "Shift+Tab");
  await expect.poll(() => storedActor(table, "North").system.notes).toContain("Ahoy.");
  await press(button(sheet.locator(".ot-options"), "Delete"), "Shift+Tab");
  await expect.poll(() => storedOptions(table, "North")).toHaveLength(5);
  await expect(sheet.locator(".ot-options :focus")).toHaveCount(1);

  await closeWindow(sheet);
  const [trait, , , , option] = storedActor(table, "North").items;
  await openSheet(north, `${NORTH.id}.Item.${trait._id}`, { left: 10 });
  await openSheet(north, `${NORTH.id}.Item.${option._id}`, { left: 440, top: 40 });
  await openSheet(north, packUuid("options", "Item", "Strike"), { left: 870, top: 40 });
  await expectAccessible(north);
});

test.describe(() => {
  const items = Array.from({ length: 200 }, (_, i) => ({
    _id: `trait${i}`.padEnd(16, "x"),
    name: `Skill ${i}.`,
    type: "trait",
    sort: (i + 1) * 100_000,
    system: { rating: 2 },
  }));
  test.use({ seed: sheetWorld({ North: { items } }) });

  test("an edit among 200 traits redraws and writes only what it changes", async ({ join, table }) => {
    const north = await join("North");
    const sheet = await sheetOf(north, "North");
    await expect(sheet.locator(".ot-traits > li")).toHaveCount(200);
    const touched = await sheet.locator(".ot-traits").evaluateHandle((list) => {
      const rows = new Set();
      const note = ({ target }) => rows.add((target.parentElement.closest("li") ?? target).dataset?.itemId);
      new MutationObserver((changes) => changes.forEach(note)).observe(list, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
      return rows;
    });
    await button(sheet, "Edit Skill 150.").click();
    await button(sheet, "Great").click();
    await button(sheet, "Move Skill 150. earlier").click();
    await expect(sheet.locator(".ot-traits > li").nth(149)).toContainText("Skill 150.");
    expect(storedTraits(table, "North").slice(149, 151)).toEqual(["Skill 150. 3", "Skill 149. 2"]);
    expect(await touched.evaluate((rows) => rows.size)).toBeLessThan(5);
    expect(Math.max(...table.writes.map(({ bytes }) => bytes))).toBeLessThan(1000);
  });
});
