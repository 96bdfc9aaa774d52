import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import type { Command } from "../../../src/rules/core/decide.ts";
import { evolve, TableEvent } from "../../../src/rules/core/evolve.ts";
import { byId } from "../../../src/rules/core/lists.ts";
import { isBusy, openProcedures } from "../../../src/rules/core/procedures.ts";
import { emptyTable, Table } from "../../../src/rules/core/state.ts";
import { isQuiet } from "../../../src/rules/core/decide.ts";
import { pairings } from "../../../src/rules/flow/pairings.ts";
import { flowStage } from "../../../src/rules/flow/round.ts";
import { allowanceOf, leadOf, stageOf } from "../../../src/rules/orbit/conflict.ts";
import { sealOf } from "../../../src/rules/orbit/seal.ts";
import { present } from "../../../src/rules/seats/circle.ts";
import { PLAYERS } from "../support/cast.ts";
import { Game } from "../support/game.ts";
import { everyCommand, playSession, pointsFrom, tally, walk } from "../support/player.ts";
import { Random } from "../support/random.ts";

const seeds = fc.noBias(fc.noShrink(fc.integer()));

function expectStorable(schema: v.GenericSchema, value: unknown) {
  const text = JSON.stringify(value);
  const back = JSON.stringify(v.parse(schema, JSON.parse(text)));
  // Text is the quick comparison, but it also differs when only the order of keys does.
  if (back !== text) expect(JSON.parse(back)).toEqual(value);
}

const sample = [0.2, 0.5, 0.7].flatMap((wild, seed) => [...walk(seed, 3000, wild)]);
const sampleEvents = sample.flatMap(({ events }) => events);

describe("random play", () => {
  test("finishes many procedures of each kind", () => {
    const counts = tally(sampleEvents);
    const kinds = "conceded agreed cancelled tied soaked offered bidSealed narrated tellerChosen flowEnded rewarded";
    for (const kind of kinds.split(" ")) expect(counts[kind], kind).toBeGreaterThan(4);
  });

  test("conserves points, and never owes any", () => {
    const property = fc.property(seeds, (seed) => {
      const events: TableEvent[] = [];
      let spent: Record<string, { story: number; bonus: number }> = {};
      let table = emptyTable();
      for (const step of walk(seed, 500, 0.35)) {
        events.push(...step.events);
        table = step.table;
        for (const event of step.events) {
          if (event.type === "conflictOpened") spent = {};
          if ("paid" in event || event.type === "bidReopened") {
            const [pool, sign] = "paid" in event ? [event.paid, 1] : [event.returned, -1];
            const old = spent[event.seat] ?? { story: 0, bonus: 0 };
            spent[event.seat] = { story: old.story + sign * pool.story, bonus: old.bonus + sign * pool.bonus };
          }
          if (event.type !== "conflictEnded") continue;
          for (const { id, story, bonus } of table.seats) {
            const [old, paid] = [byId(step.before.seats, id)!, spent[id] ?? { story: 0, bonus: 0 }];
            const due = event.ending === "cancelled" ? paid : { story: Math.floor(paid.story / 2), bonus: 0 };
            expect({ story: story - old.story, bonus: bonus - old.bonus }).toEqual(due);
          }
        }
        expect(table.seats.every(({ story, bonus }) => story >= 0 && bonus >= 0)).toBe(true);
      }
      // `evolve` stops a pool at zero, so an overdraft would show here as a difference.
      expect(new Game(table).points).toEqual(pointsFrom(events));
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("stores every event and state unchanged, and replays to the same table", () => {
    for (const [i, { before, id, events, table }] of sample.entries()) {
      for (const event of events) expectStorable(TableEvent, event);
      if (i % 4) continue;
      expectStorable(Table, table);
      const stored: TableEvent[] = JSON.parse(JSON.stringify(events));
      expect(stored.reduce((state, event) => evolve(state, event, id), before)).toEqual(table);
    }
  });

  test("acts for another seat only when it is away, or as a Gamemaster", () => {
    const proxies = sample.filter(
      ({ user, as, command, before }) => as && as !== user && user !== "GM" && !isQuiet(command, before),
    );
    expect(proxies.length).toBeGreaterThan(3);
    for (const { before, as } of proxies) expect(byId(before.seats, as)?.away).toBe(true);
  });

  test("charges only the seat that acts, revealed or offered", () => {
    for (const { before, user, as, command, events } of sample) {
      for (const event of events) {
        if (!("paid" in event) || event.seat === (as ?? user)) continue;
        const member = byId(before.conflict!.members, event.seat)!;
        if (command.type === "reveal") expect(member.seal).toBe(sealOf(command.force, command.salt));
        else expect(event.paid.story + event.paid.bonus).toBeLessThanOrEqual(member.offer!.points);
      }
    }
  });

  test("makes sessions of the length asked for", () => {
    const random = new Random(1);
    const first = playSession(random);
    const second = playSession(random, 300, first.table);
    expect(second.table.session).toMatchObject({ number: 2, phase: "closed" });
    for (const { actions } of [first, second]) expect(Math.abs(actions.length - 300)).toBeLessThan(50);
    const ids = [...first.actions, ...second.actions].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

/** The plainest move that plays the open procedure on toward its natural end, and the seat that makes it. */
function wayOn(table: Table): [string, Command] {
  const { conflict, question, flow } = table;
  const [seat] = openProcedures(table)[0]!.waitsFor;
  if (conflict) {
    const [lead, other] = [leadOf(conflict, 0), leadOf(conflict, 1)];
    if (!lead || !other) return [(lead ?? other)!, { type: "proposeEnding", ending: "agreed" }];
    if (conflict.proposal) return [seat!, { type: "dropProposal" }];
    const member = byId(conflict.members, seat)!;
    const force = Math.min(0, allowanceOf(conflict, member));
    if (conflict.effect) return [seat!, { type: conflict.effect.pressed ? "giveIn" : "press" }];
    if (stageOf(conflict) === "intention") return [seat!, { type: "intend", text: "" }];
    if (stageOf(conflict) === "execution") return [seat!, { type: "roll" }];
    if (!conflict.sealed) return [seat!, { type: "bid", force }];
    if (!member.seal) return [seat!, { type: "seal", seal: sealOf(force, "mine") }];
    if (member.seal !== sealOf(force, "mine")) return [seat!, { type: "reopenBidding" }];
    return [seat!, { type: "reveal", seat: seat!, force, salt: "mine" }];
  }
  if (question) {
    if (!question.teller && question.parties.some(({ called }) => called)) return [seat!, { type: "rollFortune" }];
    const tie = new Game(table).refusal(seat!, { type: "narrate" }) === "narratorsCall";
    return [seat!, { type: "narrate", ...(tie && { prevails: 0 }) }];
  }
  if (!flow) return seat ? [seat, { type: "vote", nominee: null }] : ["", { type: "closeVote" }];
  if (!flow.active) return [seat!, { type: "chooseActive" }];
  if (!flow.faces) return [seat!, { type: "rollFlow" }];
  if (flowStage(flow) === "update") return [seat!, { type: "updateScene", end: true }];
  return [seat!, { type: "pass", split: pairings(flow.faces)[0]! }];
}

describe("every reachable state can be played to its end", () => {
  test.each(["by those it waits for", "by one player alone"])("%s", (how) => {
    const property = fc.property(seeds, fc.constantFrom(...PLAYERS), (seed, last) => {
      for (const { table } of walk(seed, 250, 0.5)) {
        const game = new Game(table, seed);
        const alone = how.endsWith("alone");
        if (byId(table.seats, last)?.away) game.play(last, { type: "sit" });
        for (const seat of alone ? present(table) : []) if (seat !== last) game.play(last, { type: "markAway", seat });
        for (let moves = 0; isBusy(game.table); moves++) {
          if (moves > 80) expect.fail(`Stalled at ${JSON.stringify(game.table)}`);
          const [seat, command] = wayOn(game.table);
          game.play(alone ? last : seat || last, command, { as: seat || undefined });
        }
        expect(openProcedures(game.table)).toEqual([]);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 15 });
  });
});

describe("bad input", () => {
  const tables = fc.noBias(fc.nat(sample.length - 1)).map((i) => sample[i]!.before);

  test("evolve takes any event in any state, and leaves one that can be stored", () => {
    const events = fc.array(fc.noBias(fc.nat(sampleEvents.length - 1)), { minLength: 8, maxLength: 20 });
    const property = fc.property(tables, events, (table, picks) => {
      const after = picks.reduce((state, i) => evolve(state, sampleEvents[i]!, "step"), table);
      expect(v.is(Table, after)).toBe(true);
      expect(() => openProcedures(after)).not.toThrow();
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });

  test("decide refuses what is not a command", () => {
    const typed = fc.record({ type: fc.constantFrom("constructor", "__proto__", "toString", "undo", "", 1, null) });
    const property = fc.property(tables, fc.oneof(fc.anything(), typed), (table, garbage) => {
      expect(new Game(table).refusal("A", garbage as Command)).toBe("badCommand");
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });

  test("a legal command with one field or its dice spoilt is refused, or still stores", () => {
    const odd = fc.constantFrom("", " x ", "x".repeat(300), `${"x".repeat(299)} y`, 0, -1, 2.5, 7, 9999, NaN, null);
    const dice = fc.array(fc.array(fc.oneof(fc.integer({ min: -1, max: 8 }), fc.double()), { maxLength: 4 }));
    const values = fc.oneof(odd, fc.anything());
    const steps = fc.noBias(fc.nat(sample.length - 1));
    const property = fc.property(steps, fc.nat(), values, dice, (i, n, value, faces) => {
      const { before, user, as, command } = sample[i]!;
      const path = new Random(n).pick(pathsOf(command));
      const decision = new Game(before).consider(user, path ? spoil(command, path, value) : command, {
        as,
        dice: faces,
      });
      if ("refusal" in decision) return void expect(decision.refusal.code).toMatch(/^[a-z][A-Za-z]+$/);
      for (const event of decision.events) expectStorable(TableEvent, event);
      expect(v.is(Table, decision.table)).toBe(true);
    });
    fc.assert(property, { seed: 5, numRuns: 3000 });
  });

  test("each field of each command names its bad number, long text or long list", () => {
    const game = new Game();
    const commands = [1, 2, 3, 4].flatMap((seed) => everyCommand(game.table, new Random(seed)));
    for (const [command, path] of commands.flatMap((each) => pathsOf(each).map((path) => [each, path] as const))) {
      const field = path.join(".");
      const good = path.reduce<unknown>((value, key) => Reflect.get(value as object, key), command);
      const refusalOf = (value: unknown) => {
        const decision = game.consider("A", spoil(command, path, value));
        return "refusal" in decision ? [decision.refusal.code, decision.refusal.details?.field] : [];
      };
      const choice = /^(side|prevails|(cast\.0\.)?kind|ending|fate|skin|house\.r.*)$/.test(field);
      if (typeof good === "number") {
        const bad = ["", "abc", "2", 2.5, NaN, Infinity, null, -99_999, 2 ** 53];
        for (const value of bad) expect(refusalOf(value)).toEqual([choice ? "badCommand" : "badNumber", field]);
      } else if (typeof good === "string") {
        expect(refusalOf("x".repeat(2001))).toEqual([choice ? "badCommand" : "tooLong", field]);
      } else if (/(traits|wounds)$/.test(field) && (good as unknown[]).length) {
        expect(refusalOf(Array(61).fill((good as unknown[])[0]))).toEqual(["tooMany", field]);
      }
    }
  });
});

function pathsOf(value: unknown): string[][] {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value)
    .filter(([key]) => key !== "type")
    .flatMap(([key, inner]) => [[key], ...pathsOf(inner).map((path) => [key, ...path])]);
}

function spoil<T>(whole: T, [key, ...rest]: string[], value: unknown): T {
  const copy = structuredClone(whole) as Record<string, unknown>;
  copy[key!] = rest.length ? spoil(copy[key!], rest, value) : value;
  return copy as T;
}
