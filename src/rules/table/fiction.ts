// What the players write down of the story. None of it bears on play.
import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { byId, withItem, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Id, LIMITS, Sentence, Text } from "../core/values.ts";
import { checkUnedited } from "./edits.ts";
import { Moment, Thread } from "./state.ts";

/** `was` is the text that the writer started from. */
export const fictionCommands = {
  addMoment: { text: Sentence },
  /** An empty text removes it. */
  rewordMoment: { moment: Id, text: Text, was: v.optional(Text) },
  openThread: { text: Sentence },
  rewordThread: { thread: Id, text: Sentence, was: v.optional(Text) },
  resolveThread: { thread: Id },
  summarise: { text: Text, was: v.optional(Text) },
};

export const fictionEvents = {
  momentAdded: { moment: Moment },
  momentReworded: { moment: Moment },
  momentRemoved: { moment: Moment },
  threadOpened: { thread: Thread },
  threadReworded: { thread: Thread },
  threadResolved: { thread: Thread },
  summarised: { text: Text },
};

/** Anyone at the table writes, and so may a Gamemaster who only hosts. */
function requireWriter(context: CommandContext): void {
  if (!context.sender.gamemaster) context.seat();
}

function threadOf(context: CommandContext, id: string): Thread {
  requireWriter(context);
  const thread = byId(context.table.threads, id);
  check(thread, "gone");
  return thread;
}

export const fictionDeciders: Deciders<typeof fictionCommands> = {
  addMoment(context, { text }) {
    requireWriter(context);
    check(context.table.scene.moments.length < LIMITS.moments, "tooMany", { max: LIMITS.moments });
    const { acting: seat, id } = context;
    const plays = !context.narrates && context.sender.characterOf(seat);
    context.emit({
      type: "momentAdded",
      moment: { id, seat, ...(plays && { role: context.bearerOf(seat).name }), text },
    });
  },

  rewordMoment(context, { moment: id, text, was }) {
    const moment = byId(context.table.scene.moments, id);
    check(moment, "gone");
    check(moment.seat === context.acting, "notYourMoment");
    checkUnedited(moment.text, was, text);
    if (!text) context.emit({ type: "momentRemoved", moment });
    else if (text !== moment.text) context.emit({ type: "momentReworded", moment: { ...moment, text } });
  },

  openThread(context, { text }) {
    requireWriter(context);
    const { threads, session, scene } = context.table;
    if (threads.some((thread) => thread.text === text)) return;
    check(threads.length < LIMITS.threads, "tooMany", { max: LIMITS.threads });
    context.emit({
      type: "threadOpened",
      thread: { id: context.id, text, session: session.number, scene: scene.number },
    });
  },

  rewordThread(context, { thread: id, text, was }) {
    const thread = threadOf(context, id);
    checkUnedited(thread.text, was, text);
    if (text !== thread.text) context.emit({ type: "threadReworded", thread: { ...thread, text } });
  },

  resolveThread(context, { thread }) {
    context.emit({ type: "threadResolved", thread: threadOf(context, thread) });
  },

  summarise(context, { text, was }) {
    requireWriter(context);
    checkUnedited(context.table.summary, was, text);
    if (text !== context.table.summary) context.emit({ type: "summarised", text });
  },
};

export const fictionEvolvers: Evolvers<typeof fictionEvents> = {
  momentAdded: ({ scene }, { moment }) => ({ scene: { ...scene, moments: withItem(scene.moments, moment) } }),
  momentReworded: ({ scene }, { moment }) => ({ scene: { ...scene, moments: withItem(scene.moments, moment) } }),
  momentRemoved: ({ scene }, { moment }) => ({ scene: { ...scene, moments: withoutId(scene.moments, moment.id) } }),
  threadOpened: ({ threads }, { thread }) => ({ threads: withItem(threads, thread) }),
  threadReworded: ({ threads }, { thread }) => ({ threads: withItem(threads, thread) }),
  threadResolved: ({ threads }, { thread }) => ({ threads: withoutId(threads, thread.id) }),
  summarised: (_, { text }) => ({ summary: text }),
};
