import * as v from "valibot";
import type { Command } from "../../../src/rules/core/decide.ts";
import type { TableEvent } from "../../../src/rules/core/evolve.ts";
import { byId } from "../../../src/rules/core/lists.ts";
import { emptyTable, type Table } from "../../../src/rules/core/state.ts";
import { hashOf } from "../../../src/rules/safety/struck.ts";
import { SIDES } from "../../../src/rules/core/values.ts";
import { RULESET_IDS } from "../../../src/rules/rulesets.ts";
import { ROTATIONS } from "../../../src/rules/seats/house.ts";
import { Playset } from "../../../src/rules/setting/playset.ts";
import { HOSTILE_NAMES, PLAYERS } from "./cast.ts";
import { Game } from "./game.ts";
import { anyTrait, anyWound, plausiblePlay, type Play } from "./plausible.ts";
import type { Random } from "./random.ts";

export { plausiblePlay, type Play };

type EveryCommand = { [K in Command["type"]]: Omit<Extract<Command, { type: K }>, "type"> };

/** One well-formed command of every type, with every field, aimed at things on this table but heedless of the rules. */
export function everyCommand(table: Table, random: Random): Command[] {
  const idIn = (items: readonly { id: string }[]): string => random.pick(items)?.id ?? "nothing";
  const party = random.pick([...(table.conflict?.members ?? []), ...(table.question?.parties ?? [])]);
  const seat = party && random.chance(0.6) ? party.id : random.pick(PLAYERS);
  const cite = idIn(party?.cites ?? []);
  const [element, request, item] = [idIn(table.elements), idIn(table.requests), idIn(table.preparation)];
  const clock = idIn([...table.clocks, ...table.preparation.filter(({ kind }) => kind === "clock")]);
  const name = random.pick(HOSTILE_NAMES);
  const [text, flag, side, force] = [name, random.chance(0.5), random.pick(SIDES), random.int(-2, 6)];
  const traits = [anyTrait(table, seat, random)];
  const share = { points: random.int(0, 6), wounds: [anyWound(random)] };
  const split: [number, number] = [random.int(0, 2), random.int(2, 5)];
  const rulesets = random.chance(0.9) ? [...RULESET_IDS] : [random.pick(RULESET_IDS)];
  const house = { rulesets, rotation: random.pick(ROTATIONS), topUp: !side, sealed: flag, soakLimit: force > 2 };
  const session = Math.max(1, table.session.number - side);
  // prettier-ignore
  const fields: EveryCommand = {
    sit: {}, leave: {}, markAway: { seat }, moveSeat: { seat, onto: random.pick(PLAYERS) }, moveChair: { seat },
    setActor: { seat, present: flag }, setHouse: { house }, giveSeat: { seat, user: seat, name },
    correct: { seat, story: random.int(-9, 12), bonus: random.int(-1, 3), reason: name },
    startSession: { here: PLAYERS.filter(() => random.chance(0.8)) }, nextScene: { title: text },
    nameScene: { title: text }, redraw: {}, endSession: {}, vote: { nominee: seat, reason: text }, closeVote: {},
    establish: { name, kind: "place", note: text, traits: [{ name, rating: 2 }], ...(flag && { request }) },
    revise: { element, change: { name, note: text, traits: [{ id: "t", name, rating: 1 }] } }, forget: { element },
    stage: { element, present: flag }, request: { text }, decline: { request },
    inflict: { name, rating: 1, bearer: { id: flag ? `Actor.${seat}` : element, name } },
    addTraits: { element, traits: [{ name, rating: 3 }] }, removeTrait: { element, trait: "t" },
    keepUp: {}, followName: { element },
    describeScene: { text }, pictureScene: { picture: text }, setTrack: { track: flag ? "Playlist.a.PlaylistSound.b" : "" }, setSkin: { skin: flag ? "noir" : "moonlit" },
    frameScene: { title: text, text, cast: [{ name, kind: "person" }] }, addMoment: { text, ...(force > 3 && { voice: element }) }, summarise: { text },
    rewordMoment: { moment: idIn(flag ? table.scene.moments : table.amendments), text }, openThread: { text },
    addToScene: { session, scene: 1, ...(flag && { after: idIn(table.amendments) }), text },
    noteSession: { session, title: text, ...(flag && { summary: text }) },
    rewordThread: { thread: idIn(table.threads), text }, resolveThread: { thread: idIn(table.threads), ...(flag && { answer: text }) },
    addClock: { name, size: 4, private: force > 3, ...(flag && { about: side ? element : idIn(table.threads) }) },
    tickClock: { clock, by: force }, reviseClock: { clock, name, size: 6 }, closeClock: { clock, ...(flag && { text }) },
    farewell: { character: idIn(table.characters), ...(flag && { lastWords: text, legacy: text }) }, reflect: {},
    endCampaign: {}, writeEpilogue: { ...(flag && { text }) },
    readSecret: { about: flag ? element : item }, shareSecret: { about: flag ? element : item, seat }, layFaceDown: { item },
    orderPrepared: { items: [item, idIn(table.preparation)] },
    tie: { from: element, to: `Actor.${seat}`, text }, untie: { tie: idIn(table.ties) },
    prepare: { kind: random.pick(["note", "scene", "person"] as const), name, text, traits: [{ name, rating: 2 }] },
    revisePrepared: { item, change: { text } }, keepSecret: { about: flag ? element : item, text }, discard: { item },
    handOver: { item, seat }, revealPrepared: { item }, rollForMe: { on: flag },
    changeCharacter: {}, playCharacter: { sheet: `Actor.${seat}${flag ? "" : ".life-b"}` }, takeOver: { element },
    claimCharacter: { name: flag ? name : "" }, finishHandover: {}, retire: { fate: flag ? "dead" : "retired", remains: !side },
    addBoundary: { kind: flag ? "line" : "veil", text }, removeBoundary: { boundary: idIn(table.boundaries) },
    pause: {}, resume: {}, strikeText: { passages: [{ hash: hashOf(`${name}!`), length: name.length + 1, spans: [] }] },
    bringPlayset: { playset: { ...v.parse(Playset, {}), title: name, elements: [{ name, secret: text, traits: [{ name, rating: 1 }] }], scenes: [{ name, cast: [name] }] } },
    describeSetting: { change: { premise: text } }, addQuestion: { text }, openScene: { name }, dropScene: { name },
    removeQuestion: { question: idIn(table.setting.questions) }, answer: { question: "hope", text },
    heal: { wound: idIn(table.wounds) },
    openConflict: { against: seat, intention: text }, join: { side }, withdraw: {}, handLead: { seat },
    intend: { text }, cite: { traits }, setHinders: { cite, hinders: flag }, uncite: { cite },
    markHindering: { seat, cite }, bid: { force, roll: flag, ...(flag && { cost: 2, lead: 0 }) }, seal: { seal: name },
    reveal: { seat, force, salt: "salt" }, reopenBidding: {}, roll: {},
    press: { wounds: [{ ...anyWound(random), seat }] }, offer: share, soak: { ...share, offered: 0 }, giveIn: {},
    proposeEnding: { ending: flag ? "agreed" : "cancelled" }, dropProposal: {}, dropOffer: { seat },
    plan: { intention: text, traits, ...(flag && { bid: { force, points: 3 } }), soak: share.points, givesIn: !side, presses: force > 0, wound: name, bearer: { name } },
    dropPlan: {}, followPlan: {},
    ask: { attempt: text }, restate: { attempt: text }, takeSide: { side }, stepBack: {}, relate: { traits },
    unrelate: { cite }, explain: { cite, why: text }, strike: { seat, cite, struck: flag }, callFortune: {},
    rollFortune: { pools: [1, 0] }, narrate: { text, prevails: side }, raise: {}, dropQuestion: {},
    startFlow: { scene: text }, chooseActive: { seat }, rollFlow: {},
    trigger: { number: split[0], split, improvised: text }, pass: { split }, updateScene: { text, end: flag },
  };
  return Object.entries(fields).map(([type, body]) => ({ type, ...body }) as Command);
}

/** The random player: mostly plausible, and otherwise any command by anyone, for anyone. */
export function randomPlay(table: Table, random: Random, wild = 0.25): Play {
  if (!random.chance(wild)) {
    const { user, command } = plausiblePlay(table, random);
    const other = random.pick(PLAYERS);
    if (random.chance(0.01)) return { user: other, command: { type: "markAway", seat: user } };
    return byId(table.seats, user)?.away && random.chance(0.7) ? { user: other, command, as: user } : { user, command };
  }
  const as = random.chance(0.2) ? random.pick(PLAYERS) : undefined;
  return { user: random.pick([...PLAYERS, "GM"]), command: random.pick(everyCommand(table, random)), as };
}

/** The accepted moves among this many random ones. */
export function* walk(seed: number, length: number, wild: number) {
  const game = new Game(emptyTable(), seed);
  for (let i = 0; i < length; i++) {
    const { user, command, as } = randomPlay(game.table, game.random, wild);
    const before = game.table;
    const decision = game.consider(user, command, { as, id: `w${i}` });
    if ("refusal" in decision) continue;
    game.table = decision.table;
    yield { before, id: `w${i}`, user, as, command, ...decision };
  }
}

export interface Action extends Play {
  id: string;
  events: TableEvent[];
}

/** A session of about this many legal actions, from its start to the reward. Its ids begin with `prefix`. */
export function playSession(
  random: Random,
  length = 300,
  table = emptyTable(),
  prefix = `s${table.session.number}${table.session.phase}`,
  newId?: () => string,
): { actions: Action[]; table: Table } {
  const game = new Game(table, random.int(0, 2 ** 30));
  const actions: Action[] = [];
  while (!actions.at(-1)?.events.some(({ type }) => type === "sessionEnded")) {
    const play = plausiblePlay(game.table, random, actions.length < length - 15 ? 0 : 1);
    const id = newId?.() ?? `${prefix}x${actions.length}`.padEnd(16, "x");
    const decision = game.consider(play.user, play.command, { id });
    if ("refusal" in decision) continue;
    actions.push({ ...play, id, events: decision.events });
    game.table = decision.table;
  }
  return { actions, table: game.table };
}

/** Points as the events account for them, kept apart from `evolve` so that each checks the other. */
export function pointsFrom(events: readonly TableEvent[]): Record<string, number> {
  const points: Record<string, number> = {};
  for (const event of events) {
    if (!("seat" in event) || !event.seat) continue;
    let change = 0;
    if ("paid" in event) change = -event.paid.story - event.paid.bonus;
    if ("returned" in event) change = event.returned.story + event.returned.bonus;
    if ("story" in event) change += event.story;
    if ("bonus" in event) change += event.bonus;
    points[event.seat] = (points[event.seat] ?? 20) + change;
  }
  return points;
}

/** How often each kind of event, and each way to end a conflict, occurs. */
export function tally(events: readonly TableEvent[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const event of events) {
    const kind = event.type === "conflictEnded" ? event.ending : event.type;
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}
