// @vitest-environment happy-dom
import { expect, onTestFinished, test } from "vitest";
import { isWordedAs } from "../../../src/foundry/phone/core-parts.ts";
import { uiFor } from "../../../src/ui/context.ts";
import { showBars, turnToMe, turnToStage } from "../../../src/ui/phone/index.ts";
import { followKeyboard } from "../../../src/ui/phone/keyboard.ts";
import type { Phone } from "../../../src/ui/phone/places.ts";
import { turnTo } from "../../../src/ui/places.ts";
import { Locator, settle } from "../support/locator.ts";
import { openTable, play, tableOf, type Page } from "../support/screens.ts";
import { readyWorld } from "../support/seeds.ts";

async function barsOf({ client }: Page, canvas?: Phone["canvas"]) {
  const parent = document.body.appendChild(document.createElement("div"));
  const phone = { shown: [], chosen: [], hearChat: () => {} };
  const unmount = showBars(client.host, parent, client.services, {
    canvas,
    show: (place) => void phone.shown.push(place),
    leave: () => {},
    setCanvas: (state) => Promise.resolve(void phone.chosen.push(state)),
    onChat: (listener) => ((phone.hearChat = listener), () => {}),
  });
  onTestFinished(() => (unmount(), parent.remove()));
  await settle();
  const bars = new Locator(() => [parent], "the bars");
  return { bars, phone, button: (name: string | RegExp) => bars.getByRole("button", { name }) };
}

test("turning to any page of the stage leaves the sheet and the chat, and a reload keeps the place", async () => {
  const north = await openTable(readyWorld()).join("North");
  const { host } = north.client;
  const { phone, button } = await barsOf(north);
  for (const turn of [
    () => button("Chat").click(),
    () => turnTo(uiFor(host).drafts, "threads"),
    () => turnToStage(host),
    () => turnToMe(host),
    () => turnToStage(host),
    () => turnToMe(host),
  ]) {
    await turn();
    await settle();
  }
  expect(phone.shown).toEqual(["story", "chat", "world", "me", "story", "me"]);
  expect((await barsOf(await north.reload())).phone.shown).toEqual(["me"]);
});

test("the bars tell of my move and of unread chat, and can pause from any place", async () => {
  const north = await openTable(readyWorld()).join("North");
  const { bars, phone, button } = await barsOf(north);
  await button(/^Me$/).click();
  await expect(bars).not.toContainText("Your move.");
  await play(north, { type: "openConflict" });
  await expect(bars.locator(".ot-phone-head")).toContainText("Your move.");
  phone.hearChat();
  phone.hearChat();
  await expect(bars.locator('[aria-label^="New messages"]')).toHaveText("2");
  await button(/Chat/).click();
  phone.hearChat();
  await expect(bars.locator('[aria-label^="New messages"]')).toHaveCount(0);
  await button("Pause").click();
  expect(tableOf(north).paused).toBeTruthy();
});

test("the canvas is offered once, and not to a player who has none", async () => {
  const north = await openTable(readyWorld()).join("North");
  await expect((await barsOf(north)).bars).not.toContainText("map");
  const { bars, phone, button } = await barsOf(north, "unasked");
  await button("Leave it on").click();
  await expect(bars.locator(".ot-phone-offer")).toHaveCount(0);
  await button("Menu").click();
  await button("Turn the map off").click();
  expect(phone.chosen).toEqual(["on", "off"]);
});

test("a keyboard is told from a browser's bar, a turn of the phone and a zoom", () => {
  const view = Object.assign(new EventTarget(), { width: 360, height: 640, offsetTop: 0, scale: 1 });
  const following = new AbortController();
  const field = document.body.appendChild(document.createElement("textarea"));
  onTestFinished(() => (following.abort(), field.remove(), document.body.removeAttribute("style")));
  followKeyboard({ visualViewport: view, document }, following.signal);
  field.focus();
  const after = (change: object) => {
    Object.assign(view, change).dispatchEvent(new Event("resize"));
    return [document.body.matches(".ot-keyboard"), document.body.style.getPropertyValue("--ot-view-height")];
  };
  expect(after({ height: 584 })).toEqual([false, "584px"]);
  expect(after({ height: 330 })).toEqual([true, "330px"]);
  expect(after({ width: 640, height: 360 })).toEqual([false, "360px"]);
  expect(after({ width: 320, height: 180, scale: 2 })).toEqual([false, "360px"]);
  expect(after({ width: 640, height: 150, scale: 1 })).toEqual([true, "150px"]);
});

test("only a notice with all of a translation's words is taken for it", () => {
  const translation = "{app} braucht {reqWidth}px mal {reqHeight}px (mindestens).";
  expect(isWordedAs("Foundry braucht 1024px mal 768px (mindestens).", translation)).toBe(true);
  expect(isWordedAs("Foundry braucht eine Verbindung.", translation)).toBe(false);
  expect(isWordedAs("Anything at all", "{message}")).toBe(false);
});
