import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { isSame } from "../core/edits.ts";
import { byId, withItem, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Bearer, Id, LIMITS, SubjectId, Text } from "../core/values.ts";
import { requireWriter } from "../story/writer.ts";
import { playerOf } from "./elements.ts";
import { recordOf } from "./records.ts";
import { Tie } from "./state.ts";

const commands = {
  /** Each end is a story element or a character. */
  tie: { from: SubjectId, to: SubjectId, text: v.optional(Text, "") },
  untie: { tie: Id },
};

const events = {
  tieMade: { tie: Tie, ends: v.tuple([Bearer, Bearer]) },
  /** Format 2 did not say whom the tie was between. */
  tieCut: { tie: Id, ends: v.optional(v.tuple([Bearer, Bearer])) },
};

function endOf(context: CommandContext, id: string): Bearer {
  const player = playerOf(context, { id });
  const end = player ? context.bearerOf(player) : recordOf(context.table, id);
  check(end, "gone");
  return { id: end.id, name: end.name };
}

const deciders: Deciders<typeof commands> = {
  tie: {
    kind: "move",
    step: null,
    decide(context, { from, to, text }) {
      requireWriter(context);
      const ends: [Bearer, Bearer] = [endOf(context, from), endOf(context, to)];
      const tie = { id: context.id, from: ends[0].id, to: ends[1].id, text };
      check(tie.from !== tie.to, "selfTie");
      const { ties } = context.table;
      if (ties.some((old) => old.from === tie.from && old.to === tie.to && isSame(old.text, text))) return;
      check(ties.length < LIMITS.ties, "tooMany", { max: LIMITS.ties });
      context.emit({ type: "tieMade", tie, ends });
    },
  },

  untie: {
    kind: "move",
    step: null,
    decide(context, { tie }) {
      requireWriter(context);
      const cut = byId(context.table.ties, tie);
      if (!cut) return;
      const [from, to] = [cut.from, cut.to].map((id) => recordOf(context.table, id));
      context.emit({ type: "tieCut", tie, ...(from && to && { ends: [from, to] }) });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  tieMade: ({ ties }, { tie }) => ({ ties: withItem(ties, tie) }),
  tieCut: ({ ties }, { tie }) => ({ ties: withoutId(ties, tie) }),
};

export const tieFeature = { commands, deciders, events, evolvers };
