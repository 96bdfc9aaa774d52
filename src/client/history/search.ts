// Finds words in everything that this player may read.
import { recordOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import { matchesSearch, searchText, searchWords } from "../../rules/core/search.ts";
import { preparedBy } from "../../rules/preparation/preparation.ts";
import { textOf, writtenIn, type Language } from "../../story/feed/text.ts";
import type { SessionStory, StoryLine } from "../../story/feed/types.ts";
import { breather } from "../../waiting.ts";
import { languageOf } from "../book-language.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import type { View } from "../host.ts";
import type { Match } from "../services.ts";
import { storiesOf } from "./stories.ts";

/** A match, and any words beside its text by which it can be found. */
type Candidate = [match: Match, ...also: string[]];

const joined = (...parts: (string | undefined)[]): string => [...new Set(parts)].filter(Boolean).join(" · ");

function* atTheTable(view: View, { t, plain }: Language): Generator<Candidate> {
  const { table, characters, sender } = view;
  for (const { id, name, aliases = [] } of directoryOf(view).all) {
    const { note = "", traits = [] } = recordOf(table, id) ?? {};
    const sheet = characters.get(id);
    const held = [
      ...(sheet?.traits.length ? sheet.traits : traits),
      ...table.wounds.filter(({ bearer }) => bearer.id === id),
    ];
    const text = joined(
      name,
      sheet?.concept,
      note,
      sheet?.want,
      sheet?.bonds,
      held.map((each) => each.name).join(", "),
    );
    yield [{ kind: "someone", id, text: plain(text) }, ...aliases];
  }
  for (const { id, text } of table.threads) yield [{ kind: "thread", id, text: plain(text) }];
  if (table.summary) yield [{ kind: "thread", id: "summary", text: plain(table.summary) }];
  const { title, premise, tone, questions, answers } = table.setting;
  yield [{ kind: "answer", id: "setting", text: plain(joined(title, premise, tone)) }];
  for (const { id, text } of questions) yield [{ kind: "answer", id, text: plain(text) }];
  for (const { question, seat, text } of answers) {
    const name = byId(table.seats, seat)?.name ?? "";
    yield [{ kind: "answer", id: question, text: plain(t("event.moment_inRole", { name, text })) }];
  }
  for (const { id, name, text, traits } of preparedBy(table, sender.user))
    yield [{ kind: "prepared", id, text: plain(joined(name, text, traits.map((each) => each.name).join(", "))) }];
}

/** A card is also found by what it holds when it is unfolded. */
function unfolded(line: StoryLine, { say, plain }: Language): string[] {
  if (line.kind !== "card") return [];
  return [
    ...line.details.map((each) => plain(say(each))),
    ...line.parts.flatMap(({ traits = [] }) => traits.map(([name]) => name)),
  ];
}

function* inSession({ number: session, scenes }: SessionStory, view: View, language: Language): Generator<Candidate> {
  for (const { number: scene, title, lines, between } of scenes.toReversed()) {
    for (const line of lines.filter((each) => each.kind !== "aside" || writtenIn(each)).reverse())
      yield [{ kind: "line", id: line.id, text: textOf(line, language), session, scene }, ...unfolded(line, language)];
    if (title && !between) yield [{ kind: "scene", id: String(scene), text: language.plain(title), session, scene }];
  }
  const note = byId(view.table.sessionNotes, String(session));
  if (note) yield [{ kind: "session", id: note.id, text: language.plain(joined(note.title, note.summary)), session }];
}

/** Adds to a match whatever it was found by, if its own text lacks the words. */
function withReason(match: Match, also: string[], words: string[]): Match {
  const lacking = words.filter((word) => !searchText([match.text]).includes(word));
  const reasons = also.filter((each) => lacking.some((word) => searchText([each]).includes(word)));
  return { ...match, text: joined(match.text, ...reasons) };
}

/** Yields the matches in batches: first the world's, and then each session's from the latest back. */
export async function* search(client: Client, query: string): AsyncGenerator<Match[]> {
  const words = searchWords(query);
  if (!words.length) return;
  const breathe = breather();
  const language = languageOf(client.view);
  const among = async (candidates: Iterable<Candidate>): Promise<Match[]> => {
    const found = [];
    for (const [match, ...also] of candidates) {
      if (matchesSearch(searchText([match.text, ...also]), words)) found.push(withReason(match, also, words));
      if (breathe.isDue()) await breathe.now();
    }
    return found;
  };
  yield await among(atTheTable(client.view, language));
  for await (const story of storiesOf(client).latestFirst()) yield await among(inSession(story, client.view, language));
}
