// @vitest-environment happy-dom
// The fixtures are what format 2 stored. Every release must open them, so a failure here is never fixed in a fixture.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { directoryOf } from "../../../src/client/directory.ts";
import { fixture, worldOf } from "../support/fixtures.ts";
import { book, elsewhere, playAgain, viewOf } from "../support/identity.ts";
import { play } from "../support/world.ts";

const text = (name: string) => readFileSync(`tests/fixtures/format-2/${name}`, "utf8");
const linesOf = (markdown: string) => markdown.split("\n").filter(Boolean);

async function opened(name: string, user = "West") {
  const { stored, expected } = fixture(2, name);
  const world = worldOf(stored.documents);
  const before = world.data;
  const client = world.join(`user${user}`.padEnd(16, "0"));
  await world.settled();
  return { world, client, expected, before };
}

test.each(["campaign", "question", "vote", "story", "cast"])(
  "the %s world gives a program the table that format 2 gave it, and its sheets and old entries stay as they are",
  async (name) => {
    const { world, client, expected, before } = await opened(name);
    expect(client.view.status).toBe("ready");
    // The fixture has everyone's preparation, and a program is given only its own user's.
    const preparation = expect.any(Array);
    expect(client.api.table()).toMatchObject({ ...expected, preparation });
    expect(world.data.actors).toEqual(before.actors);
  },
);

const storyIn = (lines: string[]) => lines.slice(lines.indexOf("## Session 1"));
const entriesIn = (lines: string[], part: string) => {
  const rest = lines.slice(lines.indexOf(`## ${part}`) + 1);
  const end = rest.findIndex((line) => line.startsWith("## "));
  return rest.slice(0, end).flatMap((line) => (line.startsWith("### ") ? line.slice(4) : []));
};

test("the book of a world with deaths and second characters tells all that format 2 told", async () => {
  const { client } = await opened("cast");
  // Format 2 left the sign on a link to something deleted, and put a successor in the cast of a scene before they came.
  const told = (lines: string[]) =>
    storyIn(lines.slice(0, lines.indexOf("## People")))
      .filter((line) => !line.endsWith(" narrates."))
      .map((line) => line.replaceAll("\\@", ""));
  const lines = linesOf(await book(client));
  // A finished card is now one sentence, an open one is not told yet, and ties are told where they were made.
  const card = /#### Conflict\n\n.*“Get past the captain”[^]*?wins the conflict\./;
  const old = text("cast-book.md")
    .replace(
      card,
      "Odile Marrow prevails over Captain Rook: “Get past the captain”\n\nWhat Captain Rook intended: “Hold the door”",
    )
    .replace("#### Conflict", "");
  expect(told(lines).filter((line) => !line.startsWith("A tie: "))).toEqual(told(linesOf(old)));
  expect(await client.api.search("Hold the door")).toMatchObject([
    { text: expect.stringContaining("Captain Rook: “Hold the door”") },
  ]);
  expect(lines).toContain("Doctor Amara Quill · Odile Marrow · Captain Rook — West narrates.");
});

test("that book lists the dead once, among the characters, with what their copies had", async () => {
  const lines = linesOf(await book((await opened("cast")).client));
  expect(entriesIn(lines, "The characters").slice(0, 3)).toEqual(["Odile Marrow", "Tock", "Granny Nettle"]);
  expect(entriesIn(lines, "People")).not.toContain("Odile Marrow");
  expect(entriesIn(lines, "People")).not.toContain("Tock");
  expect(lines).toEqual(expect.arrayContaining(["Her ghost walks the harbour wall.", "Still ticks at low tide."]));
});

test("a character that format 2 copied into the story is one again when their player returns to them", async () => {
  const { client } = await opened("cast", "North");
  await play(client, { type: "proposeEnding", ending: "cancelled" });
  const named = () => directoryOf(client.view).all.filter(({ name }) => name === "Odile Marrow");
  expect(named()).toMatchObject([{ status: "dead" }]);
  await playAgain(client, "Odile Marrow");
  expect([(await viewOf(client)).name, named().map(({ status }) => status)]).toEqual(["Odile Marrow", [undefined]]);
  expect(client.api.table().elements.map(({ name }) => name)).not.toContain("Odile Marrow");
  expect(await book(client)).toContain("Her ghost walks the harbour wall.");
});

test("an export of format 2 restores in another world to the story and the characters of the world that it came from", async () => {
  const here = linesOf(await book((await opened("cast")).client));
  const there = linesOf(await book((await elsewhere(text("cast-export.json"))).gm));
  expect(storyIn(there)).toEqual(storyIn(here));
  expect(entriesIn(there, "The characters").sort()).toEqual(entriesIn(here, "The characters").sort());
});
