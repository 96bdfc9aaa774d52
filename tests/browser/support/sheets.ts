import type { Locator, Page } from "@playwright/test";
import { packDocuments } from "../../../scripts/packs.ts";
import { expectAxeClean } from "./axe.ts";
import { expect } from "./expect.ts";
import { button, editable, idOf, readyWorld, tableOf } from "./game.ts";
import { notifications } from "./page.ts";

export const actorId = (name: string) => `actor${name}`.padEnd(16, "0");
export const NPC = actorId("Warden");
export const ODILE = ["Sea Captain 3", "Duellist 2", "Friends in Low Places 2", "Proud 1 weakness"];
export const TALL = { left: 10, top: 40, height: 850 };
export const NORTH = { id: `Actor.${actorId("North")}`, name: "Odile Marrow" };

/** The ready world, with a narrator character that West owns and everyone else only knows by sight. */
export function sheetWorld(change: Record<string, object> = {}) {
  const world = readyWorld();
  const npc = { ...packDocuments("npcs")[0], _id: NPC, ownership: { default: 1, userWest00000000: 3 } };
  const changed = (actor) => ({
    ...actor,
    ...Object.entries(change).find(([name]) => actorId(name) === actor._id)?.[1],
  });
  return { ...world, Actor: [...world.Actor, npc].map(changed) };
}

export const blank = (name: string) => ({ name, items: [], system: { concept: "", notes: "" } });

export const packUuid = (pack, type: string, name: string) =>
  `Compendium.orbit-table.${pack}.${type}.${packDocuments(pack).find((each) => each.name === name)._id}`;

export const openSheet = async (page: Page, uuid: string, position = {}) =>
  editable(await showSheet(page, uuid, position));

export async function showSheet(page: Page, uuid: string, position = {}) {
  const id = await page.evaluate(
    async ([uuid, position]) => {
      const sheet = await (await fromUuid(uuid)).sheet.render({ force: true });
      sheet.setPosition(position);
      return sheet.id;
    },
    [uuid, position],
  );
  return page.locator(`[id="${id}"]`);
}

export const sheetOf = (page: Page, name: string, position = {}) => openSheet(page, `Actor.${actorId(name)}`, position);
export const closeWindow = (window: Locator) => button(window, "Close window").click();
export const field = (within, name: string | RegExp) => within.getByRole("textbox", { name, exact: true });
export const traitRow = (sheet: Locator, name: string) => sheet.locator(".ot-traits > li").filter({ hasText: name });
export const chip = (sheet: Locator, name: string) => traitRow(sheet, name).locator(".ot-chip");
export const slotRow = (sheet: Locator, slot: number) => sheet.locator(`.ot-options > [data-slot="${slot}"]`);
export const hotbarSlot = (page, slot: number) => page.locator(`#hotbar [data-slot="${slot}"]`);

/** Opens a pack from the sidebar, and moves its window clear of a sheet on the left. */
export async function openPack(page: Page, label: string) {
  await page.getByRole("tab", { name: "Packs" }).click();
  await button(page.locator("#compendium"), label).click();
  const window = page.getByRole("dialog", { name: label, exact: true });
  await window.evaluate(({ id }) => foundry.applications.instances.get(id).setPosition({ left: 800, top: 60 }));
  return window;
}

/** What the server holds, not what a page shows. */
export const storedActor = (table, name: string) => table.documents("Actor").find(({ _id }) => _id === actorId(name));
const itemsOf = (actor, type) => actor.items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort);
export const storedTraits = (table, name: string) =>
  itemsOf(storedActor(table, name), "trait").map(
    ({ name, system }) => `${name} ${system.rating}${system.weakness ? " weakness" : ""}`,
  );
export const storedOptions = (table, name: string) =>
  itemsOf(storedActor(table, name), "option")
    .map(({ name, system }) => `${system.slot ?? "spare"} ${name}`)
    .sort();

export const citesOf = async (page, name: string) =>
  (await tableOf(page)).conflict?.members.find(({ id }) => id === idOf(name)).cites.map((cite) => cite.name);
export const expectTable = (page, shape) => expect.poll(() => tableOf(page)).toMatchObject(shape);

export const told = async (page: Page) => (await notifications(page)).map(({ text }) => text);

/** Does something, and expects a new notification for it. */
export async function expectTold(page: Page, act: () => Promise<unknown>, text: string | RegExp) {
  const { length } = await told(page);
  await act();
  await expect.poll(async () => (await told(page)).slice(length).join("\n")).toMatch(text);
}

export const expectAccessible = (page: Page, selector = ".ot-sheet") => expectAxeClean(page, selector);

/** Reaches a control with the Tab key alone. */
export async function tabTo(control: Locator, key = "Tab") {
  await control.waitFor();
  // Finding a control costs far more than a key press, so it is found once.
  const found = await control.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    if (await found.evaluate((element) => element.matches(":focus"))) return;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
}
