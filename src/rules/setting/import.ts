// Merges a playset into the table. It replaces nothing, and adds nothing twice.
import * as v from "valibot";
import { namesake } from "../cast/elements.ts";
import { StoryElement } from "../cast/state.ts";
import type { CommandContext } from "../core/context.ts";
import { asTyped } from "../core/links.ts";
import { marked } from "../core/marks.ts";
import { byName, isSameName, nameKey, nameKeyOf, unknownTo } from "../core/names.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Flag, LIMITS, NameOrBlank } from "../core/values.ts";
import { isFaceDown } from "../preparation/access.ts";
import { asName } from "../seats/users.ts";
import { Clock, Thread } from "../story/state.ts";
import { requireWriter } from "../story/writer.ts";
import { additionsTo, knownElements, type Additions } from "./additions.ts";
import { castIdsOf, layOut, type Ids } from "./face-down.ts";
import { Playset, PLAYSET_LIMITS, Setting } from "./playset.ts";

/** With `first`, the command is refused if another playset has been brought in meanwhile. */
const commands = { bringPlayset: { playset: marked(Playset, "seen"), first: v.optional(Flag) } };

const events = {
  playsetBrought: {
    title: NameOrBlank,
    setting: Setting,
    elements: v.array(StoryElement),
    threads: v.array(Thread),
    clocks: v.optional(v.array(Clock), () => []),
  },
};

const LISTS = ["questions", "characters", "scenes", "traits", "options", "prompts", "epilogues"] as const;

/** A table that has the name of a known one adds its rows to that. */
function withTables(old: Setting["tables"], added: Setting["tables"]): Setting["tables"] {
  const grown = old.map(({ name, rows }) => ({ name, rows: [...rows, ...(byName(added, name)?.rows ?? [])] }));
  return [...grown, ...added.filter(({ name }) => !byName(old, name))];
}

function requireRoom({ table }: CommandContext, added: Additions): void {
  const totals = [
    ...LISTS.map((list) => [table.setting[list].length + added[list].length, PLAYSET_LIMITS[list]] as const),
    [table.elements.length + added.elements.length, LIMITS.elements],
    [table.threads.length + added.threads.length, LIMITS.threads],
    [table.clocks.length + added.clocks.filter((clock) => !clock.private).length, LIMITS.clocks],
    [withTables(table.setting.tables, added.tables).length, PLAYSET_LIMITS.tables],
    ...withTables(table.setting.tables, added.tables).map(({ rows }) => [rows.length, PLAYSET_LIMITS.rows] as const),
  ] as const;
  for (const [total, max] of totals) check(total <= max, "tooMany", { max });
}

const deciders: Deciders<typeof commands> = {
  bringPlayset: {
    kind: "move",
    step: null,
    decide(context, { playset, first }) {
      const { brought, title } = context.table.setting;
      if (first && brought && title === playset.title) return;
      check(!first || !brought, "otherPlayset");
      const { secrets, skin, ...added } = additionsTo(context.table, playset, context.sender.user);
      if (!secrets.length && !skin && Object.values(added).every((part) => !part.length)) return;
      requireWriter(context);
      requireRoom(context, { ...added, secrets });
      const { session, scene } = context.table;
      const origin = { session: session.number, scene: scene.number };
      const withId = (text: string): { id: string; text: string } => ({ id: context.newId(), text });
      const ids = new Map([
        ...[...knownElements(context.table, playset, context.sender.user)].map(([key, { id }]) => [key, id] as const),
        ...added.elements.map((each) => [nameKeyOf(each), context.newId()] as const),
      ]);
      const threads = added.threads.map((text) => ({ ...withId(text), ...origin }));
      const scenes = added.scenes.map((each) => ({ ...each, id: context.newId() }));
      const { table } = context;
      const written = [
        ...table.setting.scenes,
        ...table.preparation.filter((item) => isFaceDown(item) && item.kind === "scene"),
        ...scenes,
      ];
      const idOf: Ids = {
        element: (name) => ids.get(nameKey(name)) ?? namesake(table, { name })?.id,
        thread: (name) => [...table.threads, ...threads].find(({ text }) => isSameName(asTyped(text), name))?.id,
        scene: (name) => byName(written, name)?.id,
      };
      const clocks = added.clocks.flatMap(({ name, size, filled, private: isKept, about: subject }) => {
        const about = subject && idOf[subject.kind](subject.name);
        return isKept
          ? []
          : { id: context.newId(), name, size, filled: Math.min(filled, size), ...(about && { about }) };
      });
      const isPublic = ({ prepared }: { prepared?: boolean | undefined }): boolean => !prepared;
      const elements = added.elements.filter(isPublic).map(({ name, kind, status, note, picture, traits }) => ({
        id: idOf.element(name) ?? context.newId(),
        name,
        ...(kind ? { kind } : ({ kind: "thing", anyKind: true } as const)),
        note,
        ...(picture && { picture }),
        ...(status && status !== "active" && { status }),
        traits: unknownTo([], traits, (trait) => trait.name).map(({ weakness, ...trait }) => ({
          id: context.newId(),
          name: trait.name,
          rating: trait.rating,
          ...(weakness && { weakness }),
        })),
        by: asName(context.sender.name) || context.acting,
        ...origin,
      }));
      if (skin) context.emit({ type: "skinSet", skin });
      context.emit({
        type: "playsetBrought",
        title: playset.title,
        setting: {
          ...added,
          // The schema of a setting has no secrets, so none is stored in it.
          scenes: scenes.filter(isPublic).map((each) => ({ ...each, castIds: castIdsOf(each.cast, idOf) })),
          questions: added.questions.map(withId),
          answers: [],
          told: [],
          threads: [],
          clocks: [],
        },
        elements,
        threads,
        clocks,
      });
      layOut(context, { ...added, secrets }, idOf);
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  playsetBrought: ({ setting: old, ...table }, { setting: added, elements, threads, clocks }) => ({
    clocks: [...table.clocks, ...clocks],
    elements: [...table.elements, ...elements],
    threads: [...table.threads, ...threads],
    setting: {
      brought: true,
      threads: [...old.threads, ...threads.map(({ text }) => ({ text }))],
      clocks: [...old.clocks, ...clocks.map(({ name }) => name)],
      tables: withTables(old.tables, added.tables),
      epilogues: [...old.epilogues, ...added.epilogues],
      title: old.title || added.title,
      premise: old.premise || added.premise,
      tone: old.tone || added.tone,
      picture: old.picture || added.picture,
      characters: [...old.characters, ...added.characters],
      traits: [...old.traits, ...added.traits],
      options: [...old.options, ...added.options],
      prompts: [...old.prompts, ...added.prompts],
      questions: [...old.questions, ...added.questions],
      answers: old.answers,
      told: old.told,
      scenes: [...old.scenes, ...added.scenes],
    },
  }),
};

export const importFeature = { commands, deciders, events, evolvers };
