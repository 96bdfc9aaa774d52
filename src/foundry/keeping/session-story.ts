import type { Link } from "../../log/chapter.ts";
import { ledgerOf, recordOfSession, type LedgerRow, type SessionRecord } from "../../log/history.ts";
import { momentsOf } from "../../log/moments.ts";
import type { ChapterData } from "../../log/store.ts";
import type { TableEvent } from "../../rules/core/evolve.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import type { Table } from "../../rules/core/state.ts";
import { linesOf } from "../../ui/story/lines.ts";
import { RULESET_OF } from "../../ui/story/record.ts";
import type { Beat, LedgerLine, RecapScene, SessionStory } from "../../ui/table/desk.ts";
import { seatName, type Line } from "../../ui/words.ts";
import { actedFor, hasRoll, storyOf, summaryOf, undoLine } from "../chat/telling.ts";

const TOLD: readonly TableEvent["type"][] = [
  "chairMoved",
  "sat",
  "left",
  "established",
  "traitEstablished",
  "wounded",
  "woundTaken",
  "healed",
  "roundWon",
  "conflictEnded",
  "tellerChosen",
  "narrated",
  "questionDropped",
  "triggered",
  "sceneUpdated",
  "flowEnded",
  "rewarded",
  "sessionEnded",
];
const SAID_ONCE = ["event.intended", "log.actedFor"];

function castOf(table: Table): Line[] {
  const roles = { "event.chairMoved": table.narrator, "event.sceneStarted_spotlight": table.scene.spotlight };
  return Object.entries(roles).flatMap(([key, seat]) => (seat ? { key, data: { name: seatName(table, seat) } } : []));
}

function recapOf({ links, standing }: SessionRecord): RecapScene[] {
  const stands = new Set(standing);
  const scenes: RecapScene[] = [];
  const beats = new Map<string, Beat>();
  /** Opening rolls that were taken back, before there was a scene to tell them in. */
  let early: Line[] = [];

  /** A group that skips the ceremony is in a scene that nothing started. */
  const sceneOf = (table: Table, fresh = false): RecapScene => {
    const { number, title } = table.scene;
    const scene = (fresh ? undefined : scenes.at(-1)) ?? { number, title, cast: castOf(table), beats: [] };
    if (scene !== scenes.at(-1)) scenes.push(scene);
    if (early.length) scene.beats.push({ lines: early });
    early = [];
    return scene;
  };
  /** Into the procedure in play, or else between procedures. */
  const tell = (table: Table, lines: Line[]): void => {
    if (!lines.length) return;
    let beat = beats.get(openProcedures(table)[0]?.id ?? "");
    if (!beat) {
      const told = sceneOf(table).beats;
      beat = told.at(-1);
      if (!beat || beat.heading) told.push((beat = { lines: [] }));
    }
    const said = beat.lines.filter(({ key }) => SAID_ONCE.includes(key)).map((line) => JSON.stringify(line));
    for (const line of lines.filter((each) => !said.includes(JSON.stringify(each)))) {
      // The attempt is final only once it is narrated, but it comes first in the telling.
      if (line.key === "event.narrated_attempt") beat.lines.unshift(line);
      else beat.lines.push(line);
    }
  };

  for (const link of links) {
    if (link.undid && hasRoll(link.undid)) {
      if (scenes.length) tell(link.after, [undoLine(link)]);
      else early.push(undoLine(link));
    }
    if (!stands.has(link)) continue;
    const moments = momentsOf(link);
    if (moments.some(({ event }) => event.type === "sceneStarted")) sceneOf(link.after, true);
    else
      for (const moment of moments) {
        const { event, before, after } = moment;
        const [open] = openProcedures(after);
        if (open && !beats.has(open.id)) {
          const heading = (open.kind === "flow" && linesOf(event, before)[0]) || { key: `card.${open.kind}` };
          const beat = { heading, ruleset: RULESET_OF[open.kind], lines: [] };
          beats.set(open.id, beat);
          sceneOf(after).beats.push(beat);
        }
        if (event.type === "sceneNamed") sceneOf(after).title = event.title;
        // Cancelling gives the wounds back, so only what the conflict established stays in the story.
        if (event.type === "conflictEnded" && event.ending === "cancelled") {
          const beat = beats.get(before.conflict?.id ?? "");
          if (beat) beat.lines = beat.lines.filter(({ key }) => /established$/i.test(key));
          tell(before, linesOf(event, before));
        } else if (TOLD.includes(event.type) && (scenes.length || !["sat", "chairMoved"].includes(event.type))) {
          tell(before, storyOf(moment));
        }
      }
    tell(openProcedures(link.before).length ? link.before : link.after, actedFor(link));
  }
  const last = links.at(-1);
  if (last && early.length) sceneOf(last.after);
  return scenes;
}

function ledgerLine({ link, event, seat, change, balance }: LedgerRow): LedgerLine {
  const cause = event ? [...linesOf(event, link.after), ...actedFor(link)] : summaryOf(link);
  const name = seatName(byId(link.after.seats, seat) ? link.after : link.before, seat);
  return { seat, name, scene: link.after.scene.number, cause, change, balance };
}

function poolsOf(links: Link[], rows: LedgerRow[]): SessionStory["pools"] {
  const first = links[0]?.before;
  const last = links.at(-1)?.after;
  if (!first || !last) return [];
  const seats = last.seats.filter(({ id, left }) => !left || rows.some(({ seat }) => seat === id));
  return seats.map(({ id }) => {
    const opening = byId(first.seats, id);
    // A newcomer's line starts from the points that they sat down with.
    const start = opening ?? rows.find(({ seat }) => seat === id)?.balance;
    let now = start ? start.story + start.bonus : 0;
    const points = [now, ...rows.map(({ seat, balance }) => (now = seat === id ? balance.story + balance.bonus : now))];
    return { seat: id, name: seatName(last, id), opening, points };
  });
}

export function sessionStory(chapters: ChapterData[], number: number): SessionStory {
  const record = recordOfSession(chapters, number);
  // A start that was undone changed nothing, and the last session may have gone on after it.
  const start = record.links.findLastIndex(({ before }) => before.session.number < number);
  const links = record.links.slice(Math.max(0, start));
  const rows = ledgerOf(links);
  return {
    number,
    recap: recapOf(record),
    ledger: rows.map(ledgerLine),
    pools: poolsOf(links, rows),
    damaged: record.damaged,
  };
}
