import { describe, expect, test } from "vitest";
import { promptTables } from "../../scripts/prompts.ts";
import { drawNamedRow, IDEAS } from "../../src/prompts/ideas.ts";
import { drawScene, withOtherAngle, withOtherPlace } from "../../src/prompts/scene.ts";
import { suggestionOf } from "../../src/prompts/suggestion.ts";
import { fill } from "../../src/rules/core/fill.ts";
import { emptyTable } from "../../src/rules/core/state.ts";
import { TRANSLATIONS } from "../../src/text/languages.ts";
import { seatedGame } from "./support/game.ts";
import { draws, hero, sourceFor } from "./support/prompts.ts";
import { Random } from "./support/random.ts";

const tables = promptTables();
const element = (name: string, kind: string, more = {}) => ({ id: name, name, kind, note: "", traits: [], ...more });
const thread = (text: string) => ({ id: text, text });
const tableWith = (change) => ({ ...emptyTable(), ...change });
const settingWith = (change) => tableWith({ setting: { ...emptyTable().setting, ...change } });
const odile = hero("Odile", "A");
const pip = hero("Pip", "B");

/** Each name says what it is, so that a text can be checked without knowing how it was drawn. */
function randomCampaign(seed: number) {
  const random = new Random(seed);
  const pick = (list) => list[random.int(0, list.length - 1)];
  const elements = ["person", "person", "person", "faction", "place", "thing", "fact", "unsorted"].flatMap((kind, i) =>
    [undefined, pick([undefined, "dead", "gone"])].map((status, j) => {
      const name = `${status ? "Lost" : "Live"}${kind}${"abcdefgh"[i]}${"xy"[j]}`;
      const traits = random.int(0, 1) ? [{ id: "t", name: "Traitword", rating: 2 }] : [];
      return element(name, kind === "unsorted" ? "person" : kind, { status, traits, anyKind: kind === "unsorted" });
    }),
  );
  // Someone else's element has a hero's name.
  elements.push(element("Odile", "person", { id: "twin", traits: [{ id: "t", name: "Traitword", rating: 2 }] }));
  const someone = () => `${pick(["@", ""])}${pick([...elements, odile, pip]).name}`;
  const about = () => [pick(elements).id];
  const players = [odile, pip, hero("Mara", "C")].map((each) => ({
    ...each,
    want: `To find ${someone()}.`,
    bonds: `Owes ${someone()} a life.\nKeeps a secret.`,
  }));
  const table = tableWith({
    elements,
    threads: [thread(`Who paid ${someone()}?`), thread(`${someone()} is hunting ${someone()}.`)],
    clocks: [{ id: "c", name: "Dawn", size: 4, filled: random.int(2, 4), about: about()[0] }],
    wounds: [{ id: "w", name: `Bitten by ${someone()}`, bearer: pip }],
    seats: players.map(({ seat }) => ({ id: seat })),
    setting: {
      ...emptyTable().setting,
      questions: [{ id: "q", text: "Whom did you wrong?" }],
      answers: [{ question: "q", seat: "A", text: `It was ${someone()}, a very long time ago.` }],
    },
  });
  const dead = elements.filter(({ status }) => status === "dead");
  const recent = {
    wounds: table.wounds.map(({ name }) => name),
    scenes: ["One", "Two"].map((title) => ({ title, cast: ["Odile", ...about(), ...about(), ...about()] })),
    happened: [
      ...["reveal", "won", "failed", "scene"].map((kind) => ({
        kind,
        text: "It happened.",
        quote: "It happened.",
        about: about(),
      })),
      { kind: "news", text: `It was ${someone()}.`, about: [] },
      ...dead.map(({ id }) => ({ kind: "death", text: "A death.", about: [id] })),
    ],
  };
  const prompts = ["places", "roles", "wants", "obstacles", "twists"].flatMap((name) =>
    [elements.find(({ status }) => status)?.name.toLowerCase() ?? "x", "y"].map((word) => ({
      table: name,
      text: `near ${word}`,
    })),
  );
  return { table, players, recent, prompts, seed };
}

describe.each(["en", ...TRANSLATIONS] as const)("in %s", (language) => {
  const own = promptTables(language);
  const angles = Object.entries(own.angles).flatMap(([kind, all]) => all.map((angle) => ({ kind, ...angle })));

  test("only the angles for the lost name them, and none brings on a stranger or publishes a question", () => {
    for (const { kind, title, ask, opening } of angles) {
      expect(opening.includes("{lost}"), opening).toBe(["death", "loss", "broken", "legacy"].includes(kind));
      expect(title.includes("{source}"), title).toBe(/^(clock|fullClock|wound|tending|scene)$/.test(kind));
      expect(title + ask + opening).not.toContain("{stranger}");
      expect(title + opening).not.toMatch(/[?？]/);
    }
    for (const part of ["ask", "opening"]) expect(new Set(angles.map((each) => each[part])).size).toBe(angles.length);
  });

  test("in random campaigns, every role suits whoever has it, and the lost are only remembered", () => {
    const suits = { who: /^Liveperson/, other: /^Liveperson/, stranger: /^(?!Live|Lost)/ };
    Object.assign(suits, { faction: /^Livefaction/, topic: /^Live(thing|place)/, lost: /^Lost(person|unsorted)/ });
    Object.assign(suits, { ally: /^(Odile|Pip|Mara)$/, friend: /^(Odile|Pip|Mara)$/ });
    const kinds = new Set();
    for (let seed = 0; seed < (language === "en" ? 30 : 4); seed++) {
      const { table, ...options } = randomCampaign(seed);
      const source = sourceFor(table, { ...options, tables: own });
      for (const { draft, about, question, text, where, command, obstacle, ...parts } of draws(source, 40)) {
        const { roles, hook } = draft;
        kinds.add(hook.kind);
        for (const [role, { name }] of Object.entries(roles)) expect(name, role).toMatch(suits[role]);
        const names = [draft.hero, ...Object.values(roles)].map(({ name }) => name);
        expect(new Set(names).size, text).toBe(names.length);
        // A question that the players asked about the lost, or about a lost thing, is quoted as they wrote it.
        const isQuoted = hook.kind === "mystery" || (hook.kind === "thread" && !/Lostperson/.test(about));
        const said = `${question} ${isQuoted ? text.replace(about, "Quoted.") : text}`;
        expect(said.replaceAll(roles.lost?.name ?? "Traitword", "")).not.toMatch(/lost(person|f|p|t|u)|Traitword/i);
        if (/Lostperson/.test(about) && !["news", "mystery"].includes(hook.kind))
          expect(roles.lost, about).toBeDefined();
        expect(Boolean(roles.stranger)).toBe(hook.kind === "stranger");
        expect(command.cast.filter(({ name }) => /^Lost|^Live(thing|fact[a-h]|unsorted)|Odile/.test(name))).toEqual([]);
        expect(where).toMatch(/^(Liveplace\w+)?$/);
        expect(said).not.toMatch(/[{}]| {2}|[.。,、]{2}|undefined/);
        expect(text).toContain(command.text);
        expect(JSON.stringify(command)).not.toContain(question);
        for (const part of Object.values(parts)) expect(text.toLowerCase()).toContain(part.toLowerCase());
        expect(question.toLowerCase()).toContain(obstacle.toLowerCase());
        expect(parts.want).not.toBe("");
      }
      for (const idea of [IDEAS.complication(source), IDEAS.opponent(source)])
        expect(idea.text).not.toMatch(/lost(person|f|p|t|u)|Live(thing|place|fact[a-h]|unsorted)|^Odile$/i);
    }
    expect(kinds.size).toBeGreaterThanOrEqual(12);
  });
});

test("the rules accept every suggestion, and none repeats an opening or a title that was played", () => {
  const game = seatedGame({ rotation: "fixed" });
  game.play("B", { type: "openThread", text: "Who rang the bell?" });
  const players = [hero("Odile", "A", { want: "Peace.", bonds: "Owes Pip." }), pip];
  const [told, scenes, openings] = [[], [], []];
  for (let seed = 0; seed < 25; seed++) {
    const source = sourceFor(game.table, { players, recent: { told, scenes }, seed });
    const [{ command, draft }] = draws(source, 1);
    game.play("D", command);
    expect(game.table.scene).toMatchObject({ title: command.title, description: command.text });
    expect(game.table.scene.elements).toHaveLength(command.cast.length);
    expect(game.table.scene.actors).toEqual(expect.arrayContaining(command.actors));
    for (const draw of Object.values(IDEAS)) {
      const idea = draw(sourceFor(game.table, { players, seed }))?.command;
      if (idea && game.refusal("D", idea) !== "alreadyDone") game.play("D", idea);
    }
    told.push(command.text.toLowerCase());
    scenes.push({ title: command.title, cast: game.table.scene.elements });
    openings.push(draft.angle.opening);
    game.play("D", { type: "nextScene" });
  }
  expect([new Set(openings).size, new Set(scenes.map(({ title }) => title)).size]).toEqual([25, 25]);
  expect([...tables.opponents, ...tables.anywhere.opponents].filter(({ traits }) => traits.length !== 2)).toEqual([]);
});

test("a blank table with nobody at it still gets varied scenes", () => {
  const texts = draws(sourceFor(emptyTable())).map(({ text }) => text);
  expect(new Set(texts).size).toBeGreaterThanOrEqual(190);
  for (const text of texts) expect(text).toMatch(/^\p{Lu}[^.]+\. \p{Lu}.+\.$/u);
});

test.each([
  ["a playset", settingWith({ brought: true }), []],
  ["a premise", settingWith({ premise: "A starship." }), []],
  ["a thread", tableWith({ threads: [thread("Who cut the airlock?")] }), []],
  ["a place", tableWith({ elements: [element("The Bridge", "place")] }), []],
  ["one row of its own", emptyTable(), [{ table: "times", text: "in orbit" }]],
])("our inns and snowfalls stay out of a campaign that has %s", (_, table, prompts) => {
  const source = sourceFor(table, { prompts });
  const ideas = Array.from({ length: 100 }, () => [IDEAS.complication(source), IDEAS.opponent(source)]).flat();
  const scenes = draws(source).map(({ draft }) => suggestionOf(source, withOtherPlace(source, draft)));
  const all = [...scenes, ...ideas].map(({ text }) => text).join("\n");
  const { places, times, roles, wants, obstacles, complications, opponents } = tables;
  const ours = [places, times, roles, wants, obstacles, complications, opponents.map(({ name }) => name)].flat();
  expect(ours.filter((row) => all.includes(fill(row, { hero: tables.hero })))).toEqual([]);
});

test("whoever has had least is the hero most often, unless someone is in the spotlight", () => {
  const players = [odile, pip, hero("Mara", "C")];
  const recent = { shares: new Map(Object.entries({ Odile: 9, Mara: 4 })) };
  const times = (table, name) =>
    draws(sourceFor(table, { players, recent })).filter(({ draft }) => draft.hero.name === name).length;
  expect(times(emptyTable(), "Pip")).toBeGreaterThan(120);
  expect(times(emptyTable(), "Odile")).toBeLessThan(30);
  expect(times(tableWith({ scene: { ...emptyTable().scene, spotlight: "A" } }), "Odile")).toBe(200);
});

test("a dead man's widow is not taken for him, and his title alone is enough to drop a hook", () => {
  const elements = [element("Mayor Conrad Ibb", "person", { status: "dead" }), element("Sylvia Ibb", "person")];
  const threads = ["Sylvia Ibb is leaving.", "Where was Conrad?", "The bribe for the mayor is due."].map(thread);
  const drawn = draws(sourceFor(tableWith({ elements, threads }), { players: [odile] }));
  const seen = new Set(drawn.map(({ about, draft }) => `${about} ${Boolean(draft.roles.lost)}`));
  expect([...seen].sort()).toEqual([
    " false",
    "Sylvia Ibb is leaving. false",
    "Where was Conrad? false",
    "Where was Conrad? true",
  ]);
});

test("what the group said about how it wants to play is never made into a scene", () => {
  const texts = [
    "Whom did you wrong?",
    "What cruelty stays off the page?",
    "Was sollen wir nie hören?",
    "この物語で避けたいものは？",
  ];
  const table = settingWith({
    questions: texts.map((text) => ({ id: text, text })),
    answers: texts.map((question) => ({ question, seat: "A", text: "Anyone who has ever harmed a child." })),
  });
  const asked = draws(sourceFor(table, { players: [odile] })).map(({ about }) => about.split("\n")[0]);
  expect([...new Set(asked)].sort()).toEqual(["", texts[0]]);
});

describe("a scene claims only what the story shows", () => {
  const elements = [
    ...["Dock", "Ship"].map((name) => element(name, "place")),
    ...["Ruiz", "Imre", "Voss"].map((name) => element(name, "person")),
  ];
  const threads = ["Who is Ruiz?", "Who is Imre?", "Who rang?"].map(thread);
  const after = (...casts) => {
    const scenes = [...casts, []].map((cast) => ({ title: "", cast }));
    return draws(sourceFor(tableWith({ elements, threads }), { players: [odile], recent: { scenes } }));
  };
  const all = (drawn, part) => [...new Set(drawn.map(part))].sort();

  test("it is where the hero was left, unless it needs someone who was not there", () => {
    const drawn = after(["Odile", "Dock", "Ruiz", "Voss"], ["Odile", "Ship", "Imre"]);
    const cast = all(drawn, ({ command }) => command.cast.flatMap(({ id }) => id ?? []).join(" "));
    expect(cast.filter(Boolean)).toEqual(["Ruiz", "Ship", "Ship Imre"]);
    expect(JSON.stringify(drawn.map(({ question, text }) => question + text))).not.toMatch(/Dock|Voss/);
  });

  test("a place that the hero was not in is only offered, and an older one not at all", () => {
    const drawn = after(["Ship"]);
    expect(all(drawn, ({ where }) => where)).toEqual([""]);
    expect(drawn.some(({ question }) => question.includes("Ship"))).toBe(true);
    for (const { question, text } of after(["Odile", "Ship"], ["Odile"])) {
      expect(question).toMatch(/where/i);
      expect(question + text).not.toContain("Ship");
    }
  });

  test("a thread whose clock is full is left alone, and so is an unmoved clock whose thread has ended", () => {
    const clocks = [
      { id: "a", name: "The last bell", size: 4, filled: 4, about: "Who rang?" },
      { id: "b", name: "Torches", size: 4, filled: 0, about: "resolved" },
    ];
    const drawn = draws(
      sourceFor(tableWith({ threads: ["Who rang?", "Leave by the last bell."].map(thread), clocks }), {
        players: [odile],
      }),
    );
    expect(all(drawn, ({ about }) => about).filter(Boolean)).toEqual(["The last bell (4/4)"]);
  });

  test("a character whom nobody plays is not taken for a relative", () => {
    const setting = { ...emptyTable().setting, characters: [{ name: "Juno Okafor" }] };
    const table = tableWith({ setting, elements: [element("Nkechi Okafor", "person")] });
    const drawn = draws(
      sourceFor(table, { players: [hero("Odile", "A", { want: "To find Juno Okafor." }), hero("Pip", "B")] }),
    );
    expect(drawn.map(({ text }) => text).join()).toContain("“To find Juno Okafor.”");
    expect(drawn.map(({ text }) => text).join()).not.toContain("Nkechi");
  });
});

test("the hero in the spotlight can tend another's wound", () => {
  const scene = { ...emptyTable().scene, spotlight: "A" };
  const table = tableWith({ scene, wounds: [{ id: "w", name: "Cracked Ribs", bearer: pip }] });
  const drawn = draws(sourceFor(table, { players: [odile, pip] })).filter(({ about }) => about);
  expect(new Set(drawn.map(({ command }) => `${command.title} ${command.actors.join()}`))).toEqual(
    new Set(["Cracked Ribs A,B"]),
  );
});

describe("what is spent comes up far less than what is live", () => {
  const scene = { ...emptyTable().scene, spotlight: "A" };
  const timesDrawn = (kind: string, change, recent = {}, own = {}) => {
    const table = tableWith({ scene, threads: [thread("Odile must pay.")], ...change });
    const drawn = draws(sourceFor(table, { players: [{ ...odile, ...own }, pip], recent }), 300);
    return drawn.filter(({ draft }) => draft.hook.kind === kind).length;
  };
  const scenesWith = (...casts: string[][]) => [...casts, []].map((cast, i) => ({ title: `Scene ${i}`, cast }));

  test("a wound from long ago", () => {
    const change = { wounds: [{ id: "w", name: "Cut", bearer: odile }] };
    expect(timesDrawn("wound", change) * 5).toBeLessThan(timesDrawn("wound", change, { wounds: ["Cut"] }));
  });

  test("a bond whose two people have had their scenes", () => {
    const [change, own] = [{ elements: [element("Wren", "person")] }, { bonds: "Owes Wren." }];
    const scenes = scenesWith(["Odile", "Wren"], ["Odile", "Wren"]);
    expect(timesDrawn("bond", change, { scenes }, own) * 5).toBeLessThan(timesDrawn("bond", change, {}, own));
  });

  test("an answer that is old, or that the hero did not hear", () => {
    const news = (age: number, cast: string[]) =>
      timesDrawn(
        "news",
        {},
        { scenes: scenesWith(cast, cast, cast), happened: [{ kind: "news", text: "No.", about: [], age }] },
      );
    for (const spent of [news(3, ["Odile"]), news(1, ["Pip"])]) expect(spent * 2).toBeLessThan(news(1, ["Odile"]));
  });

  test("a clock whose thread has ended", () => {
    const on = (about: string) =>
      timesDrawn("clock", { clocks: [{ id: "c", name: "Dawn", size: 4, filled: 3, about }] });
    expect(on("gone") * 3).toBeLessThan(on("Odile must pay."));
  });
});

test("an opening quotes only the start of a very long thread", () => {
  const source = sourceFor(tableWith({ threads: [thread(`@Nobody ${"rings ".repeat(200)}`)] }), { players: [odile] });
  expect(draws(source).find(({ about }) => about).command.text).toMatch(/^Nobody( rings){30,40}… \p{Lu}/u);
});

test("the question and the place are each drawn again by themselves", () => {
  const source = sourceFor(tableWith({ threads: [thread("Who rang?")] }), { players: [odile, pip] });
  for (const { draft } of draws(source, 30).filter(({ about }) => about)) {
    const [angle, place] = [withOtherAngle(source, draft, []), withOtherPlace(source, draft)];
    expect([angle.hook, angle.where, angle.angle === draft.angle]).toEqual([draft.hook, draft.where, false]);
    expect([place.angle, place.roles, place.where.text === draft.where?.text]).toEqual([
      draft.angle,
      draft.roles,
      false,
    ]);
    expect(withOtherAngle(source, place, []).where).toBe(place.where);
    expect(withOtherPlace(source, place).where.text).not.toBe(place.where.text);
    expect(drawScene(source, [draft]).angle).not.toBe(draft.angle);
  }
});

test("a name is never one that the story has, even when its table has run out", () => {
  const names = ["Ann Oak", "Bo Elm", "Cy Ash", "Di Fir", "Ed Yew", "Flo Box"];
  const table = tableWith({ elements: names.map((name) => element(name, "person", { status: "dead" })) });
  const source = sourceFor(table, { prompts: names.map((text) => ({ table: "names", text })) });
  for (let i = 0; i < 30; i++) {
    const { text } = IDEAS.name(source);
    expect([names.includes(text), names.join().includes(text.split(" ")[0])]).toEqual([false, true]);
  }
});

test("a named table gives each row in turn, and never one that was told", () => {
  const source = sourceFor(emptyTable(), { players: [odile] });
  const rows = ["Rain", "{hero} is a spy.", "The ink is blood.", "Twins share a line."];
  const drawn = [];
  for (let i = 0; i < 6; i++) drawn.push(drawNamedRow(source, rows, ["Odile is a spy.", "Rain falls."], drawn).row);
  expect(drawn.slice(0, 3).sort()).toEqual([rows[0], rows[2], rows[3]]);
  expect(drawn.slice(3)).toEqual(drawn.slice(0, 3));
  expect(drawNamedRow(source, ["Rain"], ["Rain"], [])).toBeUndefined();
});

test("what a player wrote stays as written", () => {
  expect(fill("{a} and {b}.", { a: "{b} $&", b: "Why?" })).toBe("{b} $& and Why?");
});

test("only English takes the capital off a name's article", () => {
  const table = tableWith({ elements: [element("A Lua", "person")], threads: [thread("@A Lua is late.")] });
  const source = sourceFor(table, { players: [odile] });
  const { draft } = draws(source).find((each) => each.draft.roles.who);
  const text = (language) => suggestionOf({ ...source, tables: { ...source.tables, language } }, draft).question;
  expect([text("en"), text("pt-BR")].map((each) => /\w Lua/.exec(each)[0])).toEqual(["a Lua", "A Lua"]);
});
