// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { play, queueFaces } from "../support/screens.ts";
import { idOf } from "../support/seeds.ts";
import { onStage } from "../support/stage.ts";
import { button, click, faces, lines, lostConflict, story } from "../support/steps.ts";

test("a finished card is one sentence, which unfolds to its dice and cannot be reworded", async () => {
  const [north, west] = await onStage("North", "West");
  await lostConflict(north, west, "Slip past", "Bruised");
  const line = story(west).locator('[data-kind="card"]');
  await expect(line.locator("p")).toHaveText("Conflict The Opposition prevails over Odile Marrow: “Hold the gate”");
  await expect(lines(west, "is wounded: Bruised")).toHaveCount(1);
  expect(faces(line)).toEqual([]);
  await line.locator(".ot-unfold").click();
  expect(faces(line)).toEqual([1, 6]);
  await expect(line).toContainText("Slip past");
  await expect(button(line, "Add a line after this one")).toBeVisible();
  await expect(button(line, /Reword|Remove/)).toHaveCount(0);
  await line.locator(".ot-unfold").click();
  expect(faces(line)).toEqual([]);
});

test("a roll that was taken back says so", async () => {
  const [north, west] = await onStage("North", "West");
  await play(north, { type: "openConflict", intention: "In" });
  await play(west, { type: "intend", text: "Out" });
  for (const page of [north, west]) await play(page, { type: "bid", force: 0 });
  queueFaces(north, 1);
  await play(north, { type: "roll" });
  await expect(button(north.locator(".ot-starts"), "Undo")).toHaveAttribute("title", /^This takes back: .*North/);
  await button(north.locator(".ot-starts"), "Undo").click();
  await expect(lines(west).last()).toContainText("North took back a roll.");
});

test("a stand-in's line says who wrote it, and Undo takes it out", async () => {
  const [east, west] = await onStage("East", "West");
  await play(west, { type: "markAway", seat: idOf("North") });
  await play(east, { type: "addMoment", text: "I nod." }, { as: idOf("North") });
  await expect(lines(west).last()).toHaveText("Odile Marrow I nod. East acted for North.");
  await click(east, "Undo");
  await expect(lines(west, "I nod.")).toHaveCount(0);
});
