import {
  expectDisabled,
  atStage,
  bid,
  chip,
  cite,
  countClicks,
  faces,
  field,
  intend,
  joinAll,
  largestMessage,
  looksRight,
  makeUp,
  more,
  offer,
  openMore,
  press,
  result,
  roll,
  westNarrates,
  wound,
} from "./support/cards.ts";
import {
  agreed,
  button,
  card,
  idOf,
  openOwnSheet,
  openTableWindow,
  poolsOf,
  readyWorld,
  submit,
  tableOf,
} from "./support/game.ts";
import { expect, notifications, reload, test, chatInput, typedChat } from "./support/index.ts";

test.use({ seed: readyWorld(), generation: 13 });

test.describe("V14", () => {
  test.use({ generation: 14 });

  test("four players and no Gamemaster play both worked examples", async ({ join, table }) => {
    test.slow();
    const [a, b, c, d] = await joinAll(join);

    await offer(await openOwnSheet(a), "Sea Captain").click();
    await cite(a, "Duellist", "Proud");
    await expect(chip(card(d), "Proud")).toContainText("hinders");
    await looksRight(a);
    await intend(a, "Talk my way through the gate");
    await cite(d, "Heard It All Before");
    await intend(d, "Keep the gate shut");

    await expect(field(a, "Force")).toHaveValue("5");
    await expect(card(a)).toContainText("67.7% to win against force 4");
    await bid(d);
    await expect(card(a)).toContainText(/67.7% to win[^]*for 5 points/);
    await expect(card(a)).toContainText("One more force: 81.3%, for 2 more points.");
    await press(a, "Force: one more");
    await expect(card(a)).toContainText(/81.3% to win[^]*for 7 points/);
    await looksRight(a);
    await roll(a, "Bid and roll", 2);
    await expect(card(b)).toContainText("Waiting for West.");
    await roll(d, "Roll", 4);
    await expect(card(b)).toContainText("A tie. Roll again.");
    expect(await faces(card(b))).toEqual([2, 4]);
    await looksRight(a);
    await roll(a, "Roll", 1);
    await roll(d, "Roll", 6);
    await expect(card(c)).toContainText(/ wins the round\s+Damage: 3\./);
    await wound(d, "Rattled");
    await looksRight(d);
    await press(d, "Force 1 wound");
    await expect(field(a, "Points")).toHaveValue("1");
    await press(a, "Soak and go on");

    await intend(a);
    await intend(d);
    await expect(card(a)).toContainText("Your traits allow 4 force");
    await bid(a);
    await field(d, "Force").fill("3");
    await roll(d, "Bid and roll", 2);
    await roll(a, "Roll", 5);
    await press(a, "Force no wound");
    await press(d, "Give in");
    await expect(result(b)).toContainText("Odile Marrow wins the conflict.");
    await expect(result(b)).toContainText("A tie, with dice of 2 and 4.");
    await expect(result(b).getByText("Keep the gate shut")).toHaveCount(1);
    await expect(b.locator("#chat .message:visible")).toHaveCount(1);
    expect(poolsOf(await agreed(a, b, c, d))).toEqual({ North: 14, East: 20, South: 20, West: 16 });
    await looksRight(b);

    await button(await openTableWindow(d), "Next scene").click();
    await expect.poll(async () => (await tableOf(b)).narrator).toBe(idOf("North"));
    await offer(await openOwnSheet(b), "Acrobat").click();
    await cite(b, "Too Curious");
    await press(b, "Count Too Curious as helping");
    for (const ally of [c, d]) await button(card(ally), "Join this side").first().click();
    await cite(c, "Absent-Minded");
    await cite(d, "Knight Errant");
    await makeUp(a, "The Mob: Furious 3, Many 2, Torches 1");
    for (const page of [a, b, c, d]) await intend(page, page === a ? "Drive them into the sea" : "Reach the boats");

    await expect(card(a)).toContainText("for 3 points");
    await bid(a, 7);
    await expect(field(c, "Force")).toHaveValue("-1");
    await expect(card(c)).toContainText("for 0 points");
    await bid(c);
    await bid(d, 2);
    await roll(b, "Bid and roll", 3);
    await roll(a, "Roll", 5);
    await expect(card(d).locator(".ot-sum b")).toHaveText(["8", "13"]);
    await press(a, "Force no wound");
    await field(c, "Points").fill("3");
    await press(c, "Offer my share");
    await expect(card(b)).toContainText("Offers to soak 3, with 3 points");
    await wound(b, "Singed", "Good (2)");
    await expect(card(b)).toContainText("Covers 5 of 5");
    await looksRight(b);
    await press(b, "Soak and go on");

    for (const page of [a, b, c, d]) await intend(page);
    await bid(a, 6);
    await bid(c, 0);
    await bid(d, 4);
    await field(b, "Force").fill("3");
    await expect(card(b)).toContainText("for 5 points");
    await roll(b, "Bid and roll", 6);
    await roll(a, "Roll", 1);
    await wound(b, "Scattered", "Good (4)");
    await press(b, "Force 1 wound");
    await press(a, "Give in");
    await expect(result(c)).toContainText("Pip Farthing wins the conflict, with Doctor Amara Quill, Sir Bram Oxley.");
    const end = await agreed(a, b, c, d);
    expect(poolsOf(end)).toEqual({ North: 11, East: 16, South: 18, West: 13 });
    expect(end.wounds.map(({ name, bearer }) => `${bearer.name}: ${name}`)).toEqual([
      "Odile Marrow: Rattled",
      "Pip Farthing: Singed",
      "The Mob: Scattered",
    ]);
    await looksRight(c);
    expect(largestMessage(table)).toBeLessThan(4096);
    expect((await Promise.all([a, b, c, d].map(notifications))).flat()).toEqual([]);
  });
});

test("a one-round conflict takes eight clicks and no dialog", async ({ join }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  const sheet = await openOwnSheet(north);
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
  await offer(await openOwnSheet(north), "Sea Captain").click();
  await chatInput(north).fill("One moment");
  release();
  await expect(chip(card(north), "Sea Captain")).toBeVisible();
  await north.keyboard.type(", please", { delay: 30 });
  await expect.poll(() => typedChat(north)).toBe("One moment, please");
});

test("actor opposes actor while the narrator rules on traits, and it ends by agreement or is cancelled", async ({
  join,
}) => {
  const [north, east, west] = await joinAll(join, ["North", "East", "West"]);
  const sheet = await openOwnSheet(north);
  await offer(sheet, "Sea Captain").click();
  await expect(field(north, /^What do you want/)).toBeFocused();
  await chip(sheet, "Duellist").dragTo(card(north));
  await expect(card(north).locator(".ot-side").first()).toContainText("Duellist");
  await button(card(east), "Join this side").last().click();
  await more(west, "Step out");
  await cite(east, "Thief");
  await intend(north, "Keep the map");
  await intend(east, "Lift the map");

  for (const text of ["", "abc", "-1", "2.5", "99999"]) {
    await field(north, "Force").fill(text);
    await expect(card(north)).toContainText("Force must be a whole number from 0 to 13.");
    await expectDisabled(button(card(north), "Bid"), "Force must be a whole number");
  }
  await bid(north, 6);
  await press(west, "Count Duellist as hindering");
  await expect(card(north)).toContainText("Your traits allow 2 force");
  await expect(button(card(north), "Withdraw Duellist")).toHaveCount(0);
  expect(poolsOf(await tableOf(north)).North).toBe(20);
  await bid(north, 2);
  await roll(east, "Bid and roll", 4);
  await roll(north, "Roll", 2);
  await wound(east, "Empty Pockets");
  await press(east, "Force 1 wound");
  await press(north, "Go on");

  await more(north, "End by agreement");
  await expect(card(west)).toContainText("North proposes to end by agreement.");
  await looksRight(east);
  await press(east, "Agree");
  await expect(result(west)).toContainText("The conflict ends by agreement.");
  expect(poolsOf(await agreed(north, east, west))).toMatchObject({ North: 19, East: 18, West: 20 });

  await button(await openTableWindow(west), "Undo").click();
  await expect(result(north)).toContainText("West undid an action.");
  await more(east, "Cancel the conflict");
  await expect(card(north)).toContainText("East proposes to cancel.");
  await press(north, "Agree");
  await expect(result(west)).toContainText("The conflict is cancelled.");
  const end = await agreed(north, east, west);
  expect([poolsOf(end), end.wounds]).toMatchObject([{ North: 20, East: 20 }, []]);
  await looksRight(north);
});

test("only an absent seat can be acted for, unless by a Gamemaster, and the record says so", async ({ join }) => {
  const [north, gm] = await joinAll(join, ["North", "Gamemaster"]);
  await offer(await openOwnSheet(north), "Sea Captain").click();
  await intend(north, "Get past");
  await openMore(north);
  await expect(button(card(north), "Act for West")).toHaveCount(0);
  expect(await submit(north, { type: "intend", text: "I yield" }, { as: idOf("West") })).toMatchObject({
    refusal: { code: "notAway" },
  });

  await more(gm, "Act for West");
  await cite(gm, "Big Ring of Keys");
  await intend(gm, "Hold the gate");
  await press(gm, "Stop");
  await bid(north);

  await more(north, "Mark West away");
  await expect(result(gm)).toContainText("West is away.");
  await press(north, "Act for West");
  await expect(card(north)).toContainText("You are acting for West.");
  await roll(north, "Bid and roll", 1);
  await expect(card(north).locator(".ot-die[data-face]")).toHaveCount(1);
  await press(north, "Stop");
  await roll(north, "Roll", 6);
  await press(north, "Force no wound");

  const west = await join("West");
  await press(west, "Give in");
  await expect(result(gm)).toContainText("Gamemaster acted for West. North acted for West.", { useInnerText: true });
  expect(await submit(north, { type: "nextScene" }, { as: idOf("West") })).toMatchObject({
    refusal: { code: "notAway" },
  });
});

test.describe("house rules", () => {
  test.use({ seed: westNarrates({ sealed: true, soakLimit: true }) });

  test("bids stay sealed, reopen after a lost browser, and each rating soaks once", async ({ join, table }) => {
    let north = await join("North");
    const west = await join("West");
    await offer(await openOwnSheet(north), "Sea Captain").click();
    await makeUp(west, "The Storm: Howling 3, Black as Pitch 3");
    await intend(north, "Make port");
    await intend(west, "Wreck them");
    await bid(north, 3, "Seal my bid");
    await expect(card(west)).toContainText("sealed");
    expect(JSON.stringify(table.documents("JournalEntry"))).not.toContain("force");
    expect(JSON.stringify(table.documents("ChatMessage"))).not.toContain("force");
    expect(poolsOf(await tableOf(west)).North).toBe(20);

    await north.context().close();
    await bid(west, 5, "Seal my bid");
    north = await join("North");
    await expect(card(north)).toContainText("reopen the bidding");
    await looksRight(north);
    await more(north, "Reopen the bidding");
    await expect(result(west)).toContainText("The bidding is reopened.");
    expect(poolsOf(await agreed(north, west))).toMatchObject({ North: 20, West: 20 });

    await bid(north, 1, "Seal my bid");
    await reload(north);
    await bid(west, 4, "Seal my bid");
    await expect(card(west)).toContainText("force +1");
    await roll(north, "Roll", 1);
    await roll(west, "Roll", 6);
    await press(west, "Force no wound");

    await wound(north, "Broken Mast", "Great (4)");
    await wound(north, "Soaked");
    const ratings = card(north).getByRole("combobox", { name: "Rating" }).last().locator("option");
    await expect(ratings).toHaveText(["Good (2)", "Average (1)"]);
    await expect(field(north, "Points")).toHaveValue("2");
    await field(north, "Points").fill("1");
    await expectDisabled(button(card(north), "Soak and go on"), "this is 1 short");
    await press(north, "Points: one more");
    await press(north, "Soak and go on");
    await atStage(west, "intention");
    await expect(card(north).locator('[data-as="wound"]')).toHaveCount(2);
    expect(poolsOf(await agreed(north, west))).toMatchObject({ North: 17, West: 16 });
  });
});
