// Finds words in everything that this player may read.
import { recordOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import { matchesSearch, searchText, searchWords } from "../../rules/core/search.ts";
import { preparedBy } from "../../rules/preparation/access.ts";
import { writtenIn } from "../../story/feed/text.ts";
import type { SessionStory } from "../../story/feed/types.ts";
import { breather, mapInSlices, sleep } from "../../waiting.ts";
import { languageOf } from "../book-language.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import type { View } from "../host.ts";
import { firstSessionAtHand } from "../journal/chapters.ts";
import type { Match } from "../services.ts";
import { storiesOf } from "./stories.ts";
import { worded, wordingFor, type Worded } from "./wordings.ts";

type Candidate = [place: Omit<Match, "text">, wording: Worded];

const joined = (...parts: (string | undefined)[]): string => [...new Set(parts)].filter(Boolean).join(" · ");

function* atTheTable(view: View): Generator<Candidate> {
  const { t, plain } = languageOf(view);
  const { table, characters, sender } = view;
  const elements = new Map(table.elements.map((each) => [each.id, each]));
  for (const { id, seat, name, aliases = [] } of directoryOf(view).all) {
    const { note = "", traits = [] } = (seat ? recordOf(table, id) : elements.get(id)) ?? {};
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
    yield [{ kind: "someone", id }, worded(plain(text), aliases)];
  }
  for (const { id, text } of table.threads) yield [{ kind: "thread", id }, worded(plain(text))];
  for (const { id, name } of table.clocks) yield [{ kind: "clock", id }, worded(name)];
  if (table.summary) yield [{ kind: "thread", id: "summary" }, worded(plain(table.summary))];
  const { title, premise, tone, questions, answers } = table.setting;
  yield [{ kind: "answer", id: "setting" }, worded(plain(joined(title, premise, tone)))];
  for (const { id, text } of questions) yield [{ kind: "answer", id }, worded(plain(text))];
  for (const { question, seat, by, text } of answers) {
    const name = by ?? byId(table.seats, seat)?.name ?? "";
    yield [{ kind: "answer", id: question }, worded(plain(t("event.moment_inRole", { name, text })))];
  }
  for (const { id, name, text, traits, group } of preparedBy(table, sender.user))
    yield [
      { kind: "prepared", id },
      worded(plain(joined(name, group, text, traits.map((each) => each.name).join(", ")))),
    ];
}

function* inSession({ number: session, scenes }: SessionStory, view: View): Generator<Candidate> {
  const [{ plain }, wordingOf] = [languageOf(view), wordingFor(view)];
  for (const { number: scene, title, lines, between } of scenes.toReversed()) {
    for (const line of lines.toReversed())
      if (line.kind !== "aside" || writtenIn(line))
        yield [{ kind: "line", id: line.id, session, scene }, wordingOf(line)];
    if (title && !between) yield [{ kind: "scene", id: String(scene), session, scene }, worded(plain(title))];
  }
  const note = byId(view.table.sessionNotes, String(session));
  if (note) yield [{ kind: "session", id: note.id, session }, worded(plain(joined(note.title, note.summary)))];
}

/** Adds to a text whatever it was found by, if it lacks the words itself. */
function withReason({ text, also }: Worded, words: string[]): string {
  const lacking = also.length ? words.filter((word) => !searchText([text]).includes(word)) : [];
  return joined(text, ...also.filter((each) => lacking.some((word) => searchText([each]).includes(word))));
}

/** Yields the matches in batches: first the world's, and then each session's from the latest back. */
export async function* search(client: Client, query: string): AsyncGenerator<Match[]> {
  const words = searchWords(query);
  if (!words.length) return;
  const breathe = breather();
  let seen = 0;
  const among = async (candidates: Iterable<Candidate>): Promise<Match[]> => {
    const found = [];
    for (const [place, wording] of candidates) {
      if (matchesSearch(wording.folded, words)) found.push({ ...place, text: withReason(wording, words) });
      // Reading the clock takes longer than matching a line.
      if (++seen % 50 === 0 && breathe.isDue()) await breathe.now();
    }
    return found;
  };
  yield await among(atTheTable(client.view));
  for await (const story of storiesOf(client).latestFirst()) yield await among(inSession(story, client.view));
}

/**
 * Reads and words the story, so that a search finds it ready. The archive is a large download, so it is read only if
 * `withArchive` says so.
 */
export async function readAhead(client: Client, withArchive: boolean, signal: AbortSignal): Promise<void> {
  const first = withArchive ? 1 : firstSessionAtHand(client);
  for await (const story of storiesOf(client).latestFirst(undefined, first)) {
    if (signal.aborted) return;
    const lines = story.scenes.flatMap((scene) => scene.lines).filter(({ kind }) => kind !== "aside");
    await mapInSlices(lines, wordingFor(client.view));
    await sleep(0);
  }
}
