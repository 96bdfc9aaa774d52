import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../../scripts/folders.ts";
import { idFor } from "../../scripts/ready-world.ts";
import { button, submit, timed, untilShown } from "../harness.ts";
import { chat, type Players } from "./players.ts";

const PLAYSET = await readFile(join(root, "playsets", "say-again.md"), "utf8");

const labelled = (label: string): string => `[aria-label="${label}"]`;

async function stage({ west, time, timeOnce }: Players): Promise<void> {
  const moment = (n: number): string => `.ot-moments > li:nth-child(${n})`;
  const line = west.getByLabel(/^What is happening/);
  await timeOnce(west, "Window: first opening", () => untilShown(west.locator(".ot-launcher button"), ".ot-strip"));
  await time(west, "Stage: add a moment", (i) => untilShown(line, moment(i + 1), `Moment ${i}\n`));
  await time(west, "Chat: keep a message as a moment", async (i) => {
    await chat(west, `Said ${i}`, ".ot-keep");
    return untilShown(west.locator("#chat .chat-message", { hasText: `Said ${i}` }).locator(".ot-keep"), moment(i + 6));
  });
  await line.focus();
  await time(
    west,
    "Stage: complete an @ name",
    (i) => untilShown(line, ".ot-completions", `I see @${"abelo".charAt(i)}`),
    () => line.fill(""),
  );
  await time(west, "Stage: open a thread", (i) =>
    untilShown(west.getByLabel(/^Add a question/), labelled(`Resolve: Why ${i}?`), `Why ${i}?\n`),
  );
  await time(
    west,
    "Stage: suggest a scene",
    () => untilShown(button(west, "Suggest a scene"), ".ot-suggestion"),
    () => button(west, "Make it the scene").click(),
  );
  await time(west, "API: suggest a scene", () => timed(() => west.evaluate(() => game.system.api.prompt())));
  await button(west, "Picture").click();
  await time(west, "Stage: choose a landscape", (i) => {
    const name = ["Town", "City", "Forest", "Desert", "Castle"][i] ?? "";
    return untilShown(button(west, name), `${labelled(name)}[aria-pressed="true"]`);
  });
  await button(west, "Picture").click();
  await time(west, "API: change the skin", (i) =>
    timed(() => submit(west, { type: "setSkin", skin: i % 2 ? "moonlit" : "noir" })),
  );
}

async function story({ west, time }: Players): Promise<void> {
  const search = west.getByLabel("Search the story");
  await time(
    west,
    "Story: open",
    () => untilShown(button(west, "Story"), ".ot-element"),
    () => button(west, "Recap").click(),
  );
  await button(west, "Story").click();
  await time(west, "Story: search", (i) =>
    untilShown(search, ".ot-element", ["gate", "cor", "wall", "ne", "person"][i]),
  );
  await search.fill("");
  await time(west, "Story: establish an element", (i) => {
    const name = `New ${"abcde".charAt(i)}`;
    return untilShown(west.getByLabel(/^Establish/), labelled(name), `${name}: Alert 2\n`);
  });
  await time(
    west,
    "Story: an element's ties",
    (i) => untilShown(west.locator(".ot-element b .ot-mention").nth(i), ".ot-about-one"),
    () => west.locator(".ot-page > .ot-row > button").first().click(),
  );
  await time(
    west,
    "Story: draw the map",
    () => untilShown(button(west, "Map"), ".ot-node"),
    () => button(west, "Map").click(),
  );
  await time(
    west,
    "API: bring in one of our playsets",
    () => timed(() => west.evaluate((text) => game.system.api.bringPlayset(text), PLAYSET)),
    () => submit(west, { type: "undo" }),
  );
  await time(west, "API: save a playset", () => timed(() => west.evaluate(() => game.system.api.savePlayset())));
}

async function offstage({ west, time }: Players): Promise<void> {
  await time(
    west,
    "Prepare: open",
    () => untilShown(button(west, "Prepare"), ".ot-prepared"),
    () => button(west, "Recap").click(),
  );
  await button(west, "Prepare").click();
  await time(west, "Prepare: keep a note", (i) =>
    untilShown(west.getByLabel("Jot something down"), labelled(`Note ${i}`), `Note ${i}\n`),
  );
  await time(west, "Prepare: reveal", (i) =>
    untilShown(button(west, "Reveal"), `.ot-desk:not(:has(${labelled(`Note ${4 - i}`)}))`),
  );
  await button(west, "Safety").click();
  await time(west, "Safety: add a line", (i) =>
    untilShown(west.getByLabel("Add a line"), labelled(`Remove Line ${i}`), `Line ${i}\n`),
  );
  await time(
    west,
    "API: call a pause",
    () => timed(() => submit(west, { type: "pause" })),
    () => submit(west, { type: "resume" }),
  );
  await time(west, "API: undo", () => timed(() => submit(west, { type: "undo" })));
  await button(west, "Stage").click();
  await time(west, "API: next scene", async () => {
    await submit(west, { type: "moveChair", seat: idFor("user", "West") });
    return timed(() => submit(west, { type: "nextScene" }));
  });
}

/** The table window's tabs. */
export async function narrating(players: Players): Promise<void> {
  for (const part of [stage, story, offstage]) await part(players);
}
