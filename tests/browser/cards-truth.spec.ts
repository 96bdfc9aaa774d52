import { atStage, field, joinAll, press, westNarrates } from "./support/cards.ts";
import { firstTrait } from "./support/faults.ts";
import {
  button,
  card,
  expect,
  idOf,
  notifications,
  play,
  queueFaces,
  records,
  say,
  tableOf,
  test,
} from "./support/index.ts";

test.use({ seed: westNarrates() });

test("a click aimed at one verdict does not land on the other", async ({ join }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(north, { type: "ask", attempt: "Climb" });
  await button(card(west), "It fails").hover();
  const box = await button(card(west), "It fails").boundingBox();
  // The moment of the change lasts until the clock goes on.
  await west.clock.install();
  await west.clock.pauseAt(Date.now() + 60_000);
  await play(north, { ...(await firstTrait(north)), type: "relate" });
  await expect(button(card(west), "It fails")).toHaveCount(0);
  await expect(button(card(west), "It succeeds")).toHaveAttribute("data-shifted");
  const now = await button(card(west), "It succeeds").boundingBox();
  await west.mouse.click(box.x + box.width / 2, (box.y + now.y + box.height) / 2);
  expect(JSON.stringify(await notifications(west))).toContain("Something changed");
  expect((await tableOf(west)).question).not.toBeNull();
  await west.clock.resume();
  await press(west, "It succeeds");
  await expect(records(north).last()).toContainText("The attempt succeeds.");
});

test("an undone verdict says so for good, and its card comes back at the foot", async ({ join, table }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(north, { type: "ask", attempt: "Climb" });
  await press(west, "It fails");
  const verdict = records(north).first();
  await expect(verdict).toContainText("Finished");
  await expect(west.locator("#chat .ot-live")).toBeFocused();
  await play(west, { type: "undo" });
  await expect(verdict).toContainText("Taken back");
  const foot = north.locator("#chat .message").last();
  await expect(foot).toContainText(/West undid an action\.\s*This no longer counts:.*“Climb”\s*The attempt fails/);
  await expect(button(foot, "Call for Fortune")).toBeVisible();

  await play(west, { type: "narrate", prevails: 0 });
  await play(west, { type: "startSession" });
  await north.reload();
  await expect(verdict).toContainText("Taken back");
  await expect(north.locator("#chat .ot-taken-back")).toHaveCount(1);
  const entries = table.documents("ChatMessage").map(({ system }) => system.entry);
  expect(entries).toEqual([...new Set(entries)]);
});

test("a card that is the oldest message stays one card as the log overflows", async ({ join, table }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(west, { type: "openConflict", against: idOf("North") });
  await expect(card(north)).toBeVisible();
  for (let i = 0; i < 16; i++) {
    table.write("West", {
      action: "create",
      kind: "ChatMessage",
      data: [{ content: `Line ${i}`, author: idOf("West") }],
    });
    await expect(north.locator("#chat")).toContainText(`Line ${i}`);
  }
  await play(west, { type: "intend", text: "Hold" });
  await expect(button(card(north), "Ready")).toBeInViewport();
  const messages = north.locator("#chat .chat-log > :visible");
  for (const top of [30, 0]) {
    await north.locator("#chat .chat-scroll").evaluate((log, top) => (log.scrollTop = top), top);
    await say(west, `Scrolled to ${top}`);
    await expect(messages.last()).toContainText(`Scrolled to ${top}`);
  }
  await expect(north.locator("#chat .ot-live")).toHaveCount(1);
  await expect(messages).toHaveCount(19);

  const [{ _id: id }] = table.documents("ChatMessage");
  await west.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => {}),
    id,
  );
  await expect(north.locator(`#chat [data-message-id="${id}"]`)).toHaveCount(0);
});

test("the keyboard waits where a player's next controls appear, round after round", async ({ join }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(north, await firstTrait(north));
  await play(north, { type: "intend", text: "Get past" });
  await play(west, { type: "intend", text: "Hold" });
  await play(west, { type: "bid", force: 0 });
  await queueFaces(north, 3);
  await queueFaces(west, 1);
  await field(north, "Force").press("Enter");
  await expect(card(west).locator(".ot-die[data-face]")).toHaveCount(1);
  await play(west, { type: "roll" });
  await button(card(north), "Force no wound").press("Enter");
  await expect(card(west)).toContainText("Soak");
  await play(west, { type: "soak", points: 6 });
  await expect(button(card(north), "Ready")).toBeVisible();
  for (const key of ["Tab", "Tab"]) await north.keyboard.press(key);
  await expect(button(card(north), "Ready")).toBeFocused();
  await north.keyboard.press("Enter");
  await expect(card(west)).toContainText("ready");
  await play(west, { type: "intend", text: "Hold" });
  await expect(field(north, "Force")).toBeVisible();
  for (const key of ["Tab", "Tab"]) await north.keyboard.press(key);
  await expect(field(north, "Force")).toBeFocused();
});

test("an undo strikes through only what no longer counts", async ({ join }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(west, { type: "setHouse", house: { sealed: true } });
  await play(north, { type: "openConflict", intention: "Get past" });
  await play(west, { type: "intend", text: "Hold" });
  for (const page of [north, west]) await play(page, { type: "bid", force: 0 });
  await atStage(west, "execution");
  await play(west, { type: "undo" });
  const line = (text: string) => records(north).last().getByText(text);
  await expect(line("The bidding is reopened.")).toHaveCSS("text-decoration-line", "none");
  await expect(line("West sealed a bid.")).toHaveCSS("text-decoration-line", "line-through");
});
