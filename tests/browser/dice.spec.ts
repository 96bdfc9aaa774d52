import {
  agreed,
  button,
  card,
  expect,
  play,
  poolsOf,
  queueFaces,
  readyWorld,
  records,
  reload,
  say,
  setDice3d,
  tableOf,
  test,
  thrownDice,
} from "./support/index.ts";
import { expectAccessible } from "./support/sheets.ts";

const messages = (page) => page.locator("#chat [data-message-id]");
const facesIn = (within) =>
  within.locator(".ot-die[data-face]").evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));

async function roll(page, command: string, ...faces: number[]) {
  const before = await messages(page).count();
  await queueFaces(page, ...faces);
  await say(page, command);
  await expect(messages(page)).toHaveCount(before + 1);
  return messages(page).nth(before);
}

/** North against West, with both bids in and no die rolled. */
async function upToTheRoll(north, west) {
  await play(north, { type: "openConflict", intention: "Pass" });
  await play(west, { type: "intend", text: "Stop her" });
  await play(west, { type: "bid", force: 0 });
  await play(north, { type: "bid", force: 1 });
  await agreed(north, west);
}

test.use({ seed: readyWorld() });

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("Private roll made public", async ({ join, table }) => {
      const pages = [await join("North"), await join("East"), await join("Gamemaster")];
      const [north] = pages;
      const visibility = north.getByLabel("Visibility");
      const seenBy = [];
      for (let index = 0; index < 4; index++) {
        await visibility.selectOption({ index });
        for (const command of ["/r 1d6", "/orbit roll 2", "/fortune roll 3 1", "/flow roll"])
          await roll(north, command);
        const [core, ...ours] = table.documents("ChatMessage").slice(-4);
        for (const { whisper, blind } of ours)
          expect({ whisper, blind }).toEqual({ whisper: core.whisper, blind: core.blind });
        const sees = [];
        for (const page of pages) {
          const shown = ({ _id }) => page.locator(`#chat [data-message-id="${_id}"] .message-content`);
          const visible = /\d/.test(await shown(core).innerText());
          sees.push(visible);
          for (const message of ours) {
            await expect(shown(message)).toContainText(visible ? "Formula" : "A private roll.");
            expect((await facesIn(shown(message))).length > 0).toBe(visible);
            if (!visible) expect(await shown(message).textContent()).not.toMatch(/\d/);
          }
        }
        seenBy.push(["North", "East", "GM"].filter((_, i) => sees[i]).join(" "));
      }
      expect(seenBy).toEqual(["North East GM", "North GM", "GM", "North"]);
    });

    test("3D dice spoil the result", async ({ join }) => {
      const [north, west] = [await join("North", { dice3d: true }), await join("West", { dice3d: true })];
      await upToTheRoll(north, west);
      for (const page of [north, west]) {
        await page.evaluate(() => {
          Hooks.on(
            "orbit-table.changed",
            () => (window.verdictAt ??= game.system.api.table().conflict?.effect ? Date.now() : undefined),
          );
        });
      }
      await queueFaces(north, 5);
      await queueFaces(west, 2);
      await button(card(north), "Roll").click();
      await expect(card(west).locator(".ot-die[data-face]")).toHaveCount(1);
      await button(card(west), "Roll").click();
      await button(card(north), "Force no wound").click();
      await button(card(west), "Give in").click();
      for (const page of [north, west]) {
        await expect(records(page).last()).toContainText("wins the conflict");
        const thrown = await thrownDice(page);
        expect(thrown.map(({ faces }) => faces)).toEqual([[5], [2]]);
        expect(thrown[1].start).toBeLessThan(await page.evaluate(() => verdictAt));
      }
      expect((await thrownDice(west))[1].end).toBeLessThanOrEqual(await west.evaluate(() => verdictAt));

      await expect(await roll(north, "/flow roll", 1, 2, 4, 6)).toBeVisible();
      expect((await thrownDice(north)).slice(2)).toMatchObject([{ faces: [1, 2, 4, 6], via: "message" }]);

      // The generations differ only in how the module is told to leave a finished card alone.
      if (generation === 13) return;
      await test.step("without the module nothing waits, even for a clock that has stopped", async () => {
        await setDice3d(north, false);
        await upToTheRoll(north, west);
        await north.evaluate(() => (window.setTimeout = () => 0));
        await play(north, { type: "roll" });
        expect(await thrownDice(north)).toHaveLength(3);
      });
    });
  });
}

test("Roll class lost", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  await expect(await roll(north, "/orbit roll -2", 5)).toContainText(/Force −2\s*3/);
  const fortune = await roll(north, "/fortune 4 vs 2", 1, 3, 4, 6, 5, 2);
  await expect(fortune).toContainText("1 odd die left");
  await expect(fortune.getByRole("img", { name: /odd but cancelled/ })).toHaveCount(1);
  await expect(await roll(north, "/fortune roll", 2)).toContainText(/No odd die left[^]*Nothing stands against it/);
  await expect((await roll(north, "/flow roll", 1, 2, 4, 6)).locator(".ot-splits > span")).toHaveText([
    "12",
    "25",
    "34",
  ]);
  await fortune.getByText("Formula").click();
  await expect(fortune).toContainText("4d6odd: 1 3 4 6 → 2");
  await expectAccessible(north, "#chat .ot-roll");

  await upToTheRoll(north, west);
  for (const [page, face] of [
    [north, 6],
    [west, 3],
  ] as const) {
    await queueFaces(page, face);
    await play(page, { type: "roll" });
  }
  await play(north, { type: "press" });
  await play(west, { type: "giveIn" });
  await expect(records(north).last()).toContainText("wins the conflict");

  const faces = await facesIn(north.locator("#chat"));
  await west.close();
  await north.goto("about:blank");
  await table.restart();
  const later = await join("East");
  // A reload would cut off the fetching of the rolls' templates, which the page reports as an error.
  await expect.poll(() => facesIn(later.locator("#chat"))).toEqual(faces);
  await reload(later);
  const rolls = await later.evaluate(() =>
    game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => `${roll.constructor.name} ${roll.total}`)),
  );
  expect(rolls).toEqual(["OrbitRoll 3", "FortuneRoll 1", "FortuneRoll 0", "FlowRoll 13", "OrbitRoll 7", "OrbitRoll 3"]);
  await expect.poll(() => facesIn(later.locator("#chat"))).toEqual(faces);
});

test("Physical dice", async ({ join }) => {
  const [north, west] = [await join("North", { manualDice: true }), await join("West", { manualDice: true })];
  const prompt = (page) => page.getByRole("dialog", { name: "Enter your dice" });
  async function enterFaces(page, ...faces: number[]) {
    for (const [i, face] of faces.entries())
      await prompt(page)
        .getByLabel(`Die ${i + 1}`)
        .fill(String(face));
    await button(prompt(page), "Use these faces").click();
  }
  await say(north, "/fortune roll 2 1");
  await enterFaces(north, 3, 5, 1);
  await expect.poll(() => facesIn(north.locator("#chat"))).toEqual([3, 5, 1]);

  await upToTheRoll(north, west);
  const pools = poolsOf(await tableOf(north));
  await button(card(west), "Roll").click();
  await expect(prompt(west)).toBeVisible();
  await button(card(north), "Roll").click();
  await enterFaces(north, 6);
  await expect.poll(() => facesIn(card(west))).toEqual([6]);
  await play(west, { type: "nameScene", title: "An open prompt holds nothing up" });

  await queueFaces(west, 2);
  await button(prompt(west), "Close window").click();
  await expect(card(north)).toContainText("wins the round");
  expect(await facesIn(card(north))).toEqual([6, 2]);
  expect(poolsOf(await agreed(north, west))).toEqual(pools);
});
