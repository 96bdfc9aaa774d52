import type { TableEvent } from "../../rules/core/evolve.ts";
import type { ProcedureKind } from "../../rules/core/procedures.ts";
import type { Table } from "../../rules/core/state.ts";
import { SIDES, type SeatId } from "../../rules/core/values.ts";
import { callersOf, karmaScore, narratorOf, poolsAreFixed } from "../../rules/fortune/question.ts";
import { forceOf, leadOf, sideOf } from "../../rules/orbit/conflict.ts";
import type { Party } from "../../rules/table/party.ts";
import { linesOf } from "../../ui/story/lines.ts";
import type { CardRecord, Part } from "../../ui/story/record.ts";
import { seatName, standingOf, type Line } from "../../ui/words.ts";
import { flowRoll, fortuneRoll, landed, orbitRoll } from "../dice/rolls.ts";

/** The procedure's events of these types, in words. */
type Tell = (...types: TableEvent["type"][]) => Line[];
type Ending = (Omit<CardRecord, "ruleset"> & { rolls?: Roll[] }) | undefined;

/** Keeps a card small however long the conflict ran; the recap has it all. */
const MOST_LINES = 10;

function seatPart(table: Table, seat: SeatId): Part {
  return { seat, name: seatName(table, seat) };
}

function partyPart(table: Table, { id, narrates, cites }: Party, says: string | undefined): Part {
  return {
    ...seatPart(table, id),
    note: narrates ? "table.narrator" : undefined,
    says,
    detail: cites.flatMap(({ why }) => why || []).join(" · ") || undefined,
    traits: cites.map((cite) => [cite.name, cite.rating, standingOf(cite, Boolean(table.question)) ?? ""]),
  };
}

function textOf(line: Line | undefined): string | undefined {
  return line?.data?.text?.toString();
}

/** The finished card of each kind of procedure. `table` is how it stood at its end. */
export const ENDINGS: Record<ProcedureKind, (table: Table, tell: Tell) => Ending> = {
  conflict(table, tell) {
    const { conflict } = table;
    const verdict = tell("conflictEnded");
    const refunds = tell("refunded");
    if (!conflict || verdict[0]?.key.endsWith("cancelled")) return { lines: [...verdict, ...refunds] };
    const { effect, dice, round } = conflict;
    return {
      round,
      lines: [...verdict, ...tell("tied", "roundWon", "woundTaken").slice(-MOST_LINES), ...refunds],
      boxes: SIDES.map((side) => ({
        parts: sideOf(conflict, side).map((member) => partyPart(table, member, member.intention)),
        won: effect?.winner === side && verdict[0]?.key.endsWith("conceded"),
        roll: side,
      })),
      rolls: (effect ? SIDES : []).map((side) => {
        const [face, force] = [dice[side] ?? 0, forceOf(conflict, side)];
        return landed(orbitRoll(force, seatName(table, leadOf(conflict, side))), [[face]], face + force);
      }),
    };
  },

  question(table, tell) {
    const { question } = table;
    const [verdict, ...told] = tell("narrated");
    if (!question) return undefined;
    // Dice that were rolled stay on the record, even when the question does not.
    if (!verdict)
      return poolsAreFixed(question) ? { lines: [...tell("questionDropped"), ...tell("fortuneRolled")] } : undefined;
    const narrator = narratorOf(question);
    const against = narrator?.faces ?? [];
    const teller = question.teller ?? narrator?.id;
    const callers = callersOf(question);
    const karma = { key: "question.scores", data: { a: karmaScore(question, 0), b: karmaScore(question, 1) } };
    return {
      about: question.attempt,
      lines: [verdict, karma, ...tell("tellerChosen")],
      boxes: question.parties
        .filter((party) => !party.narrates || party.cites.length > 0 || party.id === teller)
        .map((party) => ({
          parts: [partyPart(table, party, party.id === teller ? textOf(told.at(-1)) : undefined)],
          won: party.id === teller,
          roll: callers.indexOf(party),
        })),
      rolls: callers.map(({ id, faces }) =>
        landed(fortuneRoll(faces?.length ?? 1, against.length, seatName(table, id)), [faces ?? [], against]),
      ),
    };
  },

  flow(table, tell) {
    const { flow } = table;
    if (!flow) return undefined;
    const { round, faces, triggers, narrator } = flow;
    const name = seatName(table, flow.active);
    const says = textOf(tell("sceneUpdated")[0]);
    const played = triggers.map(({ seat, number, name: option, effect }) => ({
      ...seatPart(table, seat),
      ...(number === null ? { note: "flow.passed" } : { slot: number, option, detail: effect }),
      ...(number !== null && !option && { note: "flow.improvised" }),
    }));
    return {
      round,
      about: round === 1 ? flow.scene : undefined,
      lines: [
        tell("flowEnded")[0] ?? { key: "event.activeChosen", data: { name } },
        ...tell("activeChosen").filter(({ data }) => data?.rolls),
      ],
      boxes: [
        { roll: 0 },
        { parts: played },
        { parts: says ? [{ ...seatPart(table, narrator), note: "table.narrator", says }] : [], won: true },
      ],
      rolls: faces ? [landed(flowRoll(name), [faces])] : [],
    };
  },

  vote(table, tell) {
    const ballots = table.vote?.ballots ?? [];
    const votesFor = (seat: SeatId | null): Line[] =>
      ballots.flatMap((ballot) => (ballot.nominee === seat ? linesOf({ type: "voted", ballot }, table) : []));
    // Rewards are paid in the order of the seats.
    const votes = table.seats.map(({ id }) => votesFor(id)).filter((lines) => lines.length);
    return {
      lines: [...tell("sessionEnded"), ...votesFor(null)],
      boxes: tell("rewarded").map((line, i) => ({ lines: [line, ...(votes[i] ?? [])] })),
    };
  },
};
