// The safety tools: lines, veils, pausing and striking. Anyone may use them at any time, and no record says who did.
import * as v from "valibot";
import { byId, withItem, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Table } from "../core/state.ts";
import { Count, Flag, Id, LIMITS, list } from "../core/values.ts";
import { Boundary } from "./state.ts";
import { redact, Struck } from "./struck.ts";

const commands = {
  addBoundary: v.omit(Boundary, ["id"]).entries,
  removeBoundary: { boundary: Id },
  pause: {},
  resume: {},
  /** `after` is how many passages had been struck when the sender found these. */
  strikeText: { passages: list(Struck, LIMITS.strike), after: v.optional(Count, 0) },
};

const events = {
  boundaryAdded: { boundary: Boundary },
  boundaryRemoved: { boundary: Id },
  pauseSet: { paused: Flag },
  textStruck: { passages: v.array(Struck) },
};

const deciders: Deciders<typeof commands> = {
  addBoundary: {
    kind: "unsigned",
    step: null,
    decide(context, { kind, text }) {
      const { boundaries } = context.table;
      if (boundaries.some((old) => old.kind === kind && old.text === text)) return;
      check(boundaries.length < LIMITS.boundaries, "tooMany", { max: LIMITS.boundaries });
      context.emit({ type: "boundaryAdded", boundary: { id: context.newId(), kind, text } });
    },
  },

  removeBoundary: {
    kind: "unsigned",
    step: null,
    decide(context, { boundary }) {
      if (byId(context.table.boundaries, boundary)) context.emit({ type: "boundaryRemoved", boundary });
    },
  },

  pause: {
    kind: "unsigned",
    step: null,
    decide(context) {
      if (!context.table.paused) context.emit({ type: "pauseSet", paused: true });
    },
  },

  resume: {
    kind: "unsigned",
    step: null,
    decide(context) {
      if (context.table.paused) context.emit({ type: "pauseSet", paused: false });
    },
  },

  strikeText: {
    kind: "unsigned",
    step: null,
    decide(context, { passages, after }) {
      const { struck } = context.table;
      const effectOf = ({ spans, spares = [] }: Struck): string => [spans, spares].join();
      const known = new Map(struck.slice(after).map((each) => [each.hash, effectOf(each)]));
      const fresh = passages.filter((each) => known.get(each.hash) !== effectOf(each));
      // If someone has just struck other words of a passage, it is no longer the text that the sender saw.
      check(!fresh.some(({ hash }) => known.has(hash)), "changed");
      check(struck.length + fresh.length <= LIMITS.struck, "tooMany", { max: LIMITS.struck });
      if (fresh.length) context.emit({ type: "textStruck", passages: fresh });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  boundaryAdded: ({ boundaries }, { boundary }) => ({ boundaries: withItem(boundaries, boundary) }),
  boundaryRemoved: ({ boundaries }, { boundary }) => ({ boundaries: withoutId(boundaries, boundary) }),
  pauseSet: (_, { paused }) => ({ paused }),
  textStruck: (table, { passages }, move) => ({
    ...redact(Table, table, passages),
    struck: [...table.struck, ...passages.map((each) => (each.scope ? { ...each, move } : each))],
  }),
};

export const safetyFeature = { commands, deciders, events, evolvers };
