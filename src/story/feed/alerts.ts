import { changesOf, type Change } from "../../log/changes.ts";
import type { Link } from "../../log/chapter.ts";
import { playedAt } from "../../rules/cast/records.ts";
import type { TableEvent } from "../../rules/core/evolve.ts";
import { byId } from "../../rules/core/lists.ts";
import { isWaitedFor, openProcedures, waitingFor } from "../../rules/core/procedures.ts";
import type { Table } from "../../rules/core/state.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { plannedMoves } from "../../rules/orbit/plans.ts";
import { present } from "../../rules/seats/circle.ts";
import { linesAmong, placingOf, type Line } from "../wording/lines.ts";
import { cardWording } from "../wording/rulesets.ts";
import type { Names } from "../wording/types.ts";

/** What an entry means for one player. */
export interface Alert {
  /** The stage of the card that the entry opens, if it opens one. */
  stage: string | undefined;
  /** The open card has begun to wait for this player. */
  myMove: boolean;
  /** Tells the player that they may act, though the card does not wait for them. */
  chance: Line | undefined;
  /** The id of the card that the player's own move has brought them onto. */
  entered: string | undefined;
}

/** The card waits for this player in person, since no plan of theirs is about to move. */
const isWanted = (table: Table, seat: SeatId): boolean =>
  isWaitedFor(table, seat) && !plannedMoves(table).some((move) => move.seat === seat);

export function alertFor({ before, after, entry }: Link, seat: SeatId, names: Names): Alert {
  const [open] = openProcedures(after);
  const stage = open?.stage === openProcedures(before)[0]?.stage ? undefined : open?.stage;
  const enters = (event: TableEvent): boolean =>
    placingOf(event).entrance === true && (!("seat" in event) || event.seat === (entry.as ?? seat));
  return {
    stage,
    myMove: isWanted(after, seat) && (!isWanted(before, seat) || stage !== undefined),
    chance: open && cardWording(open).alert?.(before, after, seat, names(after)),
    entered: entry.by === seat && entry.events?.some(enters) ? open?.id : undefined,
  };
}

/** Returns the lines in which someone else answers this player's requests. */
export function answersTo(link: Link, seat: SeatId, names: Names): Line[] {
  const isTheirs = ({ event }: Change): boolean => event.type === "answered" && event.request.seat === seat;
  return link.entry.by === seat ? [] : linesAmong(changesOf(link).filter(isTheirs), ["answered"], names);
}

export const REASONS = ["vote", "card", "ending", "chair", "spotlight", "scene", "reply"] as const;

/** Says why a player who is not at the table is wanted there. */
export type Reason = (typeof REASONS)[number];

/** Lists what the end of a life, a session or the campaign still asks of this player. */
function endingsAsked(table: Table, seat: SeatId): string[] {
  const { characters, ending, seats, session, vote } = table;
  const dying = characters.filter((each) => each.dying && each.status === "dead" && each.seat === seat);
  const isOver = (vote ?? session.phase === "closed") && byId(seats, seat)?.reflected !== session.number;
  const reflects = isOver && !ending && present(table).includes(seat) && playedAt(table, seat);
  const asked = [ending && !ending.told.includes(seat) ? "epilogue" : [], reflects ? "reflection" : []];
  return [...dying.map(({ id }) => id), ...asked.flat()];
}

/** A line answers whoever has written in its scene. The narrator speaks to everyone there, and everyone to them. */
function isReplyTo({ entry, after: { scene, narrator } }: Link, seat: SeatId): boolean {
  const writers = (entry.events ?? []).flatMap((event) => (event.type === "momentAdded" ? event.moment.seat : []));
  const hasWritten = scene.moments.some((line) => line.seat === seat);
  const answers = (writer: SeatId): boolean =>
    seat === narrator || (scene.actors.includes(seat) && (hasWritten || writer === narrator));
  return writers.some((writer) => writer !== seat && answers(writer));
}

/** Returns the most pressing reason that an entry gives for calling this player to the table, if it gives any. */
export function reasonToCall(link: Link, seat: SeatId, names: Names): Reason | undefined {
  const { entry, before, after, undid } = link;
  // A browser can send an entry by itself while its player is elsewhere.
  if (entry.quiet || (entry.by === seat && !entry.auto) || byId(after.seats, seat)?.left !== false) return undefined;
  const { myMove, chance } = alertFor(link, seat, names);
  if (myMove || chance) return waitingFor(after).card === "vote" ? "vote" : "card";
  if (endingsAsked(after, seat).some((asked) => !endingsAsked(before, seat).includes(asked))) return "ending";
  if (after.session.phase !== "closed" && after.narrator === seat) {
    const [was, is] = [waitingFor(before), waitingFor(after)];
    if (before.narrator !== seat || (!is.card && (was.card ?? !was.seats.length))) return "chair";
  }
  // An undo only puts the player back where they were, unless play now waits for them.
  if (undid) return undefined;
  const isNewScene = after.scene.number !== before.scene.number || after.session.number !== before.session.number;
  if (after.scene.spotlight === seat && (isNewScene || before.scene.spotlight !== seat)) return "spotlight";
  if (after.scene.actors.includes(seat) && (isNewScene || !before.scene.actors.includes(seat))) return "scene";
  return isReplyTo(link, seat) ? "reply" : undefined;
}
