// Worlds as each format stored them. Every release must open them, so a failure here is never fixed in the fixture.
// tests/unit/client/backups.test.ts plays their cards to the end.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { ARCHIVE, historyOf, pagesIn } from "./support/faults.ts";
import {
  card,
  expect,
  notifications,
  openOwnSheet,
  openTableWindow,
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
      const north = await join("North", { table });

      expect(await tableOf(north)).toMatchObject(expected);
      const sizes = await north.evaluate(() => [game.actors.size, game.messages.size, game.user.character.items.size]);
      const { Actor, ChatMessage } = stored.documents;
      expect(sizes).toEqual([Actor.length, ChatMessage.length, Actor[0].items.length]);
      await expect(records(north)).toHaveCount(
        ChatMessage.filter(({ system }) => system.record && JSON.parse(system.record).lines.length).length,
      );
      expect([table.writes, await notifications(north)]).toEqual([[], []]);
      return { table, north };
    });
  },
});

for (const format of [1, 2])
  test.describe(`format ${format}`, () => {
    test("a campaign opens whole", async ({ open }) => {
      const { table, north } = await open(format, "campaign");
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
      await historyOf(north, 1, "They get away", "bonus points");
      await historyOf(north, 2, "The Lighthouse", "A slip");

      await expect(card(north)).toBeVisible();
      const sheet = await openOwnSheet(north);
      for (const text of ["Sea Captain", "Limping", "Bark an Order"]) await expect(sheet).toContainText(text);
    });

    for (const [name, text] of [
      ["question", "Question"],
      ["vote", "The rope trick"],
    ])
      test(`a stored ${name} opens on its card`, async ({ open }) => {
        await expect(card((await open(format, name)).north)).toContainText(text);
      });
  });

test("format 2's playset, preparation, layers and packed chapters open", async ({ open }) => {
  const { north } = await open(2, "story");
  expect(await tableOf(north)).toMatchObject({ elements: { length: 59 }, preparation: [{ text: "She owes me." }] });
  const window = await openTableWindow(north);
  await window.getByLabel("Search everything").fill("for a cup");
  await window.getByText("for a cup").first().click();
  await expect(window.locator(".ot-story .ot-found")).toContainText("I ask The Salt Mother for a cup.");
});
