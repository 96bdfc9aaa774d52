import {
  atStage,
  bid,
  chip,
  cite,
  countClicks,
  field,
  joinAll,
  largestMessage,
  looksRight,
  offer,
  press,
  result,
  roll,
  wound,
} from "./support/cards.ts";
import { firstTrait } from "./support/faults.ts";
import { agreed, card, idOf, showOwnSheet, play, poolsOf, readyWorld } from "./support/game.ts";
import { expect, notifications, queueFaces, test, chatInput, typedChat } from "./support/index.ts";

test.use({ seed: readyWorld(), generation: 13 });

test("a one-round conflict takes eight clicks and no dialog", async ({ join }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  const sheet = await showOwnSheet(north);
  const clicks = await countClicks(north, west);
  const type = async (page, text) => {
    await expect(field(page, /^What do you want/)).toBeFocused();
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };

  await chatInput(west).focus();
  await offer(sheet, "Sea Captain").click();
  await expect(field(north, /^What do you want/)).toBeFocused();
  await offer(sheet, "Duellist").click();
  await type(north, "Get past");
  await expect(card(west)).toContainText("Get past");
  await expect(chatInput(west)).toBeFocused();
  await cite(west, "Heard It All Before");
  await type(west, "Hold the gate");
  await bid(north);
  await roll(west, "Bid and roll", 1);
  await roll(north, "Roll", 5);
  await press(north, "Force no wound");
  await press(west, "Give in");

  await expect(result(north)).toContainText("Odile Marrow wins the round, 11 to 5.");
  expect(await clicks()).toBe(8);
  for (const page of [north, west]) await expect(page.locator("dialog")).toHaveCount(0);
  expect(poolsOf(await agreed(north, west))).toMatchObject({ North: 17, West: 18 });
});

test("a cite that lands late leaves the keyboard with a player who has started typing", async ({ join, table }) => {
  const north = await join("North");
  const release = table.hold("North");
  await offer(await showOwnSheet(north), "Sea Captain").click();
  await chatInput(north).fill("One moment");
  release();
  await expect(chip(card(north), "Sea Captain")).toBeVisible();
  await north.keyboard.type(", please", { delay: 30 });
  await expect.poll(() => typedChat(north)).toBe("One moment, please");
});

test.describe("V14", () => {
  test.use({ generation: 14 });

  test("each stage of a conflict fits its card, and axe finds nothing", async ({ join, table }) => {
    const [north, east, south, west] = await joinAll(join);
    const allies = [east, south];
    const looksRightAt = async (page, text: string | RegExp) => {
      await expect(card(page)).toContainText(text);
      await looksRight(page);
    };
    const throwDice = async (ours: number, theirs: number) => {
      for (const [page, face] of [
        [north, ours],
        [west, theirs],
      ] as const) {
        await queueFaces(page, face);
        await play(page, { type: "roll" });
      }
    };

    const sheet = await showOwnSheet(north);
    await offer(sheet, "Sea Captain").click();
    await expect(field(north, /^What do you want/)).toBeFocused();
    await chip(sheet, "Duellist").dragTo(card(north));
    await expect(card(north).locator(".ot-side").first()).toContainText("Duellist");
    await cite(north, "Proud");
    await looksRightAt(north, "hinders");

    // Two allies make the card, and the message that it ends as, as large as they get at a table of four.
    const mob = ["Furious", "Many", "Torches"].map((name) => ({ name, rating: 2, owner: { name: "The Mob" } }));
    await play(west, { type: "cite", traits: mob });
    for (const ally of allies) await play(ally, await firstTrait(ally));
    async function toBidding() {
      for (const page of [north, ...allies]) await play(page, { type: "intend", text: "Reach the boats" });
      await play(west, { type: "intend", text: "Drive them into the sea" });
      for (const ally of allies) await play(ally, { type: "bid", force: 0 });
      await play(west, { type: "bid", force: 4 });
    }
    await toBidding();
    await looksRightAt(north, "to win");
    await play(north, { type: "bid", force: 4 });
    await throwDice(1, 6);
    await wound(west, "Rattled", "Average (2)");
    await looksRightAt(west, "Force 1 wound");
    await press(west, "Force 1 wound");
    await expect(field(north, "Points")).toBeVisible();
    await play(east, { type: "offer", points: 1, wounds: [] });
    await wound(north, "Singed");
    await looksRightAt(north, "Offers to soak");
    await press(north, "Soak and go on");

    await atStage(west, "intention");
    await play(north, { type: "proposeEnding", ending: "agreed" });
    await looksRightAt(west, "North proposes to end by agreement.");
    await play(north, { type: "dropProposal" });
    await toBidding();
    await play(north, { type: "bid", force: 3 });
    await throwDice(6, 1);
    await play(north, {
      type: "press",
      wounds: [{ name: "Scattered", rating: 1, seat: idOf("West"), bearer: { name: "The Mob" } }],
    });
    await play(west, { type: "giveIn" });
    await expect(result(west)).toContainText("Odile Marrow wins the conflict, with");
    // The message of a card that has ended stays for as long as it holds the keyboard.
    await chatInput(east).focus();
    await expect(east.locator("#chat .message:visible")).toHaveCount(1);
    await looksRight(west);

    for (const ally of allies) await ally.close();
    await play(west, { type: "setHouse", house: { sealed: true } });
    await play(north, { type: "openConflict", intention: "Make port" });
    await play(west, { type: "intend", text: "Wreck them" });
    await bid(north, 1, "Seal my bid");
    await agreed(north, west);
    await north.evaluate(() => localStorage.clear());
    await bid(west, 0, "Seal my bid");
    await looksRightAt(north, "reopen the bidding");
    await play(north, { type: "reopenBidding" });
    for (const page of [north, west]) await bid(page, 0, "Seal my bid");
    await atStage(north, "execution");
    await throwDice(3, 3);
    await looksRightAt(north, "A tie. Roll again.");
    for (const page of [north, west]) await play(page, { type: "proposeEnding", ending: "cancelled" });
    await expect(result(north)).toContainText("The conflict is cancelled.");
    await looksRight(north);
    expect(largestMessage(table)).toBeLessThan(4096);
    expect((await Promise.all([north, west].map(notifications))).flat()).toEqual([]);
  });
});
