// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { Random } from "../support/random.ts";
import {
  addNote,
  agreed,
  cut,
  gift,
  idOf,
  inTurn,
  isCut,
  scene,
  storedSheet,
  poolsOf,
  queueFaces,
  seatsTaken,
} from "../support/scene.ts";
import { eventually, textOf, useVisits, visit, wait, type Part, type Visit } from "../support/visit.ts";
import { actorOf, NAMES, settled } from "../support/world.ts";

useVisits();

const MODES = { scene: /scene by scene/, session: /session by session/, fixed: /One fixed narrator/ };
const after = (name: string, among: readonly string[]) => among[(among.indexOf(name) + 1) % among.length];
const ticked = (window: Part) => window.all('[role="checkbox"][aria-checked="true"]').map(textOf);

test.each(Object.entries(MODES))(
  "narrating by %s, four players play two sessions with no Gamemaster, reloading between steps",
  async (rotation, choice) => {
    const world = await seatsTaken({ rotation: rotation === "scene" ? "session" : "scene" });
    const visits: Record<string, Visit> = {};
    const here = () => NAMES.filter((name) => visits[name]);
    let table;
    const nameOf = (id: string) => table.seats.find((seat) => seat.id === id)?.name;
    const narrator = () => nameOf(table.narrator);

    /** One action, by a client that has just been reloaded and must have lost nothing by it. */
    async function step(name: string, act: (window: Part) => Promise<unknown>, tab = "Story") {
      const player = visits[name];
      const before = player.table;
      await player.reload();
      expect(player.table).toEqual(before);
      await act(await player.window(tab));
      await eventually(() => expect(player.table).not.toEqual(before));
      table = await agreed(...Object.values(visits));
    }
    const press = (name: string, label: string) => step(name, (window) => window.click(label));

    /** Force 2 costs the actor 4 points, of which 2 come back. */
    async function conflict(actor: string) {
      const chair = narrator();
      await step(actor, async (window) => {
        await window.fill(/^What does .* say or do/, "Storm the gate");
        await window.click("Open a conflict");
      });
      await step(chair, (window) => window.enter(/What do you want/, "Hold it"));
      await step(actor, async (window) => {
        await window.fill("Force", "2");
        await window.click("Bid");
      });
      queueFaces(world, 1, 6);
      await press(chair, "Bid and roll");
      await press(actor, "Roll");
      await press(actor, "Force no wound");
      await press(chair, "Give in");
    }

    async function reward(favourite: string) {
      await press(narrator(), "End the session");
      for (const name of here()) await press(name, name === favourite ? "Withhold my vote" : `Vote for ${favourite}`);
      // Everyone closes it at once, and it pays once.
      await step(favourite, async () => {
        const closers = [];
        for (const each of Object.values(visits))
          closers.push(await (await each.window()).find("button", "Close and pay"));
        for (const closer of closers) closer.click();
      });
      expect(table.session.phase).toBe("closed");
    }

    // The first evening begins without West.
    for (const name of NAMES.slice(0, 3)) visits[name] = await visit(world, name);
    await step("North", (window) => window.click(choice), "Settings");
    await step("North", async (window) => {
      await window.click("Start a session");
      expect(ticked(window)).toEqual(here());
      // East and South tie, and South wins when they roll again.
      if (rotation === "scene") queueFaces(world, 2, 5, 5, 1, 4);
      await window.click("Start session 1");
    });
    expect(table.seats.filter(({ away }) => away)).toMatchObject([{ name: "West" }]);
    const first = narrator();
    const chat = visits.East.chat.at(-1);
    if (rotation === "scene") {
      expect(first).toBe("South");
      expect(table.draw.map(([, name]) => name).sort()).toEqual(here().map(idOf).sort());
      for (const [own, drawn] of table.draw) {
        expect(drawn).not.toBe(own);
        expect(chat).toContain(`${nameOf(own)} narrates for ${nameOf(drawn)}.`);
      }
      expect(table.scene.actors).toEqual([new Map(table.draw).get(table.narrator)]);
      expect(chat).toContain("South won the opening roll");
    } else if (rotation === "session") {
      expect(here()).toContain(first);
      expect(chat).toContain("The order of narrators");
    } else expect(first).toBe("North");

    const actor = nameOf(table.scene.actors[0]);
    const hero = actorOf(visits[actor].client).name;
    await conflict(actor);
    const points = { North: 20, East: 20, South: 20, West: 20, [actor]: 18 };
    expect(poolsOf(table)).toEqual(points);

    const greet = vi.fn();
    visits.West = await visit(world, "West", { screen: { greet } });
    expect(greet).toHaveBeenCalledOnce();
    await (await visits.West.window()).shows("You are marked as away");
    await press("West", "I am back");

    const beforeSlip = table;
    await press(first, "Next scene");
    await press(first, "Undo");
    expect(table).toEqual(beforeSlip);
    expect(visits.West.chat.at(-1)).toContain(`${first} undid an action.`);
    await press(first, "Next scene");
    expect([table.scene.number, narrator()]).toEqual([2, rotation === "scene" ? "West" : first]);
    expect(table.scene.actors).toHaveLength(rotation === "scene" ? 1 : 3);

    await reward("West");
    points.West += 15;
    expect(poolsOf(table)).toEqual(points);

    // The second evening is missed by whoever was due to narrate it, where the chair moves at all.
    const absent = rotation === "session" ? nameOf(table.order[0]) : "West";
    const standIn = rotation === "session" && nameOf(table.order[1]);
    visits[absent].close();
    Reflect.deleteProperty(visits, absent);
    const starter = rotation === "fixed" ? "North" : here().find((name) => name !== narrator());
    await step(starter, async (window) => {
      await window.click("Start a session");
      await eventually(() => expect(textOf(window.all(".ot-story")[0])).toContain(`${hero} prevails over`));
      expect(ticked(window)).toEqual(here());
      await window.click(/Top up/);
      if (rotation === "scene") queueFaces(world, 1, 2, 6);
      await window.click("Start session 2");
    });
    points[actor] = 20;
    expect(poolsOf(table)).toEqual(points);
    const second = narrator();
    expect(second).toBe({ scene: "South", session: standIn, fixed: "North" }[rotation]);
    if (rotation === "session") expect(nameOf(table.order[0])).toBe(absent);
    await (await (await visits[starter].window()).part(`.ot-strip > [title^="${absent} "]`)).shows("Away");

    const next = nameOf(table.scene.actors[0]);
    await conflict(next);
    points[next] -= 2;
    await press(second, "Next scene");
    expect(narrator()).toBe(rotation === "scene" ? after(second, here()) : second);
    expect(table.scene.actors).not.toContain(idOf(absent));

    await reward(next);
    points[next] += 10;
    expect(poolsOf(table)).toEqual(points);
    expect(table.session).toMatchObject({ number: 2, phase: "closed" });
  },
);

test("sheets, forms and cards lose nothing under random drops, reloads and closed tabs", async () => {
  const random = new Random(Number(process.env.SOAK_SEED ?? 1));
  const [world, north, west] = await scene("North", "West");
  await inTurn([west, gift("North", 980)], [north, { type: "ask" }]);
  const typed = { trait: [], note: [], element: [], request: [], reason: [], attempt: [] };
  const acts: Record<string, (player: Visit, word: string) => Promise<void>> = {
    trait: async (player, word) => (await player.sheet()).enter(/^Add a trait/, `${word} (Good)`),
    note: async (player, word) => addNote(await player.sheet(), `<p>${word}</p>`),
    attempt: async ({ card }, word) =>
      card.enter("What is attempted?", `${await card.valueOf("What is attempted?")} ${word}`),
    request: async (player, word) => (await player.window("Story")).enter(/^Ask the narrator/, word),
    element: async (player, word) => (await player.window("World")).enter(/^Establish/, word),
    async reason(player, word) {
      const ledger = await player.window("Ledger");
      await ledger.fill("Story points", "1");
      await ledger.fill("Reason", word);
      await ledger.click("Make the correction");
    },
  };

  const mishaps = new Set();
  for (let made = 0; made < 36;) {
    const player = random.pick([north, west]);
    const mishap = random.pick(["none", "now", "before-write", "after-write"] as const);
    const { socket } = player.client.tab;
    socket.delay = random.pick([0, 100]);
    if (mishap !== "none") cut(player, mishap);
    for (let i = random.int(2, 4); i > 0; i--) {
      const kind = random.pick([
        "trait",
        "note",
        ...(player === north ? ["request", "attempt"] : ["element", "reason"]),
      ]);
      const word = `w${(made++).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}w`;
      await acts[kind](player, word);
      typed[kind].push(word);
    }
    if (mishap !== "none") await isCut(player);
    const way = random.pick(["stay", "close"]);
    mishaps.add(`${mishap} ${way}`);
    if (way === "close") await player.reopen();
    else if (mishap === "none") await player.reload();
    else await player.reconnect();
    await settled(player.client);
  }

  const wordsIn = (text) => (text.match(/\bw[a-z]+w\b/g) ?? []).filter((word) => word.length < 5).sort();
  await wait(20_000);
  const now = await agreed(north, west);
  const sheets = ["North", "West"].map((name) => storedSheet(world, name));
  const stored = {
    trait: sheets.flatMap(({ items }) => Object.values(items).map(({ name }) => name)),
    note: sheets.map(({ fields }) => fields["system.notes"]),
    element: now.elements.map(({ name }) => name),
    request: now.requests.map(({ text }) => text),
    attempt: [now.question.attempt],
  };
  for (const [kind, texts] of Object.entries(stored))
    expect(wordsIn(texts.join(" ")), kind).toEqual(typed[kind].toSorted());
  expect(now.seats[0].story).toBe(1000 + typed.reason.length);
  expect(mishaps.size).toBeGreaterThan(3);
});
