// Records the README's moving picture: one player's screen, from a line of the story to the end of a conflict.
import type { Locator } from "@playwright/test";
import { atTable } from "../../bench/harness.ts";
import { readyTable, readyWorld } from "../ready-world.ts";
import { onStage, snap, stage } from "./camera.ts";
import { chip, control, play, queueFaces, say, writer } from "./moves.ts";
import { saveFilm, type Frame } from "./webp.ts";

const table = readyTable([
  { type: "openThread", text: "Who is holding the moon back?" },
  { type: "addClock", name: "Dawn", size: 4 },
]);

export async function film(): Promise<void> {
  const frames: Frame[] = [];
  await atTable(readyWorld(table), async ({ join }) => {
    const [north, west] = [await onStage(await join("North"), 900), await onStage(await join("West"))];
    // The other two seats would be labelled as offline.
    for (const name of ["East", "South"]) await join(name);
    const hold = async (milliseconds: number, settle = 700): Promise<void> => {
      await north.waitForTimeout(settle);
      frames.push({ png: await snap(stage(north)), milliseconds });
    };
    const type = async (field: Locator, text: string): Promise<void> => {
      for (const word of text.split(/(?<= )/)) {
        await field.pressSequentially(word);
        await hold(170, 0);
      }
    };
    // A screenshot has no pointer, so a ring shows where the click lands.
    const press = async (button: Locator): Promise<void> => {
      await button.evaluate(({ style }) => style.setProperty("outline", "3px solid white"));
      await hold(600, 0);
      await button.evaluate(({ style }) => style.removeProperty("outline"));
      await button.click();
      await north.mouse.move(0, 0);
    };

    await say(west, "Nobody leaves before the moon is up. Not even you, Captain.", "The Gatekeeper");
    await hold(2000, 1500);
    await type(writer(north), "We sailed together, you and I.");
    await writer(north).press("Enter");
    await hold(1000);
    await type(writer(north), "Talk him into opening the gate.");
    await press(control(north, "Open a conflict"));
    await hold(1200);
    for (const trait of ["Sea Captain", "Friends in Low Places"]) {
      await press(chip(north, trait));
      await hold(500);
    }
    await chip(west, "Heard It All").click();
    await play(west, { type: "intend", text: "The gate stays shut." });
    await play(west, { type: "bid", force: 4 });
    await hold(2600);
    await queueFaces(north, 5);
    await press(control(north, "Bid and roll"));
    await hold(900);
    await play(west, { type: "roll" }, 3);
    await hold(2200);
    await type(stage(north).getByLabel("Name a wound to force"), "Misty Eyed");
    await press(control(north, "Force 1 wound"));
    await hold(1200);
    await play(west, { type: "giveIn" });
    await hold(1200);
    await say(west, "Five minutes, Odile. And you never saw me.", "The Gatekeeper");
    await hold(3500);
  });
  await saveFilm("play", frames);
}
