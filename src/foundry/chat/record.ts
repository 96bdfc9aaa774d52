import * as v from "valibot";
import type { Link } from "../../log/chapter.ts";
import { momentsOf } from "../../log/history.ts";
import type { TableEvent } from "../../rules/evolve.ts";
import { callersOf, karmaScore, narratorOf } from "../../rules/fortune/question.ts";
import { byId } from "../../rules/lists.ts";
import { forceOf, leadOf } from "../../rules/orbit/conflict.ts";
import { openProcedures, type ProcedureKind } from "../../rules/procedure.ts";
import type { Table } from "../../rules/state.ts";
import { SIDES } from "../../rules/values.ts";
import { seatName, type Line } from "../../ui/words.ts";
import { flowRoll, fortuneRoll, landed, orbitRoll } from "../dice/rolls.ts";
import { actedFor, storyOf, summaryOf, withoutRepeats } from "./telling.ts";

/** What a finished card says. The first line is its verdict. */
export const CardRecord = v.object({
  ruleset: v.string(),
  lines: v.array(
    v.object({ key: v.string(), data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))) }),
  ),
});
export type CardRecord = v.InferOutput<typeof CardRecord>;

export interface Result {
  record: CardRecord;
  rolls: Roll[];
}

type EventType = TableEvent["type"];

/** Keeps a card small however long the conflict ran; the recap has it all. */
const MOST_LINES = 18;

/** Table business that everyone should see, most important first. */
const NOTICES: readonly EventType[] = [
  "sessionStarted",
  "sessionEnded",
  "sceneStarted",
  "namesDrawn",
  "orderDrawn",
  "openingRolled",
  "toppedUp",
  "corrected",
  "biddingReopened",
  "houseSet",
  "left",
  "requested",
];

function tell(links: readonly Link[], types: readonly EventType[]): Line[] {
  return links.flatMap(momentsOf).flatMap((moment) => (types.includes(moment.event.type) ? storyOf(moment) : []));
}

/** The verdict, what led to it, and the dice, for each kind of procedure. `table` is how it stood at its end. */
const ENDINGS: Record<ProcedureKind, (table: Table, last: Link, links: Link[]) => Result | undefined> = {
  conflict(table, last, links) {
    const { conflict } = table;
    const ending = tell([last], ["conflictEnded"]);
    const cancelled = ending.at(-1)?.key.endsWith("cancelled");
    const story = cancelled ? [] : tell(links, ["roundWon", "woundTaken"]);
    const rolls = SIDES.flatMap((side) => {
      const face = conflict?.effect && conflict.dice[side];
      if (!face || cancelled) return [];
      const force = forceOf(conflict, side);
      return landed(orbitRoll(force, seatName(table, leadOf(conflict, side))), [[face]], face + force);
    });
    return {
      record: { ruleset: "orbit", lines: [...ending.splice(-1), ...story, ...ending, ...tell([last], ["refunded"])] },
      rolls,
    };
  },

  question(table, last, links) {
    const { question } = table;
    const [verdict, ...told] = tell([last], ["narrated"]);
    if (!question || !verdict) return undefined;
    const against = narratorOf(question)?.faces ?? [];
    const karma = { key: "question.scores", data: { a: karmaScore(question, 0), b: karmaScore(question, 1) } };
    const rolls = callersOf(question).map(({ id, faces }) =>
      landed(fortuneRoll(faces?.length ?? 1, against.length, seatName(table, id)), [faces ?? [], against]),
    );
    return {
      record: { ruleset: "fortune", lines: [verdict, ...told, karma, ...tell(links, ["tellerChosen"])] },
      rolls,
    };
  },

  flow(table, _, links) {
    const { flow } = table;
    const title = { key: "event.flowRoundStarted", data: { round: flow?.round ?? 0 } };
    const rolls = flow?.faces ? [landed(flowRoll(seatName(table, flow.active)), [flow.faces])] : [];
    return {
      record: { ruleset: "flow", lines: [title, ...tell(links, ["triggered", "sceneUpdated", "flowEnded"])] },
      rolls,
    };
  },

  vote(_, last) {
    const lines = tell([last], ["sessionEnded"]);
    return {
      record: { ruleset: "orbit", lines: [...lines.splice(-1), ...lines, ...tell([last], ["rewarded"])] },
      rolls: [],
    };
  },
};

function noticeOf(link: Link): Line[] {
  const { entry, before } = link;
  if (link.undid) return summaryOf(link);
  if (entry.aside)
    return [{ key: "log.setAside", data: { name: seatName(before, entry.by), count: entry.aside.length } }];
  const notices = NOTICES.flatMap((type) => tell([link], [type]));
  const [only, second] = entry.events?.filter(({ type }) => type !== "sat") ?? [];
  const alone = !second && (only?.type === "chairMoved" || (only?.type === "awaySet" && only.away));
  const lines = alone ? tell([link], [only.type]) : notices;
  if (only?.type === "namesDrawn") lines.unshift({ key: "log.namesDrawn" });
  return lines.length ? [...lines, ...actedFor(link)] : [];
}

/** The message that an entry calls for, if any. `standing` is its chapter so far. */
export function resultOf(link: Link, standing: readonly Link[]): Result | undefined {
  const stillOpen = openProcedures(link.after);
  const ended = link.undid ? undefined : openProcedures(link.before).find(({ id }) => !byId(stillOpen, id));
  if (!ended) {
    const lines = noticeOf(link);
    return lines.length
      ? { record: { ruleset: link.after.house.rulesets[0] ?? "orbit", lines }, rolls: [] }
      : undefined;
  }
  const links = standing.filter(({ before }) => before[ended.kind]?.id === ended.id);
  const result = ENDINGS[ended.kind](link.before, link, links);
  if (!result) return undefined;
  const [verdict, ...lines] = result.record.lines;
  // An intention that stood for several rounds is told once.
  const story =
    ended.kind === "conflict"
      ? lines.filter(
          (line, i) =>
            !line.key.endsWith("intended") ||
            lines.findIndex((other) => JSON.stringify(other) === JSON.stringify(line)) === i,
        )
      : lines;
  result.record.lines = [
    ...(verdict ? [verdict] : []),
    ...story.slice(-MOST_LINES),
    ...withoutRepeats(links.flatMap(actedFor)),
  ];
  return result;
}
