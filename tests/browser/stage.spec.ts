import { SKINS } from "../../src/art/skins.ts";
import { expectAxeClean } from "./support/axe.ts";
import { click, element, story } from "./support/evening.ts";
import { button, card, enter, expect, openTableWindow, play, tableOf, test, writer } from "./support/index.ts";
import { expectTold, field, NPC, sheetOf, sheetWorld } from "./support/sheets.ts";

test.use({ seed: sheetWorld() });

const DRAWN = /^data:image\/svg/;
const loaded = (picture) =>
  expect.poll(() => picture.evaluate((img) => img.complete && img.naturalWidth > 0)).toBe(true);

test("a line takes a line break, and pictures load, give way when gone and follow an Actor", async ({
  join,
  problems,
}) => {
  const west = await join("West");
  const own = await openTableWindow(west);
  const backdrop = own.locator(".ot-backdrop img");
  await writer(west).fill("<b>Fog</b>.");
  await west.keyboard.press("Shift+Enter");
  await west.keyboard.type("Bells.\n");
  await expect.poll(async () => (await tableOf(west)).scene.moments.at(-1)?.text).toBe("<b>Fog</b>.\nBells.");
  await expect(story(west).locator('[data-kind="words"]').last().locator("p")).toHaveText(["<b>Fog</b>.", "Bells."]);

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

  // One that has since gone leaves no hole.
  await play(west, { type: "pictureScene", picture: "gone.png" });
  await expect(backdrop).toHaveAttribute("src", drawn);

  // axe cannot judge words over a picture, which may be black or white, so none may lie straight on it.
  for (const width of [380, 1400, 980]) {
    const bare = await own.evaluate((table, width) => {
      foundry.applications.instances.get("orbit-table-window").setPosition({ left: 0, width });
      const picture = table.querySelector(".ot-backdrop").getBoundingClientRect();
      const hasPaper = (part) =>
        part !== table && (getComputedStyle(part).backgroundColor.startsWith("rgb(") || hasPaper(part.parentElement));
      return [...table.querySelectorAll("*")]
        .filter((part) => [...part.childNodes].some((node) => node instanceof Text && node.data.trim()))
        .filter((part) => {
          const { right, top, width } = part.getBoundingClientRect();
          return width > 1 && right > picture.left + 1 && top < picture.bottom && !hasPaper(part);
        })
        .map((part) => part.textContent);
    }, width);
    expect(bare, `at ${width} px`).toEqual([]);
  }

  const pictureOf = (name: string) => element(west, name).locator("> .ot-who > img");
  await play(west, { type: "establish", name: "Otter" });
  await loaded(pictureOf("Otter"));
  await button(await sheetOf(west, "Warden"), "Bring into the scene").click();
  await expect(pictureOf("Warden Meridian")).toHaveAttribute("src", /warden-meridian/);
  await west.evaluate((id) => game.actors.get(id).update({ img: "icons/svg/book.svg" }), NPC);
  await expect(pictureOf("Warden Meridian")).toHaveAttribute("src", "icons/svg/book.svg");
});

test("each skin reaches the stage, a sheet and the chat, and axe finds nothing in either theme", async ({ join }) => {
  const west = await join("West");
  const window = await openTableWindow(west);
  await sheetOf(west, "West", { left: 300 });
  for (const [i, [id, { face }]] of Object.entries(SKINS).toReversed().entries()) {
    await play(west, { type: "setSkin", skin: id });
    await expect(window.locator(".ot-hero .ot-title")).toHaveCSS("font-family", new RegExp(`Orbit ${id}`));
    const faces = await west.evaluate(
      (font) => document.fonts.load(font).then(({ length }) => length),
      `${face.weight} 1em "Orbit ${id}"`,
    );
    expect(faces).toBe(1);
    await expectAxeClean(west, ".ot-table, .ot-sheet", { onlyColours: i > 0 });
    await play(west, { type: "openConflict" });
    await expect(card(west).locator(".ot-title")).toHaveCSS("font-family", new RegExp(`Orbit ${id}`));
    await expectAxeClean(west, ".ot-card", { onlyColours: i > 0 });
    await play(west, { type: "proposeEnding", ending: "cancelled" });
  }
});
