import * as v from "valibot";
import { byId } from "../lists.ts";
import { joinSide, startConflict } from "../orbit/intention.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import { plays } from "../table/circle.ts";
import { likelyOpponent, OfferedList, toCite } from "../table/citing.ts";
import { newsOf, type Cite } from "../table/party.ts";
import { enterScene } from "../table/seats.ts";
import { playerOf } from "../table/story.ts";
import type { Turn } from "../turn.ts";
import { Count, Flag, Id, LIMITS, Side, Text, type SeatId } from "../values.ts";
import { callersOf, karmaVerdict, narratorOf, oddLeft, poolOf, poolsAreFixed, rollersLeft } from "./question.ts";
import type { Contender, Question } from "./state.ts";

export const fortuneCommands = {
  ask: { attempt: v.optional(Text, "") },
  restate: { attempt: Text },
  takeSide: { side: Side },
  stepBack: {},
  /** Opens a question, or joins the open one, where it must. */
  relate: { traits: OfferedList },
  unrelate: { cite: Id },
  explain: { cite: Id, why: Text },
  strike: { seat: Id, cite: Id, struck: Flag },
  callFortune: {},
  /** `pools` is every pool as the roller saw it; if one has changed since, the roll is refused. */
  rollFortune: { pools: v.optional(v.array(Count)) },
  /** `prevails` settles a Karma tie, or is the choice of a player who won the narration. */
  narrate: { text: v.optional(Text, ""), prevails: v.optional(Side) },
  raise: {},
  dropQuestion: {},
};

export function poolsOf(question: Question): number[] {
  return question.parties.map((party) => (party.narrates || party.called ? poolOf(question, party) : 0));
}

function openQuestion(turn: Turn): Question {
  check(turn.table.question, "gone");
  return turn.table.question;
}

function unrolled(turn: Turn): Question {
  const question = openQuestion(turn);
  check(!poolsAreFixed(question), "poolsFixed");
  return question;
}

function partyOf(turn: Turn, seat: SeatId = turn.acting): Contender {
  const party = byId(openQuestion(turn).parties, seat);
  check(party, "notInvolved");
  return party;
}

function citeOf(turn: Turn, seat: SeatId, id: string): Cite {
  const cite = byId(partyOf(turn, seat).cites, id);
  check(cite, "gone");
  return cite;
}

function takeSide(turn: Turn, seat: SeatId, side: Side): void {
  enterScene(turn, seat);
  turn.emit({ type: "sideTaken", seat, side, narrates: seat === turn.table.narrator });
}

function ask(turn: Turn, attempt: string): void {
  const { id } = turn.seat();
  const { conflict, question, vote, narrator } = turn.table;
  check(plays(turn.table, "fortune"), "notInPlay");
  check(!conflict && !question && !vote, "busy");
  check(narrator, "noNarrator");
  turn.emit({ type: "asked", attempt });
  const actor = turn.narrates ? likelyOpponent(turn.table) : id;
  if (actor) takeSide(turn, actor, 0);
  takeSide(turn, narrator, 1);
}

function chooseTeller(turn: Turn): void {
  const question = openQuestion(turn);
  const callers = callersOf(question);
  const most = Math.max(...callers.map((caller) => oddLeft(question, caller)));
  const leaders = most
    ? callers.filter((caller) => oddLeft(question, caller) === most)
    : question.parties.filter((p) => p.narrates);
  const { winner, rolls } = turn.rollOff(leaders.map(({ id }) => id));
  turn.emit({ type: "tellerChosen", seat: winner, rollOff: rolls });
}

export const fortuneDeciders: Deciders<typeof fortuneCommands> = {
  ask(turn, { attempt }) {
    ask(turn, attempt);
  },

  restate(turn, { attempt }) {
    partyOf(turn);
    if (unrolled(turn).attempt !== attempt) turn.emit({ type: "restated", attempt });
  },

  takeSide(turn, { side }) {
    const { id } = turn.seat();
    check(!turn.narrates, "offStage");
    if (byId(unrolled(turn).parties, id)?.side !== side) takeSide(turn, id, side);
  },

  stepBack(turn) {
    unrolled(turn);
    const { id, narrates } = partyOf(turn);
    check(!narrates, "busy");
    turn.emit({ type: "steppedBack", seat: id });
  },

  relate(turn, { traits }) {
    check(traits.length, "blank");
    if (!turn.table.question) ask(turn, "");
    if (!byId(unrolled(turn).parties, turn.acting)) takeSide(turn, turn.seat().id, 0);
    for (const trait of traits) {
      // A narrator who picks an actor's wound sets it against that actor.
      const wounded = turn.narrates ? playerOf(turn, byId(turn.table.wounds, trait.id)?.bearer.id) : undefined;
      const party = partyOf(turn, wounded);
      const cite = newsOf(party, toCite(turn, party, trait));
      if (cite) turn.emit({ type: "related", seat: party.id, cite });
    }
    // A pool that could not be rolled would stall the question.
    const { parties } = openQuestion(turn);
    const dice = parties.flatMap((party) => party.cites).reduce((total, cite) => total + cite.rating, 1);
    check(dice <= LIMITS.dice, "tooMany", { max: LIMITS.dice });
  },

  unrelate(turn, { cite: id }) {
    unrolled(turn);
    const cite = byId(partyOf(turn).cites, id);
    // Whether an actor's wound is relevant is for the narrator, who can strike it.
    check(!cite?.marked && (!cite?.wound || turn.narrates), "marked");
    if (cite) turn.emit({ type: "unrelated", seat: turn.acting, cite: id });
  },

  explain(turn, { cite: id, why }) {
    const cite = citeOf(turn, turn.acting, id);
    if ((cite.why ?? "") !== why) turn.emit({ type: "related", seat: turn.acting, cite: { ...cite, why } });
  },

  strike(turn, { seat, cite: id, struck }) {
    turn.requireNarrator();
    unrolled(turn);
    const cite = citeOf(turn, seat, id);
    if (Boolean(cite.marked) !== struck) turn.emit({ type: "related", seat, cite: { ...cite, marked: struck } });
  },

  callFortune(turn) {
    const { id, narrates, called } = partyOf(turn);
    check(!narrates, "offStage");
    if (called) return;
    unrolled(turn);
    turn.emit({ type: "fortuneCalled", seat: id });
  },

  rollFortune(turn, { pools }) {
    const question = openQuestion(turn);
    const party = partyOf(turn);
    if (party.faces) return;
    check(callersOf(question).length && rollersLeft(question).includes(party), "notYourTurn");
    check(!pools || pools.join() === poolsOf(question).join(), "changed");
    const faces = turn.roll({ kind: "fortune", count: poolOf(question, party), opposing: party.narrates });
    turn.emit({ type: "fortuneRolled", seat: party.id, faces });
    if (!rollersLeft(openQuestion(turn)).length) chooseTeller(turn);
  },

  narrate(turn, { text, prevails: chosen }) {
    const question = openQuestion(turn);
    // A call for Fortune that got in first takes the verdict out of the narrator's hands.
    check(question.teller ?? !callersOf(question).length, "changed");
    const teller = partyOf(turn);
    check(teller.id === (question.teller ?? narratorOf(question)?.id), "notYourTurn");
    const prevails = teller.narrates ? (karmaVerdict(question) ?? chosen) : (chosen ?? teller.side);
    check(prevails !== undefined, "narratorsCall");
    check((chosen ?? prevails) === prevails, "changed");
    turn.emit({ type: "narrated", seat: teller.id, prevails, text });
  },

  raise(turn) {
    const { parties, attempt } = unrolled(turn);
    partyOf(turn);
    turn.emit({ type: "questionDropped", raised: true });
    startConflict(turn);
    for (const { id, side, cites } of parties) {
      joinSide(turn, id, side);
      // What was attempted is what its side now intends.
      if (attempt && !side) turn.emit({ type: "intended", seat: id, text: attempt });
      for (const cite of cites.filter(({ marked }) => !marked)) {
        turn.emit({ type: "cited", seat: id, cite: { ...cite, hinders: Boolean(cite.wound ?? cite.weakness) } });
      }
    }
  },

  dropQuestion(turn) {
    const question = openQuestion(turn);
    if (poolsAreFixed(question) || !byId(question.parties, turn.acting)) turn.requireNarrator();
    turn.emit({ type: "questionDropped" });
  },
};
