import type { Link } from "../../log/chapter.ts";
import { momentsOf, type Moment } from "../../log/moments.ts";
import type { TableEvent } from "../../rules/core/evolve.ts";
import { linesOf } from "../../ui/story/lines.ts";
import { seatName, type Line } from "../../ui/words.ts";

type EventType = TableEvent["type"];

const ROLLS: readonly EventType[] = [
  "rolled",
  "fortuneRolled",
  "flowRolled",
  "openingRolled",
  "namesDrawn",
  "orderDrawn",
];
/** Steps on the way to what a player meant to do. */
const INCIDENTAL: readonly EventType[] = [
  "actorSet",
  "joined",
  "sideTaken",
  "staged",
  "traitEstablished",
  "pressed",
  "refunded",
  "awaySet",
];

export function actedFor({ entry, before }: Link): Line[] {
  return entry.as
    ? [{ key: "log.actedFor", data: { name: seatName(before, entry.by), other: seatName(before, entry.as) } }]
    : [];
}

export function hasRoll({ entry }: Link): boolean {
  return Boolean(
    entry.events?.some((event) => ROLLS.includes(event.type) || ("rollOff" in event && event.rollOff?.length)),
  );
}

export function undoLine({ entry, before, undid }: Link): Line {
  return { key: undid && hasRoll(undid) ? "log.undoRoll" : "log.undo", data: { name: seatName(before, entry.by) } };
}

/** An action in a sentence or three. */
export function summaryOf(link: Link): Line[] {
  if (link.undid) return [undoLine(link), ...summaryOf(link.undid)];
  const moments = momentsOf(link);
  const main = moments.filter(({ event }) => !INCIDENTAL.includes(event.type));
  const lines = (main.length ? main : moments).flatMap(({ event, before }) => linesOf(event, before));
  return [...actedFor(link), ...lines.slice(-3)];
}

/** An event as the story tells it. Intentions and ballots can change, so they are told when they come to count. */
export function storyOf({ event, before }: Moment): Line[] {
  const { conflict, vote } = before;
  const settles = event.type === "roundWon" || (event.type === "conflictEnded" && !conflict?.effect);
  const intentions = settles ? (conflict?.members ?? []).filter(({ intention }) => intention) : [];
  const ballots = event.type === "sessionEnded" ? (vote?.ballots ?? []) : [];
  return [
    ...intentions.flatMap(({ id, intention }) => linesOf({ type: "intended", seat: id, text: intention }, before)),
    ...ballots.flatMap((ballot) => linesOf({ type: "voted", ballot }, before)),
    ...linesOf(event, before),
  ];
}

export function withoutRepeats(lines: readonly Line[]): Line[] {
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}
