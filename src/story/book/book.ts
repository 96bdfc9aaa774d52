// Builds the whole campaign as a list of blocks, which `html.ts` and `markdown.ts` then format.
import { copyOf, filedUnder } from "../../rules/cast/records.ts";
import { ELEMENT_KINDS, type StoryElement } from "../../rules/cast/state.ts";
import type { Table } from "../../rules/core/state.ts";
import { byId } from "../../rules/core/lists.ts";
import { USUAL_QUESTIONS } from "../../rules/setting/session-zero.ts";
import { coverOf, openingOf } from "../feed/cover.ts";
import { hasStory, isFiction, labelOf, remarksOn, textOf, type Language } from "../feed/text.ts";
import type { SessionStory, StoryLine, StoryScene } from "../feed/types.ts";

/** A piece of a paragraph. */
export interface Run {
  text: string;
  emphasis?: "em" | "strong";
}

export interface BookLanguage extends Language {
  /** Splits what a player wrote at its marks of emphasis. */
  runs: (text: string) => Run[];
}

export interface Pictured {
  id?: string | undefined;
  note?: string | undefined;
  name: string;
  kind: StoryElement["kind"];
  picture?: string | undefined;
}

export type Block =
  | { type: "title" | "part" | "scene" | "aside" | "lead" | "line"; text: string }
  | { type: "told"; style: "lead" | "line" | "card"; runs: Run[]; remark: string; speaker?: Pictured | undefined }
  | { type: "picture"; of: Pictured }
  | { type: "handout"; of: Pictured }
  | { type: "entry"; of: Pictured; aside: string; text: string };

export interface Campaign {
  title: string;
  table: Table;
  /** The sessions are listed earliest first. */
  sessions: SessionStory[];
  characters: (Pictured & { aside: string; text: string })[];
  pictureOf: (element: StoryElement) => string | undefined;
  faceOf: (speaker: { id: string | undefined; name: string }) => Pictured;
}

function lineBlock(line: StoryLine, { faceOf }: Campaign, language: BookLanguage): Block {
  const text = textOf(line, language);
  const remark = remarksOn(line, language).join(" ");
  if (line.kind !== "words")
    return { type: "told", style: line.kind === "card" ? "card" : "line", runs: [{ text }], remark };
  const speaker = line.speaker && faceOf(line.speaker);
  return { type: "told", style: line.opens ? "lead" : "line", runs: language.runs(text), remark, speaker };
}

function handoutBlocks(line: StoryLine): Block[] {
  return line.kind === "words" && line.picture
    ? [{ type: "handout", of: { name: "", kind: "thing", picture: line.picture } }]
    : [];
}

/** A card's sentence holds at most one intention, and the book cannot be unfolded to show the others. */
function intentionBlocks(line: StoryLine, { t, plain }: Language): Block[] {
  if (line.kind !== "card") return [];
  const told = "text" in line.sentence && line.sentence.text;
  const others = line.details.flatMap((each) => (each.type === "intended" && each.text !== told ? each : []));
  return others.map(({ name, text }) => ({
    type: "aside",
    text: t("recap.intended", { name, text: plain(String(text)) }),
  }));
}

function headingBlocks(scene: StoryScene, session: number, names: Map<string, string>, language: Language): Block[] {
  const { t, say, plain } = language;
  const { title, actors, elements, roles } = scene;
  if (scene.between) return [{ type: "scene", text: [labelOf(scene, t), plain(title)].filter(Boolean).join(": ") }];
  const cast = [...new Set([...actors, ...elements.flatMap((id) => names.get(id) ?? [])])];
  return [
    { type: "picture", of: coverOf(session, scene, openingOf(scene)) },
    { type: "scene", text: plain(title) || labelOf(scene, t) },
    { type: "aside", text: [cast.join(" · "), ...roles.slice(0, 1).map(say)].filter(Boolean).join(" — ") },
  ];
}

/** Lists what the group settled before it played: the tone, and each question that someone answered. */
function sessionZeroBlocks({ setting, seats }: Table, { t, say, plain }: Language): Block[] {
  const usual = USUAL_QUESTIONS.map((id) => ({ id, text: t(`zero.${id}`) }));
  const answered = [...setting.questions, ...usual].flatMap(({ id, text }): Block[] => {
    const answers = setting.answers.filter(({ question }) => question === id);
    const lines = answers.map(({ seat, by, text: answer }): Block => {
      const name = by ?? byId(seats, seat)?.name ?? t("table.someone");
      return { type: "line", text: plain(say({ type: "moment_inRole", name, text: answer })) };
    });
    return lines.length ? [{ type: "lead", text: plain(text) }, ...lines] : [];
  });
  return setting.tone ? [{ type: "line", text: plain(setting.tone) }, ...answered] : answered;
}

export function bookOf(campaign: Campaign, language: BookLanguage): Block[] {
  const { title, table, sessions, characters, pictureOf } = campaign;
  const { t, plain } = language;
  const part = (text: string, blocks: Block[]): Block[] => (blocks.length ? [{ type: "part", text }, ...blocks] : []);
  const names = new Map([...table.elements, ...table.characters].map(({ id, name }) => [id, plain(name)]));
  // A character is listed once, among the characters, even where format 2 left a copy.
  const copies = new Set(table.characters.map((character) => copyOf(table, character)));
  const entry = (element: StoryElement): Block => ({
    type: "entry",
    of: { id: element.id, name: plain(element.name), kind: element.kind, picture: pictureOf(element) },
    aside: [element.status ? t(`story.${element.status}`) : [], element.traits.map(({ name }) => name)]
      .flat()
      .join(" · "),
    text: plain(element.note),
  });
  const told = ({ lines }: StoryScene): Block[] =>
    lines
      .filter(isFiction)
      .flatMap((line) => [
        lineBlock(line, campaign, language),
        ...handoutBlocks(line),
        ...intentionBlocks(line, language),
      ]);
  // The book closes with the ending, unless the campaign has been taken up again.
  const ending = table.ending ? sessions.at(-1)?.scenes.findLast((scene) => scene.ending) : undefined;
  const session = ({ number, scenes }: SessionStory): Block[] => {
    const note = byId(table.sessionNotes, String(number));
    const heading = [t("table.session", { number }), plain(note?.title ?? "")].filter(Boolean).join(": ");
    const blocks = scenes
      .filter((scene) => scene !== ending && hasStory(scene))
      .flatMap((scene) => [...headingBlocks(scene, number, names, language), ...told(scene)]);
    return part(
      heading,
      note?.title || note?.summary ? [{ type: "lead", text: plain(note.summary) }, ...blocks] : blocks,
    );
  };
  return [
    { type: "title", text: title },
    { type: "lead", text: plain(table.setting.premise) },
    { type: "lead", text: plain(table.summary) },
    ...part(t("tab.zero"), sessionZeroBlocks(table, language)),
    ...part(
      t("story.characters"),
      characters.map(({ aside, text, ...of }) => ({ type: "entry", of, aside, text: plain(text) })),
    ),
    ...sessions.flatMap(session),
    ...part(
      t(ending ? "ending.unanswered" : "thread.title"),
      table.threads.map(({ text }) => ({ type: "line", text: plain(text) })),
    ),
    ...part(
      t("clock.title"),
      table.clocks.map(({ name, filled, size }) => ({
        type: "line",
        text: t("event.clockTicked", { clock: name, filled, size }),
      })),
    ),
    ...[...ELEMENT_KINDS, "unsorted"].flatMap((kind) =>
      part(
        t(`kinds.${kind}`),
        table.elements.filter((each) => filedUnder(each) === kind && !copies.has(each)).map(entry),
      ),
    ),
    ...part(t("ending.title"), ending ? told(ending) : []),
  ];
}
