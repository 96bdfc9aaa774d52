// Worlds as each format stored them. Every release must open them, so a failure here is never fixed in the fixture.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { ARCHIVE, historyOf, inTurn, pagesIn } from "./support/faults.ts";
import {
  agreed,
  button,
  card,
  expect,
  idOf,
  notifications,
  openOwnSheet,
  poolsOf,
  queueFaces,
  records,
  tableOf,
  test as base,
} from "./support/index.ts";

const test = base.extend<{ open }>({
  async open({ openTable, join }, use, info) {
    await use(async (format: number, name: string) => {
      const file = new URL(`../fixtures/format-${format}/${name}.json`, import.meta.url);
      const { stored, expected } = JSON.parse(await readFile(file, "utf8"));
      const data = info.outputPath("world");
      await mkdir(data, { recursive: true });
      await writeFile(`${data}/world.jsonl`, `${JSON.stringify(stored)}\n`);
      const table = await openTable({ data });
      const [north, west] = [await join("North", { table }), await join("West", { table })];

      expect(await agreed(north, west)).toMatchObject(expected);
      const sizes = await north.evaluate(() => [game.actors.size, game.messages.size, game.user.character.items.size]);
      const { Actor, ChatMessage } = stored.documents;
      expect(sizes).toEqual([Actor.length, ChatMessage.length, Actor[0].items.length]);
      await expect(records(north)).toHaveCount(
        ChatMessage.filter(({ system }) => system.record && JSON.parse(system.record).lines.length).length,
      );
      expect([table.writes, await notifications(north)]).toEqual([[], []]);
      return { table, north, west };
    });
  },
});

for (const format of [1, 2])
  test.describe(`format ${format}`, () => {
    test("a campaign opens whole, and its conflict and Flow round can be finished", async ({ open }) => {
      const { table, north, west } = await open(format, "campaign");
      expect([table.documents("JournalEntry", ARCHIVE).length, pagesIn(table).length]).toEqual([1, 2]);
      const rolls = await north.evaluate(() =>
        game.messages
          .filter(({ type }) => type === "base")
          .map(({ rolls: [roll] }) => [
            roll.constructor.name,
            roll.dice.flatMap(({ results }) => results.map(({ result }) => result)),
          ]),
      );
      expect(rolls).toEqual([
        ["OrbitRoll", [4]],
        ["FortuneRoll", [1, 3, 2, 5]],
        ["FlowRoll", [1, 2, 4, 6]],
      ]);
      await expect(north.locator("#chat")).toContainText("The gate swings open");
      await expect(north.locator("#chat")).not.toContainText("ORBIT.");
      await historyOf(west, 1, "They get away", "bonus points");
      await historyOf(west, 2, "The Lighthouse", "A slip");

      await queueFaces(west, 1);
      await queueFaces(north, 6);
      await button(card(west), "Bid and roll").click();
      await button(card(north), "Roll").click();
      await button(card(north), "Force no wound").click();
      await button(card(west), "Give in").click();
      await expect(records(north).last()).toContainText("Light the lamp");
      const end = await inTurn(
        [north, { type: "trigger", number: 1, split: [1, 2] }],
        [north, { type: "trigger", number: 2 }],
        [west, { type: "updateScene", text: "The lamp burns", end: true }],
      );
      expect([end.conflict, end.flow]).toEqual([null, null]);
      const sheet = await openOwnSheet(north);
      for (const text of ["Sea Captain", "Limping", "Bark an Order"]) await expect(sheet).toContainText(text);
    });

    test("a stored question can be finished", async ({ open }) => {
      const { north, west } = await open(format, "question");
      await queueFaces(north, 1, 3, 5, 1);
      await queueFaces(west, 2, 4);
      await button(card(north), /^Roll \d/).click();
      await button(card(west), /^Roll \d/).click();
      await button(card(north), "It succeeds").click();
      await expect(records(west).last()).toContainText("Read the tide");
      expect((await agreed(north, west)).question).toBeNull();
    });

    test("a stored vote can be finished", async ({ open }) => {
      const { north, west } = await open(format, "vote");
      await expect(card(west)).toContainText("The rope trick");
      const end = await inTurn([west, { type: "vote", nominee: idOf("East") }], [west, { type: "closeVote" }]);
      expect([end.vote, poolsOf(end).East]).toEqual([null, 30]);
      await expect(records(north).last()).toContainText("Session 1 is over");
    });
  });

test("format 2's playset, preparation, layers and packed chapters open", async ({ open }) => {
  const { north } = await open(2, "story");
  expect(await tableOf(north)).toMatchObject({ elements: { length: 59 }, preparation: [{ text: "She owes me." }] });
  await north.evaluate(() => game.system.api.openTable());
  await button(north.locator(".ot-table"), "Recap").click();
  await north.getByRole("combobox", { name: "Session" }).selectOption({ label: "Session 1" });
  await expect(north.locator(".ot-recap")).toContainText("I ask The Salt Mother for a cup.");
});
