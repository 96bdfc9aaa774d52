import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../../scripts/folders.ts";
import { idFor } from "../../scripts/ready-world.ts";
import { button, inMenu, place, submit, timed, untilShown } from "../harness.ts";
import { chat, type Players } from "./players.ts";

const PLAYSET = await readFile(join(root, "playsets", "say-again.md"), "utf8");

const labelled = (label: string): string => `[aria-label="${label}"]`;

async function stage({ west, time, timeOnce }: Players): Promise<void> {
  const lines = ".ot-present .ot-story-line[data-kind=words]";
  const line = west.locator(".ot-writer textarea");
  await timeOnce(west, "Stage: first opening", () => untilShown(west.locator(".ot-launcher button"), ".ot-strip"));
  await time(west, "Stage: write a line", (i) => untilShown(line, lines, `Line ${i}\n`, `Line ${i}`));
  await time(west, "Chat: add a message to the story", async (i) => {
    await chat(west, `/ooc Said ${i}`, ".ot-keep");
    const keep = west.locator("#chat .chat-message", { hasText: `Said ${i}` }).locator(".ot-keep");
    return untilShown(keep, lines, undefined, `Said ${i}`);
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

async function world({ west, time }: Players): Promise<void> {
  const search = west.getByLabel("Narrow this list");
  await time(
    west,
    "World: open",
    () => untilShown(place(west, "World"), ".ot-element"),
    () => place(west, "Story").click(),
  );
  await place(west, "World").click();
  await time(west, "World: narrow the list", (i) =>
    untilShown(search, ".ot-element", ["gate", "cor", "wall", "ne", "person"][i]),
  );
  await search.fill("");
  await time(west, "World: establish an element", (i) => {
    const name = `New ${"abcde".charAt(i)}`;
    return untilShown(west.getByLabel(/^Establish/), labelled(name), `${name}: Alert 2\n`);
  });
  await time(
    west,
    "World: an element's ties",
    (i) => untilShown(west.locator(".ot-element b .ot-mention").nth(i), ".ot-about-one"),
    () => west.locator(".ot-page > .ot-row:not(.ot-subtabs) > button").first().click(),
  );
  await time(
    west,
    "World: draw the map",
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
    () => untilShown(place(west, "Prepare"), ".ot-prepared"),
    () => place(west, "Story").click(),
  );
  await place(west, "Prepare").click();
  await time(west, "Prepare: keep a note", (i) =>
    untilShown(west.getByLabel("Jot something down"), labelled(`Note ${i}`), `Note ${i}\n`),
  );
  await time(west, "Prepare: reveal", async () => {
    const latest = await west.locator(".ot-prepared").first().getAttribute("aria-label");
    return untilShown(button(west, "Reveal"), `.ot-desk:not(:has(${labelled(latest ?? "")}))`);
  });
  await (await inMenu(west, "Safety")).click();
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
  await place(west, "Story").click();
  await time(west, "API: next scene", async () => {
    await submit(west, { type: "moveChair", seat: idFor("user", "West") });
    return timed(() => submit(west, { type: "nextScene" }));
  });
}

/** The stage and the other places. */
export async function narrating(players: Players): Promise<void> {
  for (const part of [stage, world, offstage]) await part(players);
}
