import { expect, test } from "vitest";
import { seatedGame } from "../support/game.ts";

test("the narrator describes and pictures a scene, and the next one starts bare", () => {
  const game = seatedGame();
  expect(game.refusal("A", { type: "describeScene", text: "Fog" })).toBe("notNarrator");
  expect(game.refusal("A", { type: "pictureScene", picture: "a.png" })).toBe("notNarrator");
  game.play("D", { type: "describeScene", text: "Fog.\nBells." });
  game.play("D", { type: "pictureScene", picture: "a.png" });
  expect(game.table.scene).toMatchObject({ description: "Fog.\nBells.", picture: "a.png" });
  expect(game.refusal("D", { type: "describeScene", text: "Rain", was: "" })).toBe("edited");
  expect(game.refusal("D", { type: "describeScene", text: "x".repeat(2001) })).toBe("tooLong");

  const at = game.table.scene.step;
  game.play("D", { type: "nextScene" });
  expect(game.table.scene).toMatchObject({ description: "", picture: "" });
  expect(game.refusal("GM", { type: "describeScene", text: "Late" }, { at })).toBe("stale");
});

test("an element's picture can be chosen and cleared, and naming it again keeps it", () => {
  const game = seatedGame();
  game.play("D", { type: "establish", name: "Guard", picture: "a.png" });
  const [{ id: element }] = game.table.elements;
  game.play("D", { type: "establish", name: "Guard", picture: "b.png", note: "Bored" });
  game.play("D", { type: "revise", element, change: { name: "Sentry" } });
  expect(game.table.elements).toMatchObject([{ name: "Sentry", picture: "a.png" }]);
  game.play("D", { type: "revise", element, change: { picture: "" } });
  expect(game.table.elements[0]).not.toHaveProperty("picture");
  expect(game.refusal("D", { type: "revise", element, change: { picture: "" } })).toBe("alreadyDone");
});

test("the skin is chosen as the house rules are, even in the middle of a card", () => {
  const game = seatedGame();
  game.play("A", { type: "openConflict" });
  expect(game.refusal("A", { type: "setSkin", skin: "noir" })).toBe("notNarrator");
  expect(game.refusal("D", { type: "setSkin", skin: "plaid" })).toBe("badCommand");
  game.play("D", { type: "setSkin", skin: "noir" });
  expect(game.table.skin).toBe("noir");
});
