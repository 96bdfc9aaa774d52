import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAYSETS, translationsOf } from "../../../scripts/playsets.ts";
import { mapWritten } from "../../../src/rules/core/marks.ts";
import { emptyTable, Table } from "../../../src/rules/core/state.ts";
import { seenBy } from "../../../src/rules/preparation/access.ts";
import { additionsTo } from "../../../src/rules/setting/additions.ts";
import { playsetOf } from "../../../src/text/playset/of-table.ts";
import { publicWords, withSecrets } from "../../../src/text/playset/public.ts";
import { readPlayset } from "../../../src/text/playset/read.ts";
import { writePlayset } from "../../../src/text/playset/write.ts";
import { senderOf } from "../support/cast.ts";
import { seatedGame } from "../support/game.ts";
import { readUnlisted } from "../support/playset-reading.ts";

const passagesOf = (playset) => publicWords(additionsTo(emptyTable(), playset, "A"));
const shown = (playset) => JSON.stringify(passagesOf(playset));

// In each form, `W` stands for a word that says "secret", and each `¤` for a marker.
const WORDS = [
  ...[
    "Secret",
    "secrets",
    "HIDDEN",
    "Private",
    "Spoiler",
    "GM",
    "GM only",
    "Narrator only",
    "For the GM",
    "DM’s notes",
  ],
  ...[
    "Geheimnis",
    "Nur für die Spielleitung",
    "Versteckt",
    "Erzählerhinweis",
    "Secreto",
    "Solo para el narrador",
    "Oculto",
    "Notas del DJ",
  ],
  ...["Caché", "Réservé au MJ", "Privé", "Segredo", "Só para o Mestre", "秘密", "GM専用", "語り手向けメモ", "ネタバレ"],
];
const RUNNING = [
  ...["**W** ¤", "*W* ¤", "`W` ¤", "<b>W</b> ¤", "He waits. **W** ¤", "- **W** ¤"],
  ...["W about @Al: ¤", "W that nobody in the town has guessed: ¤", "W about Al, Cy and Di: ¤"],
  ...["※W　¤", "〈W〉¤", "《W》¤", "W→¤", "« W » ¤", "Look, W → ¤"],
  ...["W 2 – ¤", "W–¤", "W; ¤", "W… ¤", "W, ¤", "W? ¤", "W?: ¤", "¡W! ¤"],
  ...[
    "W: ¤",
    "**W:** ¤",
    "**W**: ¤",
    "*W:* ¤",
    "W：¤",
    "W:: ¤",
    "W\t¤",
    "<h4>W</h4>\n¤",
    "<b>W</b><br>¤",
    "W - ¤",
    "W \\- ¤",
    "W — ¤",
    "🔒 W: ¤",
    "W (act two): ¤",
    "W 2: ¤",
  ],
  ...[
    "W:\n\n¤",
    "W\n¤",
    "**W**\n¤",
    "- W: ¤",
    "1. W: ¤",
    "> W: ¤",
    "He waits. W: ¤",
    "Note: W: ¤",
    "[W] ¤",
    "\\[W\\] ¤",
    "¤ (W)",
  ],
  ...["#### W\n\n¤", "#### **W**\n¤\n\n##### ¤", "- W\n    \n    ¤", "- **W**\n\t- ¤\n\n    ### ¤", "- [ ] W: ¤"],
  ...[
    "> [!note] W\n> ¤",
    "> [!secret]-\n> ¤\n> ### ¤",
    "> [!gm] ¤",
    "```ad-secret\n¤\n```",
    ":::secret\n¤\n:::",
    "!!! secret\n    ¤",
  ],
  ...["<details>\n<summary>W</summary>\n\n¤\n\n### ¤\n</details>", "<details><summary><b>W</b></summary>¤</details>"],
  ...[
    "<aside>\n💡 W\n\n¤\n</aside>",
    '<section class="secret"><p>¤</p></section>',
    "<gm>¤</gm>",
    "[spoiler]¤[/spoiler]",
  ],
  ...["%% W: ¤ %%", "<!-- W -->\n¤", "¤ #secret", "¤\n¤ \\#gm-only", "¤ %%W%%", "| W | ¤ |\n|--|--|"],
  ...[
    "Hidden motive: ¤",
    "Her darkest secret: ¤",
    "What the GM knows: ¤",
    "Note (GM only): ¤",
    "**Dark secret**\n¤",
    "#### Bob’s secret plan\n¤",
  ],
];
const ENCLOSED = [
  ...[
    "%% ¤ %%",
    "%%\n¤\n\n## ¤\n%%",
    "<!-- ¤ -->",
    "He ^[¤] waits.",
    "He waits ||¤|| here.",
    "He waits (W: ¤) here.",
    "He waits >!¤!< here.",
  ],
  ...[
    "<details>¤</details>",
    "> [!truth]\n> ¤",
    "[//]: # (¤)",
    "He waits.[^1]\n\n[^1]: ¤",
    'He <span style="display:none">¤</span> waits.',
  ],
];
const INSIDE = [
  ...[
    "\n¤",
    "\n\n¤",
    "\n\n**¤**\n¤",
    "\n- Note: ¤",
    "\nTraits: ¤ 2",
    "\n\nNote: ¤",
    "\nWeakness: ¤",
    "\n\n> ¤",
    "\n\n---\n\n¤",
  ],
  ...[
    "\n\n| Kind | ¤ |\n|--|--|\n| Note | ¤ |",
    "\n\n```\n# ¤\n```",
    "\n\nPicture: ¤.png",
    "\n\n1. ¤\n   - ¤",
    "\n\n**¤**\nKind: person",
  ],
];

const some = <T>(items: T[]) => fc.constantFrom(...items);
const running = fc
  .tuple(some(RUNNING), fc.array(some(INSIDE), { maxLength: 3 }))
  .map(([form, more]) => form + more.join(""));
const secret = fc
  .tuple(fc.oneof(running, running, some(ENCLOSED)), some(WORDS))
  .map(([form, word]) => form.replace("W", word));
const body = fc.tuple(fc.boolean(), secret).map(([hasNote, text]) => (hasNote ? `All know §.\n\n${text}` : text));
const file = fc.tuple(body, body, body, body, body, some(["\n", "\r\n"])).map(([premise, al, bob, cy, noon, end]) => {
  const text = [
    ...["# Salt", premise.replace(/^####/gm, "##").replaceAll("h4>", "h2>"), "## Characters", "### Al", "Want: §", al],
    ...["## Elements", "### Bob", "Kind: person", bob, "### The Secret Garden §", "Traits: Big 2", cy],
    ...["## Scenes", "### Noon", noon, "## Threads", "- Who is §?"],
  ].join("\n\n");
  let count = 0;
  return text.replace(/[¤§]/g, (sign) => `${sign === "¤" ? "Zq" : "Open"}${count++}x`).replaceAll("\n", end);
});
const markers = (text: string, kind: string) => [...new Set(text.match(new RegExp(`${kind}\\d+x`, "g")))].sort();

test("no secret of any form reaches another player, none is lost, and a save reads the same", () => {
  const property = fc.property(file, (text) => {
    const { playset, problems } = readPlayset(text);
    expect(problems).toBeUndefined();
    expect(markers(shown(playset), "Zq")).toEqual([]);
    expect(markers(shown(playset), "Open")).toEqual(markers(text, "Open"));
    expect(readUnlisted(writePlayset(playset))).toEqual({ playset });

    const game = seatedGame();
    game.play("A", { type: "bringPlayset", playset });
    const preparation = game.table.preparation.map((item) => ({ ...item, readers: ["B"] }));
    const table = { ...game.table, preparation };
    const saved = (user: string) => writePlayset(playsetOf(table, senderOf(user), ({ picture }) => picture));
    expect(JSON.stringify(seenBy(game.table, "A")) + saved("A")).not.toContain("Zq");
    expect(markers(saved("B"), "Zq")).toEqual(markers(text, "Zq"));
    expect(readUnlisted(saved("B"))).toEqual({ playset: { ...playset, skin: "moonlit" } });
  });
  fc.assert(property, { seed: Number(process.env.PLAYSET_SEED ?? 3), numRuns: 150 });
});

test("every form hides its secret", () => {
  const wrong = [...RUNNING, ...ENCLOSED].flatMap((form) =>
    WORDS.flatMap((word) => {
      const text = form.replace("W", word).replaceAll("¤", "Zq");
      const { elements } = readPlayset(`## Elements\n### Bob\nA cook.\n\n${text}`).playset ?? {};
      return elements?.length === 1 && /^A cook\.[^Z]*$/.test(elements[0].note) && !elements[0].prepared ? [] : text;
    }),
  );
  expect([...new Set(wrong)]).toEqual([]);
});

test.each([
  "## Elements\n### Bob\nTraits: Big 2, Secret: Zq 3",
  "## Elements\n### Bob\n### Secrets\nZq\n#### Zq\nKind: person",
  "## Elements\n### Bob\n### Bob’s secrets\nZq",
  "## Elements\n### Bob\n## GM notes\nZq\n### Zq",
  "## Elements\n### Bob (secret: Zq)",
  "## Elements\n### Zq (secret)\nZq",
  "## Elements\n### Zq #spoiler\nZq",
  "## Elements\n### Zq\n#gm\n\nZq",
  "## Elements\n### Zq\nZq\n\n#secret",
  "## Elements\n### Zq\nHidden: true\n\nZq",
  "## Elements\n### Zq\nTags: npc, spoiler",
  "## Elements\n### Zq\nZq\n\nSecret: Zq\nPrepared: yes",
  "## Elements\n### Villains [GM only]\n#### Zq\nKind: person",
  "## Elements\n### Zq\nPrepared: yes\n### Bob\nFears [[Zq|a stranger]].",
  "## Elements\n**Bob**\nA cook.\nSecret: Zq\n**Zq**\nZq.",
  "Elements\nBob\nA cook.\nGM only\nZq\nKind: person",
  "Elements\nBob\nA cook.\nSecret: Zq.\nZq\nZq is here.\nThreads\nWho?",
  "## Hidden scenes\n### Zq\nZq",
  "## Scenes\n### Secret: Zq\nZq",
  "## Characters\n### Zq (GM only)\nWant: Zq",
  "## Characters\n### Al\nWant: Gold. Secret: Zq",
  "## Characters\n### Al\nOption 1: Hidden: You vanish. GM: Zq",
  "## Threads\n- Who?\n  - Secret: Zq\n  - Zq\n- Zq #secret",
  "## Twists\n| d6 | Twist | GM |\n|--|--|--|\n| 1 | Rain. | Zq |",
  "## Clocks\n- Secret: Zq: 6",
  "## Clocks\n- Zq: 6\n  - Secret",
  "## Clocks\n- Zq: 6\n  - Hidden: yes",
  "## Clocks\n- Zq: 6\n  #secret",
  "## Clocks\n- Dawn: 6\n  - Secret: Zq",
  "## Clocks\n- Dawn: 6 (GM: Zq)",
  "## Clocks\n- Zq: 6 (secret)\n  - Zq",
  "## Clocks\nSecret: Zq: 6\nZq: 4",
  "## Clocks\n- Dawn: 6\n### GM only\n- Zq: 4",
  "## Threads\n- Who?\n  - Secret clock: Zq: 6\n    - Zq",
  "## Threads\n- Who?\n  - Clock: Zq: 6\n    #secret",
  "## Threads\n- Zq #secret\n  - Clock: Zq: 6",
  "## Elements\n### Bob\nA cook.\n\nPrivate clock: Zq: 6\n\nZq",
  "## Elements\n### Bob\nA cook.\n\nSecret: Zq\nClock: Zq: 6",
  "## Elements\n### Bob\nSecret clocks:\n- Zq: 6",
  "## Elements\n### Zq\nClock: Zq: 6\nPrepared: yes",
  "## Scenes\n### Noon\nClock: Zq: 6",
  "## Scenes\n### Zq\nGroup: Act two\n\nZq",
  "## Secret factions\n### Zq\nZq",
  "## Secret factions\n- Zq",
  "## Endings\nZq\n### Zq\nZq",
  "## Ending\n- Zq\n- Zq",
  "## Secret ending\nZq",
  "## Epilogues (GM only)\n- Zq?",
  "# A\n## Secret rumours\n- Zq",
  "# A\n## Rumours (GM only)\n- Zq",
  "# A\n## Secrts\n- Zq",
  "# A\n## Rumours\n- Rain.\n- Zq (secret)",
  "# A\n## What really happened\n- Zq",
  ...[
    "The Truth About Bob",
    "Revelations",
    "TODO",
    "Who did it?",
    "Behind the curtain",
    "Session prep",
    "How it ends",
    "Die Wahrheit",
    "Auflösung",
    "Lo que pasó en realidad",
    "La vérité",
    "O que realmente aconteceu",
    "事件の真相",
  ].map((heading) => `# A\n## ${heading}\n- Zq`),
  "# A\n## The truth\nZq did it.",
  "A\n\nThe sea left.\n\nThe truth\n\n• Zq",
  "## Threads\n- Who?\n\n**The truth**\n\n- Zq",
  "## Elements\n### Bob\nA ferryman.\n#### The truth\nZq",
  "## Elements\n### Bob\nA ferryman.\n\nThe truth: Zq",
  "## Elements\n### Zq\n#### Prepared\nyes",
  "## Prepared scenes\n### Zq\nZq",
  "# A\n## Rumours\n| d6 | Rumour | Truth |\n|-|-|-|\n| 1 | Rain. | Zq |",
  "## Elements\n### Bob\nA ferryman.\n\nZq #secretPlot",
  "## Elements\n### Bob\nA ferryman.\n\nZq \\#dmNotes",
  "# A\n## GM notes\n### Zq\n- Zq",
  "# A\nGM only below\n## Zq\n- Zq\n## Clocks\n- Zq: 4\n## Epilogues\n- Zq?",
  "# A\nThe sea left.[a]\n## Names\n- Al\n\n[a]Zq",
])("%j keeps its secret", (text) => {
  const { playset } = readPlayset(text);
  expect(shown(playset)).not.toContain("Zq");
  expect(JSON.stringify(playset)).toContain("Zq");
});

test.each([
  "The Secret Garden",
  "Hidden Valley",
  "Private Ryan",
  "Chamber of Secrets",
  "Le jardin secret",
  "秘密の花園",
  "The Master",
  "The Cache",
])("%j stays a name", (name) => {
  const text = `# ${name}\n## Elements\n### Bob\nSecret: x\n### ${name}\nAll know ${name}.\n## Scenes\n### ${name}\nCast: ${name}`;
  const { playset } = readPlayset(text);
  expect(playset).toMatchObject({
    title: name,
    elements: [{}, { name, note: `All know ${name}.` }],
    scenes: [{ name, cast: [name] }],
  });
  expect(passagesOf(playset)).toHaveLength(4);
});

test("a file in the order that 0.2.0 saved asks one question, and comes in whole", () => {
  const { playset, doubt } = readPlayset(
    "## Elements\n\n### Al\n\nKind: person\nSecret: A spy.\nSecret: Tall.\nPicture: al.png\n\nA cook.\n\nKind.",
  );
  expect(playset.elements).toMatchObject([{ note: "", secret: "A spy.\nTall.\nPicture: al.png\nA cook.\nKind." }]);
  expect(doubt.paragraphs.map(({ line }) => line)).toEqual([8, 10, 12]);
  expect(doubt.ifPublic.playset.elements).toMatchObject([
    { picture: "al.png", note: "A cook.\nKind.", secret: "A spy.\nTall." },
  ]);
});

test.each(["A cook.\n\nSecret: a\n\nb", "#### Secret\n\na\n\nb", "Secret:\n\na\n\nb", "Secret: a\n- Note: b"])(
  "%j raises no question",
  (lines) => expect(Object.keys(readUnlisted(`## Elements\n### Al\n${lines}`))).toEqual(["playset"]),
);

test.each(PLAYSETS.flatMap((each) => [each, ...translationsOf(each)]))(
  "$file raises no question and leaves nothing out",
  ({ file }) => {
    expect(Object.keys(readUnlisted(readFileSync(`playsets/${file}`, "utf8")))).toEqual(["playset"]);
  },
);

test("the list of public words has all that another player gets, and each paragraph can be made secret", () => {
  const [playset] = PLAYSETS;
  const passages = passagesOf(playset);
  const keys = passages.flatMap(({ paragraphs }) => paragraphs.flatMap(({ key }) => key ?? []));
  const game = seatedGame();
  game.play("A", { type: "bringPlayset", playset: withSecrets(playset, new Set(keys)) });
  const names = new Set(["Player A", ...passages.map(({ name }) => name)]);
  const left: string[] = [];
  mapWritten(Table, { ...seenBy(game.table, "B"), seats: [] }, (text) => (left.push(text), text));
  expect(left.filter((text) => text && !names.has(text))).toEqual([]);
  expect(JSON.stringify(game.table.preparation)).toContain(playset.prompts.at(-1).text);
});

test("a question or a prompt that only speaks of a secret stays in its list", () => {
  const text =
    "## Questions\n- What is your secret?\n- Name a secret: whose is it?\n## Roles\n- a narrator\n- a private eye";
  expect(readPlayset(text).playset).toMatchObject({ secret: "", questions: { length: 2 }, prompts: { length: 2 } });
});

test("each entry may be a toggle", () => {
  const toggle = (name) => `- ${name}\n    \n    Kind: person\n    \n    A cook.\n    \n    Secret: A spy.\n    \n`;
  expect(readPlayset(`## Elements\n\n${toggle("Al")}${toggle("Bo")}`).playset.elements).toMatchObject(
    ["Al", "Bo"].map((name) => ({ name, note: "A cook.", secret: "A spy." })),
  );
});
