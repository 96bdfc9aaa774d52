// Plays a short evening at the practice table and saves the pictures that the README and the manual show.
import { mkdir } from "node:fs/promises";
import { join as joinPath } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { atTable, button, showSheet, submit } from "../bench/harness.ts";
import { root } from "./folders.ts";
import { idFor, readyWorld } from "./ready-world.ts";

const FOLDER = joinPath(root, "docs", "images");

const stage = (page: Page): Locator => page.locator("#orbit-table-window");
const chip = (page: Page, name: string): Locator =>
  stage(page)
    .locator(".ot-tray")
    .getByRole("button", { name: new RegExp(name) });

async function shoot(subject: Locator, name?: string): Promise<Buffer> {
  await subject.page().mouse.move(0, 0);
  // For the other players' moves to arrive, and for pictures to load.
  await subject.page().waitForTimeout(1000);
  await subject.page().evaluate("document.activeElement.blur()");
  return subject.screenshot(name ? { path: joinPath(FOLDER, `${name}.png`) } : {});
}

async function play(page: Page, command: object, ...faces: number[]): Promise<void> {
  await page.evaluate(`practice.queuedFaces.push(${faces.join()}); practice.caughtUp()`);
  const { status } = await submit(page, command);
  if (status !== "done") throw new Error(`${JSON.stringify(command)} was ${status}.`);
}

const OTHER_GAMES = [
  ["noir", "dark", "Rain over the city", "Three in the morning, and only one window on Ninth is lit.", "Mister Glass"],
  ["starship", "dark", "The listening planet", "The dish has turned by itself. Something is answering.", "The Signal"],
  [
    "wildwood",
    "light",
    "Where the forest begins",
    "The path was here yesterday. So was the village.",
    "Old Mother Thorn",
  ],
] as const;

await mkdir(FOLDER, { recursive: true });
await atTable({ User: [{ name: "Host", role: 4 }] }, async ({ join }) => {
  const host = await join("Host");
  await host.getByLabel("Theme").selectOption("dark");
  await host.getByRole("radio", { name: /With Thanks/ }).waitFor();
  await shoot(stage(host), "playsets");
});
await atTable(readyWorld(), async ({ join }) => {
  const [north, south, west] = [await join("North"), await join("South"), await join("West")];
  await join("East");
  await north.getByLabel("Theme").selectOption("dark");
  await showSheet(north, true);
  await shoot(north.locator(".ot-window"), "sheet");
  await showSheet(north, false);
  for (const page of [north, south, west]) await page.locator(".ot-launcher button").click();
  for (const text of ["Who is holding the moon back?", "Pip owes the Watch a name"])
    await play(west, { type: "openThread", text });
  await shoot(stage(north), "stage");

  await play(north, { type: "openConflict", intention: "I get us through the gate: the keeper sailed with me once." });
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
  await button(stage(south), "Recap").click();
  await shoot(stage(south), "recap");

  const shots = [];
  await play(west, { type: "setHouse", house: { rotation: "fixed" } });
  for (const thread of await west.evaluate<string[]>("game.system.api.table().threads.map(({ id }) => id)"))
    await play(west, { type: "resolveThread", thread });
  for (const [skin, theme, title, text, name] of OTHER_GAMES) {
    await play(west, { type: "nextScene", title });
    await play(west, { type: "setSkin", skin });
    await play(west, { type: "describeScene", text });
    await play(west, { type: "establish", name, kind: "person", traits: [{ name: "Patient", rating: 3 }] });
    await north.getByLabel("Theme").selectOption(theme);
    shots.push(await shoot(stage(north)));
  }
  await play(west, { type: "setSkin", skin: "moonlit" });
  await showSheet(north, true);
  await north.evaluate("game.user.character.sheet.setPosition({ width: 980, height: 700 })");
  shots.push(await shoot(north.locator(".ot-window").last()));
  const images = shots.map((shot) => `<img width="690" src="data:image/png;base64,${shot.toString("base64")}">`);
  await south.goto("about:blank");
  await south.setContent(`<main style="display:inline-grid;grid:auto/auto auto;gap:8px">${images.join("")}</main>`);
  await shoot(south.locator("main"), "skins");
});
