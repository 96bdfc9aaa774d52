// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { readFileSync } from "node:fs";
import {
  agreed,
  card,
  joinAll,
  openTable,
  openTableWindow,
  play,
  queueFaces,
  records,
  showOwnSheet,
  submit,
  tableOf,
  told,
} from "../support/screens.ts";
import { idOf, readyWorld, westNarrates } from "../support/seeds.ts";
import {
  atStage,
  bid,
  button,
  chip,
  cite,
  enter,
  expectDisabled,
  faces,
  field,
  intend,
  makeUp,
  more,
  offer,
  openMore,
  poolsOf,
  press,
  result,
  roll,
  wound,
} from "../support/steps.ts";

test("four players and no Gamemaster play both worked examples", async () => {
  const { join } = openTable(readyWorld());
  const [a, b, c, d] = await joinAll(join);

  await offer(await showOwnSheet(a), "Sea Captain").click();
  await cite(a, "Duellist", "Proud");
  await expect(chip(card(d), "Proud")).toContainText("hinders");
  await intend(a, "Talk my way through the gate");
  await cite(d, "Heard It All Before");
  await intend(d, "Keep the gate shut");

  await expect(field(card(a), "Force")).toHaveValue("5");
  await expect(card(a)).toContainText("67.7% to win against force 4");
  await bid(d);
  await expect(card(a)).toContainText(/67.7% to win[^]*for 5 points/);
  await expect(card(a)).toContainText("One more force: 81.3%, for 2 more points.");
  await press(a, "Force: one more");
  await expect(card(a)).toContainText(/81.3% to win[^]*for 7 points/);
  await roll(a, "Bid and roll", 2);
  await expect(card(b)).toContainText("Waiting for West.");
  await roll(d, "Roll", 4);
  await expect(card(b)).toContainText("A tie. Roll again.");
  expect(faces(card(b))).toEqual([2, 4]);
  await roll(a, "Roll", 1);
  await roll(d, "Roll", 6);
  await expect(card(c)).toContainText(/ wins the round\s+Damage: 3\./);
  await wound(d, "Rattled");
  await press(d, "Force 1 wound");
  await expect(field(card(a), "Points")).toHaveValue("1");
  await press(a, "Soak and go on");

  await intend(a);
  await intend(d);
  await expect(card(a)).toContainText("Your traits allow 4 force");
  await bid(a);
  await field(card(d), "Force").fill("3");
  await roll(d, "Bid and roll", 2);
  await roll(a, "Roll", 5);
  await press(a, "Force no wound");
  await press(d, "Give in");
  await expect(result(b)).toContainText("Odile Marrow wins the conflict.");
  await expect(result(b)).toContainText("A tie, with dice of 2 and 4.");
  await expect(result(b).getByText("Keep the gate shut")).toHaveCount(1);
  await expect(records(b)).toHaveCount(1);
  expect(poolsOf(agreed(a, b, c, d))).toEqual({ North: 14, East: 20, South: 20, West: 16 });

  await button(await openTableWindow(d), "Next scene").click();
  expect(tableOf(b).narrator).toBe(idOf("North"));
  await offer(await showOwnSheet(b), "Acrobat").click();
  await cite(b, "Too Curious");
  await press(b, "Count Too Curious as helping");
  for (const ally of [c, d]) await button(card(ally), "Join this side").first().click();
  await cite(c, "Absent-Minded");
  await cite(d, "Knight Errant");
  await makeUp(a, "The Mob: Furious 3, Many 2, Torches 1");
  for (const page of [a, b, c, d]) await intend(page, page === a ? "Drive them into the sea" : "Reach the boats");

  await expect(card(a)).toContainText("for 3 points");
  await bid(a, 7);
  await expect(field(card(c), "Force")).toHaveValue("-1");
  await expect(card(c)).toContainText("for 0 points");
  await bid(c);
  await bid(d, 2);
  await roll(b, "Bid and roll", 3);
  await roll(a, "Roll", 5);
  await expect(card(d).locator(".ot-sum b")).toHaveText(["8", "13"]);
  await press(a, "Force no wound");
  await field(card(c), "Points").fill("3");
  await press(c, "Offer my share");
  await expect(card(b)).toContainText("Offers to soak 3, with 3 points");
  await wound(b, "Singed", "Good (2)");
  await expect(card(b)).toContainText("Covers 5 of 5");
  await press(b, "Soak and go on");

  for (const page of [a, b, c, d]) await intend(page);
  await bid(a, 6);
  await bid(c, 0);
  await bid(d, 4);
  await field(card(b), "Force").fill("3");
  await expect(card(b)).toContainText("for 5 points");
  await roll(b, "Bid and roll", 6);
  await roll(a, "Roll", 1);
  await wound(b, "Scattered", "Good (4)");
  await press(b, "Force 1 wound");
  await press(a, "Give in");
  await expect(result(c)).toContainText("Pip Farthing wins the conflict, with Doctor Amara Quill, Sir Bram Oxley.");
  const end = agreed(a, b, c, d);
  expect(poolsOf(end)).toEqual({ North: 11, East: 16, South: 18, West: 13 });
  expect(end.wounds.map(({ name, bearer }) => `${bearer.name}: ${name}`)).toEqual([
    "Odile Marrow: Rattled",
    "Pip Farthing: Singed",
    "The Mob: Scattered",
  ]);
  expect([a, b, c, d].flatMap((page) => told(page))).toEqual([]);
});

test("actor opposes actor while the narrator rules on traits, and it ends by agreement or is cancelled", async () => {
  const { join } = openTable(readyWorld());
  const [north, east, west] = await joinAll(join, ["North", "East", "West"]);
  const sheet = await showOwnSheet(north);
  await offer(sheet, "Sea Captain").click();
  await offer(sheet, "Duellist").click();
  await expect(card(north).locator(".ot-side").first()).toContainText("Duellist");
  await button(card(east), "Join this side").last().click();
  await more(west, "Step out");
  await cite(east, "Thief");
  await intend(north, "Keep the map");
  await intend(east, "Lift the map");

  for (const text of ["", "abc", "-1", "2.5", "99999"]) {
    await field(card(north), "Force").fill(text);
    await expect(card(north)).toContainText("Force must be a whole number from 0 to 13.");
    await expectDisabled(north, button(card(north), "Bid"), "Force must be a whole number");
  }
  await bid(north, 6);
  await press(west, "Count Duellist as hindering");
  await expect(card(north)).toContainText("Your traits allow 2 force");
  await expect(button(card(north), "Withdraw Duellist")).toHaveCount(0);
  expect(poolsOf(tableOf(north)).North).toBe(20);
  await bid(north, 2);
  await roll(east, "Bid and roll", 4);
  await roll(north, "Roll", 2);
  await wound(east, "Empty Pockets");
  await press(east, "Force 1 wound");
  await press(north, "Go on");

  await more(north, "End by agreement");
  await expect(card(west)).toContainText("North proposes to end by agreement.");
  await press(east, "Agree");
  await expect(result(west)).toContainText("The conflict ends by agreement.");
  expect(poolsOf(agreed(north, east, west))).toMatchObject({ North: 19, East: 18, West: 20 });

  await button(await openTableWindow(west), "Undo").click();
  await expect(result(north)).toContainText("West undid an action.");
  await more(east, "Cancel the conflict");
  await expect(card(north)).toContainText("East proposes to cancel.");
  await press(north, "Agree");
  await expect(result(west)).toContainText("The conflict is cancelled.");
  const end = agreed(north, east, west);
  expect([poolsOf(end), end.wounds]).toMatchObject([{ North: 20, East: 20 }, []]);
});

test("only an absent seat can be acted for, unless by a Gamemaster, and the record says so", async () => {
  const { join } = openTable(readyWorld());
  const [north, gm] = await joinAll(join, ["North", "Gamemaster"]);
  await offer(await showOwnSheet(north), "Sea Captain").click();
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
  await expect(card(north)).not.toContainText("You are acting for West.");
  await roll(north, "Roll", 6);
  await press(north, "Force no wound");

  const west = await join("West");
  await press(west, "Give in");
  await expect(result(gm)).toContainText(/Gamemaster acted for West\.\s*North acted for West\./);
  expect(await submit(north, { type: "nextScene" }, { as: idOf("West") })).toMatchObject({
    refusal: { code: "notAway" },
  });
});

test("bids stay sealed, reopen after a lost browser, and each rating soaks once", async () => {
  const { join, world } = openTable(westNarrates({ sealed: true, soakLimit: true }));
  let north = await join("North");
  const west = await join("West");
  await offer(await showOwnSheet(north), "Sea Captain").click();
  await makeUp(west, "The Storm: Howling 3, Black as Pitch 3");
  await intend(north, "Make port");
  await intend(west, "Wreck them");
  await bid(north, 3, "Seal my bid");
  await expect(card(west)).toContainText("sealed");
  expect(JSON.stringify(world.data.journals)).not.toContain("force");
  expect(JSON.stringify(world.data.messages)).not.toContain("force");
  expect(poolsOf(tableOf(west)).North).toBe(20);

  north.close();
  await bid(west, 5, "Seal my bid");
  north = await join("North");
  await expect(card(north)).toContainText("reopen the bidding");
  await press(north, "Reopen the bidding");
  await expect(result(west)).toContainText("The bidding is reopened.");
  expect(poolsOf(agreed(north, west))).toMatchObject({ North: 20, West: 20 });

  await bid(north, 1, "Seal my bid");
  north = await north.reload();
  await bid(west, 4, "Seal my bid");
  await expect(card(west)).toContainText("force +1");
  await roll(north, "Roll", 1);
  await roll(west, "Roll", 6);
  await press(west, "Force no wound");

  await wound(north, "Broken Mast", "Great (4)");
  await wound(north, "Soaked");
  const ratings = card(north).getByRole("combobox", { name: "Rating" }).last().locator("option");
  await expect(ratings).toHaveText(["Good (2)", "Average (1)"]);
  await expect(field(card(north), "Points")).toHaveValue("2");
  await field(card(north), "Points").fill("1");
  await expectDisabled(north, button(card(north), "Soak and go on"), "this is 1 short");
  await press(north, "Points: one more");
  await press(north, "Soak and go on");
  await atStage(west, "intention");
  await expect(card(north).locator('[data-as="wound"]')).toHaveCount(2);
  expect(poolsOf(agreed(north, west))).toMatchObject({ North: 17, West: 16 });
});

const limp = { id: "limp", name: "Limping", rating: 2, bearer: { id: "Actor.actorNorth000000", name: "Odile Marrow" } };
const fortuneWorld = () => westNarrates({ rulesets: ["fortune"] }, { wounds: [limp] });

test("wounds stand against a caller, traits are struck, and an empty pool is not rolled", async () => {
  const { join } = openTable(fortuneWorld());
  const [north, west] = await joinAll(join, ["North", "West"]);
  await offer(await showOwnSheet(north), "Duellist").click();
  await expect(card(north)).toContainText("87.5% to narrate");
  await cite(west, "Limping");
  await expect(card(north)).toContainText("Karma is even");
  await expect(card(north)).toContainText("50% to narrate");
  await expect(button(card(north), "Withdraw Limping")).toHaveCount(0);
  await expect(button(card(west), /^It (succeeds|fails)$/)).toHaveCount(2);

  await press(west, "Strike Duellist");
  await expect(chip(card(north), "Duellist")).toContainText("struck");
  await expect(card(north)).toContainText("12.5% to narrate");
  await press(west, "Allow Duellist");
  await press(west, "Strike Limping");
  await expect(card(north)).toContainText("87.5% to narrate");

  await press(north, "Call for Fortune");
  await roll(north, "Roll 3 dice", 2, 4, 6);
  await expect(card(north)).toContainText("West narrates the outcome.");
  await more(north, "Undo");
  await expect(result(west)).toContainText("North took back a roll.");
  await roll(north, "Roll 3 dice", 2, 2, 2);
  await atStage(north, "narration");

  await more(north, "Mark West away");
  await press(north, "Act for West");
  await press(north, "It succeeds");
  await expect(result(west)).toContainText("Karma: 2 against 0.");
  await expect(result(west)).toContainText("North acted for West.");
  const chat = [...records(north).all(), ...records(north).locator("[aria-label]").all()];
  const words = chat.map((each) => each.getAttribute("aria-label") ?? each.textContent);
  expect(words.join(" ")).not.toMatch(/conflict|points?\b|\bforce|\bbid|Great|Good|Average|Flow|option/i);
});

test("player opposes player, and tied callers roll off in view of all", async () => {
  const { join } = openTable(fortuneWorld());
  const [north, east, west] = await joinAll(join, ["North", "East", "West"]);
  await offer(await showOwnSheet(north), "Duellist").click();
  await button(card(east), "Join this side").last().click();
  await cite(east, "Thief");
  await expect(card(west)).toContainText("Karma is against the attempt.");
  await expect(card(west).locator(".ot-balance > p > b")).toHaveText(["2", "3"]);
  await press(north, "Call for Fortune");
  await expect(button(card(west), "Roll 3 dice")).toBeVisible();
  await expect(card(west)).toContainText("3 dice · 34.4%");

  await press(east, "Call for Fortune");
  await expect(card(west)).toContainText("Waiting for North and East.");
  await roll(north, "Roll 3 dice", 1, 3, 2);
  await expect(card(east).locator(".ot-die[data-face]")).toHaveCount(3);
  await expect(offer(card(east), "Acrobat")).toHaveCount(0);
  await roll(east, "Roll 4 dice", 5, 5, 2, 2, 4, 4, 1, 6);
  await expect(card(west)).toContainText("East narrates the outcome.");
  expect(faces(card(west).locator(".ot-roll-off"))).toEqual([4, 4, 1, 6]);
  await press(east, "It fails");
  await expect(result(north)).toContainText("after a roll-off: North 4, East 4 → North 1, East 6.");
  agreed(north, east, west);
});

test("players in two languages share one card, each reading their own", async () => {
  const { join } = openTable(westNarrates());
  const [de, ja] = ["de", "ja"].map((language) => JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).ORBIT);
  const north = await join("North", { language: "de" });
  const west = await join("West", { language: "ja" });

  await offer(await showOwnSheet(north), "Sea Captain").click();
  await enter(field(card(west), ja.card.makeUp), `衛兵：警戒（${ja.rating.orbit[2]}）`);
  await expect(card(north)).toContainText("警戒");
  await enter(field(card(north), de.conflict.intention), "Durchs Tor");
  await enter(field(card(west), ja.conflict.intention), "門を守る");
  await expect(card(north)).toContainText("erlauben 4 Kraft");
  await expect(card(west)).toContainText("力2まで");
  queueFaces(north, 6);
  queueFaces(west, 1);
  await press(north, de.conflict.bid);
  await press(west, ja.conflict.bidAndRoll);
  await press(north, de.conflict.roll);
  await press(north, de.conflict.spare);
  await press(west, ja.conflict.giveIn);

  await expect(result(north)).toContainText("Odile Marrow gewinnt den Konflikt.");
  await expect(result(west)).toContainText("Odile Marrowが対決に勝利。");
  for (const page of [north, west]) await expect(result(page)).toContainText(/Durchs Tor.*門を守る/s);
});

test("one evening mixes all three rulesets and ends on the reward vote", async () => {
  const { join } = openTable(westNarrates());
  let north = await join("North");
  const [east, south, west] = await joinAll(join, ["East", "South", "West"]);
  const window = await openTableWindow(west);

  await window.getByRole("textbox", { name: /^What (happens|does)/ }).fill("Slip past the watch");
  await button(window, "Ask Karma").click();
  await button(card(east), "Join this side").first().click();
  await cite(east, "Acrobat");
  await makeUp(west, "The Watch: Wide Awake 3");
  await expect(card(east)).toContainText("Karma is against the attempt.");
  await more(east, "Raise to a conflict");
  await atStage(east, "intention");
  await expect(field(card(east), /^What do you want/)).toHaveValue("Slip past the watch");
  await expect(chip(card(east), "Wide Awake")).toBeVisible();
  await intend(west, "Catch the thief");
  await bid(east);
  await roll(west, "Bid and roll", 3);
  await roll(east, "Roll", 1);
  await wound(west, "Twisted Ankle");
  await press(west, "Force 1 wound");
  await press(east, "Give in");
  await expect(result(north)).toContainText(/wins the conflict\./);

  await button(window, "Start a Flow").click();
  await press(west, "South first");
  await roll(south, "Roll 4 dice", 2, 2, 2, 2);
  await press(south, "Pass");
  await expect(card(north)).toContainText("Your move.");
  await more(north, "Pause for a conflict");
  await atStage(west, "intention");
  await offer(await showOwnSheet(east), "Thief").click();
  await expect(card(west)).toContainText("Count a wound against Pip Farthing");
  await cite(west, "Twisted Ankle");
  await intend(north, "Hold them off");
  await intend(east, "Run");
  await intend(west, "Close in");
  await expect(card(east)).toContainText("Your traits allow 2 force");
  await more(north, "End by agreement");

  north = await north.reload();
  await press(north, /Lend a Hand/);
  await more(east, "Ask Karma");
  await cite(east, "Silver Tongue");
  await press(west, "It succeeds");
  await press(east, /Just the Thing/);
  await press(west, "End the Flow");
  await expect(result(south)).toContainText("The Flow ends.");

  await button(window, "End the session").click();
  await expect(button(card(north), "Vote for North")).toHaveCount(0);
  await enter(field(card(north), /^Say why/), "That fall");
  await press(north, "Vote for East");
  await press(south, "Vote for North");
  await press(south, "Vote for East");
  await enter(field(card(south), /^Say why/), "Took it well");
  await press(east, "Vote for West");
  await expect(card(east)).toContainText("Took it well");
  await expect(card(east)).toContainText("Waiting for West.");
  await expect(button(card(east), "Close and pay")).toHaveCount(0);
  await press(west, "Withhold my vote");
  await press(east, "Close and pay");

  await expect(result(north).locator("li")).toHaveText([
    "East earns 10 bonus points.",
    "North voted for East: “That fall”",
    "South voted for East: “Took it well”",
    "West earns 5 bonus points.",
    "East voted for West.",
    "West withheld their vote.",
  ]);
  expect(poolsOf(agreed(north, east, south, west))).toEqual({ North: 20, East: 29, South: 20, West: 23 });
  await expect(records(north).locator(".ot-title")).toHaveText([
    "Question",
    "Conflict",
    "Conflict",
    "Question",
    "Flow",
    "Reward",
  ]);
  expect([north, east, south, west].flatMap(told)).toEqual([]);
});

test("a lone player is always active, and the narrator can end the scene early", async () => {
  const { join } = openTable(westNarrates({ rulesets: ["flow"] }));
  const [north, west] = await joinAll(join, ["North", "West"]);
  for (const name of ["East", "South"]) await play(west, { type: "markAway", seat: idOf(name) });
  await play(west, { type: "startFlow", scene: "Alone in the dark" });
  await roll(north, "Roll 4 dice", 3, 3, 3, 3);
  for (const played of [1, 2]) {
    const before = card(north).locator(".ot-who").all().length;
    await card(north).locator(".ot-option", { hasText: "Lend a Hand" }).click();
    expect(card(north).locator(".ot-who").all(), `option ${played}`).toHaveLength(before + 1);
  }
  await press(west, "Next round");
  await expect(card(north)).toContainText("Round 2");
  await openMore(north);
  await expect(button(card(north), "Roll 4 dice")).toBeVisible();
  await expectDisabled(north, button(card(north), "Pass"), "That needs another player at the table.");
  await more(west, "End the Flow");
  await expect(records(north).getByText("The Flow ends.")).toHaveCount(1);
  await expect(card(north)).toHaveCount(0);
});

test("a Flow shows of a Limited character only the option that was triggered", async () => {
  const seed = readyWorld();
  seed.Actor[0].ownership = { default: 1, [idOf("North")]: 3 };
  const options = seed.Actor[0].items.filter(({ type }) => type === "option").map(({ name }) => name);
  const { join } = openTable(seed);
  const [east, west] = [await join("East"), await join("West")];
  const as = idOf("North");
  await play(west, { type: "startFlow" });
  await play(west, { type: "chooseActive", seat: as });
  await play(east, { type: "markAway", seat: as });
  await button(card(east), "Act for North").click();
  await play(east, { type: "rollFlow" }, { as });
  const choice = card(east).locator(".ot-option").first();
  await expect(choice).toContainText("(hidden)");
  const shared = seed.Actor.slice(1).flatMap(({ items }) => items.map(({ name }) => name));
  const page = (await east.element()).innerHTML;
  expect(options.filter((name) => !shared.includes(name) && page.includes(name))).toEqual([]);
  const slot = Number(choice.locator(".ot-slot").texts()[0]);
  await choice.click();
  await expect(card(west)).toContainText(options[slot]);
});
