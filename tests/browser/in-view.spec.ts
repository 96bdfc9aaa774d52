import { button, card, expect, play, test } from "./support/index.ts";
import { NPC, sheetOf, sheetWorld, showSheet } from "./support/sheets.ts";

const seed = sheetWorld();
seed.Actor.at(-1).name = "Her Most Serene Highness the Dowager Margravine of Upper and Lower Saltmarsh-under-Edge";
test.use({ seed });

test("the first hint, the portrait picker and a Limited sheet are in view", async ({ join }) => {
  const north = await join("North");
  await north.setViewportSize({ width: 1280, height: 720 });
  await north.goto(`${north.url()}&welcome`);
  // A trial click fails if anything covers its target.
  await north.locator(".pt-hint").click({ trial: true, position: { x: 8, y: 20 } });

  const sheet = await sheetOf(north, "North");
  await sheet.locator(".ot-notes").scrollIntoViewIfNeeded();
  await button(sheet, "Change the portrait").click();
  await expect(sheet.locator(".ot-picker")).toBeInViewport({ ratio: 0.9 });

  const limited = await showSheet(north, `Actor.${NPC}`);
  await expect(limited.locator(".ot-cover")).toHaveCSS("object-fit", "contain");
  for (const part of [".ot-cover", ".ot-title"]) await expect(limited.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("the list of names leaves a card's buttons clear, and a field follows its text's direction", async ({ join }) => {
  const west = await join("West");
  await play(west, { type: "ask", attempt: "Climb the wall" });
  const narration = card(west).locator(".ot-controls textarea");
  await narration.pressSequentially("שלום @Odile");
  await expect(west.getByRole("option", { name: "Odile Marrow", exact: true })).toBeInViewport({ ratio: 1 });
  await button(card(west), "It succeeds").click({ trial: true });
  await expect(narration).toHaveCSS("unicode-bidi", "plaintext");
});
