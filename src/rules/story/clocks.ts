// Handles clocks, which count down to something in the story and affect no rule. A private clock is a prepared item, so
// whatever is done to it is quiet.
import * as v from "valibot";
import { recordOf } from "../cast/records.ts";
import type { CommandContext } from "../core/context.ts";
import { checkUnedited, isSame } from "../core/edits.ts";
import { byId, withItem, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { ClockSize, Flag, Id, LIMITS, Name, seen, SubjectId, Text, whole } from "../core/values.ts";
import { preparedBy } from "../preparation/access.ts";
import { changeableItem, knownItem, store } from "../preparation/preparation.ts";
import type { Prepared } from "../preparation/state.ts";
import { addMoment } from "./moments.ts";
import { Clock } from "./state.ts";
import { requireCaretaker } from "./writer.ts";

const commands = {
  /** `about` is a thread or an element. A private clock can also belong to something prepared. */
  addClock: { name: Name, size: ClockSize, private: v.optional(Flag), about: v.optional(SubjectId) },
  /** The clock stops at empty and at full. */
  tickClock: { clock: Id, by: v.optional(whole(-LIMITS.segments, LIMITS.segments), 1) },
  /** `was` is the name that the writer started from. */
  reviseClock: { clock: Id, name: v.optional(Name), size: v.optional(ClockSize), was: seen(Name) },
  /** Puts a clock away. `text` says what happens, and joins the story. */
  closeClock: { clock: Id, text: v.optional(Text, "") },
};

const events = {
  clockStarted: { clock: Clock },
  clockTicked: { clock: Clock, from: Clock.entries.filled },
  clockRevised: { clock: Clock },
  /** A line that says what happened follows a clock that is `answered`. */
  clockClosed: { clock: Clock, answered: v.optional(Flag) },
};

export function asClock({ id, name, size = LIMITS.segments, filled = 0, about }: Prepared): Clock {
  return { id, name, size, filled, ...(about && { about }) };
}

export type KnownClock = Clock & { private?: true };

/** Lists the public clocks, and then the private ones that this user may read. */
export function clocksFor(table: Table, user: string): KnownClock[] {
  const own = preparedBy(table, user).filter(({ kind }) => kind === "clock");
  return [...table.clocks, ...own.map((item) => ({ ...asClock(item), private: true as const }))];
}

/** Returns the id of the thread or the record that a clock may publicly belong to. */
function publicSubject(table: Table, about: string | undefined): string | undefined {
  return (byId(table.threads, about) ?? recordOf(table, about))?.id;
}

function startClock(context: CommandContext, { about: wanted, ...clock }: Clock): void {
  const { table } = context;
  check(table.clocks.length < LIMITS.clocks, "tooMany", { max: LIMITS.clocks });
  const about = publicSubject(table, wanted);
  context.emit({ type: "clockStarted", clock: { ...clock, ...(about && { about }) } });
}

export function revealClock(context: CommandContext, item: Prepared): void {
  startClock(context, asClock(item));
  context.emit({ type: "revealed", ids: [item.id], items: [item] });
}

/** Returns a clock that the sender may change, and its item if it is private. */
function clockOf(context: CommandContext, id: string): [Clock, Prepared?] {
  const clock = byId(context.table.clocks, id);
  if (clock) {
    requireCaretaker(context);
    return [clock];
  }
  const item = changeableItem(context, id);
  check(item.kind === "clock", "gone");
  return [asClock(item), item];
}

const isPrivate = ({ clocks }: Table, { clock }: { clock: string }): boolean => !byId(clocks, clock);

const deciders: Deciders<typeof commands> = {
  addClock: {
    kind: "move",
    isQuiet: (_, command) => command.private === true,
    step: null,
    decide(context, { name, size, private: isKept, about: wanted }) {
      const clock = { id: context.id, name, size, filled: 0 };
      const about = wanted && (publicSubject(context.table, wanted) ?? (isKept && knownItem(context, wanted).id));
      check(about || !wanted, "gone");
      const belonging = about ? { about } : {};
      if (isKept) {
        store(context, { ...clock, ...belonging, owner: context.sender.user, kind: "clock", text: "", traits: [] });
        return;
      }
      requireCaretaker(context);
      startClock(context, { ...clock, ...belonging });
    },
  },

  tickClock: {
    kind: "move",
    isQuiet: isPrivate,
    step: null,
    decide(context, { clock: id, by }) {
      const [clock, item] = clockOf(context, id);
      const filled = Math.max(0, Math.min(clock.size, clock.filled + by));
      if (filled === clock.filled) return;
      if (item) store(context, { ...item, filled });
      else context.emit({ type: "clockTicked", clock: { ...clock, filled }, from: clock.filled });
    },
  },

  reviseClock: {
    kind: "move",
    isQuiet: isPrivate,
    step: null,
    decide(context, { clock: id, was, ...change }) {
      const [clock, item] = clockOf(context, id);
      const { name = clock.name, size = clock.size } = change;
      if (change.name) checkUnedited(clock.name, was, name);
      const least = Math.max(2, clock.filled);
      check(size >= least, "badNumber", { field: "size", min: least, max: LIMITS.segments });
      if (isSame([name, size], [clock.name, clock.size])) return;
      if (item) store(context, { ...item, name, size });
      else context.emit({ type: "clockRevised", clock: { ...clock, name, size } });
    },
  },

  closeClock: {
    kind: "move",
    isQuiet: (table, command) => isPrivate(table, command) && !command.text,
    step: null,
    decide(context, { clock: id, text }) {
      const [clock, item] = clockOf(context, id);
      context.emit(
        item ? { type: "unprepared", items: [id] } : { type: "clockClosed", clock, ...(text && { answered: true }) },
      );
      if (text) addMoment(context, text, context.acting, { occasion: "outcome" });
    },
  },
};

const withClock = ({ clocks }: Table, { clock }: { clock: Clock }): Partial<Table> => ({
  clocks: withItem(clocks, clock),
});

const evolvers: Evolvers<typeof events> = {
  clockStarted: withClock,
  clockTicked: withClock,
  clockRevised: withClock,
  clockClosed: ({ clocks }, { clock }) => ({ clocks: withoutId(clocks, clock.id) }),
};

export const clockFeature = { commands, deciders, events, evolvers };
