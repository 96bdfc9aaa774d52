import * as v from "valibot";
import { expect, test } from "vitest";
import { PLAYSETS } from "../../../scripts/playsets.ts";
import { Playset } from "../../../src/rules/setting/playset.ts";
import { seenBy } from "../../../src/rules/preparation/access.ts";
import { senderOf } from "../support/cast.ts";
import { playsetOf } from "../../../src/text/playset/of-table.ts";
import { readPlayset } from "../../../src/text/playset/read.ts";
import { writePlayset } from "../../../src/text/playset/write.ts";
import { seatedGame } from "../support/game.ts";
import { SALT_ROAD } from "../support/salt-road.ts";
import { Story } from "../support/story.ts";
import { readUnlisted } from "../support/playset-reading.ts";

const { playset } = readPlayset(SALT_ROAD);
const bring = { type: "bringPlayset", playset };
const saved = (table, user) => writePlayset(playsetOf(table, senderOf(user), ({ picture }) => picture));
/** Saves as a user who has read all that lies face down. */
const savedWhole = (table, user) =>
  saved({ ...table, preparation: table.preparation.map((item) => ({ ...item, readers: [user] })) }, user);
function reveal(game, { id }) {
  game.play("D", { type: "readSecret", about: id });
  game.play("D", { type: "revealPrepared", item: id });
}

test("a playset replaces nothing, adds nothing twice, and lays its secrets face down", () => {
  const game = seatedGame();
  game.play("D", { type: "establish", name: "the salt mother", note: "Mine." });
  game.play("B", { type: "describeSetting", change: { tone: "Ours." } });
  game.play("A", bring);
  const { elements, setting, preparation } = game.table;
  expect(elements).toMatchObject([{ name: "the salt mother", note: "Mine.", traits: [] }, { name: "The Well Guild" }]);
  expect(setting).toMatchObject({ title: "The Salt Road", tone: "Ours." });
  expect(preparation.filter(({ owner, readers }) => owner ?? readers)).toEqual([]);
  expect(preparation.filter(({ about }) => about === elements[0].id)).toMatchObject([{ kind: "secret" }]);
  expect(JSON.stringify(seenBy(game.table, "A"))).not.toContain("where the sea went");
  expect(saved(game.table, "A")).not.toContain("where the sea went");
  game.play("B", { type: "resolveThread", thread: game.table.threads[0].id });
  expect(game.refusal("A", bring)).toBe("alreadyDone");
  expect(game.refusal("B", { type: "bringPlayset", playset: { title: "Other" }, first: true })).toBe("otherPlayset");
});

test("what was prepared in private is private again in another world", () => {
  const [game, other] = [seatedGame(), seatedGame()];
  game.play("A", { type: "prepare", kind: "person", name: "The Killer", text: "Act three" });
  game.play("A", { type: "keepSecret", about: game.table.preparation[0].id, text: "A twin" });
  game.play("A", { type: "prepare", kind: "scene", name: "The Killer's Lair" });
  other.play("B", { type: "bringPlayset", playset: readPlayset(saved(game.table, "A")).playset });
  expect(JSON.stringify(seenBy(other.table, "D"))).not.toContain("Killer");
  expect(savedWhole(other.table, "B")).toBe(saved(game.table, "A"));
});

test("a prepared scene keeps its picture and its cast, whose names nobody else is sent", () => {
  const text = `#

Skin: moonlit

## Elements

### The Slip

Kind: place
Picture: https://example.org/slip.png

### The Bishop

Kind: person
Traits: Lonely (weakness)
Prepared: yes
Picture: bishop.png

Secret: He wants a lift.

## Scenes

### Night

Cast: The Bishop, The Slip
Prepared: yes
Picture: landscape:harbour
`;
  const game = seatedGame();
  game.play("D", { type: "bringPlayset", playset: readPlayset(text.replace("Slip\nPrepared: yes", "Slip")).playset });
  expect(JSON.stringify(seenBy(game.table, "A"))).not.toMatch(/Bishop|Night/);
  expect(savedWhole(game.table, "D")).toBe(text);
  reveal(
    game,
    game.table.preparation.find(({ kind }) => kind === "scene"),
  );
  const { scene, elements, preparation } = game.table;
  expect(scene).toMatchObject({ title: "Night", picture: "landscape:harbour", elements: elements.map(({ id }) => id) });
  expect(elements[1]).toMatchObject({ name: "The Bishop", picture: "bishop.png", traits: [{ weakness: true }] });
  expect(preparation).toMatchObject([{ kind: "secret", about: elements[1].id }]);
  expect(savedWhole(game.table, "D")).toBe(text.replace("Prepared: yes\n", ""));
  expect(game.refusal("D", { type: "bringPlayset", playset: readPlayset(text).playset })).toBe("alreadyDone");
});

test("a secret goes with its element, and not with a scene of the same name", () => {
  const game = seatedGame();
  const both = { name: "The Wreck", prepared: true };
  game.play("A", { type: "bringPlayset", playset: { elements: [{ ...both, secret: "Gold" }], scenes: [both] } });
  const [element, , secret] = game.table.preparation;
  expect([element.kind, secret.about]).toEqual(["thing", element.id]);
});

test("one undo takes all of it back, and it can be brought in again", () => {
  const story = new Story();
  const before = story.chapter.table;
  story.play(["A", bring], ["A", { type: "undo" }]);
  expect(story.chapter.table).toEqual(before);
  expect(story.play(["A", bring]).chapter.table.preparation).toHaveLength(7);
});

test("an opening scene is the narrator's to play, once, and brings in its cast", () => {
  const game = seatedGame();
  const open = { type: "openScene", name: "The Dry Harbour" };
  game.play("A", bring);
  expect(game.refusal("A", open)).toBe("notNarrator");
  game.play("D", open);
  expect(game.table.scene).toMatchObject({ title: open.name, elements: [game.table.elements[0].id] });
  expect(game.refusal("D", open)).toBe("alreadyDone");
});

test.each(PLAYSETS)("$title is saved from a table as it was brought in", (own) => {
  const whole = v.parse(Playset, own);
  const game = seatedGame();
  game.play("A", { type: "bringPlayset", playset: whole });
  game.play("D", { type: "openScene", name: whole.scenes[0].name });
  game.play("B", { type: "addMoment", text: "Played" });
  expect(readUnlisted(savedWhole(game.table, "A"))).toEqual({ playset: whole });
});

test("answers are each player's own, and keep their question", () => {
  const game = seatedGame();
  game.play("A", { type: "addQuestion", text: "Why?" });
  const [{ id: question }] = game.table.setting.questions;
  for (const user of ["A", "B"]) game.play(user, { type: "answer", question, text: `Says ${user}` });
  expect(game.table.setting.answers.map(({ text }) => text)).toEqual(["Says A", "Says B"]);
  expect(game.refusal("C", { type: "removeQuestion", question })).toBe("edited");
});

test("the dead stay dead when a setting is saved and brought in, prepared or not", () => {
  const game = seatedGame();
  const text = "## Elements\n### Al\nStatus: Dead\n### Bo\nStatus: alive\n### Cy\nStatus: gone\nPrepared: yes";
  game.play("D", { type: "bringPlayset", playset: readPlayset(text).playset });
  const statuses = ({ elements }) => elements.map(({ status }) => status);
  expect(statuses(readPlayset(savedWhole(game.table, "D")).playset)).toEqual(["dead", undefined, "gone"]);
  reveal(game, game.table.preparation[0]);
  expect(statuses(game.table)).toEqual(["dead", undefined, "gone"]);
});

const from = (text: string) => ({ type: "bringPlayset", playset: readPlayset(text).playset });
const secretsOf = ({ preparation }) => preparation.filter(({ kind }) => kind === "secret").map(({ text }) => text);

test("a secret is kept though a note or another secret has its words, and a reveal adds it", () => {
  const game = seatedGame();
  const mara = "## Elements\n### Mara\nSwears she is not a spy\n\nSecret: a spy";
  game.play("D", from("## Elements\n### Mara\nSwears she is not a spy\n### Al\nSecret: a spy"));
  game.play("D", from(mara));
  expect(secretsOf(game.table)).toEqual(["a spy", "a spy"]);
  reveal(game, game.table.preparation[1]);
  expect(game.table.elements[0].note).toBe("Swears she is not a spy\na spy");
  expect(game.refusal("D", from(mara))).toBe("alreadyDone");
});

test("a prepared namesake of a public element is kept, and joins it when it is revealed", () => {
  const game = seatedGame();
  const hidden = from("## Elements\n### Mara\nPrepared: yes\n\nBack from the dead.");
  game.play("D", { type: "establish", name: "Mara", note: "A cook." });
  game.play("D", hidden);
  expect(game.refusal("D", hidden)).toBe("alreadyDone");
  reveal(game, game.table.preparation[0]);
  expect(game.table.elements).toMatchObject([{ note: "A cook.\nBack from the dead." }]);
  expect(game.refusal("D", hidden)).toBe("alreadyDone");
});

test("a long secret is kept in parts, and saved whole", () => {
  const game = seatedGame();
  const long = from(
    `## Scenes\n### Noon\n#### Secret\n${["a", "b", "c"].map((each) => each.repeat(900)).join("\n\n")}`,
  );
  game.play("D", long);
  expect(secretsOf(game.table).map(({ length }) => length)).toEqual([1801, 900]);
  expect(readPlayset(savedWhole(game.table, "D")).playset.scenes).toEqual(long.playset.scenes);
  reveal(game, game.table.preparation[1]);
  expect(secretsOf(game.table)).toHaveLength(1);
});

test("a secret follows its renamed scene, and outlives its subject in a save", () => {
  const game = seatedGame();
  game.play("D", from("## Scenes\n### Noon\nSecret: Poison\n### Dusk\nPrepared: yes\nSecret: A knife"));
  game.play("D", { type: "dropScene", name: "Noon" });
  game.play("D", { type: "readSecret", about: game.table.preparation[0].id });
  game.play("D", { type: "revisePrepared", item: game.table.preparation[0].id, change: { name: "Night" } });
  expect(readPlayset(savedWhole(game.table, "D")).playset).toMatchObject({
    secret: "Noon\nPoison",
    scenes: [{ name: "Night", secret: "A knife" }],
  });
});

test.each([[["noir", "moonlit"]], [["moonlit"]]])("a skin that was chosen (%j) stays", (skins) => {
  const game = seatedGame();
  for (const skin of skins) game.play("D", { type: "setSkin", skin });
  game.play("A", from("# A\nSkin: noir"));
  expect(game.table.skin).toBe("moonlit");
});

test("an element whose traits a fixed narrator holds back is saved once, and keeps them hidden", () => {
  const game = seatedGame();
  const hidden = from(
    "## Elements\n### Mara\nKind: person\nTraits: Vampire 3\nPrepared: yes\n\nA cook.\n\nSecret: Old.",
  );
  game.play("D", { type: "setHouse", house: { ...game.table.house, rotation: "fixed" } });
  game.play("D", hidden);
  game.play("D", { type: "revealPrepared", item: game.table.preparation[0].id });
  expect(readPlayset(saved(game.table, "D")).playset.elements).toEqual(hidden.playset.elements);
  expect(saved(game.table, "A")).not.toMatch(/Vampire|Old/);
});
