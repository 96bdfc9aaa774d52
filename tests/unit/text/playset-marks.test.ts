import { expect, test } from "vitest";
import { emptyTable } from "../../../src/rules/core/state.ts";
import { additionsTo } from "../../../src/rules/setting/additions.ts";
import { publicWords } from "../../../src/text/playset/public.ts";
import { readPlayset } from "../../../src/text/playset/read.ts";
import { writePlayset } from "../../../src/text/playset/write.ts";

const shown = (playset) => JSON.stringify(publicWords(additionsTo(emptyTable(), playset, "A")));
const listed = (text: string) =>
  readPlayset(text).withheld?.map(({ line, code, details }) => `${line} ${code} ${details.text}`.trim());
const under = (text: string) => `## Elements\n### Bob\nA cook.\n\n${text}`;

const MARKED = [
  "**Narrator’s aside** Zq",
  "Secret he is Zq",
  "SECRET lost the Zq",
  "GM note lost the Zq",
  "Hidden behind the third barrel: Zq",
  "Points that the narrator may raise later on: Zq",
  "The secret that he took from the mill: Zq",
  "He has a secret: Zq",
  "Private Thoughts: Zq",
  "Private Dossier: Zq",
  "Private Debt: Zq",
  "- Private Affair: Zq",
  "**Private Dossier** Zq",
  "**Private Dossier**\nZq",
  "#### Private Dossier\nZq",
  "Private Ryan: Zq",
  "Private Eye: Zq",
  "Private Affair; Zq",
  "Secret motive = Zq",
  "The Private Dossier: Zq",
  "A Private Matter: Zq",
  "DJ Nova: Zq",
  "Private Debt — Zq",
  "Secret motive - Zq",
  "Hidden agenda → Zq",
  "[Private Dossier] Zq",
  "■秘密　Zq",
  "※GMはZqを伝える",
  "Conselho para o mestre: Zq",
  "Observação do mestre: Zq",
  "Staatsgeheimnis: Zq",
  "Geheimgang: Zq",
  "(nicht vorlesen): Zq",
  "Remarque pour la conteuse : Zq",
  "He is (secret) Zq",
];
test.each(MARKED)("%j is secret, and is listed without its words", (line) => {
  const { playset, withheld } = readPlayset(under(line));
  expect(playset.elements).toMatchObject([{ note: "A cook.", secret: expect.stringContaining("Zq") }]);
  expect(withheld).toMatchObject([{ line: 5, code: "secret" }]);
  expect(JSON.stringify(withheld)).not.toContain("Zq");
});

const ORDINARY = [
  "It is an open secret: he cannot cook.",
  "A sign by the gate reads PRIVATE: keep out.",
  "A beach (private) below the cliff.",
  "Secret doors line the hall.",
  "The secret, of course, is butter.",
  "“Secret,” he says.",
  "He lives in Hidden Valley: a long walk.",
];
test.each(ORDINARY)("%j stays public", (line) => {
  expect(readPlayset(under(line))).toMatchObject({ playset: { elements: [{ note: `A cook.\n${line}` }] } });
  expect(listed(under(line))).toBeUndefined();
});

test("an emphasised name stays public, and so does a trait", () => {
  const text = `${under("**The Secret Garden** needs weeding.\n\n**Hidden Valley** is far.")}\n## Traits\n- **Hidden** 2`;
  expect(readPlayset(text).playset).toMatchObject({
    secret: "",
    elements: [{ secret: "" }],
    traits: [{ name: "Hidden" }],
  });
});

const EITHER = [
  "Ada’s secret",
  "Narrator’s advice on pacing",
  "Secret tunnel",
  "Secret Ending",
  "The Narrator",
  "The Secret",
  "GM Tractor Works",
  "El secreto de Ada",
  "アダの秘密",
];
test.each(EITHER)("the heading %j could be a name or a mark, so it is prepared and listed", (name) => {
  const text = `## Scenes\n### Noon\nSoup.\n### ${name}\nZq\n### Dusk`;
  const { playset } = readPlayset(text);
  expect(playset.scenes).toMatchObject([{ secret: "" }, { name, text: "Zq", prepared: true }, { name: "Dusk" }]);
  expect(shown(playset)).toMatch(/^(?!.*Zq).*Dusk/);
  expect(listed(text)).toEqual([`4 prepared ${name}`]);
});

test.each(["DJ Nova", "Private Eyes", "Secrets and Lies", "A secret meeting"])("%j is a public entry", (name) => {
  expect(shown(readPlayset(under(`### ${name}\nAll know.`)).playset)).toContain(`"name":"${name}"`);
});

test.each(["Private Okafor", "DJ Nova"])("%j stays a name wherever an entry's name stands", (name) => {
  const ways = [
    `### ${name}`,
    `**${name}**`,
    `- ${name}\n  - Kind: person`,
    `| Name | Kind |\n|-|-|\n| ${name} | person |`,
  ];
  for (const written of ways) {
    const text = `## Elements\n${written}`;
    expect([shown(readPlayset(text).playset), listed(text)]).toEqual([
      expect.stringContaining(`"name":"${name}"`),
      undefined,
    ]);
  }
});

test.each([
  "### Secret NPCs\n#### Zq\nZq\n#### Zq two\nKind: person\n### Open",
  "### Hidden Cultists\n#### Zq\nKind: person\n### Open",
  "| Name | Kind | Hidden? |\n|-|-|-|\n| Zq | person | Yes |\n| Open | person | No |",
  "| Name | Kind | GM only? |\n|-|-|-|\n| Zq | person | Yes |\n| Open | person | |",
  "| Name | Kind | Secret? |\n|-|-|-|\n| Open | person | Zq |",
  "### Zq\nHidden? Yes\n### Open\nSecret?: No",
  "## Twists\n| Twist | Hidden? |\n|-|-|\n| Zq | Yes |\n| Open | No |",
])("%j keeps back only what it marks", (lines) => {
  const { playset } = readPlayset(`## Elements\n${lines}`);
  expect(shown(playset)).toMatch(/^(?!.*Zq).*Open/);
  expect(JSON.stringify(playset)).toContain("Zq");
});

const DIVIDERS = [
  "**Players, stop reading now**",
  "## GM only from here on",
  "<!-- spoilers below -->",
  "Ab hier nur für die Spielleitung",
  "ここから先はGM専用",
];
test.each(DIVIDERS)("nothing after %j is public, and nothing is lost", (divider) => {
  const rest = "Zq1\n### Zq2\nZq3\n## Characters\n### Zq4\nWant: Zq5\n## Scenes\n### Zq6\n## Threads\n- Zq7";
  const { playset, withheld } = readPlayset(under(`${divider}\n\n${rest}`));
  expect(shown(playset)).toMatch(/^(?!.*Zq).*A cook/);
  expect(new Set(JSON.stringify(playset).match(/Zq\d/g)).size).toBe(7);
  expect(withheld).toContainEqual(expect.objectContaining({ line: 5, code: "divider" }));
});

test("the list has comments, tags and scenes with a prepared cast", () => {
  const text = "## Elements\n### Al\nPrepared: yes\n### Bo\nTall. %% Zq %%\n\nZq #gm\n## Scenes\n### Noon\nCast: Al";
  expect(listed(text)).toEqual(["2 prepared Al", "5 aside", "7 secret #gm", "9 prepared Noon"]);
});

test("public words that look like a mark are saved so that they stay public", () => {
  const { playset } = readPlayset(under(""));
  for (const words of [...MARKED, ...ORDINARY, ...EITHER, ...DIVIDERS, "Hidden? Yes", "GM only: yes", "Secret; tall"]) {
    const [text, [bob]] = [words.replace(/\s/g, " "), playset.elements];
    const written = { ...playset, threads: [text], elements: [{ ...bob, name: text, note: text, secret: text }] };
    expect(readPlayset(writePlayset(written)).playset).toEqual(written);
  }
});
