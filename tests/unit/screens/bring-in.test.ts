// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { play, tableOf, tableWindow } from "../support/screens.ts";
import { onStage } from "../support/stage.ts";
import { button, click, element, enter, field, openBringIn, openCastRow } from "../support/steps.ts";

test("the narrator alone brings in a player, an element, a newcomer and an opponent from one control", async () => {
  const [north, west] = await onStage("North", "West");
  await play(west, { type: "establish", name: "The Ferry", kind: "thing" });
  await play(west, { type: "stage", element: tableOf(west).elements.at(-1).id, present: false });
  await expect(tableWindow(north).locator(".ot-bring-in")).toHaveCount(0);
  const control = tableWindow(west).locator(".ot-bring-in");
  const typed = field(control, /^Establish/);

  await openBringIn(west);
  await click(west, "Bring in Pip Farthing");
  await typed.fill("ferr");
  await expect(control.locator(".ot-item b")).toHaveText(["The Ferry"]);
  await click(west, "Bring in The Ferry");
  await expect(typed).toHaveValue("");
  await enter(typed, "Otter: Quick 2");
  await control.getByText("Ready opponents").click();
  await button(element(west, "The Moon"), "Bring in").click();
  for (const name of ["Pip Farthing", "The Ferry", "Otter", "The Moon"])
    await expect(element(north, name)).toBeVisible();

  await openCastRow(west, "Pip Farthing");
  await button(element(west, "Pip Farthing"), /^Take out/).click();
  await expect(element(north, "Pip Farthing")).toHaveCount(0);
  await expect(button(control, "Bring in Pip Farthing")).toBeVisible();
});
