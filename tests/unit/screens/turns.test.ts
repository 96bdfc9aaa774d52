// @vitest-environment happy-dom
// Whatever a card or a turn waits for, the player whom it waits for is told so, and has the control.
import { expect, test } from "vitest";
import { triggerCommand } from "../../../src/ui/flow/ticked.ts";
import { settle } from "../support/locator.ts";
import {
  card,
  joinAll,
  openOwnSheet,
  openTable,
  openTableWindow,
  play,
  queueFaces,
  tableOf,
  told,
  type Page,
} from "../support/screens.ts";
import { idOf, readyWorld, westNarrates } from "../support/seeds.ts";
import { button, chip, cite, click, field, makeUp, more, offer, press, result, wound } from "../support/steps.ts";

/** The first of the actors opens a conflict against the narrator, and everyone states an intention. */
async function intentions(narrator: Page, lead: Page, ...allies: Page[]) {
  await play(lead, { type: "openConflict" });
  for (const ally of allies) await play(ally, { type: "join", side: 0 });
  for (const page of [narrator, lead, ...allies]) await play(page, { type: "intend", text: "Win" });
}

/** The actors lose the first round, and have 5 damage to soak. */
async function lostRound(narrator: Page, lead: Page, ...allies: Page[]) {
  await intentions(narrator, lead, ...allies);
  for (const page of [narrator, lead, ...allies]) await play(page, { type: "bid", force: 0 });
  queueFaces(lead, 1);
  queueFaces(narrator, 6);
  for (const page of [lead, narrator]) await play(page, { type: "roll" });
  await play(narrator, { type: "press" });
}

const northAndWest = (house = {}) => joinAll(openTable(westNarrates(house)).join, ["North", "West"]);
const moments = (page: Page) => tableOf(page).scene.moments.map(({ text }) => text);
const heard = (page: Page) => page.client.tab.announced;

test.each([
  ["cancelled", true],
  ["cancelled", false],
  ["agreed", true],
  ["agreed", false],
])("words for giving in are not sent when the conflict is %s (after a soak: %s)", async (ending, soaks) => {
  const [north, west] = await northAndWest();
  await lostRound(west, north);
  await field(card(north), /^If you give in/).fill("I slink away");
  if (soaks) await press(north, "Soak and go on");
  await play(west, { type: "proposeEnding", ending });
  if (ending === "agreed") await field(card(north), /^What happens/).fill("We shake hands");
  await press(north, "Agree");
  expect(moments(west)).toEqual(ending === "agreed" ? ["We shake hands"] : []);
  await expect(result(west)).not.toContainText("I slink away");
  await expect((await openTableWindow(north)).locator(".ot-unsent textarea")).toHaveValue("I slink away");
});

test("ending a Flow under More sends no update whose field has gone", async () => {
  const [north, west] = await northAndWest();
  for (const name of ["East", "South"]) await play(west, { type: "markAway", seat: idOf(name) });
  await play(west, { type: "startFlow" });
  queueFaces(north, 1, 1, 1, 1);
  await play(north, { type: "rollFlow" });
  await play(north, { type: "pass" });
  await field(card(west), /^How does the scene/).fill("The mast falls");
  await play(north, { type: "undo" });
  await more(west, "End the Flow");
  await expect(result(north)).toContainText("The Flow ends.");
  await expect(result(north)).not.toContainText("The mast falls");
});

test("nothing cites in Edit mode", async () => {
  const [north] = await northAndWest();
  const sheet = await openOwnSheet(north);
  await chip(sheet, "Duellist").locator("> :first-child").click();
  expect(tableOf(north).conflict).toBeNull();
  await button(sheet, "Edit").click();
  await offer(sheet, "Duellist").click();
  await expect(chip(card(north), "Duellist")).toHaveCount(1);
});

test("whoever covers for an offline narrator has an actor, and is offered to mark them away", async () => {
  const [north, east] = await joinAll(openTable(readyWorld()).join, ["North", "East"]);
  await openTableWindow(north);
  await click(north, "Narrate this scene");
  expect(tableOf(east).scene.actors).toEqual([idOf("East")]);
  await expect(result(east)).toContainText(/North narrates\.\s*East enters the scene\./);
  await click(north, "Mark West away");
  await click(north, "Next scene");
  expect(tableOf(east).narrator).toBe(idOf("North"));
  expect(tableOf(east).seats.filter(({ away }) => away)).toMatchObject([{ name: "West" }]);
});

test("an ally is told that they may offer, and their form shows the offer that stands", async () => {
  const [north, east, west] = await joinAll(openTable(westNarrates()).join, ["North", "East", "West"]);
  await lostRound(west, north, east);
  expect(heard(east)).toContain("You may offer North a share of the soak.");
  await wound(east, "Singed", "Good (2)");
  await field(card(east), "Points").fill("1");
  await press(east, "Offer my share");
  for (const page of [east, await east.load()]) {
    await expect(field(card(page), "Points")).toHaveValue("1");
    await expect(field(card(page), /^Name a wound/).first()).toHaveValue("Singed");
    await expect(card(page)).toContainText("Covers 3 of 5");
    await expect(button(card(page), "Offer my share")).toBeDisabled();
  }
  await field(card(east), "Points").fill("7");
  await expect(card(east)).toContainText("Covers 5 of 5");
  await field(card(east), /^Name a wound/)
    .first()
    .fill("");
  await press(east, "Offer my share");
  await expect(card(north)).toContainText("Offers to soak 7, with 7 points");
  await expect(card(north)).toContainText("Covers 5 of 5");
  await expect(field(card(east), /^Name a wound/)).toHaveValue("");
});

test("a proposal to end waits for the lead who must answer it", async () => {
  const [north, west] = await northAndWest();
  await intentions(west, north);
  await play(west, { type: "bid", force: 0 });
  await more(north, "End by agreement");
  await expect(card(west).locator(".ot-waiting")).toHaveText("Your move.");
  await expect(card(north).locator(".ot-waiting")).toHaveText("Waiting for West.");
  expect(heard(west)).toContain("Your move.");
  await press(west, "Decline");
  expect(heard(north)).toContain("Your move.");
  // The card was waiting for North already.
  await more(west, "Cancel the conflict");
  expect(heard(north)).toContain("agrees or declines");
});

test("a stand-in is never told to wait for themselves", async () => {
  const [north, west] = await northAndWest();
  await play(west, { type: "markAway", seat: idOf("West") });
  await play(north, { type: "openConflict" });
  await press(north, "Act for West");
  await expect(card(north)).not.toContainText("Waiting for North");
  await expect(button(card(north), "Make my own move")).toBeVisible();
  await press(north, "Ready");
  await expect(card(north)).not.toContainText("You are acting for West.");
  await press(north, "Ready");
  expect(tableOf(north).conflict.members).toMatchObject([{ ready: true }, { ready: true }]);
});

test("there are no odds until everyone has cited or bid, and Enter in Force bids", async () => {
  const [north, east, west] = await joinAll(openTable(westNarrates()).join, ["North", "East", "West"]);
  await intentions(west, north);
  await cite(north, "Sea Captain");
  for (const page of [north, east]) await expect(card(page)).not.toContainText("%");
  await expect(card(north).locator(".ot-balance > p > b")).toHaveText(["4", "?"]);
  await makeUp(west, "Guard: Alert 3");
  for (const page of [north, east]) await expect(card(page)).toContainText("50% to win");
  await field(card(north), "Force").fill("99");
  await field(card(north), "Force").press("Enter");
  expect(told(north).at(-1)).toMatch(/costs/);
  await field(card(north), "Force").fill("3");
  await field(card(north), "Force").press("Enter");
  expect(tableOf(west).conflict.members[0].bid.force).toBe(3);
});

test("a bid that was sealed on another device says so, and the bidding can be reopened", async () => {
  const [north, west] = await northAndWest({ sealed: true });
  await intentions(west, north);
  await press(north, "Seal my bid");
  north.close();
  await press(west, "Seal my bid");
  const phone = await north.load();
  await expect(card(phone)).toContainText("Your bid was sealed in another browser");
  await expect((await openTableWindow(phone)).locator(".ot-card .ot-waiting")).toContainText("Your move");
  await expect(phone).not.toContainText(/Buy force|force \+?0/);
  await press(phone, "Reopen the bidding");
  for (const page of [phone, west]) await expect(button(card(page), "Seal my bid")).toBeVisible();
  for (const page of [phone, west]) await press(page, "Seal my bid");
  await expect(card(phone).locator(".ot-status")).toHaveText(["force +0", "force +0"]);
  expect(heard(phone)).toMatch(/North bids for force 0.*West bids for force 0/);
});

test("a question shows its sides, which of them prevails, and whom a wound counts for", async () => {
  const [north, east, west] = await joinAll(openTable(westNarrates()).join, ["North", "East", "West"]);
  await play(north, { type: "ask", attempt: "Climb" });
  await play(east, { type: "takeSide", side: 0 });
  await makeUp(west, "Guard: Alert 1");
  const { id, name } = tableOf(west).elements.find((each) => each.name === "Guard");
  await play(west, { type: "inflict", name: "Lame", rating: 2, bearer: { id, name } });
  await cite(west, "Lame");
  await expect(chip(card(north), "Lame")).toContainText(/\+2\s+for the other side/);
  await press(north, "Call for Fortune");
  queueFaces(north, 2, 2, 2);
  await press(north, "Roll 3 dice");
  await press(west, "Roll 1 die");
  // The narrator tells it, and Karma favours the attempt.
  await expect(card(east).locator(".ot-side.ot-on")).toHaveAttribute("data-side", "0");
  await press(west, "It succeeds");
  await expect(result(east).locator(".ot-side-title")).toHaveText([
    "For the attempt ✓ Prevails",
    "Against the attempt",
  ]);
  await expect(result(east).locator(".ot-side.ot-on")).toContainText(/North[^]*East/);
});

test("an option's macro takes the only split that fits, or gives the true reason", async () => {
  const [north, west] = await northAndWest();
  async function macro(number: number) {
    const { host } = north.client;
    const accepted = host.send(triggerCommand(host, number));
    await settle();
    return (await accepted) || told(north).at(-1);
  }
  expect(await macro(1)).toBe("No Flow is open.");
  await play(west, { type: "startFlow" });
  await play(west, { type: "chooseActive", seat: idOf("North") });
  expect(await macro(1)).toBe("Roll the dice first.");
  // The splits are 1 and 2, which is ticked, 3 and 4, and 2 and 5.
  queueFaces(north, 1, 2, 4, 6);
  await play(north, { type: "rollFlow" });
  expect(await macro(0)).toBe("No split of these dice makes 0.");
  expect(await macro(4)).toBe(true);
  expect(tableOf(west).flow.split).toEqual([3, 4]);
  expect(await macro(4)).toMatch(/^You have already used 4/);
  expect(await macro(1)).toBe("The split is 3 and 4, so it does not offer 1.");
});
