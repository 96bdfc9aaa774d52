// @vitest-environment happy-dom
import { setImmediate } from "node:timers/promises";
import { flushSync } from "svelte";
import { afterEach, describe, expect, test, vi } from "vitest";
import { stillHost, stillServices as services } from "../support/host.ts";
import { openProcedures } from "../../../src/rules/core/procedures.ts";
import { revealsDue } from "../../../src/rules/orbit/seal.ts";
import { showCard } from "../../../src/ui/cards/index.ts";
import { uiFor } from "../../../src/ui/context.ts";
import { showTable } from "../../../src/ui/table/index.ts";
import { own, PLAYERS } from "../support/cast.ts";
import { Game, seatedGame } from "../support/game.ts";
import { walk } from "../support/player.ts";
import { Random } from "../support/random.ts";

const ANYONE = [...PLAYERS, "GM", "E"];

/** Makes one player's screen, which is slow to mount and quick to update. */
function newScreen() {
  const { host, testHost } = stillHost();
  return { host, testHost, root: document.body.appendChild(document.createElement("div")), card: "", close: () => {} };
}

const screens = new Map(ANYONE.map((user) => [user, newScreen()]));
let screen: ReturnType<typeof newScreen>;

function takeDown(each: typeof screen) {
  each.close();
  Object.assign(each, { card: "", close: () => {} });
}
afterEach(() => screens.forEach(takeDown));

/** Draws this player's screen: a tab of the table window, or the card in play. As in chat, a card stays mounted while it is open. */
function draw(table, user: string, tab?: string, change = {}) {
  screen = screens.get(user);
  const { host, testHost, root } = screen;
  const { drafts } = uiFor(host);
  const card = tab ? "" : openProcedures(table)[0]!.id;
  const isMounted = card && card === screen.card;
  if (!isMounted) takeDown(screen);
  for (const name of drafts.names()) drafts.set(name);
  testHost.show(table, user, change);
  drafts.set("tab", tab);
  if (isMounted) flushSync();
  else Object.assign(screen, { card, close: tab ? showTable(host, root, services) : showCard(host, root, card) });
}

/** Every page but the story is loaded when it is turned to. */
async function drawPage(table, user: string, tab: string) {
  draw(table, user, tab);
  flushSync();
  if (tab !== "story" || !table.welcomed) await vi.dynamicImportSettled();
}

const buttons = (selector = "button") => [...screen.root.querySelectorAll<HTMLElement>(selector)];
const named = (name: string) =>
  buttons().find((button) => (button.getAttribute("aria-label") ?? button.textContent.trim()) === name);

/** Presses every button, those that appear meanwhile included, and gives what they sent. */
function pressAll(
  selector = "button",
  { except = ".ot-tabs > [aria-pressed]", order = (all: HTMLElement[]) => all } = {},
) {
  const { sent, warned } = screen.testHost;
  const pressed = new Set<string>();
  const keyOf = (button: HTMLElement) =>
    `${button.closest(".ot-side")?.textContent.slice(0, 60)}${button.getAttribute("aria-label") ?? button.textContent}`;
  // happy-dom ignores a `:not()` that names an ancestor.
  const isFresh = (button: HTMLElement) => !pressed.has(keyOf(button)) && !button.closest(except);
  sent.length = 0;
  for (let fresh; (fresh = buttons(selector).filter(isFresh)).length;) {
    for (const button of order(fresh)) {
      pressed.add(keyOf(button));
      if (!button.isConnected) continue;
      const { length } = sent;
      const disabled = button.getAttribute("aria-disabled") === "true";
      warned.length = 0;
      button.click();
      flushSync();
      if (disabled) expect([sent.length, warned]).toEqual([length, [button.title]]);
    }
  }
  return [...sent];
}

function expectAccepted(table, user: string, sent: typeof screen.testHost.sent) {
  for (const { command, as } of sent) {
    const refusal = new Game(table).refusal(user, command as never, { as });
    // A choice that is ticked already may be pressed again.
    if (refusal && refusal !== "alreadyDone") expect.fail(`${user}: ${JSON.stringify(command)} meets ${refusal}.`);
  }
}

const OTHER_TABS = ["world", "world", "world", "prepare", "threads", "zero", "safety", "ledger", "settings"];
const tables = [0.15, 0.5].flatMap((wild, seed) => [...walk(seed + 1, 400, wild)].map(({ table }) => table));

describe("in random play", { timeout: 300_000 }, () => {
  test("whatever a card offers is accepted, and whoever it waits for is offered a move", async () => {
    const random = new Random(1);
    const seen = new Set<string>();
    for (const table of tables) {
      const [open] = openProcedures(table);
      if (!open) continue;
      // A field that stays mounted sends nothing again until it has heard the answer.
      await setImmediate();
      for (const user of new Set([...open.waitsFor, random.pick(ANYONE)])) {
        draw(table, user);
        // A sealed bid is opened by its browser, and the player can only start the bidding again.
        const unsealing = revealsDue(table, () => table.conflict.members.map(({ seal }) => ({ id: seal }))).length;
        const moves = pressAll(unsealing ? ".ot-dock button" : ".ot-controls button", {
          except: ".ot-chip, [data-repeat]",
        });
        const isAccepted = ({ command, as }) => !new Game(table).refusal(user, command, { as });
        if (open.waitsFor.includes(user) && !moves.some(isAccepted))
          expect.fail(`${user} is offered no move at ${JSON.stringify(open)}.`);
        const sent = pressAll();
        expectAccepted(table, user, sent);
        for (const { command } of sent) seen.add(command.type);
      }
    }
    expect(seen.size, [...seen].join()).toBeGreaterThan(30);
  });

  test("whatever the table window offers is accepted", async () => {
    const random = new Random(2);
    const seen = new Set<string>();
    for (const table of tables.filter((each) => random.chance(openProcedures(each).length ? 0.06 : 0.6))) {
      const user = (random.chance(0.4) && table.narrator) || random.pick(ANYONE);
      const shown = { ...table, elements: table.elements.slice(-3), welcomed: random.chance(0.9) };
      for (const tab of ["story", random.pick(OTHER_TABS)]) {
        await drawPage(shown, user, tab);
        // Some buttons lead away from the others, so neither order reaches them all.
        const order = (all) => (random.chance(0.5) ? all : all.reverse());
        // The top bar is the same under every tab.
        const sent = pressAll(tab === "story" ? "button" : ".ot-page button", { order });
        expectAccepted(shown, user, sent);
        for (const { command } of sent) seen.add(command.type);
      }
    }
    const wanted = ["moveChair", "leave", "setActor", "setHouse", "nextScene"];
    expect(wanted.filter((type) => !seen.has(type))).toEqual([]);
  });
});

describe("a control", () => {
  const conflict = () => {
    const game = seatedGame();
    game.cite("A", own("A", "great"));
    return game;
  };

  test("that is held up says by what: the chair does not move mid-conflict", () => {
    draw(conflict().table, "B", "story");
    buttons(".ot-strip > button")[1].click();
    flushSync();
    expect(named("Take the narrator’s chair")?.title).toBe("Finish the open card first.");
  });

  test("is there for whomever the rules allow: a Gamemaster may rule that a trait hinders", () => {
    const offered = ["GM", "D", "B"].map((user) => {
      draw(conflict().table, user);
      return Boolean(named("Count Soldier as hindering"));
    });
    expect(offered).toEqual([true, true, false]);
  });

  test("behind an edit button asks too: an element is deleted, but not while a card may cite it", async () => {
    const game = seatedGame();
    game.play("D", { type: "establish", name: "Guard" });
    const reasons = [];
    for (const step of [undefined, () => game.cite("A", own("A", "great"))]) {
      step?.();
      await drawPage(game.table, "D", "world");
      named("Edit Guard")!.click();
      flushSync();
      reasons.push(named("Delete")?.title);
    }
    expect(reasons).toEqual(["", "Finish the open card first."]);
  });

  test("that repeats what stands is live while another move is on its way, so that a second thought counts", () => {
    const game = conflict();
    game.bid({ A: 1 });
    game.play("A", { type: "proposeEnding", ending: "agreed" });
    const reasons = [false, true].map((pending) => {
      draw(game.table, "A", undefined, { pending });
      return named("End by agreement")?.title;
    });
    expect(reasons).toEqual(["That is already done.", ""]);
    draw(game.table, "GM");
    expect(named("Agree")).toBeUndefined();
  });

  test("is not misled by what a player typed", () => {
    const game = conflict();
    for (const seat of ["A", "D"]) game.play(seat, { type: "intend", text: "…" });
    draw(game.table, "A");
    expect(named("Bid")).toBeDefined();
  });

  test("follows what is typed, and names the cause", () => {
    const game = conflict();
    game.bid();
    draw(game.table, "A");
    const input = screen.root.querySelector("input")!;
    const reasons = ["99", "2.5", "4"].map((value) => {
      Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
      flushSync();
      return named("Bid")?.title;
    });
    expect(reasons).toEqual([
      "That costs 194, and the pool holds 20.",
      expect.stringMatching(/^Force must be a whole number/),
      "",
    ]);
  });

  test.each([
    ["damaged", 0],
    ["offline", 1],
  ])("while the log is %s makes %i moves", (status, moves) => {
    const game = conflict();
    game.bid({ A: 1, D: 0 });
    draw(game.table, "A", undefined, { status });
    expect(pressAll(".ot-controls button")).toHaveLength(moves);
  });
});
