import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { anotherFace, drawFace, faceCode, faceFor, readFace, type Face } from "../../src/art/faces/index.ts";
import { OPTIONS, PARTS, stepped } from "../../src/art/faces/parts.ts";
import { cuesFor } from "../../src/art/faces/words/cues.ts";
import { seededBy } from "../../src/art/random.ts";
import { SKIN_IDS } from "../../src/rules/story/state.ts";

const GIVEN = "Ada Bo Cyr Dee Eli Fen Gil Hal Ivo Jun".split(" ");
const SIXTY = "Marsh Okoro Lind Tan Reyes Novak".split(" ").flatMap((last) => GIVEN.map((first) => `${first} ${last}`));
const said = (name: string, note = "") => Object.values(cuesFor({ name, note })).filter(Boolean).join(" ");

function many(name: string, note = "", count = 200): Face[] {
  const random = seededBy("many");
  return Array.from({ length: count }, () => anotherFace({ name, note }, () => random(0, 1000) / 1000));
}
const seen = (faces: Face[], part: keyof Face) => [...new Set(faces.map((face) => face[part]))].sort();

describe("Words steer a face", () => {
  test.each([
    ["Sister Oda", "A nun with the burnt parish registers by heart", "woman nun"],
    ["Widow Drenna", "Keeps the only inn, and lays three places.", "woman older mourner"],
    ["Inspector Hanne Dacre", "She has lost four cases to the back room.", "woman police"],
    ["Old Kasimir", "", "old"],
    ["Little Sabe", "", "child"],
    ["Mr Lovibond", "", "man"],
    ["The Old King", "", "man old monarch"],
    ["Oda the Cook", "", "cook"],
    ["The Gatekeeper", "", "keeper"],
    ["Wren", "Fourteen, and always hungry.", "youth"],
    ["Wren", "A nine-year-old girl", "woman child"],
    ["Wren", "A little old lady", "woman old"],
    ["Wren", "She is a retired judge.", "woman old judge"],
    ["Wren", "The city surveyor: fifty-four, teetotal. He signed anything.", "man older clerk"],
    ["Wren", "The ghost of a sailor", "ghost"],
    ["Ilka Voss", "Ilka Voss is an old soldier.", "old soldier"],
    ["Wren", "Son of a miller", "man"],
    ["Unit 7", "A robot", "robot"],
    ["Zeke", "her kid brother", "man child"],
    ["Wren", "Her brother is a thief.", "woman"],
    ["Mother Superior", "", "woman older nun"],
    ["The Hooded Stranger", "", "hooded"],
    ["Sheriff Boone", "", "sheriff"],
    ["Grak", "orc mercenary", "soldier orc"],
    ["Thalindra", "elven ranger", "hunter elf"],
    ["Private Jenkins", "", "soldier"],
    ["Private Tutor", "", "scholar"],
    ["Deputy Cole", "", "sheriff"],
    ["Deputy Mayor", "", "official"],
    ["Count Orlok", "", "man noble"],
    ["The Milkmaid", "", "woman servant"],
    ["Die Kräuterhexe", "", "woman wizard"],
    ["My ex-wife", "", "woman"],
    ["His stepdad", "", "man"],
    ["Zora", "fortune teller", "seer"],
    ["Red", "ginger pickpocket", "thief ginger"],
    ["Wren", "marine biologist", "scholar"],
    ["Duke", "boxer", "tough"],
    ["Frau Brandt", "Eine alte Bäuerin", "woman old farmer"],
    ["Hauptkommissarin Dacre", "", "woman police"],
    ["Anzo", "Der Junge, der abspült.", "man child"],
    ["Wren", "Sie ist vierundsiebzig Jahre alt.", "woman old"],
    ["Sor Inés", "", "woman nun"],
    ["Wren", "Una niña de ocho años", "woman child"],
    ["Wren", "Un viejo marinero que odia a la reina", "man old sailor"],
    ["El rey Alfonso", "", "man monarch"],
    ["Sœur Odile", "", "woman nun"],
    ["Wren", "Elle a quatorze ans.", "woman youth"],
    ["La capitaine Aldous", "", "woman officer"],
    ["Wren", "Un vieux voleur", "man old thief"],
    ["Viúva Drenna", "", "woman older mourner"],
    ["Wren", "Uma cozinheira de setenta anos", "woman old cook"],
    ["Wren", "Ele é piloto.", "man pilot"],
    ["シスター・オダ", "", "woman nun"],
    ["ハンネ・デイカー警部", "彼女は四つの事件に負けた。", "woman police"],
    ["レン", "十四歳の少女。", "woman youth"],
    ["レン", "王に仕える老兵士。", "old soldier"],
  ])("%s, %s", (name, note, expected) => expect(said(name, note)).toBe(expected));

  test.each([
    ["Drenna", "Keeps her husband's inn.", "woman"],
    ["The Miller's Daughter", "", "woman"],
    ["Sister of the King", "", "woman"],
    ["Wren", "The old king's cook", "cook"],
    ["Wren", "Hunts the thief who took the baby.", ""],
    ["Wren", "Betrayed Captain Reed.", ""],
    ["Wren", "Loves a soldier. He is dead.", ""],
    ["Wren", "Works for @Widow Drenna, though she never pays.", ""],
    ["Wren", "Has a daughter, fourteen.", ""],
    ["Wren", "Thirty years on the bench", ""],
    ["Wren", "A kind soul", ""],
    ["Wren", "Führt das Gasthaus ihres Mannes für den König.", ""],
    ["Wren", "Cuida la posada de su marido.", ""],
    ["Wren", "Langfinger.\nFührt eine Liste. Sie ist lang.", ""],
    ["Wren", "Son mari est soldat.", ""],
    ["Wren", "Trabalha para o rei.", ""],
    ["レン", "夫の宿を守っている。", ""],
  ])("words about others do not: %s, %s", (name, note, expected) => expect(said(name, note)).toBe(expected));

  test("the name outranks the note", () => {
    expect(said("Doctor Vale", "A soldier")).toBe("doctor");
    expect(said("Mrs Vale", "He is late again.")).toBe("woman");
  });

  test("another face keeps to the words, and varies the rest", () => {
    const faces = many("Inspector Hanne Dacre", "She has lost four cases.");
    expect([seen(faces, "hat"), seen(faces, "clothes"), seen(faces, "beard")]).toEqual([
      ["police"],
      ["police"],
      ["none"],
    ]);
    expect(seen(faces, "eyes")).toEqual(["lashes", "lined"]);
    expect(seen(faces, "tone")).toHaveLength(OPTIONS.tone.length);
    expect(seen(many("A boy"), "beard")).toEqual(["none"]);
    expect(seen(many("A baby"), "clothes")).toEqual(["blanket"]);
  });

  test("a new note leaves the tone and the background alone", () => {
    for (const name of SIXTY) {
      const { tone, background } = faceFor({ name });
      expect(faceFor({ name, note: "An old nun" })).toMatchObject({ tone, background, hat: "wimple" });
    }
  });
});

describe("A name's origin", () => {
  const firstFaces = (name: string) => Array.from({ length: 100 }, (_, i) => faceFor({ name: `${name} ${i}` }));

  test.each([
    ["Dr. Okonkwo", "amber bronze copper ebony umber"],
    ["Inspector Mbeki", "amber bronze copper ebony umber"],
    ["Dr. Watanabe", "amber olive peach porcelain rose sand"],
    ["佐藤刑事", "amber olive peach porcelain rose sand"],
    ["Priya Sharma", "amber bronze copper olive sand umber"],
  ])("leaves %s several tones, and no red or fair hair", (name, tones) => {
    const faces = firstFaces(name);
    expect(seen(faces, "tone").join(" ")).toBe(tones);
    expect(faces.filter(({ hairColour }) => /auburn|ginger|gold|flax/.test(hairColour))).toEqual([]);
  });

  test.each(["Mary Smith", "Sam Lee", "Adelaide", "Okafor's driver"])("leaves %s every tone", (name) => {
    expect(seen(firstFaces(name), "tone")).toHaveLength(OPTIONS.tone.length);
  });

  test("gives way to a word about hair, and does not bind another face", () => {
    expect(faceFor({ name: "Yuki Sato", note: "A blonde singer" }).hairColour).toBe("gold");
    expect(seen(many("Dr. Okonkwo"), "tone")).toHaveLength(OPTIONS.tone.length);
  });
});

describe("Where no word says", () => {
  test.each([
    "Mary Smith",
    "John",
    "Ann King",
    "Rei Tanaka",
    "Hunter Gray",
    "Ida Rosenberger",
    "Chinedu Okafor",
    "田中和男",
    "",
    "constructor",
  ])("no gender, age or calling is guessed from the name %j", (name) => {
    expect(said(name)).toBe("");
    expect(many(name, "", 5)).toEqual(many("Wren", "", 5));
  });

  test("a face has no beard, lipstick, lashes or dress, and may have any tone", () => {
    const faces = many("Wren");
    expect(seen(faces, "beard")).toEqual(["none"]);
    expect(faces.filter(({ mouth, eyes, clothes }) => /lips|lashes|lined|dress/i.test(mouth + eyes + clothes))).toEqual(
      [],
    );
    expect(seen(faces, "tone")).toHaveLength(OPTIONS.tone.length);
  });

  test("no two of sixty faces match in what shows at a small size, and 99 pairs in 100 differ in three ways", () => {
    const faces = SIXTY.map((name) => faceFor({ name }));
    const bold = ["background", "tone", "hair", "hairColour", "hat", "clothesColour"] as const;
    const differences = faces.flatMap((a, i) =>
      faces.slice(0, i).map((b) => bold.filter((part) => a[part] !== b[part]).length),
    );
    // Each face comes from its own name alone, so a few pairs are bound to be close.
    expect(Math.min(...differences)).toBeGreaterThan(0);
    expect(differences.filter((count) => count >= 3).length / differences.length).toBeGreaterThan(0.99);
    expect(seen(faces, "background").length).toBeGreaterThanOrEqual(15);
  });
});

const start = faceFor({ name: "Wren" });
const everyOption = PARTS.flatMap((part) =>
  OPTIONS[part].map((option): Face => ({ ...start, hat: "none", [part]: option })),
);

describe("A face's code", () => {
  test("gives back every option, and holds only digits", () => {
    for (const face of everyOption) {
      expect(faceCode(face)).toMatch(/^face:[\d.]{1,60}$/);
      expect(readFace(faceCode(face))).toEqual(face);
    }
  });

  test("keeps its meaning, since options are only ever added at the end", () => {
    const stored: Record<string, string> = JSON.parse(readFileSync("tests/fixtures/face-options.json", "utf8"));
    expect(PARTS.slice(0, Object.keys(stored).length)).toEqual(Object.keys(stored));
    for (const [part, options] of Object.entries(stored))
      expect(`${OPTIONS[part].join(" ")} `.startsWith(`${options} `), part).toBe(true);
  });

  test("from a later release still reads", () => {
    expect(readFace(`${faceCode(start)}.4.2`)).toEqual(start);
    expect(readFace(faceCode(start).replace(/\d+$/, "999"))).toEqual({ ...start, background: "lilac" });
  });

  test.each([
    "",
    "face:",
    "face:1.2",
    "face.png",
    "landscape:town",
    `${faceCode(start)}"/><script>`,
    `face:${"1.".repeat(1e4)}1`,
  ])("is not found in other text (%#)", (text) => expect(readFace(text)).toBeUndefined());
});

describe("Drawing", () => {
  test("every option draws a small picture in every skin, with each paint coloured and no filter", () => {
    for (const skin of SKIN_IDS) {
      for (const face of everyOption) {
        const address = drawFace(face, skin);
        const svg = decodeURIComponent(address);
        expect(address.length).toBeLessThan(8000);
        expect(svg).not.toMatch(/undefined|NaN|filter/);
        expect([...svg.matchAll(/class="(\w+)/g)].filter(([, paint]) => !svg.includes(`.${paint}{color:#`))).toEqual(
          [],
        );
      }
    }
  });

  test("each step changes the picture, and goes round at the ends", () => {
    const bare: Face = { ...start, hat: "none" };
    for (const part of PARTS) {
      const pictures = OPTIONS[part].map((option) => drawFace({ ...bare, [part]: option }, "moonlit"));
      expect(new Set(pictures).size, part).toBe(pictures.length);
      const first = { ...bare, [part]: OPTIONS[part][0] };
      expect(stepped(first, part, -1)[part]).toBe(OPTIONS[part].at(-1));
      expect(stepped(stepped(first, part, -1), part, 1)).toEqual(first);
    }
  });

  test("a skin changes the picture but not the person's colours", () => {
    const pictures = SKIN_IDS.map((skin) => decodeURIComponent(drawFace({ ...start, hat: "none" }, skin)));
    expect(new Set(pictures).size).toBe(SKIN_IDS.length);
    expect(new Set(pictures.map((svg) => svg.match(/\.(skin|hair)\{color:#\w+/g)!.join())).size).toBe(1);
  });
});
