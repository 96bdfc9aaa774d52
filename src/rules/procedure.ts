import { flowWaitsFor } from "./flow/round.ts";
import { questionWaitsFor } from "./fortune/question.ts";
import { conflictWaitsFor } from "./orbit/conflict.ts";
import type { Table } from "./state.ts";
import { votersLeft } from "./table/circle.ts";
import type { SeatId } from "./values.ts";

export type ProcedureKind = "conflict" | "question" | "flow" | "vote";

/** Something under way that has a card. */
export interface Procedure {
  kind: ProcedureKind;
  id: string;
  waitsFor: SeatId[];
}

/** The one in play comes first; a Flow round behind a conflict or question is paused. */
export function openProcedures(table: Table): Procedure[] {
  const { conflict, question, flow, vote } = table;
  const open: Procedure[] = [];
  if (conflict) open.push({ kind: "conflict", id: conflict.id, waitsFor: conflictWaitsFor(conflict) });
  if (question) open.push({ kind: "question", id: question.id, waitsFor: questionWaitsFor(question) });
  if (flow) open.push({ kind: "flow", id: flow.id, waitsFor: open.length ? [] : flowWaitsFor(flow) });
  if (vote) open.push({ kind: "vote", id: vote.id, waitsFor: votersLeft(table) });
  return open;
}
