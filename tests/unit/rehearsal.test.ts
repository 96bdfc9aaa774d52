// @vitest-environment happy-dom
import { afterEach, describe, expect, test, vi } from "vitest";
import { starterIn } from "../../scripts/offers.ts";
import { rehearsalScript } from "../../scripts/rehearsal.ts";
import type { AnyCommand } from "../../src/log/commands.ts";
import { keepPace } from "../../src/rehearsal/pace.ts";
import { Rehearsal } from "../../src/rehearsal/rehearsal.ts";
import type { LessonId } from "../../src/rehearsal/script.ts";
import { foeOn } from "../../src/rehearsal/tactics.ts";
import { can } from "../../src/rules/core/can.ts";
import { isBusy } from "../../src/rules/core/procedures.ts";
import { pairings } from "../../src/rules/flow/pairings.ts";
import { TRANSLATIONS, type Language } from "../../src/text/languages.ts";
import { PLAYERS } from "./support/cast.ts";
import { stringsIn } from "./support/english.ts";
import { dies } from "./support/identity.ts";
import { everyCommand } from "./support/player.ts";
import { Random } from "./support/random.ts";
import { newWorld, play } from "./support/world.ts";

const SEEDS = Number(process.env.REHEARSAL_SEEDS ?? 24);
const ENGLISH = rehearsalScript("en");

async function begin(seed = 1, language: Language = "en") {
  const script = language === "en" ? ENGLISH : rehearsalScript(language);
  const world = newWorld({ strings: stringsIn(language), seeds: { dice: seed, ids: seed } });
  const rehearsal = await Rehearsal.start(world, script, script.cast.choices[seed % 3]);
  const act = async (...commands: AnyCommand[]) => {
    for (const command of commands) {
      await play(rehearsal.player, command);
      await rehearsal.catchUp();
    }
  };
  const skipTo = async (step: string) => {
    while (rehearsal.step !== step) {
      rehearsal.skip();
      await rehearsal.catchUp();
    }
  };
  const lines = () => rehearsal.player.table.scene.moments.map(({ text }) => text);
  return { world, rehearsal, player: rehearsal.player, act, skipTo, lines };
}

const traitsOf = ({ player: { view } }: Rehearsal) => view.players.get(view.own).character?.traits ?? [];

/** Lists the ways of doing what the lesson says. Skipping is not among them. */
function waysToFollow(rehearsal: Rehearsal): AnyCommand[] {
  const { table } = rehearsal.player;
  const six = [0, 1, 2, 3, 4, 5];
  const write = [{ type: "addMoment", text: "Words" }];
  const narrate = [0, 1].map((prevails) => ({ type: "narrate", prevails }));
  const splits = table.flow?.faces ? pairings(table.flow.faces) : [];
  const ways: Record<LessonId, object[]> = {
    wait: [],
    away: [],
    end: [],
    sit: [{ type: "sit" }],
    paused: [{ type: "resume" }],
    card: [{ type: "dropProposal" }, { type: "vote", nominee: null }, { type: "updateScene", end: true }],
    answer: write,
    account: write,
    describe: write,
    ask: [{ type: "ask", attempt: "Pass" }],
    relate: traitsOf(rehearsal).flatMap((trait) => ["relate", "cite"].map((type) => ({ type, traits: [trait] }))),
    call: [{ type: "callFortune" }],
    rollFortune: [{ type: "rollFortune" }],
    tell: narrate,
    judge: narrate,
    open: [{ type: "openConflict", intention: "Win" }],
    intend: [{ type: "intend", text: "Win" }],
    bid: [-12, -8, -6, -5, -4, -3, -2, -1, ...six].map((force) => ({ type: "bid", force, salt: "salt" })),
    roll: [{ type: "roll" }],
    press: [{ type: "press" }],
    soak: [{ type: "giveIn" }, { type: "soak", points: table.conflict?.effect?.left }],
    rollFlow: [{ type: "rollFlow" }],
    trigger: splits.flatMap((split) => split.map((number) => ({ type: "trigger", number, split }))),
    chair: [{ type: "moveChair" }],
    secret: [{ type: "readSecret", about: foeOn(table)?.id }],
  };
  return ways[rehearsal.lesson].filter((command) => can(table, command, rehearsal.player.view.sender));
}

/** Returns any move that the rules offer the player, aimed at this table's seats. */
function anyMove({ player }: Rehearsal, random: Random): AnyCommand {
  const { table, sender } = player.view;
  const seated = (_: string, value: unknown) => (PLAYERS.includes(value) ? random.pick(table.seats).id : value);
  const all = JSON.parse(JSON.stringify(everyCommand(table, random), seated));
  const own = traitsOf({ player }).map((trait) => ({ type: "cite", traits: [trait] }));
  const order = [...all, ...own].map((command) => ({ command, at: random.int(0, 1e6) })).sort((a, b) => a.at - b.at);
  // Ending the session ends the rehearsal, so it is rare, or few runs would reach the later steps.
  const mayEnd = random.chance(0.1);
  const found = order.find(({ command }) => (mayEnd || !command.type.startsWith("end")) && can(table, command, sender));
  return found && random.chance(0.9) ? found.command : { type: "undo" };
}

/** Plays to the end. The player strays at this share of their turns, and does not always wait for the partners. */
async function playThrough(seed: number, strays: number, language?: Language) {
  const { world, rehearsal, player } = await begin(seed, language);
  const random = new Random(seed);
  const steps = new Set<string>();
  for (let turn = 0; rehearsal.step !== "end"; turn++) {
    const where = `seed ${seed}, turn ${turn}, step ${rehearsal.step}, lesson ${rehearsal.lesson}`;
    expect(turn, where).toBeLessThan(600);
    steps.add(rehearsal.step);
    const beat = rehearsal.next();
    if (turn < 150 && random.chance(strays)) {
      const skips = random.chance(0.05);
      if (skips) rehearsal.skip();
      else if (random.chance(0.05)) rehearsal.acceptKarma();
      else await player.send(anyMove(rehearsal, random));
    } else if (beat) await beat.play();
    else {
      const ways = waysToFollow(rehearsal);
      expect(ways, where).not.toEqual([]);
      await player.send(random.pick(ways));
    }
    await world.settled();
  }
  rehearsal.close();
  return { steps, table: player.table };
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))("a random player finishes rehearsal %i", async (seed) => {
  const { steps } = await playThrough(seed, [0.05, 0.2, 0.4][seed % 3]);
  expect(steps).toContain("answer");
});

describe.each(["en", ...TRANSLATIONS] as const)("in %s", (language) => {
  const marks = (script: object) => JSON.stringify([script.labels, script.lessons]).match(/\[[\w.]+\]|\{\w+\}/g);

  test("the lessons name the same controls as in English, and each has a label", () => {
    expect(marks(rehearsalScript(language)).sort()).toEqual(marks(ENGLISH).sort());
    const keys = marks(ENGLISH).flatMap((mark) => /\[(.*)\]/.exec(mark)?.[1] ?? []);
    expect(keys.filter((key) => !stringsIn(language).has(key))).toEqual([]);
  });

  test("a player who follows the lessons meets every step", async () => {
    const { steps, table } = await playThrough(2, 0, language);
    expect([...steps]).toEqual(["answer", "karma", "conflict", "flow", "chair", "secret", "describe", "judge"]);
    expect(table.scene.title).toBe(rehearsalScript(language).door.title);
  });
});

test("every step can be skipped, also with its card open", async () => {
  const { rehearsal, player, act, skipTo } = await begin();
  await skipTo("conflict");
  await act({ type: "openConflict", intention: "Win" }, { type: "bid", force: 2 });
  await skipTo("end");
  expect(isBusy(player.table)).toBe(false);
  expect(player.table.narrator).toBe(player.view.own);
  expect(player.table.seats.map(({ story }) => story)).toEqual([20, 20, 20]);
  expect(rehearsal.next()).toBeUndefined();
});

test.each([
  [0, "won", 0],
  [undefined, "lost", 1],
])("the story follows Karma's verdict (trait %s)", async (trait, result, tiersLost) => {
  const { rehearsal, player, act, skipTo, lines } = await begin();
  await skipTo("karma");
  await act({ type: "ask", attempt: "Pass" });
  if (trait !== undefined) await act({ type: "relate", traits: [traitsOf(rehearsal)[trait]] });
  expect(player.table.question, "the narrator leaves time to call for Fortune").not.toBeNull();
  rehearsal.acceptKarma();
  expect(rehearsal.lesson, "the coach stops asking for a call").not.toBe("call");
  await rehearsal.catchUp();
  expect(lines()).toContain(ENGLISH.gate[result]);
  await skipTo("chair");
  expect(player.table.scene.description).toContain(ENGLISH.door.arrivals[tiersLost]);
});

test("the player is asked for a trait before their first bid", async () => {
  const { rehearsal, act, skipTo } = await begin();
  await skipTo("conflict");
  await act({ type: "openConflict", intention: "Win" });
  expect(rehearsal.lesson).toBe("relate");
  await act({ type: "cite", traits: [traitsOf(rehearsal)[0]] });
  expect(rehearsal.lesson).toBe("bid");
});

describe("in a conflict, the narrator", () => {
  async function afterRolling(own: number, theirs: number) {
    const scene = await begin();
    await scene.skipTo("conflict");
    await scene.act({ type: "openConflict", intention: "Win" });
    const { force } = scene.player.table.conflict.members[1].bid;
    scene.world.loadDice([own], [theirs]);
    await scene.act({ type: "bid", force, roll: true });
    return { ...scene, force };
  }

  test("buys all the force that the Heron backs, and soaks a light blow", async () => {
    const { force, player } = await afterRolling(4, 3);
    expect(force).toBe(3);
    expect(player.table.conflict.round).toBe(2);
  });

  test("gives in to a heavy blow", async () => {
    const { act, lines } = await afterRolling(6, 1);
    await act({ type: "press" });
    expect(lines()).toContain(ENGLISH.wall.won);
  });

  test("forces a wound, which the companion notices", async () => {
    const { act, lines } = await afterRolling(1, 6);
    await act({ type: "giveIn" });
    expect(lines()).toEqual(expect.arrayContaining([ENGLISH.wall.lost, ENGLISH.wall.wounded]));
  });
});

describe("an undo takes the scene back with it", () => {
  /** Makes a move that ends the step, and undoes it before a partner has spoken. */
  async function takeBack({ rehearsal, player, act }: Awaited<ReturnType<typeof begin>>, command: AnyCommand) {
    const { step } = rehearsal;
    await play(player, command);
    await rehearsal.next().play();
    expect(rehearsal.step).not.toBe(step);
    await act({ type: "undo" });
  }

  test("from an answer", async () => {
    const scene = await begin();
    await takeBack(scene, { type: "addMoment", text: "Oops" });
    expect(scene.rehearsal.lesson).toBe("answer");
    expect(scene.lines()).toEqual([ENGLISH.gate.challenge]);
  });

  test("from giving in, so that a player who then wins keeps the cake", async () => {
    const scene = await begin();
    const { world, player, act, skipTo, lines } = scene;
    await skipTo("conflict");
    await act({ type: "openConflict", intention: "Win" });
    world.loadDice([3], [4]);
    await act({ type: "bid", force: 3, roll: true });
    await takeBack(scene, { type: "giveIn" });
    await act({ type: "soak", points: player.table.conflict.effect.left }, { type: "intend", text: "Win" });
    world.loadDice([6], [1]);
    await act({ type: "bid", force: 3, roll: true }, { type: "press" });
    expect(lines()).toContain(ENGLISH.wall.won);
    expect(lines()).not.toContain(ENGLISH.wall.lost);
    await skipTo("chair");
    expect(player.table.scene.description).toContain(ENGLISH.door.arrivals[0]);
  });

  test("from a verdict, so that the companion answers the new one", async () => {
    const { player, act, skipTo, lines } = await begin();
    await skipTo("judge");
    await act({ type: "narrate", prevails: 0 }, { type: "undo" }, { type: "undo" });
    const { id, name } = foeOn(player.table);
    const traits = [{ id: "stare", name: "Hard Stare", rating: 3, owner: { id, name } }];
    await act({ type: "relate", traits }, { type: "narrate", prevails: 1 });
    expect(lines()).toEqual([ENGLISH.door.aside, ENGLISH.door.lost]);
  });

  test("from taking the chair", async () => {
    const { rehearsal, act, skipTo } = await begin();
    await skipTo("chair");
    await act({ type: "moveChair" }, { type: "undo" });
    expect(rehearsal.lesson).toBe("chair");
  });

  test("but the bride, whom the later steps need, comes back", async () => {
    const { rehearsal, player, act } = await begin();
    await act({ type: "moveChair" }, { type: "undo" });
    expect([rehearsal.lesson, foeOn(player.table).name]).toEqual(["secret", ENGLISH.foes.bride.name]);
  });
});

describe("at a reader's pace", () => {
  afterEach(() => vi.useRealTimers());

  async function pacedFrom(step: string) {
    const scene = await begin();
    await scene.skipTo(step);
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    keepPace(scene.rehearsal, (error) => expect.unreachable(String(error)));
    return scene;
  }

  test("a skip does not wait for a partner's line to be read", async () => {
    const { rehearsal, lines } = await pacedFrom("karma");
    rehearsal.skip();
    await vi.advanceTimersByTimeAsync(800);
    expect(lines().at(-1)).toBe(ENGLISH.wall.text);
    rehearsal.skip();
    await vi.advanceTimersByTimeAsync(100);
    expect(rehearsal.step).toBe("flow");
  });

  test("a partner's trait comes with the card, before the player can judge it", async () => {
    const { player } = await pacedFrom("karma");
    void player.send({ type: "ask", attempt: "Pass" });
    await vi.advanceTimersByTimeAsync(100);
    expect(player.table.question.parties[1].cites).toHaveLength(1);
  });
});

test("a character who dies is not taken for the foe", async () => {
  const { rehearsal, world, player, act, skipTo } = await begin();
  await skipTo("karma");
  await dies(player);
  await world.settled();
  expect(player.table.scene.elements).toHaveLength(2);
  await act({ type: "ask", attempt: "Pass" });
  expect(player.table.question.parties[1].cites.map(({ name }) => name)).toEqual(["Regulations"]);
  await skipTo("conflict");
  expect(player.table.scene.elements).not.toContain("constable");
  expect(rehearsal.lesson).toBe("open");
});

test("whoever the player brings in does not stand in for the bride and her secret", async () => {
  const { rehearsal, act, skipTo } = await begin();
  await skipTo("secret");
  await act({ type: "establish", name: "The groom" });
  expect(rehearsal.lesson).toBe("secret");
});

test("a request to the narrator is answered", async () => {
  const { rehearsal, player } = await begin();
  await play(player, { type: "request", text: "A ladder" });
  expect(player.table.requests).toHaveLength(1);
  await rehearsal.catchUp();
  expect(player.table.requests).toEqual([]);
});

test("the script gives away none of the starter's secrets", () => {
  const secrets = starterIn("en").characters.map(({ secret }) => secret);
  expect(secrets.filter((secret) => JSON.stringify(ENGLISH).includes(secret))).toEqual([]);
});
