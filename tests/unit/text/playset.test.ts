import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { wordingsIn } from "../../../scripts/offers.ts";
import { SOURCES } from "../../../scripts/packs-sources.ts";
import { PLAYSETS, translationsOf } from "../../../scripts/playsets.ts";
import { unknownTo } from "../../../src/rules/core/names.ts";
import { Playset, PLAYSET_LIMITS } from "../../../src/rules/setting/playset.ts";
import { openingScenes, picturesElsewhere } from "../../../src/text/playset/contents.ts";
import { readPlayset } from "../../../src/text/playset/read.ts";
import { writePlayset } from "../../../src/text/playset/write.ts";
import { readCharacter } from "../../../src/text/character.ts";
import { SALT_ROAD } from "../support/salt-road.ts";
import { readUnlisted } from "../support/playset-reading.ts";

const clean = readPlayset(SALT_ROAD).playset;
const problemsOf = (text: string) => readPlayset(text).problems?.map(({ line, code }) => `${line} ${code}`);

test("the manual's playset is read as it says", () => {
  expect(clean).toMatchObject({
    title: "The Salt Road",
    skin: "wildwood",
    picture: "landscape:desert",
    premise: expect.stringMatching(/^The sea left.*stranded\.$/),
    characters: [
      {
        traits: [{ rating: 3 }, { name: "Haggler" }, { name: "Homesick", weakness: true }],
        options: [{ slot: 0, name: "Read the Ground", text: "Say what used to swim here." }],
        note: "Any other paragraph is a note.",
      },
    ],
    elements: [
      { kind: "person", secret: "She knows where the sea went.", note: "She buys memories by the cup." },
      { name: "The Well Guild", kind: "faction", note: "They were fishers once." },
    ],
    scenes: [
      { name: "The Dry Harbour", cast: ["The Salt Mother"] },
      { name: "The Wet Footprints", prepared: true, group: "On the road", secret: "They lead to a cistern." },
      { name: "Ending", ending: true, text: "A thin bright line appears on the horizon, and grows." },
    ],
    threads: ["Who drained the sea?"],
    clocks: [
      { name: "The barrels run dry", size: 8, filled: 2 },
      { name: "The sea turns round", size: 6, private: true },
      { name: "The price doubles", size: 4, about: { kind: "element", name: "The Well Guild" } },
      { name: "The trail dries", private: true, about: { kind: "scene", name: "The Wet Footprints" } },
      { name: "The last witness forgets", about: { kind: "thread", name: "Who drained the sea?" } },
    ],
    epilogues: ["Where do you live, once there is a shore again?"],
    tables: [{ name: "Rumours", rows: ["A whale was seen in the dunes, breathing."] }],
    traits: [{ name: "Water Diviner", rating: 2, text: "You are right more often than is safe." }],
    options: [{ slot: 5, name: "Call the Tide" }],
    prompts: [{ table: "names" }, { table: "places" }, { table: "wants" }],
  });
});

test.each<[string, (text: string) => string]>([
  ["Windows line ends and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  [
    "labels and sections in capitals",
    (text) => text.replace(/^(## (?!Ending|Rumours).*|\w+( \d)?:)/gm, (each) => each.toUpperCase()),
  ],
  ["bold labels", (text) => text.replace(/^(\w+( \d)?:)/gm, "**$1**")],
  ["spaces that do not break, and indents", (text) => text.replaceAll(": ", ":\u00a0").replace(/^/gm, "    ")],
  ["a chat message", (text) => `here you go!\n\`\`\`md\n${text}\`\`\`\nhave fun`],
  ["a terminal's colours", (text) => text.replace(/^#.*/gm, "\x1b[32m$&\x1b[0m")],
  ["a quoted reply", (text) => text.replace(/^/gm, "> ")],
  ["no blank lines before headings", (text) => text.replaceAll("\n\n#", "\n#")],
  ["a word processor", (text) => text.replace(/^#+ /gm, "").replace(/^- /gm, "•\t").replaceAll("\n\n", "\n")],
])("%s reads the same", (_, save) => {
  expect(readPlayset(save(SALT_ROAD)).playset).toEqual(clean);
});

test.each([
  ["", ["1 empty"]],
  ["# A\n\n## Monsters\n\nOrcs live here.", ["3 section"]],
  ["## Elements\n### Wren\nKind: bird\nSecert: He drowned.\n### wren", ["3 choice", "4 label", "5 twice"]],
  ["## Characters\n### Wren\nTraits: Sly 9\nOption 7: Run: away", ["3 trait", "4 option"]],
  ["## Scenes\n### Dawn\nCast: Nobody\nPicture: javascript:alert(1)", ["3 cast", "4 picture"]],
  ["## Wants\r\n\r\n- asks {villain}", ["3 placeholder"]],
  ["# A\nCaf\ufffd", ["2 notText"]],
  ["x".repeat(PLAYSET_LIMITS.size + 1), ["1 tooLarge"]],
])("problem %# has its line", (text, problems) => {
  expect(problemsOf(text)).toEqual(problems);
});

test.each([
  "Elements\nBob\nA baker.\nAl\nA cook.\nSecret: a spy who\nnever sleeps",
  "## Elements\n**Bob**\nA baker.\n**Al**\nA cook.\nSecret: a spy who never sleeps",
  "Elements\n\nBob\nKind: NPC\nA baker.\n---\nAl\nA cook.\nSecret: a spy who never sleeps\n---",
  "## Elements\n### **Bob** {#bob}\nA baker.\n### Al\nA cook.\n\nSecrets: a spy who never sleeps",
])("%j has two elements", (text) => {
  expect(readPlayset(text).playset.elements).toMatchObject([
    { name: "Bob", note: "A baker.", secret: "" },
    { name: "Al", note: "A cook.", secret: "a spy who never sleeps" },
  ]);
});

test("numbers and dashes in prose stay", () => {
  expect(readPlayset("# A\n\n12. December comes.\n\n— Who is there?").playset.premise).toBe(
    "12. December comes.\n— Who is there?",
  );
});

test.each(["https://a.example/x.png", "HTTP://a.example/x", "![x](https://a.example/x.png)"])(
  "%s is known to be elsewhere",
  (address) => expect(picturesElsewhere(readPlayset(`# A\nPicture: ${address}`).playset)).toHaveLength(1),
);

test.each(["//a.example/x", "\\\\\\\\a.example/x", "data:image/svg+xml,<svg/>"])("%s is no picture", (address) => {
  expect(problemsOf(`# A\nPicture: ${address}`)).toEqual(["2 picture"]);
});

const MARKS =
  "# ## ### - * ** _ > ``` \\ : , ; ( ) (1) 3 1. Secret: secret (secret) Weakness: GM || <!-- . Want: Traits Elements <b> [x](y) === --- • a é 剣 @Wren %% [[x]] ![x](y) #secret #tag [GM] Hidden yes 🔒 &amp; &#65; | == ~~ <details> 秘密 Narrator only The - 2 Prepare: Tags: [^1] >! Clock: clock Group: Table: Cloks Ending 2/6";
const piece = fc.constantFrom(...MARKS.split(" "));
const line = fc.array(fc.oneof(piece, fc.constant(" ")), { maxLength: 6 }).map((parts) => parts.join(""));

test("any text gives a playset that the rules accept, or problems on its lines", () => {
  const lines = fc.array(fc.oneof(line, fc.constantFrom(...SALT_ROAD.split("\n")), fc.string()), { maxLength: 40 });
  const property = fc.property(lines, (all) => {
    const { playset, problems } = readPlayset(all.join("\n"));
    if (playset) expect(v.parse(Playset, playset)).toEqual(playset);
    else for (const each of problems) expect(each.line).toBeLessThanOrEqual(Math.max(1, all.length));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("whatever players wrote is read back as they wrote it", () => {
  const name = line.map((text) => text.replace(/ +/g, " ").trim()).filter(Boolean);
  const text = fc.array(name, { maxLength: 2 }).map((all) => all.join("\n"));
  const one = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 1 });
  const [rating, slot] = [fc.constantFrom(1, 2, 3), fc.nat(5)];
  const traits = fc.array(fc.record({ name, rating, weakness: fc.boolean() }), { maxLength: 2 });
  const options = one(fc.record({ name, slot, text: name }));
  const playset = fc.record({
    title: name,
    premise: text,
    tone: text,
    secret: text,
    questions: one(name),
    characters: one(
      fc.record({ name, concept: text, want: text, bonds: text, note: text, secret: text, traits, options }),
    ),
    elements: one(fc.record({ name, note: text, secret: text, traits })),
    scenes: one(fc.record({ name, text, secret: text })),
    threads: one(name),
    traits: one(fc.record({ name, rating, text: name })),
    options,
    prompts: one(fc.record({ table: fc.constant("twists"), text: name })),
    epilogues: one(name),
    tables: one(fc.record({ name, rows: fc.array(name, { minLength: 1, maxLength: 2 }) })),
  });
  const clock = fc.record({ name, size: fc.constantFrom(2, 12), filled: fc.nat(2), isPrivate: fc.boolean() });
  const ending = one(fc.record({ name, text, secret: text, group: name }));
  const property = fc.property(playset, fc.tuple(clock, clock, clock, clock), ending, (written, typed, endings) => {
    const owners = [
      undefined,
      { kind: "element", name: written.elements[0]?.name },
      { kind: "scene", name: written.scenes[0]?.name },
      { kind: "thread", name: written.threads[0] },
    ];
    const clocks = typed.flatMap(({ isPrivate, ...each }, i) => {
      const about = owners[i];
      if (about && !about.name) return [];
      return { ...each, ...(about && { about }), ...((isPrivate || about?.kind === "scene") && { private: true }) };
    });
    const last = endings.map((each) => ({ ...each, prepared: true, ending: true }));
    const scenes = unknownTo([], [...written.scenes, ...last], (each) => each.name);
    const whole = v.parse(Playset, { ...written, scenes, clocks });
    const { leftOut = [], ...read } = readUnlisted(writePlayset(whole));
    expect([read, leftOut.filter(({ code }) => code !== "repeated")]).toEqual([{ playset: whole }, []]);
  });
  fc.assert(property, { seed: Number(process.env.PLAYSET_SEED ?? 2), numRuns: 400 });
});

describe.each(PLAYSETS)("$title", (own) => {
  const [{ file }, playset] = [own, v.parse(Playset, own)];
  test("is complete", () => {
    const { characters, elements, scenes, prompts, skin, picture } = playset;
    expect(characters.map((each) => Boolean(each.want && each.bonds) && each.options.length)).toEqual(Array(6).fill(6));
    const openings = openingScenes(playset);
    const middle = scenes.filter(({ group }) => group);
    const endings = scenes.filter(({ ending }) => ending);
    expect([openings.length, middle.length, endings.length, playset.epilogues.length]).toEqual([3, 4, 1, 4]);
    expect([...characters, ...elements, ...middle, ...endings].filter(({ secret }) => !secret)).toEqual([]);
    expect(playset.clocks.filter((clock) => !clock.about && !clock.private)).toHaveLength(1);
    expect(elements.map(({ kind }) => kind)).toContain("faction");
    expect(playset.tables[0].name).toBe("Rumours");
    expect([...characters, ...elements].map(({ note }) => note).join()).not.toMatch(/not admit|gives? way/i);
    expect(prompts.filter(({ table }) => table !== "names").length).toBeGreaterThanOrEqual(60);
    expect(PLAYSETS.filter((each) => each.skin === skin || each.picture === picture)).toHaveLength(1);
    const pictures = readFileSync(`playsets/${file}`, "utf8").match(/(?<=systems\/orbit-table\/)\S+/g);
    expect(pictures.filter((path) => !existsSync(path))).toEqual([]);
  });

  test("names no ready-made character outside the characters, since any of them may go unplayed", () => {
    for (const { characters, ...rest } of [own, ...translationsOf(own)])
      expect(characters.map(({ name }) => name).filter((name) => JSON.stringify(rest).includes(name))).toEqual([]);
  });

  test("has no secret in a pack where a player can read it", () => {
    const { characters, elements, scenes, clocks } = playset;
    const secrets = [
      ...[...characters, ...elements, ...scenes].flatMap(({ secret }) => secret.split("\n")),
      ...scenes.flatMap(({ prepared, text }) => (prepared ? text : [])),
      ...clocks.flatMap((clock) => (clock.private ? `${clock.name}: ` : [])),
    ].filter(Boolean);
    const adventure = JSON.stringify(SOURCES.adventures().documents.find(({ name }) => name === own.title));
    const others = [SOURCES.characters(), SOURCES.npcs(), SOURCES.tables(), wordingsIn("de").characters];
    const open = adventure.replace(/<section class=\\"secret.*?<\/section>/g, "") + JSON.stringify(others);
    expect(secrets.filter((text) => open.includes(text) || !adventure.includes(text))).toEqual([]);
    expect(open).not.toMatch(/"secret":"[^"]/);
  });

  test("is saved as it was read", () => {
    expect(readUnlisted(writePlayset(playset))).toEqual({ playset });
  });
});

test("a scene may start on the line below its cast", () => {
  const text =
    "## Elements\n### Pask\n### The North Slip\n## Scenes\n### Friday\nCast: Pask, The\nNorth Slip\nA queue forms.";
  expect(readPlayset(text).playset.scenes).toMatchObject([
    { cast: ["Pask", "The North Slip"], text: "A queue forms." },
  ]);
});

test("a weakness can stand on a line of its own", () => {
  const { playset } = readPlayset("## Characters\n### Dob\nWeakness: Homesick.\nTraits: Pilot 3\n**Flaw:** Proud");
  expect(playset.characters).toMatchObject([
    { note: "", traits: [{ name: "Homesick", weakness: true }, { name: "Pilot" }, { name: "Proud", weakness: true }] },
  ]);
});

const bob = (lines: string) => readPlayset(`## Elements\n### Old Marl\n### The Deep Bell\n### Bob\n${lines}`);

test.each([
  ["Owes [[Old Marl]].", { note: "Owes @Old Marl." }],
  ["Rings [[The Deep Bell|the bell]].", { note: "Rings the bell (@The Deep Bell)." }],
  [
    "Owes [Old Marl](Old%20Marl%200123456789abcdef0123456789abcdef.md) and [[Nobody]].",
    { note: "Owes @Old Marl and Nobody." },
  ],
  ["- [ ] **Very** _tall_, ==and== <u>`thin`</u>", { note: "- Very tall, and thin" }],
  ["He is **very\ntall**.", { note: "He is very tall." }],
  ["Sells 2 \\* 3 eggs\\! snake_case &amp; <ship name>", { note: "Sells 2 * 3 eggs! snake_case & <ship name>" }],
  ["> [!quote] His motto\n> Never pay.", { note: "His motto\nNever pay." }],
  ["<aside>\nA cook.\n</aside>", { note: "A cook." }],
  ["Is @Trait[Hidden 2]{hidden}.", { note: "Is @Trait[Hidden 2]{hidden}.", secret: "" }],
  ["Kind:: person\nTraits:: Big 2", { kind: "person", traits: [{ name: "Big" }] }],
  ["| Field | Value |\n|--|--|\n| Secret | Spy |\n| **Kind** | person |", { kind: "person", note: "", secret: "Spy" }],
  ["| Kind | Traits |\n|--|--|\n| place | Big 2 |", { kind: "place", traits: [{ name: "Big" }] }],
  [
    "#### Traits\n\n- Big 2\n- Old 1\n\n#### Looks\n\nTall.",
    { traits: [{ name: "Big" }, { name: "Old" }], note: "Looks\nTall." },
  ],
  ["Traits: Big 2: fills a door", { traits: [{ name: "Big" }], note: "Big: fills a door" }],
  ["![](https://a.example/b_c_d.png)\n\nA cook.", { picture: "https://a.example/b_c_d.png", note: "A cook." }],
  ["Picture: https://a.example/_b_/c.png", { picture: "https://a.example/_b_/c.png" }],
])("%j is read without its marks", (lines, fields) => {
  const { playset, ...rest } = bob(lines);
  expect([playset?.elements[2], rest]).toMatchObject([fields, {}]);
  expect(Object.keys(rest)).toEqual("secret" in fields && fields.secret ? ["withheld"] : []);
});

test.each([
  ["A [cook](https://a.example). #npc", ["5 tag", "5 address"]],
  [`![][image1]\n\nA cook.\n\n[image1]: <data:image/png;base64,${"A".repeat(3_000_000)}>`, ["5 stored"]],
  ["![[map.png]]\nA cook.\n\n```dataview\nLIST\n```", ["5 picture", "8 text"]],
  ["A cook.\n## Options\n- 1: Run: away\n- 2: Run: on", ["8 repeated"]],
  ["A cook.\n## Characters\n### Al\nPicture: landscape:harbour", ["8 portrait"]],
])("what is left out of file %# is listed", (lines, listed) => {
  const { playset, leftOut } = bob(lines);
  expect([playset.elements[2].note, leftOut.map(({ line, code }) => `${line} ${code}`)]).toEqual(["A cook.", listed]);
});

test("front matter is left out, and its title names a file that has no heading", () => {
  const matter = '---\ntitle: "Salt: a road"\ntags:\n  - rpg\ngm-notes: It is a dream.\n---\n';
  expect(readPlayset(`${matter}The sea left.`)).toMatchObject({
    playset: { title: "Salt: a road", premise: "The sea left.", secret: "It is a dream." },
    leftOut: [{ line: 1, details: { text: "tags" } }],
  });
  expect(readPlayset(`${matter}# Sand`).playset.title).toBe("Sand");
});

test("a table can hold an entry in each row", () => {
  const table =
    "| Name | Secret | Kind | Description |\n|--|--|--|--|\n| Al | Spy | person | A cook. |\n| Inn || place | Warm. |";
  expect(readPlayset(`## Elements\n\n${table}`).playset.elements).toMatchObject([
    { name: "Al", kind: "person", note: "A cook.", secret: "Spy" },
    { name: "Inn", kind: "place", note: "Warm.", secret: "" },
  ]);
});

test.each([
  ["## Elements\n### Bob\nPrepare: yes", "Prepared"],
  ["## Elements\n### Bob\nTriats: Big 2", "Traits"],
  ["# A\n\nSkn: noir", "Skin"],
  ["## Scenes\n### Noon\nSecert: poison", "Secret"],
  ["## Elements\n### Bob\nSecret: x\nPrepaired: yes", "Prepared"],
])("%j suggests %s", (text, label) => {
  expect(readPlayset(text).problems).toMatchObject([{ code: "label", details: { label } }]);
});

test("a character cannot be prepared, and a comment must be closed", () => {
  expect(problemsOf("## Characters\n### Al\nPrepared: yes")).toEqual(["3 notPrepared"]);
  expect(problemsOf("# A\n\n%% never closed")).toEqual(["3 unclosed"]);
});

test.each([
  ["Traits: Pilot 3, Swimmer 2, weakness: Proud", ["Pilot 3", "Swimmer 2", "Proud 1 weakness"]],
  ["Traits: Pilot 3: flies anything, Haggler 2: never pays", ["Pilot 3 flies anything", "Haggler 2 never pays"]],
  ["Traits: Pilot 3: flies, dives, up to 3, Proud (weakness)", ["Pilot 3 flies, dives, up to 3", "Proud 1 weakness"]],
  ["Traits:\n- Pilot 3: Flies anything.\n- Lore: Dragons 2", ["Pilot 3 Flies anything.", "Lore: Dragons 2"]],
  ["Great: Pilot\nGood: Liar, Cook", ["Pilot 3", "Liar 2", "Cook 2"]],
  ["Pilot 3\nCut 2, Burnt 3", ["Pilot 3", "Cut 2", "Burnt 3"]],
])("a playset and a paste read a character with %j alike", (lines, traits) => {
  const text = `### Wren\nConcept: A pilot\nWant: Gold.\nBond: Owes Al.\nBond: Loves Bo.\nOption 0: Dive: Go down.\n\n${lines}\n\nShe was born at sea.\n\nSecret: A spy.`;
  const { unread, secret, ...pasted } = readCharacter(text);
  expect(pasted).toMatchObject({
    name: "Wren",
    want: "Gold.",
    bonds: "Owes Al.\nLoves Bo.",
    note: "She was born at sea.",
  });
  expect([unread, secret, pasted.options]).toEqual([
    [],
    "Secret: A spy.",
    [{ slot: 0, name: "Dive", text: "Go down." }],
  ]);
  const words = ({ name, rating, weakness, text }) =>
    [name, rating, weakness && "weakness", text].filter(Boolean).join(" ");
  expect(pasted.traits.map(words)).toEqual(traits);
  expect(readPlayset(`## Characters\n${text}`).playset.characters).toMatchObject([{ ...pasted, secret: "A spy." }]);
});
