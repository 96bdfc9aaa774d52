// Each playset as Foundry's own documents: its prompts and named tables as RollTables, and all of it as an Adventure.
import { packId } from "../src/foundry/pack-ids.ts";
import { PROMPT_TABLES } from "../src/rules/setting/playset.ts";
import { openingScenes } from "../src/text/playset/contents.ts";
import {
  actor,
  document,
  inFolders,
  option,
  paragraphs,
  trait,
  type Pack,
  type PackDocument,
} from "./pack-documents.ts";
import { PLAYSETS, type OwnPlayset } from "./playsets.ts";

const SEEN_BY_ALL = { ownership: { default: 2 } };

function tablesOf({ id, title, picture, prompts, tables: named }: OwnPlayset): PackDocument[] {
  const ours = PROMPT_TABLES.map((name) => ({
    name,
    rows: prompts.flatMap(({ table, text }) => (table === name ? text : [])),
  }));
  return [...ours, ...named].map(({ name: table, rows }, index) => {
    const path = `tables/${id}/${table}`;
    const results = rows.map((text, at) => {
      const { sort: _, ...result } = document(`${path}/${text}`, text, at, {});
      return { ...result, type: "text", description: "", weight: 1, range: [at + 1, at + 1], drawn: false };
    });
    const fields = { img: picture, formula: `1d${results.length}`, replacement: true, displayRoll: true, results };
    return document(path, `${title}: ${table}`, index, { ...fields, ...SEEN_BY_ALL });
  });
}

/** For the Gamemaster, since it holds the secrets. */
function journalOf(playset: OwnPlayset): PackDocument {
  const { id, title, premise, tone, questions, characters, elements, scenes, threads, clocks, epilogues } = playset;
  const under = (heading: string, html: string): string => `<h2>${paragraphs(heading).slice(3, -4)}</h2>${html}`;
  // A page that the Gamemaster shows to the players leaves these blocks out.
  const hidden = (name: string, html: string): string =>
    html && `<section class="secret" id="secret-${packId(`${id}/${name}`)}">${html}</section>`;
  const entry = (name: string, text: string, secret: string, isKept = false): string =>
    isKept
      ? hidden(name, under(name, paragraphs(`${text}\n${secret}`)))
      : under(name, paragraphs(text) + hidden(name, paragraphs(secret)));
  const openings = openingScenes(playset);
  const scenesIn = (some: OwnPlayset["scenes"]): string =>
    some.map((each) => entry(each.name, each.text, each.secret, !openings.includes(each))).join("");
  const clockLines = (arePrivate: boolean): string =>
    clocks
      .filter((clock) => Boolean(clock.private) === arePrivate)
      .map(({ name, filled, size, about }) =>
        paragraphs(`${name}: ${filled}/${size}${about ? ` (${about.name})` : ""}`),
      )
      .join("");
  const pages = {
    [title]:
      paragraphs(`${premise}\n${tone}`) +
      hidden("premise", paragraphs(playset.secret)) +
      under("Session zero", paragraphs(questions.join("\n"))),
    Characters: characters.map(({ name, concept, secret }) => entry(name, concept, secret)).join(""),
    Elements: elements.map(({ name, note, secret, prepared }) => entry(name, note, secret, prepared)).join(""),
    "Opening scenes": scenesIn(openings),
    "Prepared scenes": scenesIn(scenes.filter((each) => !each.ending && !openings.includes(each))),
    Threads: paragraphs(threads.join("\n")),
    Clocks: clockLines(false) + hidden("clocks", clockLines(true)),
    Ending: scenesIn(scenes.filter(({ ending }) => ending)) + under("Epilogues", paragraphs(epilogues.join("\n"))),
  };
  return document(`adventures/${id}/journal`, title, 0, {
    pages: Object.entries(pages).map(([name, content], at) =>
      document(`adventures/${id}/journal/${name}`, name, at, {
        type: "text",
        title: { show: true, level: 1 },
        text: { format: 1, content },
      }),
    ),
  });
}

function adventureOf(playset: OwnPlayset, index: number): PackDocument {
  const { id, title, picture, premise, tone, characters, elements, traits, options } = playset;
  const path = `adventures/${id}`;
  const opponents = elements.filter(({ kind, traits }) => (kind === "person" || kind === "faction") && traits.length);
  const contents = {
    Actor: [
      ...characters.map((each, at) => ({ ...actor(`${path}/${each.name}`, "character", each, at), ...SEEN_BY_ALL })),
      ...opponents.map((each, at) =>
        actor(`${path}/${each.name}`, "npc", { ...each, concept: "", want: "", bonds: "", options: [] }, at),
      ),
    ],
    Item: [
      ...traits.map((each, at) => trait(path, each, paragraphs(each.text), at)),
      ...options.map(({ name, text, slot }) => option(path, name, text, slot)),
    ].map((item) => ({ ...item, ...SEEN_BY_ALL })),
    RollTable: tablesOf(playset),
    JournalEntry: [journalOf(playset)],
  };
  const filed = Object.entries(contents).map(([type, all]) => inFolders(`${path}/${type}`, type, [[title, all]]));
  const [actors, items, tables, journal] = filed.map(({ documents }) => documents);
  const folders = filed.flatMap((each) => each.folders ?? []);
  const about = { img: picture, caption: paragraphs(tone), description: paragraphs(premise) };
  return document(path, title, index, { ...about, actors, items, tables, journal, folders });
}

export const tables = (): Pack =>
  inFolders(
    "tables",
    "RollTable",
    PLAYSETS.map((playset) => [playset.title, tablesOf(playset)]),
  );

export const adventures = (): Pack => ({ documents: PLAYSETS.map(adventureOf) });
