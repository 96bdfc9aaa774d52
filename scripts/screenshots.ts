// Plays a short evening at the practice table and saves the pictures that the README and the manual show.
import { mkdir } from "node:fs/promises";
import { join as joinPath } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { atTable, button, ready, showSheet, submit } from "../bench/harness.ts";
import { root } from "./folders.ts";
import { idFor, readyTable, readyWorld } from "./ready-world.ts";

const FOLDER = joinPath(root, "docs", "images");

const stage = (page: Page): Locator => page.locator("#orbit-table-stage");
const chip = (page: Page, name: string): Locator =>
  stage(page)
    .locator(".ot-tray")
    .getByRole("button", { name: new RegExp(name) });

/** Loads the page again as Foundry would show it: with the full stage, and without the practice table's bar. */
async function onStage(page: Page): Promise<Page> {
  await page.setViewportSize({ width: 1440, height: 1040 });
  await page.goto(page.url().replace("&chat", "&bare"));
  await ready(page);
  await page.evaluate('practice.setTheme("dark"); ui.sidebar.collapse(); game.system.api.openTable()');
  await stage(page).waitFor();
  return page;
}

/** The part of the page that the stage keeps clear of core's controls, with a margin below it. */
function roomOf(stage: HTMLElement): Record<"x" | "y" | "width" | "height", number> {
  const clear = (edge: string): number => parseFloat(stage.style.getPropertyValue(`--ot-clear-${edge}`));
  const [x, y] = [clear("left"), clear("top")];
  return { x, y, width: innerWidth - x - clear("right"), height: innerHeight - y - clear("bottom") + 12 };
}

async function shoot(subject: Locator, name?: string): Promise<Buffer> {
  const page = subject.page();
  await page.mouse.move(0, 0);
  // For the other players' moves to arrive, and for pictures to load.
  await page.waitForTimeout(1000);
  await page.evaluate("document.activeElement.blur()");
  // The practice table's stand-ins for core's controls are no part of the system.
  const options = {
    style: "#interface > * > * { opacity: 0 }",
    ...(name && { path: joinPath(FOLDER, `${name}.png`) }),
  };
  if (!(await subject.and(stage(page)).count())) return subject.screenshot(options);
  return page.screenshot({ ...options, clip: await subject.evaluate(roomOf) });
}

async function play(page: Page, command: object, ...faces: number[]): Promise<void> {
  await page.evaluate(`practice.queuedFaces.push(${faces.join()}); practice.caughtUp()`);
  const { status } = await submit(page, command);
  if (status !== "done") throw new Error(`${JSON.stringify(command)} was ${status}.`);
}

const OTHER_GAMES = [
  [
    "noir",
    "dark",
    "Rain over the city",
    "Three in the morning, and only one window on Ninth is lit.",
    "Mister Glass",
    "He knows we are coming. Why else leave the light on?",
  ],
  [
    "starship",
    "dark",
    "The listening planet",
    "The dish has turned by itself. Something is answering.",
    "The Signal",
    "That is my voice. I have not said those words yet.",
  ],
  [
    "wildwood",
    "light",
    "Where the forest begins",
    "The path was here yesterday. So was the village.",
    "Old Mother Thorn",
    "Then we ask the trees, and we ask them politely.",
  ],
] as const;

await mkdir(FOLDER, { recursive: true });
await atTable({ User: [{ name: "Host", role: 4 }] }, async ({ join }) => {
  const host = await onStage(await join("Host"));
  await host.getByRole("radio", { name: /With Thanks/ }).waitFor();
  await shoot(stage(host), "playsets");
});
const threads = ["Who is holding the moon back?", "Pip owes the Watch a name"];
await atTable(readyWorld(readyTable(threads.map((text) => ({ type: "openThread", text })))), async ({ join }) => {
  const [north, west] = [await onStage(await join("North")), await onStage(await join("West"))];
  const [east, south] = [await join("East"), await join("South")];
  await showSheet(north, true);
  await shoot(north.locator(".ot-window:has(.ot-sheet)"), "sheet");
  await showSheet(north, false);
  await play(west, { type: "setActor", seat: idFor("user", "East"), present: true });
  const voice = await west.evaluate<string>("game.system.api.table().scene.elements[0]");
  await play(west, { type: "addMoment", voice, text: "Nobody leaves before the moon is up. Not even you, Captain." });
  await play(east, { type: "addMoment", text: "I could have his keys before he finishes that sentence." });
  await play(north, { type: "addMoment", text: "Hands in your *own* pockets, Pip. I know this man." });

  await play(north, { type: "openConflict", intention: "Talk us through the gate, for old times’ sake." });
  for (const [page, trait] of [
    [north, "Sea Captain"],
    [north, "Friends in Low Places"],
    [west, "Heard It All"],
    [west, "Slick with Weed"],
  ] as const)
    await chip(page, trait).click();
  await play(west, { type: "intend", text: "The gate stays shut until the moon is up." });
  await play(west, { type: "bid", force: 5 });
  await shoot(stage(north), "conflict");
  await play(north, { type: "bid", force: 6, roll: true }, 5);
  await play(west, { type: "roll" }, 2);
  await stage(north).getByLabel("Name a wound to force").fill("Sentimental");
  await button(stage(north), "Force 1 wound").click();
  await play(west, { type: "giveIn" });
  await play(west, { type: "addMoment", voice, text: "Five minutes, Odile. And you never saw me." });
  await shoot(stage(north), "stage");

  await play(north, { type: "ask", attempt: "Climb down the wall to the boat" });
  await chip(north, "Sea Captain").click();
  await chip(west, "Slick with Weed").click();
  await play(north, { type: "callFortune" });
  await play(west, { type: "rollFortune" }, 3, 4);
  await play(north, { type: "rollFortune" }, 1, 5, 6, 3);
  await shoot(stage(north), "fortune");
  await play(north, { type: "narrate", text: "She lands in the boat as if she had meant to." });

  await play(west, { type: "startFlow", scene: "The watch gives chase across the mudflats." });
  await play(west, { type: "chooseActive", seat: idFor("user", "North") });
  await play(north, { type: "rollFlow" }, 1, 2, 4, 6);
  await shoot(stage(north), "flow");
  await play(west, { type: "updateScene", text: "The tide comes in behind them.", end: true });

  const shots = [];
  await north.setViewportSize({ width: 1440, height: 940 });
  await play(west, { type: "setHouse", house: { rotation: "fixed" } });
  for (const thread of await west.evaluate<string[]>("game.system.api.table().threads.map(({ id }) => id)"))
    await play(west, { type: "resolveThread", thread });
  for (const [skin, theme, title, text, name, said] of OTHER_GAMES) {
    await play(west, { type: "nextScene", title });
    await play(west, { type: "setSkin", skin });
    await play(west, { type: "describeScene", text });
    await play(west, { type: "establish", name, kind: "person", traits: [{ name: "Patient", rating: 3 }] });
    await play(north, { type: "addMoment", text: said });
    await north.evaluate(`practice.setTheme("${theme}")`);
    shots.push(await shoot(stage(north)));
  }
  await play(west, { type: "setSkin", skin: "moonlit" });
  await showSheet(north, true);
  await north.evaluate("game.user.character.sheet.setPosition({ width: 1130, height: 700 })");
  shots.push(await shoot(north.locator(".ot-window:has(.ot-sheet)")));
  const images = shots.map((shot) => `<img width="690" src="data:image/png;base64,${shot.toString("base64")}">`);
  await south.goto("about:blank");
  await south.setContent(`<main style="display:inline-grid;grid:auto/auto auto;gap:8px">${images.join("")}</main>`);
  await shoot(south.locator("main"), "skins");
});
