// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { readyTable } from "../../../scripts/ready-world.ts";
import { Locator } from "../support/locator.ts";
import {
  agreed,
  card,
  joinAll,
  openOwnSheet,
  openTable,
  openTableWindow,
  play,
  queueFaces,
  records,
  tableOf,
  tableWindow,
  told,
  type Page,
} from "../support/screens.ts";
import { readyWorld, seatedWorld, westNarrates } from "../support/seeds.ts";
import {
  book,
  button,
  click,
  downloaded,
  element,
  enter,
  field,
  HOSTILE,
  lines,
  story,
  tick,
  useTool,
  writer,
} from "../support/steps.ts";

const write = (page: Page, name: string | RegExp, text: string) => enter(field(tableWindow(page), name), text);
const choose = (within, name: string, label: string) =>
  within.getByRole("combobox", { name, exact: true }).selectOption(label);
const labelled = (page: Page, label: string | RegExp) => tableWindow(page).getByLabel(label);
const shown = (page: Page) => tableWindow(page).locator(".ot-element b");

test("four players play three scenes, and the book tells them", async () => {
  const { join } = openTable(seatedWorld());
  const pages = await joinAll(join);
  const [north] = pages;
  // At this end of chance, each suggestion brings a stranger.
  for (const { client } of pages) vi.spyOn(client.ports.chance, "random").mockReturnValue(0.999);
  for (const page of pages) await openTableWindow(page);
  queueFaces(north, 6, 1, 1, 1);
  await click(north, "Start a session");
  await click(north, "Start session 1");
  const titles = [];
  for (const number of [1, 2, 3]) {
    await expect(tableWindow(north).locator(".ot-hero")).toContainText(`Scene ${number}`);
    const { narrator, scene } = agreed(...pages);
    const [teller, hero] = [narrator, scene.spotlight].map((id) => pages.find(({ client }) => client.view.me === id));
    await click(teller, "Make it the scene");
    await expect(tableWindow(hero).locator(".ot-cast-list > .ot-cast-row").nth(1)).toBeVisible();
    const { elements, scene: framed } = tableOf(hero);
    const { name } = elements.find(({ id }) => id === framed.elements.at(-1));
    titles.push(framed.title);
    if (number === 1) {
      const line = writer(hero);
      await line.pressSequentially(`I hear out @${name.slice(0, 3)}`);
      await line.press("Enter");
      await line.pressSequentially("and promise nothing.");
      await line.press("Enter");
      await expect(lines(teller, "I hear out").locator(".ot-mention")).toHaveText(name);
      await write(teller, /^Add a question/, `What is @${name} hiding?`);
    } else if (number === 2) {
      await tableWindow(teller).locator(".ot-strip .ot-narrates").click();
      await tick(teller, /^Roll for me/);
      await click(teller, "Close");
      await writer(hero).fill("I take the letter by force.");
      await click(hero, "Open a conflict");
      await write(teller, /^What do you want/, "Burn it first.");
      await click(teller, "Bid");
      await expect(tableWindow(hero)).toContainText("force +0");
      queueFaces(hero, 6, 5);
      await click(hero, "Bid and roll");
      await field(tableWindow(teller), /^If you give in/).fill("Half the letter is saved from the fire.");
      await click(teller, "Give in");
      await expect(records(hero).last()).toContainText("Half the letter");
    } else {
      // This is what the button on a chat message sends.
      const said = { text: "I read them the half that is left.", speaker: hero.client.view.me, narrating: false };
      await play(teller, { type: "addMoment", ...said });
      await click(teller, /^Resolve: What is/);
      await click(teller, "Resolve with no answer");
    }
    agreed(...pages);
    if (number < 3) await click(teller, "Next scene");
  }

  await openTableWindow(north, "Threads and clocks");
  await write(north, "Sum it up for everyone", "A letter changed hands.");
  await expect(tableWindow(north).locator(".ot-latest")).toContainText("rewritten");
  const { body } = new DOMParser().parseFromString((await book(north)).text, "text/html");
  const reader = new Locator(() => [body], "the book");
  await expect(reader.locator("h3")).toHaveText(titles);
  await expect(reader.locator("main")).toContainText(
    /A letter changed hands[^]*: I hear out [^@]+ and promise nothing[^]*prevails[^]*by force[^]*Half the letter[^]*: I read them[^]*Resolved: What is/,
  );
  await expect(reader.locator("main")).not.toContainText(/(North|East|South|West)(:| wins| sat)|@/);
  expect(reader.locator("img").all().length).toBeGreaterThan(6);
  expect((await book(north, "Download the book as Markdown")).text).toMatch(/^# Practice table[^]*Half the letter/);
});

test("preparation follows its owner, reaches nobody else until it is revealed, and ties show on the map", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  const own = await openTableWindow(north, "Prepare");
  await choose(own, "Kind", "Person");
  await write(north, "Give it a name", "Wren: Sly 2");
  await write(north, "What everyone will learn", "Rows for @Odile.");
  await write(north, "A secret about Wren", "Drowned last spring.");
  const other = await openTableWindow(await join("North"), "Prepare");
  await expect(field(other, "A secret about Wren")).toHaveValue("Drowned last spring.");

  await openTableWindow(west, "Settings");
  expect(JSON.stringify([tableOf(west), (await downloaded(west, "Export the whole table")).text])).not.toMatch(
    /Wren|Drowned/,
  );
  await openTableWindow(west, "Safety");
  await field(tableWindow(west), /^Type or paste/).fill("drowned");
  await expect(tableWindow(west)).toContainText("Nothing that you can read");

  await click(north, "Hand over");
  await click(north, "Hand to West");
  expect(told(west).at(-1)).toContain("North has handed you");
  await click(west, "Prepare");
  await click(west, "Reveal");
  await click(north, "World");
  await expect(element(north, "Wren")).toContainText("Rows for Odile.");
  await expect(own).not.toContainText("Drowned");
  await click(west, "Reveal");
  await expect(element(north, "Wren")).toContainText("Drowned last spring.");

  await click(north, "Story");
  await write(north, /^Ask the narrator/, "a boat");
  await click(west, "Story");
  const request = tableWindow(west).locator(".ot-request");
  await enter(field(request, "As it becomes canon"), "The leaky ferry");
  await button(request, "Place").click();
  expect(told(north)).toEqual([expect.stringContaining("It is now “The leaky ferry”")]);
  await click(north, "World");
  await button(element(north, "Wren"), "Wren").click();
  await write(north, /^Add a tie/, "haunts @the leaky ferry");
  await expect(own.locator(".ot-about-one")).toContainText(/haunts The leaky ferry[^]*The harbour gate/);
  await click(north, "World");
  await choose(own, "Show", "Places");
  await expect(own.locator(".ot-element")).toHaveCount(2);
  await choose(own, "Show", "Everything");
  await click(north, "Map");
  await expect(own.locator(".ot-edge")).toHaveCount(2);
  await button(own.locator(".ot-map"), "Odile Marrow").click();
  await expect(own.locator(".ot-node")).toHaveText(["Wren", "The leaky ferry", "Odile Marrow"]);
});

test("with no Gamemaster a player loses a character, starts another, and can go back", async () => {
  const { join, world } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  const id = "Actor.actorNorth000000";
  await play(west, { type: "inflict", name: "Limping", rating: 1, bearer: { id, name: "Odile Marrow" } });
  const stored = () => world.data.actors.find((actor) => actor.id === id).sheet.fields;
  const before = stored();
  const sheet = await openOwnSheet(north);
  await sheet.getByText("My characters").click();
  await button(sheet, "Odile Marrow dies").click();
  await expect(button(sheet.locator(".ot-gallery"), /^Odile/)).toContainText("Dead");
  await button(sheet, /^Tock/).click();
  await button(sheet, "Play Tock").click();
  const seen = await openTableWindow(west);
  await expect(seen.locator(".ot-cast-list > .ot-cast-row").first()).toContainText("Tock");
  await expect(seen.locator(".ot-cast-list > .ot-cast-row").first()).not.toContainText("Limping");
  await expect(sheet.locator(".ot-traits")).not.toContainText("Sea Captain");
  await click(west, "World");
  await expect(element(west, "Odile Marrow")).toContainText(/Dead[^]*Sea Captain[^]*Limping/);
  await click(west, "Story");
  await expect(story(west)).toContainText(/Odile Marrow dies\.[^]*North now plays Tock\./);

  await sheet.locator(".ot-traits .ot-chip > button").first().click();
  await expect(card(west)).toContainText("Tock");
  await sheet.getByText("My characters").click();
  await expect(button(sheet, "Play Odile Marrow")).toBeDisabled();
  await play(north, { type: "proposeEnding", ending: "cancelled" });
  await button(sheet, "Play Odile Marrow").click();
  const system = Object.entries(before).filter(([path]) => path.startsWith("system."));
  expect(stored()).toMatchObject({
    name: before.name,
    ...Object.fromEntries(system),
    "system.others": expect.stringContaining("Tock"),
  });
  await expect((await openOwnSheet(await north.reload())).locator(".ot-traits > li")).toHaveCount(4);
});

test("a narrator who prepared nothing frames a scene, everyone writes it, and next time begins with it", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  const [own, seen] = [await openTableWindow(north), await openTableWindow(west)];
  queueFaces(north, 6, 1, 1, 1);
  await play(north, { type: "startSession" });
  const lastTitle = (window) => window.locator(".ot-scene-row .ot-title").last();
  const parts = own.locator(".ot-suggestion span");
  await expect(parts).toHaveCount(3);
  await expect(own.locator(".ot-sidebar")).toContainText(/Wants[^]*weakness[^]*Bonds/);
  await expect(seen.locator(".ot-sidebar")).not.toContainText("Ideas");
  const first = parts.texts();
  await click(north, "Draw another place");
  await expect(parts.nth(1)).not.toHaveText(first[1]);
  await click(north, "Ask another question about this");
  await expect(parts.first()).not.toHaveText(first[0]);
  const [question, where, opening] = parts.texts();

  await click(north, "Make it the scene");
  await expect(seen.locator(".ot-hero .ot-title")).toHaveText(where);
  await expect(story(west)).toContainText(opening);
  await expect(seen).not.toContainText(question);
  await click(north, "A foe");
  // One of ours, or by chance an Actor of this world.
  const foe = (await own.locator(".ot-sidebar [aria-live] > p > b").element()).textContent;
  await button(own.locator(".ot-sidebar"), "Bring in").click();
  await expect(element(west, foe)).toBeVisible();
  await click(north, "A twist");
  await click(north, "It happens");

  const words = story(north).locator('[data-kind="words"]');
  // These are the descriptions of two scenes, and the twist.
  await expect(words).toHaveCount(3);
  await enter(writer(west), "I <b>knok</b>.");
  await useTool(lines(west, "knok"), "Reword this line");
  await enter(field(seen, /^The new wording/), "I <b>knock</b>.");
  await expect(words.last()).toHaveText("Sir Bram Oxley I <b>knock</b>. Edited.");
  for (const text of ["Who rang?", "Where is the key?"]) await enter(field(seen, /^Add a question/), text);
  await click(north, "Resolve: Who rang?");
  await click(north, "Resolve with no answer");
  await expect(story(west)).toContainText(/Sir Bram Oxley\s+I <b>knock<\/b>\.[^]*Resolved: Who rang\?/);
  await openTableWindow(west, "Threads and clocks");
  await enter(field(seen, "Sum it up for everyone"), "A bell rang.");
  await expect(field(seen, "Thread 1")).toHaveValue("Where is the key?");

  await click(north, "Next scene");
  await expect(own.locator(".ot-hero")).toContainText("Scene 3");
  await click(west, "Story");
  await click(west, "New session");
  await expect(story(west)).toContainText(where);
  await click(west, "Cancel");
  await click(north, "Undo");
  await click(north, "New session");
  await expect(own.locator(".ot-starting")).toContainText("A bell rang.");
  await expect(lastTitle(own)).toHaveText(where);
  await expect(own.locator(".ot-thread p")).toHaveText(["Where is the key?"]);

  await click(north, "Cancel");
  await field(own, "Name this scene").fill("Listening for @Odile Marrow");
  await button(own, "Picture").click();
  await expect(button(own, "Picture")).toHaveAttribute("aria-expanded", "true");
  await expect(lastTitle(seen).locator(".ot-mention")).toHaveText("Odile Marrow");
});

test("elements are typed, requested, found, edited and cited by a later narrator", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  await openTableWindow(north, "World");
  await openTableWindow(west, "World");
  await labelled(west, "Kind").selectOption("Place");
  await enter(labelled(west, /^Establish/), "Café Noir: Smoky 2, Full of Spies (Great)");
  await expect(element(north, "Café Noir")).toContainText("Place · West, session 1, scene 1");
  await expect(button(tableWindow(north), "Edit Café Noir")).toBeHidden();
  await enter(labelled(west, /^Establish/), "Cellar: Dark 2, Damp");
  expect(told(west).join()).toContain("Could not read “Damp”");
  await expect(labelled(west, /^Establish/)).toHaveValue("Cellar: Dark 2, Damp");
  for (const name of HOSTILE) {
    await enter(labelled(west, /^Establish/), `${name}: Odd 1`);
    await expect(tableWindow(north).locator(".ot-cast").last().locator(".ot-element b").first()).toHaveText(name);
  }

  await click(north, "Story");
  for (const text of ["A rope: Sturdy 2", "A dragon"]) {
    await enter(labelled(north, /Ask the narrator/), text);
    await expect(tableWindow(west).locator(".ot-notice").last()).toContainText(text);
  }
  await button(tableWindow(west), "Decline").last().click();
  await expect(tableWindow(west).locator(".ot-request")).toHaveCount(1);
  await click(west, "Edit Café Noir");
  await click(west, "Thing");
  await click(north, "World");
  await expect(element(north, "A rope")).toContainText("Sturdy");
  await expect(tableWindow(north).locator(".ot-notice")).toHaveCount(0);

  const cafe = element(west, "Café Noir");
  await enter(cafe.getByLabel("Notes"), "Behind the opera");
  await enter(cafe.getByLabel(/^Add a trait/), "Smoky 3");
  await enter(cafe.getByLabel(/^Wound/), "On Fire 2");
  await button(cafe, "Remove Full of Spies").click();
  await labelled(north, "Narrow this list").fill("OPERA cafe");
  await expect(shown(north)).toHaveText(["Café Noir"]);
  await expect(element(north, "Café Noir").locator(".ot-chip")).toHaveText([/Smoky/, /On Fire/]);

  await play(west, { type: "nextScene" });
  await element(north, "Café Noir").getByRole("button", { name: "Great Smoky" }).click();
  await expect(card(west)).toContainText("Smoky");
  const { scene, conflict } = agreed(north, west);
  expect(scene.elements).toHaveLength(1);
  expect(conflict.members[0].cites).toMatchObject([{ name: "Smoky", rating: 3, of: { name: "Café Noir" } }]);
});

test("2,000 elements are drawn a page at a time, and searched in full", async () => {
  const elements = Array.from({ length: 2000 }, (_, i) => ({
    id: `e${i}`,
    name: `Villager ${i}`,
    kind: "person",
    note: "",
    traits: [{ id: "t", name: i % 500 ? "Farmer" : "Werewolf", rating: 2 }],
    by: "West",
    session: 1,
    scene: 1,
  }));
  const scene = { number: 1, title: "", spotlight: null, actors: [], elements: elements.map(({ id }) => id), step: "" };
  const { join } = openTable(westNarrates({}, { elements, scene }));
  const west = await join("West");
  await openTableWindow(west);
  await expect(tableWindow(west).locator(".ot-cast-list > .ot-cast-row")).toHaveCount(30);
  await click(west, "World");
  await click(west, "Show more");
  await expect(shown(west)).toHaveCount(36);
  await labelled(west, "Narrow this list").pressSequentially("werewolf");
  await expect(shown(west)).toHaveText([1500, 1000, 500, 0].map((i) => `Villager ${i}`));
});

test("with no Gamemaster, players roll for the chair, greet a latecomer and undo", async () => {
  const { join } = openTable(seatedWorld({}, { rotation: "scene" }));
  const here = ["North", "East", "South"];
  const [north, east, south] = await joinAll(join, here);
  await openTableWindow(north);
  await click(north, "Start a session");
  await expect(tableWindow(north).locator('[role="checkbox"][aria-checked="true"]')).toHaveText(here);
  // East and South tie, and South wins when they roll again.
  queueFaces(north, 2, 5, 5, 1, 4);
  await click(north, "Start session 1");
  await expect(records(east).last()).toContainText("South won the opening roll");
  east.close();

  const west = await join("West");
  await expect(tableWindow(west)).toContainText("You are marked as away");
  await click(west, "I am back");
  const before = agreed(north, south, west);
  await openTableWindow(south);
  await click(south, "Next scene");
  await click(south, "Undo");
  await expect(records(west).last()).toContainText("South undid an action.");
  expect(tableOf(await south.reload())).toEqual(before);
});

test("everyone sees the pictures and the description that a Player who narrates gives", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  await openTableWindow(north, "World");
  const own = await openTableWindow(west, "World");
  const DRAWN = /^data:image\/svg/;
  const pictureOf = (name: string) => element(north, name).locator("> img");
  await enter(own.getByLabel(/^Establish/), "Otter");
  await expect(pictureOf("Otter")).toHaveAttribute("src", DRAWN);
  await click(west, "Edit Otter");
  await click(west, "Dragon");
  await expect(pictureOf("Otter")).toHaveAttribute("src", /old-dragon/);
  await click(west, "No picture of its own");
  await expect(pictureOf("Otter")).toHaveAttribute("src", DRAWN);

  await own.getByText("Ready opponents").click();
  await button(element(west, "The Moon"), "Bring in").click();
  await expect(pictureOf("The Moon")).toHaveAttribute("src", /the-moon/);

  for (const page of [north, west]) await click(page, "Story");
  await enter(writer(west), "Bells.");
  await expect(button(tableWindow(north), "Picture")).toBeHidden();
  const backdrop = tableWindow(north).locator(".ot-backdrop img");
  await expect(backdrop).toHaveAttribute("src", DRAWN);
  const drawn = (await backdrop.element()).getAttribute("src");
  await click(west, "Picture");
  await button(own, "Forest").first().click();
  await expect(backdrop).not.toHaveAttribute("src", drawn);
  await expect(story(north)).toContainText("Bells.");
});

test("a Gamemaster frees the room of a picture that nothing uses, without seeing it", async () => {
  const { join } = openTable(readyWorld());
  const [north, host] = [await join("North"), await join("Gamemaster")];
  await north.client.host.addPicture("data:image/png;base64,Forgotten");
  const settings = await openTableWindow(host, "Settings");
  const strays = settings.getByRole("group", { name: /1 other picture/ });
  await button(strays, "Delete").click();
  await expect(settings.locator(".ot-album img")).toHaveCount(0);
  await button(strays, "Delete for good").click();
  await expect(settings).toContainText("take 0 of 20 MB");
});

test("the narrator draws from a named table in private, and a suggestion does not outlive its thread", async () => {
  const table = readyTable();
  const setting = { ...table.setting, tables: [{ name: "Rumours", rows: ["The <b>ink</b> is blood."] }] };
  const { join } = openTable(readyWorld({ ...table, setting }));
  const [north, west] = [await join("North"), await join("West")];
  const [seen, own] = [await openTableWindow(north), await openTableWindow(west)];
  await play(west, { type: "openThread", text: "Who rang the bell?" });
  await click(west, "Rumours");
  await expect(own.locator(".ot-help")).toContainText("The <b>ink</b> is blood.");
  await expect(seen).not.toContainText(/Rumours|ink<.b> is blood/);
  await click(west, "Add it to the story");
  await expect(story(north)).toContainText("The <b>ink</b> is blood.");
  await click(west, "Rumours");
  await expect(own.locator(".ot-help")).toContainText("The story has used everything in this table.");

  // At this end of chance the first thread is drawn.
  vi.spyOn(west.client.ports.chance, "random").mockReturnValue(0);
  const [{ id, text }] = tableOf(west).threads;
  await click(west, "Suggest a scene");
  await expect(own.locator(".ot-hook")).toContainText(text.slice(0, 8));
  await play(north, { type: "resolveThread", thread: id });
  await expect(own.locator(".ot-hook")).not.toContainText(text.slice(0, 8));
});
