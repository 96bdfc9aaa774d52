import * as v from "valibot";
import { expect, test } from "vitest";
import { Playset } from "../../../src/rules/setting/playset.ts";
import { unspoiled } from "../../../src/text/playset/problems.ts";
import { readPlayset } from "../../../src/text/playset/read.ts";
import { writePlayset } from "../../../src/text/playset/write.ts";

const BOB = "## Elements\n### Bob\nA ferryman.\n\n";

function remarksOn(text: string) {
  const { problems = [], leftOut = [] } = readPlayset(text);
  return [...problems, ...leftOut];
}

test.each([
  "## Endings\n### Dawn\nSee [it](https://example.org/Zq) #Zq\n\n![[Zq.png]]",
  `${BOB}### Eve\nTraits: Zq 2, Zq 3\nTags: Zq\nPrepared: yes`,
  `${BOB}### Eve (secret)\nKind: Zq\nTraits: Zq 7\nClock: Zq`,
  `${BOB}### Eve (secret)\n## Scenes\n### Noon\nCast: Eve\n\n![[Zq.png]]`,
  "## Scenes\n### Zq\nGroup: Later\nCast: Zq man\n### Zq\nPrepared: yes",
  "## Scenes\n### Noon\nClock: Zq: 20",
  "## Hidden scenes\n- Zq",
  "## Clocks\n- Zq: 1 (secret)",
  `${BOB}Secret: Zq${"a".repeat(2000)}`,
  `${BOB}Secret: Zq${"a".repeat(10_000)}`,
  `${BOB}Secret: He lies.\n\n~~~dataview\nZq\n~~~`,
])("a remark on a private line quotes it only for the author: case %#", (text) => {
  const remarks = remarksOn(text);
  expect(JSON.stringify(remarks)).toContain("Zq");
  expect(JSON.stringify(remarks.map(unspoiled))).not.toContain("Zq");
});

test("a remark on a public line quotes it for everyone", () => {
  const remarks = remarksOn(`${BOB}Secret: He lies.\n### Eve\nKind: ghost\n### Al\nPrepared: yes`);
  expect(remarks.map((each) => unspoiled(each).text)).toEqual(["ghost"]);
});

test.each(["Plan #b", "#secretPlan", "The #planSecret", "The truth: none", "The Truth", "Finale", "^abc123"])(
  "%j comes back from a saved playset wherever it stands",
  (text) => {
    const playset = v.parse(Playset, {
      title: text,
      premise: text,
      elements: [{ name: text, note: text }],
      scenes: [{ name: "Noon", prepared: true, group: text }],
      clocks: [{ name: text, size: 4, private: true }],
      tables: [{ name: text, rows: [text] }],
    });
    expect(readPlayset(writePlayset(playset)).playset).toEqual(playset);
  },
);

test("a table of clocks can have a column that says which are secret", () => {
  const table = "| Name | Segments | Secret |\n|--|--|--|\n| The flood | 6 | no |\n| The traitor moves | 4 | yes |";
  const { clocks } = readPlayset(`## Clocks\n${table}`).playset;
  expect(clocks.map((each) => [each.name, each.size, Boolean(each.private)])).toEqual([
    ["The flood", 6, false],
    ["The traitor moves", 4, true],
  ]);
});
