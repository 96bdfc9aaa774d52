import { inTurn, toBidding } from "./support/faults.ts";
import { button, card, expect, play, queueFaces, readyWorld, test } from "./support/index.ts";

test.use({ seed: readyWorld() });

test("the card comes down the log on your move, and keeps what you are typing", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  const talk = async () => {
    await west.evaluate(async () => {
      for (let i = 0; i < 16; i++) await ChatMessage.create({ content: `Line ${i}` });
    });
    await expect(north.locator("#chat")).toContainText("Line 15");
  };
  await toBidding(north, west);
  await play(north, { type: "bid", force: 0 });
  await talk();
  await expect(card(north)).not.toBeInViewport();
  await inTurn([west, { type: "bid", force: 0 }]);
  await expect(button(card(north), "Roll")).toBeInViewport();

  await queueFaces(north, 1);
  await queueFaces(west, 6);
  await inTurn([north, { type: "roll" }], [west, { type: "roll" }], [west, { type: "press" }]);
  const wound = card(north)
    .getByRole("textbox", { name: /Name a wound/ })
    .first();
  await wound.fill("Wind");
  await talk();
  await expect(wound).toBeInViewport();
  await expect(wound).toBeFocused();
  await expect(north.locator("#chat .chat-message").last()).toContainText("Line 15");
});
