import type { Change } from "../../log/changes.ts";
import type { Cite } from "../../rules/cast/party.ts";
import { byId } from "../../rules/core/lists.ts";
import { SIDES, type SeatId } from "../../rules/core/values.ts";
import type { fortuneEvents } from "../../rules/fortune/events.ts";
import { countOdd, markOdd } from "../../rules/fortune/odds.ts";
import { callersOf, karmaScore, narratorOf, poolsAreFixed } from "../../rules/fortune/question.ts";
import type { Question } from "../../rules/fortune/state.ts";
import type { CiteStatus } from "../cards/record.ts";
import type { Line } from "./lines.ts";
import { bySeat, citedName, partOf, rollOffText } from "./phrases.ts";
import { aside, type Ending, type Gist, type NameOf, type Played, type RulesetWording } from "./types.ts";

const lines = {
  asked: ["event.asked"],
  restated: ["event.restated", "attempt"],
  sideTaken: ["event.sideTaken", "name"],
  steppedBack: ["event.steppedBack", "name"],
  related: ["event.related", "trait", "name"],
  related_struck: ["event.related_struck", "trait", "name"],
  unrelated: ["event.unrelated", "name", "trait"],
  fortuneCalled: ["event.fortuneCalled", "name"],
  fortuneRolled: ["event.fortuneRolled", "name", "faces"],
  tellerChosen: aside("event.tellerChosen", "name"),
  tellerChosen_rolled: aside("event.tellerChosen_rolled", "name", "rolls"),
  narrated: ["event.narrated", "name", "text"],
  narrated_succeeds: ["event.narrated_succeeds"],
  narrated_fails: ["event.narrated_fails"],
  narrated_attempt: ["event.narrated_attempt", "attempt"],
  narrated_attemptBy: ["event.narrated_attemptBy", "name", "attempt"],
  questionDropped: ["event.questionDropped"],
  questionDropped_raised: ["event.questionDropped_raised"],
  question_side0: ["question.side0"],
  question_side1: ["question.side1"],
  question_scores: ["question.scores", "a", "b"],
  question_mayCall: ["question.mayCall", "names"],
  dice_oddLeft: ["dice.oddLeft", "count"],
  dice_noneLeft: ["dice.noneLeft"],
  gist_succeeds: ["gist.succeeds", "name"],
  gist_succeedsIn: ["gist.succeedsIn", "name", "attempt"],
  gist_succeedsUnnamed: ["gist.succeedsUnnamed", "attempt"],
  gist_fails: ["gist.fails", "name"],
  gist_failsIn: ["gist.failsIn", "name", "attempt"],
  gist_failsUnnamed: ["gist.failsUnnamed", "attempt"],
  gist_fortune: ["gist.fortune"],
  help_fortune: ["help.fortune"],
} as const;

export function questionCiteStatus({ marked, wound }: Cite): CiteStatus | undefined {
  if (marked) return "struck";
  return wound ? "wound" : undefined;
}

function attemptOf(question: Question | null, nameOf: NameOf): Line[] {
  if (!question?.attempt) return [];
  const { attempt, parties } = question;
  const name = parties.flatMap(({ id, side, narrates }) => (side || narrates ? [] : nameOf(id))).join(", ");
  return [name ? { type: "narrated_attemptBy", name, attempt } : { type: "narrated_attempt", attempt }];
}

/** An outcome is narration and not speech. A player's is told under their name, since it may be in the first person. */
function outcomeOf({ seat, text }: { seat: SeatId; text: string }, question: Question | null, nameOf: NameOf): Line[] {
  if (!text) return [];
  return [
    byId(question?.parties ?? [], seat)?.narrates
      ? { type: "moment", text }
      : { type: "narrated", name: nameOf(seat), text },
  ];
}

function ending({ table: { question }, changes, tell, nameOf }: Played): Ending | undefined {
  if (!question) return undefined;
  const events = changes.map(({ event }) => event);
  const narrated = events.find((event) => event.type === "narrated");
  const about = question.attempt;
  const callers = narrated ? callersOf(question) : [];
  const boxes = SIDES.map((side) => ({
    title: { type: `question_side${side}` } as const,
    won: side === narrated?.prevails,
    parts: question.parties
      .filter((party) => party.side === side)
      .map((party) => ({
        ...partOf(party, nameOf, questionCiteStatus),
        ...(callers.includes(party) && { roll: callers.indexOf(party) }),
      })),
  }));
  if (!narrated) {
    const verdict = tell("questionDropped").slice(-1);
    // Dice that were rolled stay on the record, even when the question does not.
    if (poolsAreFixed(question)) return { about, boxes, lines: [...verdict, ...tell("fortuneRolled")] };
    // A raised question keeps its own card, because the attempt would be lost if the conflict were cancelled.
    return about && events.some((event) => event.type === "questionDropped" && event.raised)
      ? { about, lines: verdict }
      : undefined;
  }
  const against = narratorOf(question)?.faces ?? [];
  return {
    about,
    lines: [
      { type: narrated.prevails ? "narrated_fails" : "narrated_succeeds" },
      ...outcomeOf(narrated, question, nameOf),
      { type: "question_scores", a: karmaScore(question, 0), b: karmaScore(question, 1) },
      ...tell("tellerChosen"),
    ],
    boxes,
    rolls: callers.map(({ id, faces }) => ({ name: nameOf(id), pools: [faces ?? [], against] })),
  };
}

function gist({ event, before: { question } }: Change, nameOf: NameOf): Gist {
  if (!question || event.type !== "narrated")
    return { sentence: { type: "raised" in event && event.raised ? "questionDropped_raised" : "questionDropped" } };
  const { attempt, parties } = question;
  const outcome = event.prevails ? "fails" : "succeeds";
  const [actor, another] = parties.filter(({ side, narrates }) => !side && !narrates);
  const name = !another && actor && nameOf(actor.id);
  const unnamed: Line = attempt ? { type: `gist_${outcome}Unnamed`, attempt } : { type: `narrated_${outcome}` };
  // A player who has won the narration decides the outcome, whatever the scores were.
  const karmaStood = byId(parties, event.seat)?.narrates;
  return {
    sentence: !name
      ? unnamed
      : attempt
        ? { type: `gist_${outcome}In`, name, attempt }
        : { type: `gist_${outcome}`, name },
    score: karmaStood
      ? { type: "gist_score", a: karmaScore(question, 0), b: karmaScore(question, 1) }
      : { type: "gist_fortune" },
  };
}

export const fortuneWording: RulesetWording<keyof typeof fortuneEvents, typeof lines> = {
  lines,
  events: {
    asked: { told: "none", tell: () => ({ type: "asked" }) },
    restated: { told: "none", tell: ({ attempt }) => ({ type: "restated", attempt }) },
    sideTaken: { told: "none", incidental: true, entrance: true, tell: bySeat("sideTaken") },
    steppedBack: { told: "none", tell: bySeat("steppedBack") },
    related: {
      told: "none",
      entrance: true,
      tell: ({ seat, cite }, _, nameOf) => ({
        type: cite.marked ? "related_struck" : "related",
        name: nameOf(seat),
        trait: cite.name,
      }),
    },
    unrelated: {
      told: "none",
      tell: ({ seat, cite }, { question }, nameOf) => ({
        type: "unrelated",
        name: nameOf(seat),
        trait: citedName(question?.parties, seat, cite),
      }),
    },
    fortuneCalled: { told: "none", tell: bySeat("fortuneCalled") },
    fortuneRolled: {
      told: "none",
      dice: "thrown",
      tell: ({ seat, faces }, _, nameOf) => ({
        type: "fortuneRolled",
        name: nameOf(seat),
        faces: faces.join(" "),
      }),
    },
    tellerChosen: {
      told: "card",
      ofPlayers: true,
      tell: ({ seat, rollOff }, _, nameOf) =>
        rollOff.length
          ? { type: "tellerChosen_rolled", name: nameOf(seat), rolls: rollOffText(rollOff, nameOf) }
          : { type: "tellerChosen", name: nameOf(seat) },
    },
    narrated: {
      told: "card",
      narration: ({ seat, text }) => ({ seat, text }),
      tell: (event, { question }, nameOf) => [
        ...attemptOf(question, nameOf),
        { type: event.prevails ? "narrated_fails" : "narrated_succeeds" },
        ...outcomeOf(event, question, nameOf),
      ],
    },
    questionDropped: {
      told: "card",
      tell: ({ raised }, { question }, nameOf) => [
        ...attemptOf(question, nameOf),
        { type: raised ? "questionDropped_raised" : "questionDropped" },
      ],
    },
  },
  gist,
  ending,
  toldFirst: ["narrated_attempt", "narrated_attemptBy"] satisfies (keyof typeof lines)[],
  // A question waits only for the narrator. A player who is drawn into one is alerted, because they can call for
  // Fortune only until the narrator rules.
  alert(before, after, seat, nameOf) {
    const [was, is] = [before, after].map(({ question }) => byId(question?.parties ?? [], seat));
    return !was && is && !is.narrates ? { type: "question_mayCall", names: nameOf(seat) } : undefined;
  },
  describeRoll([faces = [], opposing = []]) {
    const count = countOdd(faces) - countOdd(opposing);
    return {
      pools: [markOdd(faces, countOdd(opposing)), markOdd(opposing, 0)],
      verdict: count > 0 ? { type: "dice_oddLeft", count } : { type: "dice_noneLeft" },
    };
  },
};
