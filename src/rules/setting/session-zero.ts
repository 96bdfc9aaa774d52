// Handles what a group settles before it plays, and the opening scenes from its playsets. Any player may write the
// setting, but only the narrator or a Gamemaster opens or drops a scene.
import * as v from "valibot";
import { isSame } from "../core/edits.ts";
import { byId, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Id, Name, NameOrBlank, SeatId, seen, Sentence, Text } from "../core/values.ts";
import { frameAs } from "../story/look.ts";
import { requireWriter } from "../story/writer.ts";
import { OpeningScene, PLAYSET_LIMITS } from "./playset.ts";

/** These questions are asked when a table has none of its own. Their words are in the language files. */
export const USUAL_QUESTIONS = ["hope", "together", "trouble"];

const About = v.partial(v.object({ title: NameOrBlank, premise: Text, tone: Text }));

const commands = {
  /** `was` holds what the writer started from. */
  describeSetting: { change: About, was: seen(About) },
  addQuestion: { text: Sentence },
  /** A question can be removed only while nobody has answered it. */
  removeQuestion: { question: Id },
  /** An empty text removes the player's answer. */
  answer: { question: Id, text: Text, was: seen(Text) },
  /** Sets up the present scene from one of the setting's opening scenes. */
  openScene: { name: Name },
  dropScene: { name: Name },
};

const events = {
  settingDescribed: { change: About },
  questionAdded: { question: v.object({ id: Id, text: Sentence }) },
  questionRemoved: { question: Id },
  questionAnswered: { question: Id, seat: SeatId, text: Text },
  /** `scene` is given when a playset's prepared scene is revealed, and so joins the setting. */
  sceneOpened: { name: Name, scene: v.optional(OpeningScene) },
  sceneDropped: { name: Name },
};

const deciders: Deciders<typeof commands> = {
  describeSetting: {
    kind: "move",
    step: null,
    decide(context, { change, was }) {
      requireWriter(context);
      const { setting } = context.table;
      const edits = v.keyof(About).options.flatMap((field) => {
        const typed = change[field] ?? setting[field];
        const text = context.reworded(setting[field], typed, was?.[field]);
        // The title is a name, and holds no links.
        return text === undefined ? [] : [[field, field === "title" ? typed : text] as const];
      });
      if (edits.length) context.emit({ type: "settingDescribed", change: Object.fromEntries(edits) });
    },
  },

  addQuestion: {
    kind: "move",
    step: null,
    decide(context, { text }) {
      requireWriter(context);
      const { questions } = context.table.setting;
      if (questions.some((old) => isSame(old.text, text))) return;
      check(questions.length < PLAYSET_LIMITS.questions, "tooMany", { max: PLAYSET_LIMITS.questions });
      context.emit({ type: "questionAdded", question: { id: context.id, text } });
    },
  },

  removeQuestion: {
    kind: "move",
    step: null,
    decide(context, { question }) {
      requireWriter(context);
      const { questions, answers } = context.table.setting;
      check(!answers.some((each) => each.question === question), "edited");
      if (byId(questions, question)) context.emit({ type: "questionRemoved", question });
    },
  },

  answer: {
    kind: "move",
    step: null,
    decide(context, { question, text: typed, was }) {
      const { id: seat } = context.seat();
      const { questions, answers } = context.table.setting;
      check(USUAL_QUESTIONS.includes(question) || byId(questions, question), "gone");
      const old = answers.find((each) => each.question === question && each.seat === seat && !each.by)?.text ?? "";
      const text = context.reworded(old, typed, was);
      if (text !== undefined) context.emit({ type: "questionAnswered", question, seat, text });
    },
  },

  openScene: {
    kind: "move",
    step: "scene",
    decide(context, { name }) {
      context.requireNarrator();
      const opening = context.table.setting.scenes.find((each) => each.name === name);
      check(opening, "gone");
      if (opening.played) return;
      frameAs(context, opening);
      context.emit({ type: "sceneOpened", name });
    },
  },

  dropScene: {
    kind: "move",
    step: null,
    decide(context, { name }) {
      context.requireNarrator();
      if (context.table.setting.scenes.some((each) => each.name === name)) context.emit({ type: "sceneDropped", name });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  settingDescribed({ setting }, { change }) {
    const { title = setting.title, premise = setting.premise, tone = setting.tone } = change;
    return { setting: { ...setting, title, premise, tone } };
  },
  questionAdded: ({ setting }, { question }) => ({
    setting: { ...setting, questions: [...setting.questions, { ...question, asked: true }] },
  }),
  questionRemoved: ({ setting }, { question }) => ({
    setting: { ...setting, questions: withoutId(setting.questions, question) },
  }),
  questionAnswered({ setting }, { question, seat, text }) {
    const others = setting.answers.filter((each) => each.question !== question || each.seat !== seat || each.by);
    return { setting: { ...setting, answers: text ? [...others, { question, seat, text }] : others } };
  },
  sceneDropped: ({ setting }, { name }) => ({
    setting: { ...setting, scenes: setting.scenes.filter((each) => each.name !== name) },
  }),
  sceneOpened: ({ setting }, { name, scene }) => ({
    setting: {
      ...setting,
      scenes: [...setting.scenes, ...(scene ? [scene] : [])].map((each) =>
        each.name === name ? { ...each, played: true } : each,
      ),
    },
  }),
};

export const sessionZeroFeature = { commands, deciders, events, evolvers };
