import { ledgerOf, momentsOf, recordOfSession, type LedgerRow, type SessionRecord } from "../../log/history.ts";
import type { ChapterData } from "../../log/store.ts";
import type { TableEvent } from "../../rules/evolve.ts";
import { byId } from "../../rules/lists.ts";
import { linesOf } from "../../ui/story/lines.ts";
import type { LedgerLine, SessionStory } from "../../ui/table/desk.ts";
import { seatName } from "../../ui/words.ts";
import { actedFor, hasRoll, storyOf, summaryOf, undoLine } from "../chat/telling.ts";

/** What the recap tells, and how deep it stands: 1 a scene, 2 something played in it, 3 a detail. */
const DEPTH: Partial<Record<TableEvent["type"], 1 | 2 | 3>> = {
  sceneStarted: 1,
  voteOpened: 1,
  conflictOpened: 2,
  asked: 2,
  flowRoundStarted: 2,
  sceneNamed: 3,
  chairMoved: 3,
  sat: 3,
  left: 3,
  established: 3,
  traitEstablished: 3,
  wounded: 3,
  woundTaken: 3,
  healed: 3,
  roundWon: 3,
  conflictEnded: 3,
  tellerChosen: 3,
  narrated: 3,
  questionDropped: 3,
  triggered: 3,
  sceneUpdated: 3,
  flowEnded: 3,
  rewarded: 3,
  sessionEnded: 3,
};

function recapOf({ links, standing }: SessionRecord): SessionStory["recap"] {
  const stands = new Set(standing);
  const recap: SessionStory["recap"] = [];
  let standIn = "";
  for (const link of links) {
    if (link.undid && hasRoll(link.undid)) recap.push({ line: undoLine(link), depth: 3 });
    if (!stands.has(link)) continue;
    const moments = momentsOf(link);
    const startsScene = moments.some(({ event }) => event.type === "sceneStarted");
    for (const moment of moments) {
      const depth = DEPTH[moment.event.type];
      if (!depth || (startsScene && moment.event.type === "chairMoved")) continue;
      if (depth < 3) standIn = "";
      recap.push(...storyOf(moment).map((line, i) => ({ line, depth: i ? 3 : depth })));
    }
    // Said once for a run of moves by the same stand-in.
    const pair = `${link.entry.by} ${link.entry.as ?? ""}`;
    for (const line of pair === standIn ? [] : actedFor(link)) recap.push({ line, depth: 3 });
    if (link.entry.as) standIn = pair;
  }
  return recap;
}

function ledgerLine({ link, event, seat, change, balance }: LedgerRow): LedgerLine {
  const cause = event ? [...linesOf(event, link.after), ...actedFor(link)] : summaryOf(link);
  return {
    seat,
    name: seatName(byId(link.after.seats, seat) ? link.after : link.before, seat),
    cause,
    change,
    balance,
  };
}

function poolsOf({ links }: SessionRecord, rows: LedgerRow[]): SessionStory["pools"] {
  const first = links[0]?.before;
  const last = links.at(-1)?.after;
  if (!first || !last) return [];
  const seats = last.seats.filter(({ id, left }) => !left || rows.some(({ seat }) => seat === id));
  return seats.map(({ id }) => {
    const { story, bonus } = byId(first.seats, id) ?? { story: 0, bonus: 0 };
    let now = story + bonus;
    const points = [now, ...rows.map(({ seat, balance }) => (now = seat === id ? balance.story + balance.bonus : now))];
    return { seat: id, name: seatName(last, id), opening: { story, bonus }, points };
  });
}

export function sessionStory(chapters: ChapterData[], session: number): SessionStory {
  const record = recordOfSession(chapters, session);
  const rows = ledgerOf(record.links);
  return {
    recap: recapOf(record),
    ledger: rows.map(ledgerLine),
    pools: poolsOf(record, rows),
    damaged: record.damaged,
  };
}
