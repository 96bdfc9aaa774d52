import type { Link } from "../../log/chapter.ts";
import { momentsOf, type Moment } from "../../log/moments.ts";
import type { TableEvent } from "../../rules/core/evolve.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import type { Table } from "../../rules/core/state.ts";
import { linesOf } from "../../ui/story/lines.ts";
import { RULESET_OF, type CardRecord } from "../../ui/story/record.ts";
import { seatName, type Line } from "../../ui/words.ts";
import { ENDINGS } from "./endings.ts";
import { actedFor, summaryOf, withoutRepeats } from "./telling.ts";

export interface Result {
  record: CardRecord;
  rolls: Roll[];
}

type EventType = TableEvent["type"];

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

function tell(moments: readonly Moment[], ...types: EventType[]): Line[] {
  return moments.flatMap(({ event, before }) => (types.includes(event.type) ? linesOf(event, before) : []));
}

function noticeOf(link: Link): Line[] {
  const { entry, before } = link;
  if (link.undid) return summaryOf(link);
  if (entry.aside)
    return [{ key: "log.setAside", data: { name: seatName(before, entry.by), count: entry.aside.length } }];
  const moments = momentsOf(link);
  const notices = NOTICES.flatMap((type) => tell(moments, type));
  const [only, second] = entry.events?.filter(({ type }) => type !== "sat") ?? [];
  const alone = !second && (only?.type === "chairMoved" || (only?.type === "awaySet" && only.away));
  const lines = alone ? tell(moments, only.type) : notices;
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
  const { kind, id } = ended;
  const holdsIt = (table: Table): boolean => table[kind]?.id === id;
  const links = standing.filter(({ before, after }) => holdsIt(before) || holdsIt(after));
  const moments = links.flatMap(momentsOf).filter(({ before }) => holdsIt(before));
  const ending = ENDINGS[kind](link.before, (...types) => tell(moments, ...types));
  if (!ending) return undefined;
  const { rolls = [], lines, ...rest } = ending;
  const standIns = withoutRepeats(links.flatMap(actedFor));
  return { record: { ...rest, ruleset: RULESET_OF[kind], kind, lines: [...lines, ...standIns] }, rolls };
}
