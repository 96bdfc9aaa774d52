import { SKINS } from "../../src/art/skins.ts";
import { expectAxeClean } from "./support/axe.ts";
import { click, element } from "./support/evening.ts";
import { button, card, enter, expect, openTableWindow, play, reload, tableOf, test } from "./support/index.ts";
import { expectTold, field, NPC, sheetOf, sheetWorld, showSheet, NORTH } from "./support/sheets.ts";

test.use({ seed: sheetWorld() });

const DRAWN = /^data:image\/svg/;
const loaded = (picture) =>
  expect.poll(() => picture.evaluate((img) => img.complete && img.naturalWidth > 0)).toBe(true);

test("a Player who narrates describes and pictures the scene, and everyone sees it", async ({ join, problems }) => {
  const [north, west] = [await join("North"), await join("West")];
  const [seen, own] = [await openTableWindow(north), await openTableWindow(west)];
  const backdrop = seen.locator(".ot-backdrop img");
  await field(own, /^Describe it/).fill("<b>Fog</b>.");
  await west.keyboard.press("Shift+Enter");
  await west.keyboard.type("Bells.\n");
  await expect(seen.locator(".ot-description")).toHaveJSProperty("innerText", "<b>Fog</b>.\nBells.");
  await expect(button(seen, "Picture")).toBeHidden();

  await expect(backdrop).toHaveAttribute("src", DRAWN);
  const drawn = await backdrop.getAttribute("src");
  await click(west, "Picture");
  await expect(button(own, "Browse files")).toBeHidden();
  await click(west, "Forest");
  await expect(backdrop).not.toHaveAttribute("src", drawn);
  await loaded(backdrop);
  problems.allow(/gone\.png/);
  await expectTold(west, () => enter(field(own, /picture’s address/), "gone.png"), "No picture loads");
  await enter(field(own, /picture’s address/), "icons/svg/book.svg");
  await expect(backdrop).toHaveAttribute("src", "icons/svg/book.svg");
  await reload(north);
  await openTableWindow(north);
  await expect(backdrop).toHaveAttribute("src", "icons/svg/book.svg");

  // One that has since gone leaves no hole.
  await play(west, { type: "pictureScene", picture: "gone.png" });
  await expect(backdrop).toHaveAttribute("src", drawn);
  await click(north, "Recap");
  await expect(seen.locator(".ot-recap")).toContainText("Bells.");
});

test("an element has its own picture, its Actor's portrait or an emblem", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await openTableWindow(north);
  const own = await openTableWindow(west);
  const pictureOf = (name: string) => element(north, name).locator("> img");
  await enter(own.getByLabel(/^Establish/), "Otter");
  await expect(pictureOf("Otter")).toHaveAttribute("src", DRAWN);
  await loaded(pictureOf("Otter"));
  await click(west, "Edit Otter");
  await click(west, "Dragon");
  await expect(pictureOf("Otter")).toHaveAttribute("src", /old-dragon/);
  await click(west, "No picture of its own");
  await expect(pictureOf("Otter")).toHaveAttribute("src", DRAWN);

  await own.getByText("Ready opponents").click();
  await button(element(west, "The Moon"), "Bring in").click();
  await expect(pictureOf("The Moon")).toHaveAttribute("src", /the-moon/);
  await button(await sheetOf(west, "Warden"), "Bring into the scene").click();
  await expect(pictureOf("Warden Meridian")).toHaveAttribute("src", /warden-meridian/);
  await west.evaluate((id) => game.actors.get(id).update({ img: "icons/svg/book.svg" }), NPC);
  await expect(pictureOf("Warden Meridian")).toHaveAttribute("src", "icons/svg/book.svg");
});

test("each skin reaches everyone's stage, sheet and chat, and axe finds nothing in either theme", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  const window = await openTableWindow(north);
  const settings = await openTableWindow(west, "Settings");
  await showSheet(north, NORTH.id, { left: 300 });
  for (const [id, { face }] of Object.entries(SKINS).toReversed()) {
    await settings.getByRole("radio", { name: new RegExp(id, "i") }).click();
    await expect(window.locator(".ot-hero .ot-title")).toHaveCSS("font-family", new RegExp(`Orbit ${id}`));
    const faces = await north.evaluate(
      (font) => document.fonts.load(font).then(({ length }) => length),
      `${face.weight} 1em "Orbit ${id}"`,
    );
    expect(faces).toBe(1);
    await expectAxeClean(north, ".ot-table, .ot-sheet");
    await play(north, { type: "openConflict" });
    await expect(card(north).locator(".ot-title")).toHaveCSS("font-family", new RegExp(`Orbit ${id}`));
    await expectAxeClean(north, ".ot-card");
    await play(north, { type: "proposeEnding", ending: "cancelled" });
  }
  expect((await tableOf(north)).skin).toBe("moonlit");
});
