// Makes the moves that the pictures show. The dice are queued, so that the manual's captions stay true.
import type { Locator, Page } from "@playwright/test";
import { button, submit, type Bench } from "../../bench/harness.ts";
import { onStage, stage } from "./camera.ts";

export const NEW_WORLD = {
  User: [{ name: "Host", role: 4 }, ...["Ana", "Ben", "Cleo"].map((name) => ({ name, role: 1 }))],
};

/** Logs in to the new world, and waits until its players have been given their blank characters. */
export async function asHost(join: Bench["join"]): Promise<Page> {
  const host = await join("Host");
  await host.waitForFunction("game.users.contents.every((user) => user.isGM || user.character)");
  return onStage(host);
}

/** Leaves the welcome screen, and waits until the chosen playset's secrets are in. */
export async function begin(host: Page): Promise<void> {
  await button(stage(host), "Begin").click();
  await host.waitForFunction("game.system.api.table().faceDown.length > 0");
}

/** The first button on the stage whose name holds these words. */
export const control = (page: Page, name: string | RegExp): Locator =>
  stage(page).getByRole("button", { name }).first();

/** A trait on the open card. */
export const chip = (page: Page, name: string): Locator =>
  stage(page).locator(".ot-tray").getByRole("button", { name }).first();

export const writer = (page: Page): Locator => stage(page).locator(".ot-writer textarea");

export async function queueFaces(page: Page, ...faces: number[]): Promise<void> {
  await page.evaluate(`practice.queuedFaces.push(${faces.join()}); practice.caughtUp()`);
}

export async function play(page: Page, command: object, ...faces: number[]): Promise<void> {
  await queueFaces(page, ...faces);
  const outcome = await submit(page, command);
  if (outcome.status !== "done") throw new Error(`${JSON.stringify(command)} gave ${JSON.stringify(outcome)}.`);
}

/** Writes a line of the story. A narrator can speak as the element that is called `as`. */
export async function say(page: Page, text: string, as?: string): Promise<void> {
  await queueFaces(page);
  const elements = await page.evaluate<{ id: string; name: string }[]>("game.system.api.table().elements");
  await play(page, { type: "addMoment", text, ...(as && { voice: elements.find(({ name }) => name === as)?.id }) });
}

/** Picks one of the playset's characters, as a player with a blank sheet does. */
export async function pick(page: Page, name: string): Promise<void> {
  await control(page, name).click();
  await control(page, `Play ${name}`).click();
  await page.waitForFunction(`game.user.character.name === ${JSON.stringify(name)}`);
}

/** Brings these players into the scene, unless the draw of names has done so. */
export async function bringIn(narrator: Page, ...players: Page[]): Promise<void> {
  for (const player of players) {
    const seat = await player.evaluate<string>("game.user.id");
    await queueFaces(narrator);
    if (await narrator.evaluate(`game.system.api.table().scene.actors.includes("${seat}")`)) continue;
    await play(narrator, { type: "setActor", seat, present: true });
  }
}
