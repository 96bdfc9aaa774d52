// Handles the open threads and the summary, which say where the story stands. Any player may write them.
import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { isSame } from "../core/edits.ts";
import { byId, withItem, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Id, LIMITS, seen, Sentence, Text } from "../core/values.ts";
import { addMoment } from "./moments.ts";
import { Thread } from "./state.ts";
import { requireWriter } from "./writer.ts";

/** `was` is the text that the writer started from. */
const commands = {
  openThread: { text: Sentence },
  rewordThread: { thread: Id, text: Sentence, was: seen(Text) },
  /** The answer joins the story. */
  resolveThread: { thread: Id, answer: v.optional(Text, "") },
  summarise: { text: Text, was: seen(Text) },
};

const events = {
  threadOpened: { thread: Thread },
  threadReworded: { thread: Thread },
  threadResolved: { thread: Thread },
  summarised: { text: Text },
};

function threadOf(context: CommandContext, id: string): Thread {
  requireWriter(context);
  const thread = byId(context.table.threads, id);
  check(thread, "gone");
  return thread;
}

const deciders: Deciders<typeof commands> = {
  openThread: {
    kind: "move",
    step: null,
    decide(context, { text }) {
      requireWriter(context);
      const { threads, session, scene } = context.table;
      if (threads.some((thread) => isSame(thread.text, text))) return;
      check(threads.length < LIMITS.threads, "tooMany", { max: LIMITS.threads });
      context.emit({
        type: "threadOpened",
        thread: { id: context.id, text, session: session.number, scene: scene.number },
      });
    },
  },

  rewordThread: {
    kind: "move",
    step: null,
    decide(context, { thread: id, text: typed, was }) {
      const thread = threadOf(context, id);
      const text = context.reworded(thread.text, typed, was);
      if (text) context.emit({ type: "threadReworded", thread: { ...thread, text } });
    },
  },

  resolveThread: {
    kind: "move",
    step: null,
    decide(context, { thread, answer }) {
      context.emit({ type: "threadResolved", thread: threadOf(context, thread) });
      if (answer) addMoment(context, answer, context.acting, { occasion: "answer" });
    },
  },

  summarise: {
    kind: "move",
    step: null,
    decide(context, { text: typed, was }) {
      requireWriter(context);
      const text = context.reworded(context.table.summary, typed, was);
      if (text !== undefined) context.emit({ type: "summarised", text });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  threadOpened: ({ threads }, { thread }) => ({ threads: withItem(threads, thread) }),
  threadReworded: ({ threads }, { thread }) => ({ threads: withItem(threads, thread) }),
  threadResolved: ({ threads }, { thread }) => ({ threads: withoutId(threads, thread.id) }),
  summarised: (_, { text }) => ({ summary: text }),
};

export const threadFeature = { commands, deciders, events, evolvers };
