import {
  agreed,
  button,
  card,
  enter,
  expect,
  idOf,
  openTableWindow,
  play,
  poolsOf,
  queueFaces,
  test,
} from "./support/index.ts";
import {
  actorId,
  closeWindow,
  field,
  openSheet,
  sheetOf,
  sheetWorld,
  storedActor,
  storedTraits,
} from "./support/sheets.ts";

test.use({ seed: sheetWorld() });

test("Enter fires a button", async ({ join, table, problems }) => {
  // It is also tried as the address of a picture.
  problems.allow(/404 .*Gate%202/);
  const [north, west] = [await join("North"), await join("West")];
  for (const page of [north, west]) {
    await page.evaluate(() => {
      window.fired = [];
      for (const type of ["click", "submit"])
        addEventListener(type, ({ target }) => fired.push(target.outerHTML), true);
    });
  }
  /** What only a button may change. */
  const progress = async () => {
    const now = await agreed(north, west);
    const { conflict, question, flow, vote, session, scene } = now;
    const open = [conflict, question, flow, vote].map((each) => each?.id);
    const bids = conflict?.members.map(({ bid }) => bid);
    return [
      open,
      bids,
      conflict?.round,
      conflict?.effect,
      flow?.step,
      question?.step,
      vote?.ballots,
      session,
      scene.number,
      poolsOf(now),
    ];
  };
  const tried = new Set<string>();
  const inputs = ":is(textarea, input:not([type=file])):visible";
  async function enterInEach(within) {
    const page = within.page();
    const before = await progress();
    await within.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expect(within.locator(inputs).first()).toBeVisible();
    for (const label of await within
      .locator(inputs)
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).reverse())) {
      const input = within.getByLabel(label, { exact: true }).last();
      if (!(await input.isVisible())) continue;
      tried.add(label);
      await page.evaluate(() => (fired.length = 0));
      await enter(input, (await input.getAttribute("inputmode")) ? "1" : "Gate 2");
      expect(await page.evaluate(() => fired), label).toEqual([]);
      await expect(page.locator('.ot [aria-busy="true"]')).toHaveCount(0);
      if (label === "Search the story") await input.fill("");
      expect(await progress(), label).toEqual(before);
    }
  }
  const move = async (page, command) => {
    await agreed(north, west);
    await play(page, command);
  };

  const sheet = await sheetOf(north, "North", { left: 10, top: 40 });
  await enterInEach(sheet);
  for (const name of ["Change the portrait", "Edit Strike", "No slot"]) await button(sheet, name).click();
  await expect(field(sheet, "Write option 1")).toBeVisible();
  await enterInEach(sheet);
  await closeWindow(sheet);
  const item = await openSheet(north, `Actor.${actorId("North")}.Item.${storedActor(table, "North").items[1]._id}`);
  await enterInEach(item);
  await closeWindow(item);
  expect(storedTraits(table, "North")).toEqual([
    "Sea Captain 3",
    "Gate 2 2",
    "Friends in Low Places 2",
    "Proud 1 weakness",
    "Gate 2",
    "Gate 2",
  ]);

  for (const [page, tab] of [
    [west, "Stage"],
    [west, "Story"],
    [west, "Ledger"],
    [north, "Story"],
  ] as const) {
    const window = await openTableWindow(page, tab);
    if (page === west && tab === "Story") await button(window, "Edit The Gatekeeper").click();
    await enterInEach(window);
  }
  for (const page of [north, west]) await closeWindow(page.getByRole("dialog", { name: "The Table" }));

  await move(north, { type: "openConflict" });
  await enterInEach(card(west));
  await enterInEach(card(north));
  await enterInEach(card(north));
  await queueFaces(north, 6);
  await queueFaces(west, 1);
  await move(west, { type: "bid", force: 0 });
  await move(north, { type: "bid", force: 0, roll: true });
  await move(west, { type: "roll" });
  await enterInEach(card(north));
  await move(north, { type: "press" });
  await enterInEach(card(west));
  await move(west, { type: "giveIn" });

  const owner = { id: `Actor.${actorId("North")}`, name: "Gate 2" };
  await move(north, { type: "relate", traits: [{ name: "Sea Captain", rating: 3, owner }] });
  await enterInEach(card(west));
  await move(north, { type: "callFortune" });
  await enterInEach(card(north));
  await move(west, { type: "dropQuestion" });

  await move(west, { type: "startFlow" });
  await move(west, { type: "chooseActive", seat: idOf("North") });
  await north.evaluate(() =>
    game.user.character.items
      .find(({ system }) => system.slot === 0)
      .delete()
      .then(() => {}),
  );
  await queueFaces(north, 2, 2, 2, 2);
  await move(north, { type: "rollFlow" });
  await enterInEach(card(north));
  await move(north, { type: "pass", split: [0, 0] });
  for (const seat of [idOf("East"), idOf("South")]) {
    await move(west, { type: "markAway", seat });
    await play(west, { type: "pass" }, { as: seat });
  }
  await enterInEach(card(west));
  await move(west, { type: "updateScene", end: true });
  await move(west, { type: "endSession" });
  await enterInEach(card(north));
  expect(tried.size).toBeGreaterThan(28);
});
