import { button, expect, openOwnSheet, openTableWindow, seatedWorld, test } from "./support/index.ts";
import { blank } from "./support/sheets.ts";

test.describe("a world with its own material", () => {
  const seed = seatedWorld({ narrator: "userWest00000000" });
  const ownership = { default: 2 };
  const results = ["A", "B", "C", "D", "E", "F"].map((letter) => ({ name: `Dune ${letter}` }));
  Object.assign(seed.Actor[0], blank("North"));
  seed.Actor.push({ name: "Tamsin", type: "character", ownership, items: [{ name: "Diver", type: "trait" }] });
  seed.Actor.push({ name: "Hidden", type: "character", items: [{ name: "Spy", type: "trait" }] });
  seed.RollTable = [{ name: "Salt Road: places", ownership, results }];
  test.use({ seed });

  test("sheets and suggestions draw on it first, and on a pack's", async ({ join }) => {
    const host = await join("Gamemaster");
    await host.evaluate(async () => {
      const { CompendiumCollection } = foundry.documents.collections;
      const { collection: pack } = await CompendiumCollection.createCompendium({ label: "Salt", type: "Item" });
      await Item.create({ name: "Salt Reader", type: "trait", system: { rating: 3 } }, { pack });
    });
    const [north, west] = [await join("North"), await join("West")];
    const sheet = await openOwnSheet(north);
    await expect(sheet.locator(".ot-gallery button")).toHaveText(["Tamsin"]);
    await expect(button(sheet, /Salt Reader/)).toBeVisible();
    const table = await openTableWindow(west);
    await button(table, "Draw another place").click();
    await expect(table.locator(".ot-opening")).toContainText(/Dune [A-F]/);
  });
});
