// Reads from the latest sessions what a suggestion should know: what has been played, and what has just happened.
import type { Hook, Recent } from "../../prompts/material.ts";
import { castId } from "../../story/feed/scene-cast.ts";
import { hasStory, textOf, withDetails } from "../../story/feed/text.ts";
import type { FinishedCard, StoryLine, StoryScene } from "../../story/feed/types.ts";
import { languageOf } from "../book-language.ts";
import type { Client } from "../client.ts";
import { directoryOf, inPlainWords } from "../directory.ts";
import { storiesOf } from "../history/stories.ts";
import type { View } from "../host.ts";

/** What happened longer ago than this many scenes is no longer news. */
const LATELY = 4;

const idsNow = (view: View, ids: readonly string[]): string[] =>
  ids.flatMap((id) => directoryOf(view).get(castId(view.table, id))?.id ?? []);

const castOf = (view: View, { characters, elements }: StoryScene): string[] =>
  idsNow(view, [...characters, ...elements]);

function whoActedIn(line: StoryLine): string[] {
  if (line.kind === "card") return line.cast;
  return line.kind === "words" && line.speaker?.id ? [line.speaker.id] : [];
}

/** Says how a card went for each character on it. Its sentence has the names that they had then. */
function outcomesOf(view: View, card: FinishedCard, text: string): Hook[] {
  const { sentence } = card;
  const about = idsNow(view, card.cast);
  const leads =
    "name" in sentence ? [sentence.name, ...("allies" in sentence ? String(sentence.allies).split(", ") : [])] : [];
  const isContest = sentence.type.startsWith("gist_prevails");
  // Without a foe or an attempt, there is nothing to come back to.
  if (!isContest && !(leads.length && "attempt" in sentence)) return [];
  const cast = about.flatMap((id) => directoryOf(view).get(id) ?? []);
  const isLead = ({ name, aliases = [] }: (typeof cast)[number]): boolean =>
    [name, ...aliases].some((each) => leads.includes(each));
  return cast
    .filter((each) => each.seat && (isContest || isLead(each)))
    .map((hero) => ({
      kind: isLead(hero) && sentence.type !== "gist_failsIn" ? "won" : "failed",
      text,
      // Whoever a question's narrator cites need not be an enemy.
      about: cast.flatMap((each) => (isContest && isLead(each) !== isLead(hero) ? each.id : [])),
      hero: hero.id,
    }));
}

function hooksIn(view: View, line: StoryLine, before: StoryLine | undefined): Hook[] {
  const textFor = (each: StoryLine): string => textOf(each, languageOf(view, []));
  if (line.kind === "card") return outcomesOf(view, line, textFor(line));
  if (line.kind === "words") {
    if (line.occasion !== "answer" && line.occasion !== "outcome") return [];
    // The line before says which thread was answered, or which clock ran out.
    const cause = before?.kind === "event" ? [textFor(before)] : [];
    return [{ kind: "news", text: [...cause, textFor(line)].join("\n"), about: [] }];
  }
  const about = idsNow(view, [line.subject ?? ""]);
  const has = (...types: string[]): boolean => line.lines.some(({ type }) => types.includes(type));
  if (has("secretTold")) return [{ kind: "reveal", text: textFor(line), about }];
  // Whoever has come back since is not mourned.
  const { status } = directoryOf(view).get(about[0] ?? "") ?? {};
  if (status === "dead" && has("status_dead", "retired_dead")) return [{ kind: "death", text: textFor(line), about }];
  return status === "gone" && has("status_gone") ? [{ kind: "loss", text: textFor(line), about }] : [];
}

const woundsTakenIn = (line: StoryLine): string[] =>
  withDetails(line).flatMap((each) =>
    each.type === "wounded" || each.type === "woundTaken" ? String(each.wound) : [],
  );

/** A character's share grows with each scene that they were in, and more with each that was framed around them. */
function sharesIn(view: View, scenes: readonly StoryScene[]): Map<string, number> {
  const shares = new Map<string, number>();
  const add = (ids: readonly string[], share: number): void => {
    for (const id of idsNow(view, ids)) shares.set(id, (shares.get(id) ?? 0) + share);
  };
  for (const { characters, lines } of scenes) {
    add(characters, 3);
    for (const line of lines) {
      if (line.kind === "card") add(line.cast, 3);
      if (line.kind !== "words") continue;
      if (line.speaker?.id) add([line.speaker.id], 1);
      const named = [...view.characters.values()].filter(({ name }) => line.opens && line.text.includes(name));
      add(
        named.map(({ id }) => id),
        3,
      );
    }
  }
  return shares;
}

export const proseOf = (scenes: readonly StoryScene[]): string[] =>
  scenes.flatMap(({ lines }) => lines.flatMap((line) => (line.kind === "words" ? line.text : [])));

export async function recentStory(client: Client): Promise<Recent> {
  const latest = client.table.session.number;
  const numbers = [latest - 1, latest].filter((number) => number >= 1);
  const sessions = await Promise.all(numbers.map((number) => storiesOf(client).read(number)));
  const { view } = client;
  const { session, scene } = view.table;
  const scenes = sessions.flatMap((story) => story.scenes);
  // The narrator's screen may be a scene ahead of the log.
  const present =
    session.number === latest ? sessions.at(-1)?.scenes.find(({ number }) => number === scene.number) : undefined;
  const past = scenes.filter((each) => each !== present && hasStory(each));
  const lately = [...past.slice(-LATELY), { lines: present?.lines ?? [] }];
  const hooks = lately.flatMap(({ lines }, i, { length }) =>
    lines.flatMap((line, at) => hooksIn(view, line, lines[at - 1])).map((hook) => ({ ...hook, age: length - 1 - i })),
  );
  const last = past.findLast(({ between }) => !between);
  const acted = idsNow(view, last?.lines.flatMap(whoActedIn) ?? []);
  const whoActed = (ids: readonly string[] = []): string[] => idsNow(view, ids).filter((id) => acted.includes(id));
  const title = inPlainWords(view, last?.title ?? "");
  return {
    scenes: [
      ...past.map((each) => ({ title: inPlainWords(view, each.title), cast: castOf(view, each) })),
      { title: inPlainWords(view, scene.title), cast: scene.elements },
    ],
    told: proseOf(scenes).map((text) => text.toLowerCase()),
    happened: [
      // Only a character's latest card still stands.
      ...hooks.filter((hook) => !hook.hero || hook === hooks.findLast(({ hero }) => hero === hook.hero)),
      // Only someone who spoke or rolled in the last scene can follow it up.
      ...(title ? whoActed(last?.characters) : []).map((hero): Hook => ({
        kind: "scene",
        text: title,
        quote: title,
        about: whoActed(last?.elements),
        hero,
      })),
    ],
    wounds: lately.flatMap(({ lines }) => lines.flatMap(woundsTakenIn)),
    shares: sharesIn(view, past),
  };
}
