import { expect, test } from "vitest";
import { emptyTable } from "../../../src/rules/core/state.ts";
import { additionsTo } from "../../../src/rules/setting/additions.ts";
import { namesKept } from "../../../src/text/playset/contents.ts";
import { playsetOf, unreadBy } from "../../../src/text/playset/of-table.ts";
import { publicWords, withSecrets } from "../../../src/text/playset/public.ts";
import { readPlayset } from "../../../src/text/playset/read.ts";
import { writePlayset } from "../../../src/text/playset/write.ts";
import { senderOf } from "../support/cast.ts";
import { seatedGame } from "../support/game.ts";
import { readUnlisted } from "../support/playset-reading.ts";
import { SALT_ROAD } from "../support/salt-road.ts";

const salt = readPlayset(SALT_ROAD).playset;
const flood = { name: "The flood", size: 6, filled: 0 };
const problemsOf = (text: string) => readPlayset(text).problems?.map(({ line, code }) => `${line} ${code}`);

test.each([
  "- The flood: 6",
  "- The flood (6)",
  "- The flood: 6 segments",
  "- The flood (6 segments)",
  "- The flood, 6 segments",
  "- The flood 6 segments",
  "- **The flood** – 0 of 6.",
  "- The flood [0/6]",
  "- The flood：６",
  "- The flood: ☐☐☐☐☐☐",
  "- The flood ○ ○ ○ ○ ○ ○",
  "- Clock: The flood: 6",
  "The flood: 6",
  "| Clock | Segments |\n|--|--|\n| The flood | 6 |",
  "| Name | Size |\n|--|--|\n| The flood | 6 |",
])("%j is a clock", (lines) => {
  expect(readUnlisted(`## Clocks\n\n${lines}`)).toEqual({ playset: expect.objectContaining({ clocks: [flood] }) });
});

test("a clock that is drawn keeps its filled boxes", () => {
  expect(readPlayset("## Clocks\n\n- The flood – ■■□□□□").playset.clocks).toEqual([{ ...flood, filled: 2 }]);
});

test.each([
  "- The flood: 6 (secret)",
  "- The flood (secret): 6",
  "- The flood (6, private)",
  "- The flood (hidden, 6)",
  "- The flood: 6, GM only",
  "- The flood: 6 — secret",
  "- The flood: 6 #secret",
  "- 🔒 The flood: 6",
  "- Secret: The flood: 6",
  "- **Secret** The flood: 6",
  "- Private clock: The flood: 6",
  "- The flood: 6\n  - Secret",
  "%% The flood: 6 %%",
  "## Secret clocks\n- The flood: 6\n## Clocks",
  "## Clocks (GM only)\n- The flood: 6\n## Clocks",
])("%j is a private clock, and the next one is public", (lines) => {
  expect(readUnlisted(`## Clocks\n\n${lines}\n- The Secret Garden blooms: 2/4`)).toEqual({
    playset: expect.objectContaining({
      secret: "",
      clocks: [
        { ...flood, private: true },
        { name: "The Secret Garden blooms", size: 4, filled: 2 },
      ],
    }),
  });
});

test.each([
  ["Clock: The flood: 6", {}],
  ["Clock: 6 segments", { name: "Dam" }],
  ["Clocks:\n- The flood (6)", {}],
  ["#### Clocks\n\n- The flood: 6", {}],
  ["Clock: The flood: 6 (secret)", { private: true }],
  ["Clock (GM only): The flood: 6", { private: true }],
  ["Hidden clock: The flood: 6", { private: true }],
])("%j belongs to its element", (lines, more) => {
  expect(readPlayset(`## Elements\n### Dam\nOld.\n\n${lines}`).playset).toMatchObject({
    elements: [{ note: "Old.", secret: "" }],
    clocks: [{ ...flood, ...more, about: { kind: "element", name: "Dam" } }],
  });
});

test("a thread that speaks of a secret stays public with a clock under it", () => {
  const name = "Who knows the secret of the mill?";
  expect(readPlayset(`## Threads\n- ${name}\n  - Clock: The flood: 6`).playset).toMatchObject({
    threads: [name],
    clocks: [{ ...flood, about: { kind: "thread", name } }],
  });
});

test.each(["The flood", "Platform 9", "The flood: 1", "The flood: 7/6", "The flood: -6", "The flood: 2.5", "6"])(
  "%j is no clock",
  (text) => expect(problemsOf(`## Clocks\n- ${text}`)).toEqual(["2 clock"]),
);

test("a clock of more than 12 segments keeps its figure in its name, and is listed", () => {
  const { playset, leftOut } = readPlayset("## Clocks\n- Lines left: 900\n- Miles: 999/1,000\n- Plot: 20 (secret)");
  expect(playset.clocks).toEqual([
    { name: "Lines left (900)", size: 12, filled: 0 },
    { name: "Miles (1,000)", size: 12, filled: 11 },
    { name: "Plot (20)", size: 12, filled: 0, private: true },
  ]);
  expect(leftOut.map(({ line, code, details }) => `${line} ${code} ${details.text}`)).toEqual([
    "2 segments Lines left (900)",
    "3 segments Miles (1,000)",
    "4 segments Plot (20)",
  ]);
  expect(readUnlisted(writePlayset(playset))).toEqual({ playset });
});

test.each([
  ["Treads", "Threads"],
  ["Cloks", "Clocks"],
  ["Charcters", "Characters"],
  ["Factoins", "Factions"],
  ["Epilog questions", "Epilogues"],
  ["Opening scens", "Scenes"],
])("the section %s suggests %s", (text, section) => {
  expect(readPlayset(`# A\n## ${text}\n- Dawn: 6`).problems).toEqual([
    { line: 2, code: "sectionMeant", details: { text, section } },
  ]);
});

test.each([
  ["## Threats\n- Rain.\n- Fog.", "Threats"],
  ["## Table: Treads\n1. Rain.\n2. Fog.", "Treads"],
  ["## Tables\n### Weather\n| d6 | Weather |\n|--|--|\n| 1 | Rain. |\n| 2 | Fog. |", "Weather"],
  ["## Elements\n### Bob\n## Groups\n- Rain.\n## groups\n- Fog.", "Groups"],
])("%j is a table", (text, name) => {
  for (const title of ["# A\n", ""])
    expect(readPlayset(title + text).playset.tables).toEqual([{ name, rows: ["Rain.", "Fog."] }]);
});

test.each([
  ["## History\n- A war.\n\nThe king did it.", "2 section"],
  ["## History", "2 section"],
  ["## Bob\n- Kind: person", "2 section"],
  ["## Threads\n### Act one\n- Who?", "3 section"],
  ["## Epilogue\nThe king did it.", "3 notAQuestion"],
])("%j is no list that everyone may read", (text, problem) => {
  expect(problemsOf(`# A\n${text}`)).toEqual([problem]);
});

test("a group on a public element is a line of its note", () => {
  expect(readPlayset("## Elements\n### Bob\nGroup: The Guild\n\nA cook.").playset.elements).toEqual([
    { name: "Bob", note: "Group: The Guild\nA cook.", picture: "", secret: "", traits: [] },
  ]);
});

test("the public words have the new parts, and each of them can be made secret", () => {
  const passagesOf = (playset) => publicWords(additionsTo(emptyTable(), playset, "A"));
  const passages = passagesOf(salt).filter(({ part }) => ["groups", "clocks", "epilogues", "tables"].includes(part));
  expect(passages.map(({ name, paragraphs }) => [name, ...paragraphs.map(({ text }) => text)])).toEqual([
    ["", "On the road"],
    ["", "The barrels run dry: 2/8", "The price doubles: 0/4", "The last witness forgets: 0/6"],
    ["", ...salt.epilogues],
    ["Rumours", ...salt.tables[0].rows],
  ]);
  const keys = passages.flatMap(({ key, paragraphs }) => key ?? paragraphs.map((each) => each.key));
  const kept = withSecrets(salt, new Set(keys));
  for (const words of ["On the road", "barrels", "witness", "shore again", "Rumours", "whale"]) {
    expect(JSON.stringify(passagesOf(kept))).not.toContain(words);
    expect(JSON.stringify(kept)).toContain(words);
  }
});

function saltGame() {
  const game = seatedGame();
  game.play("A", { type: "bringPlayset", playset: salt });
  return game;
}
const saved = (table, user: string) => writePlayset(playsetOf(table, senderOf(user), ({ picture }) => picture));

test("a second preview names nothing that lies face down", () => {
  expect(namesKept(salt, additionsTo(saltGame().table, salt, "A")).join()).not.toMatch(/Footprints|Ending|turns|dries/);
});

test("a save holds all that its saver has read, and nothing that they have not", () => {
  const { table } = saltGame();
  const read = { ...table, preparation: table.preparation.map((item) => ({ ...item, readers: ["B"] })) };
  expect([unreadBy(read, "A"), unreadBy(read, "B")]).toEqual([7, 0]);
  expect(readUnlisted(saved(read, "B"))).toEqual({ playset: salt });
  expect(saved(read, "A")).not.toMatch(/Secret|Prepared|Footprints|On the road|horizon|turns round|trail/);
  expect(readPlayset(saved(read, "A")).playset.clocks).toEqual(salt.clocks.filter((clock) => !clock.private));
});

test("a save follows a tick, and keeps a scene that was played as it came in", () => {
  const game = saltGame();
  const { narrator, clocks, preparation } = game.table;
  game.play(narrator, { type: "tickClock", clock: clocks[0].id });
  for (const { id } of preparation.filter(({ kind }) => kind === "scene")) {
    game.play(narrator, { type: "readSecret", about: id });
    game.play(narrator, { type: "revealPrepared", item: id });
  }
  const { playset } = readPlayset(saved(game.table, narrator));
  expect(playset.scenes).toEqual(salt.scenes);
  expect(playset.clocks[0]).toEqual({ name: "The barrels run dry", size: 8, filled: 3 });
});

test("the headings that groups commonly write above their entries are sections, and above a list are tables", () => {
  const { playset } = readPlayset(
    [
      "# Ferry\n## Player characters\n### Maud\nTraits: Pilot 3",
      "## NPCs\n### Tam\nA boy.\n\nSecret: He opened the sluice.",
      "## Locations\n### The Chapel\nPews.\n## People\n- A drover",
    ].join("\n"),
  );
  expect(playset.characters).toMatchObject([{ name: "Maud" }]);
  expect(playset.elements).toMatchObject([
    { name: "Tam", kind: "person", note: "A boy.", secret: "He opened the sluice." },
    { name: "The Chapel", kind: "place" },
  ]);
  expect(playset.tables).toMatchObject([{ name: "People" }]);
});

test("a section of no known name is one problem, however many headings it holds", () => {
  expect(problemsOf("# Ferry\n## Folk\n### Tam\nA boy.\n### Maud\nA pilot.\n## Lore\nOld.")).toEqual([
    "2 section",
    "7 section",
  ]);
});
