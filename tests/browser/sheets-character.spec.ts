import { button, enter, expect, openTableWindow, reload, test } from "./support/index.ts";
import {
  actorId,
  blank,
  expectAccessible,
  field,
  NORTH,
  sheetWorld,
  showSheet,
  storedActor,
  storedOptions,
  storedTraits,
} from "./support/sheets.ts";

test.use({ seed: sheetWorld({ East: { ...blank("East"), img: "systems/orbit-table/assets/portraits/blank.svg" } }) });

test("a sheet reads as a character until it is edited, and a half-typed bond outlasts a reload", async ({
  join,
  table,
}) => {
  const [north, west] = [await join("North"), await join("West")];
  const sheet = await showSheet(north, NORTH.id);
  await expect(sheet.locator(".ot-want")).toContainText("Deep water under her by dawn.");
  await expect(sheet.getByRole("textbox")).toHaveCount(0);
  await expect(sheet.locator(".ot-traits > li").last()).toContainText("Average · −1");
  await expectAccessible(north);

  await button(sheet, "Edit").click();
  await enter(field(sheet, "What do they want most?"), "Her ship back");
  await field(sheet, "Bond 1").fill("");
  await field(sheet, "Bond 2").click();
  await expect(field(sheet, "Bond 2")).toBeHidden();
  await expect(field(sheet, "Bond 1")).toBeFocused();
  await field(sheet, /^Add a bond/).fill("Owes <b>Pip</b>");
  await north.evaluate(() =>
    sessionStorage.removeItem(Object.keys(sessionStorage).find((key) => key.includes("drafts"))),
  );
  await reload(north);
  await showSheet(north, NORTH.id);
  await field(sheet, /^Add a bond/).press("Enter");
  await expect
    .poll(() => storedActor(table, "North").system)
    .toMatchObject({ want: "Her ship back", bonds: expect.stringMatching(/^Her crew[^\n]*\nOwes <b>Pip<\/b>$/) });
  await button(sheet, "Edit").click();
  await expect(sheet.locator(".ot-bonds > p").last()).toHaveText("Owes <b>Pip</b>");
  const row = (await openTableWindow(west)).getByRole("group", { name: NORTH.name, exact: true });
  await row.locator("> .ot-who").click();
  await expect(row).toContainText("Her ship back");
});

test("a blank sheet previews the ready-made, and a second thought takes three clicks", async ({ join, table }) => {
  const east = await join("East");
  const sheet = await showSheet(east, `Actor.${actorId("East")}`);
  await expect(sheet.locator(".ot-tall > img")).toHaveAttribute("src", /^data:/);
  await expect(sheet.locator(".ot-gallery small")).toHaveText(["Taken by South", "Taken by North", "Taken by West"]);
  await button(sheet, "Tock").click();
  await expect(sheet.locator(".ot-preview")).toContainText(/To discover a preference[^]*Living Machine/);
  expect(table.writes).toEqual([]);
  await expectAccessible(east);
  await button(sheet, "Play Tock").click();
  await expect.poll(() => storedActor(table, "East").system.want).toBe("To discover a preference.");

  await east.evaluate(() => {
    const actor = game.user.character;
    return actor.update({ "system.notes": `${actor.system.notes}<p>Mine.</p>` });
  });
  await button(sheet, "Edit").click();
  await button(sheet, "Start over").click();
  await expect
    .poll(() => storedActor(table, "East"))
    .toMatchObject({ name: "East", items: [], system: { notes: "<p>Mine.</p>", bonds: "" } });
  await button(sheet, "Undo").click();
  await expect.poll(() => storedTraits(table, "East")).toHaveLength(4);
  await expect.poll(() => storedActor(table, "East").name).toBe("Tock");

  await button(sheet, "Start over").click();
  await enter(field(sheet, "Write option 3"), "Whistle");
  await button(sheet, "Fill the empty slots").click();
  await expect
    .poll(() =>
      storedOptions(table, "East")
        .map(([slot]) => slot)
        .join(""),
    )
    .toBe("012345");
  expect(storedOptions(table, "East")[3]).toBe("3 Whistle");
});

test("notes that are open when another device switches character stay with the one they were typed for", async ({
  join,
  table,
}) => {
  const [desk, phone] = [await join("North"), await join("North")];
  const [sheet, other] = [await showSheet(desk, NORTH.id), await showSheet(phone, NORTH.id)];
  const stored = () => storedActor(table, "North").system;
  await button(sheet, "Edit text").click();
  await field(sheet, "Rich text").fill("Odile cannot swim.");
  await other.getByText("My characters").click();
  await button(other, "Start another").click();
  await expect.poll(() => stored().others).toContain("Odile cannot swim.");
  await expect(sheet.locator(".ot-notes")).not.toContainText("swim");

  await button(sheet, "Edit text").click();
  await field(sheet, "Rich text").fill("Tock rusts.");
  await sheet.getByText("My characters").click();
  await button(sheet, "Play Odile Marrow").click();
  await expect(sheet.locator(".ot-notes")).toContainText("Odile cannot swim.");
  await expect.poll(() => stored().notes).toBe("<p>Odile cannot swim.</p>");
  await expect.poll(() => JSON.parse(stored().others)).toMatchObject([{ "system.notes": "<p>Tock rusts.</p>" }]);
});
