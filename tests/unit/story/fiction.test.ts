import { marked } from "marked";
import { expect, test } from "vitest";
import { publicTable } from "../../../src/rules/core/public-ids.ts";
import { recordOf } from "../../../src/rules/cast/records.ts";
import { Appearances } from "../../../src/story/feed/appearances.ts";
import { bookAsHtml } from "../../../src/story/book/html.ts";
import { bookOf } from "../../../src/story/book/book.ts";
import { isFiction, sentencesOf } from "../../../src/story/feed/text.ts";
import { splitAtEmphasis } from "../../../src/text/emphasis.ts";
import { SKINS } from "../../../src/art/skins.ts";
import { bookAsMarkdown } from "../../../src/story/book/markdown.ts";
import { castNames } from "../../../src/story/wording/roles.ts";
import { namesAt, say, t } from "../support/english.ts";
import { characterOf, senderOf } from "../support/cast.ts";
import { said, Story, wonRound } from "../support/story.ts";

const cast = castNames(namesAt, (seat) => `Today's ${seat}`, "The Opposition");
const scenesOf = (story: Story) => story.session(1, { players: namesAt, cast }).scenes;
const linesOf = (scene) => scene.lines.filter(isFiction).flatMap(said);

function blocksOf(story: Story, text = "Book", plain: (text: string) => string = String) {
  const { table } = story.chapter;
  const faceOf = ({ name }) => ({ name, kind: "person" as const });
  const campaign = { title: text, table, sessions: [story.session()], characters: [], pictureOf: () => text, faceOf };
  return bookOf(campaign, { t, say, plain, runs: splitAtEmphasis });
}

test("a scene is told in characters' names, with the table's business apart", () => {
  const story = new Story().play(["E", { type: "sit" }], ...wonRound, ["B", { type: "markAway", seat: "E" }]);
  story.play(["D", { type: "giveIn", text: "The gate falls." }]);
  expect(story.result.record.about).toBe("The gate falls.");
  const [scene] = scenesOf(story);
  expect(linesOf(scene)).toMatchInlineSnapshot(`
    [
      "Guard is wounded: Shaken (Average).",
      "Today's A: “Get past”",
      "The Opposition: “Hold the gate”",
      "Today's A wins the round, 9 to 1.",
      "Today's A wins the conflict.",
      "Today's A prevails over The Opposition: “Get past”",
      "The gate falls.",
    ]
  `);
  expect(linesOf(scene).join()).not.toContain("Player");
  expect(
    scene.lines
      .filter((line) => !isFiction(line))
      .flatMap(sentencesOf)
      .map(({ type }) => type),
  ).toEqual(["established", "awaySet"]);
});

test("a character's changes are told once a scene, and earlier scenes keep the name that they had", () => {
  const story = new Story();
  const trait = (id: string, name: string, rating: number) => ({ id, name, rating });
  let own = { id: "Actor.A", name: "Odile", publicTraits: [trait("a", "Proud", 1), trait("b", "Sailor", 2)] };
  story.senderOf = (user) => ({ ...senderOf(user), characterOf: (seat) => (seat === "A" ? own : characterOf(seat)) });
  const edit = (change: object) => {
    own = { ...own, ...change };
    story.play(["B", { type: "keepUp" }]);
  };
  expect(story.attempt("B", { type: "keepUp" })).toBe(false);
  story.play(["D", { type: "setHouse", house: { rotation: "session" } }], ["D", { type: "nextScene" }]);
  edit({ publicTraits: [trait("b", "Sailor", 3), trait("c", "Hmble", 1)] });
  edit({ publicTraits: [trait("b", "Sailor", 3), trait("c", "Humble", 1)] });
  story.play(["D", { type: "inflict", name: "Shot", rating: 3, bearer: { id: "Actor.A", name: "Odile" } }]);
  story.play(["A", { type: "tie", from: "Actor.B", to: "Actor.A" }]);
  story.play(["A", { type: "retire", fate: "dead", remains: true }]);
  expect(story.attempt("B", { type: "keepUp" })).toBe(false);
  own = { id: "Actor.A.life-1", name: "Player A", publicTraits: [], empty: true };
  story.play(["B", { type: "keepUp" }]);
  expect(story.chapter.table.characters, "a blank sheet is nobody").toEqual(story.link.before.characters);
  edit({ name: "Wren", publicTraits: [trait("d", "Sly", 2)] });
  const scene = scenesOf(story).at(-1);
  expect(linesOf(scene)).toEqual([
    "Odile loses a trait: Proud.",
    "For Odile, Sailor is now Great.",
    "Odile gains a trait: Humble (Average).",
    "Odile is wounded: Shot (Great).",
    "A tie: Hero B and Odile.",
    "Odile dies.",
    "Player A now plays Wren.",
  ]);
  expect(scene.actors).toEqual(["Odile", "Hero B", "Hero C"]);
  const { elements, wounds, ties, characters } = publicTable(story.chapter.table, "A");
  expect(ties).toMatchObject([{ to: elements[0].id }]);
  expect(characters.filter(({ seat, first }) => seat === "A" && first)).toMatchObject([{ name: "Odile" }]);
  expect(elements).toMatchObject([{ id: wounds[0].bearer.id, name: "Odile", status: "dead", traits: { length: 2 } }]);
  // A program that knows only the Actor's UUID still cites for whoever is being played.
  story.play(["A", { type: "cite", traits: [{ name: "Sly", rating: 2, owner: { id: "Actor.A", name: "Wren" } }] }]);
  expect(scenesOf(story).at(-1).actors).toEqual(["Odile", "Hero B", "Hero C", "Wren"]);
});

test("an element's scenes are found under their last titles, also from before it was linked to an Actor", () => {
  const story = new Story().play(
    ["D", { type: "setHouse", house: { rotation: "session" } }],
    ["D", { type: "establish", name: "Wren", kind: "person" }],
    ["D", { type: "nameScene", title: "Ferry" }],
    ["D", { type: "nextScene", title: "Inn" }],
    ["D", { type: "nextScene", title: "Gallows" }],
    ["D", { type: "establish", id: "Actor.W", name: "Wren" }],
  );
  const found = new Appearances([recordOf(story.chapter.table, "Actor.W")!.id]);
  found.read(story.data);
  expect(found.all.map(({ scene, title }) => `${scene} ${title}`)).toEqual(["1 Ferry", "3 Gallows"]);
});

test("a returning player is told what others did since, and nothing private or undone", () => {
  const { lines } = new Story().play(
    ["B", { type: "addMoment", text: "Old." }],
    ["A", { type: "request", text: "A rope" }],
    ["D", { type: "prepare", kind: "note", text: "Hush" }],
    ["D", { type: "establish", request: "k1", name: "A frayed rope", kind: "thing" }],
    ["B", { type: "addMoment", text: "Oops." }],
    ["B", { type: "undo" }],
  );
  expect(lines.filter(({ count }) => count > lines[0].count).flatMap(said)).toEqual([
    "Established: A frayed rope.",
    "Request accepted: A rope. It is now “A frayed rope”.",
  ]);
});

test("a returning player is told who narrates now, and not the draw", () => {
  const { roles, lines } = scenesOf(new Story().play(["D", { type: "nextScene" }])).at(-1);
  expect([roles.map(({ type }) => type), lines]).toEqual([["chairMoved", "sceneStarted_spotlight"], []]);
});

test("a question says whose attempt it was, and its narrator speaks for the world", () => {
  const story = new Story().play(
    ["A", { type: "ask", attempt: "Slip past" }],
    ["D", { type: "narrate", text: "The lamp turns too late.", prevails: 0 }],
  );
  expect(linesOf(scenesOf(story)[0])).toMatchInlineSnapshot(`
    [
      "The attempt, by Today's A: “Slip past”",
      "The attempt succeeds.",
      "Today's A succeeds: “Slip past”",
      "The lamp turns too late.",
    ]
  `);
});

test("in Markdown, nobody's words run on into another's", () => {
  const story = new Story().play(
    ["D", { type: "nameScene", title: "For @Wren" }],
    ["A", { type: "addMoment", text: "I knock." }],
    ["D", { type: "addMoment", text: "Nobody comes." }],
  );
  const markdown = bookAsMarkdown(blocksOf(story, "Book", (text) => text.replace("@", "")));
  expect(markdown).toMatch(/### For Wren\n[^]*: I knock\.\n\nNobody comes\./);
});

const tags = (html: string) => [...new Set(html.match(/(?<=<)\w+/g))].join(" ");
const lookWith = (source: string) => ({ language: "en", colours: SKINS.noir.palette, sourceOf: () => source });

test.each([
  '</style><script>x</script>"><img src=x>',
  "# [a](http://b.c) `y`",
  "1. a\n- b\n    c\n===\n | d | e |\n |-|-|",
  "www.example.com a@b.cd ~~x~~",
])("the book keeps %j as text", (text) => {
  const story = new Story().play(
    ["D", { type: "frameScene", title: text, text, cast: [{ name: text.replace(/\s+/g, " "), note: text }] }],
    ...(["addMoment", "openThread", "summarise"] as const).map((type) => ["A", { type, text }]),
    ["D", { type: "addMoment", text }],
    ["D", { type: "nextScene" }],
    ["B", { type: "addToScene", session: 1, scene: 1, text }],
    ["B", { type: "noteSession", session: 1, title: text, summary: text }],
  );
  const blocks = blocksOf(story, text);
  const html = bookAsHtml(blocks, lookWith(text));
  expect(tags(html)).toBe("html meta title style main h1 p nav a h2 img h3 div i small article b");
  expect(html.match(/<img|<\/style/g)).toHaveLength(3);
  expect(tags(marked.parse(bookAsMarkdown(blocks)) as string)).toBe("h1 blockquote p h2 h3");
});

test("the book prints emphasis in both formats, and what is inside it stays text", () => {
  const blocks = blocksOf(new Story().play(["D", { type: "addMoment", text: "A *slow <b> tide* and **no** 2*3*4" }]));
  expect(bookAsHtml(blocks, lookWith(""))).toContain("A <em>slow &#60;b&#62; tide</em> and <strong>no</strong> 2*3*4");
  expect(marked.parse(bookAsMarkdown(blocks))).toContain(
    "A <em>slow &lt;b&gt; tide</em> and <strong>no</strong> 2*3*4",
  );
});
