// @vitest-environment happy-dom
// The fixtures are what format 3 stored. Every release must open them, so a failure here is never fixed in a fixture.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { castOf, fixture, worldOf } from "../support/fixtures.ts";
import { book } from "../support/identity.ts";
import { play, restore } from "../support/world.ts";

const text = (name: string) => readFileSync(`tests/fixtures/format-3/${name}`, "utf8");

async function joined(world, user: string) {
  const client = world.join(`user${user}`.padEnd(16, "0"));
  await world.settled();
  return client;
}

test.each(["campaign", "question", "vote", "story", "plot"])(
  "the %s world gives a program the table that format 3 gave it",
  async (name) => {
    const { stored, expected } = fixture(3, name);
    const west = await joined(worldOf(stored.documents), "West");
    expect(west.view.status).toBe("ready");
    expect(west.api.table()).toMatchObject(expected);
  },
);

test("a world keeps its book, its picture and a plan that is waiting", async () => {
  const west = await joined(worldOf(fixture(3, "plot").stored.documents), "West");
  expect(await book(west)).toBe(text("plot-book.md"));
  const menu = west.table.elements.find(({ name }) => name === "The Menu");
  expect(west.pictures.chosen(menu)).toMatch(/^data:image\/png/);
  await play(west, { type: "intend", text: "Bar the door" }, { type: "bid", force: 0 });
  expect(west.table.conflict.members.map(({ bid }) => bid.force)).toEqual([0, 0]);
});

test("an export is restored with its story and all that lies face down", async () => {
  const { stored, expected } = fixture(3, "plot");
  const world = castOf(stored.documents);
  const gm = world.join(stored.documents.User.find(({ role }) => role > 2)._id);
  await gm.started;
  await restore(gm, text("plot-export.json"));
  const west = await joined(world, "West");
  const { clocks, faceDown, preparation } = expected;
  expect(west.api.table()).toMatchObject({ clocks, faceDown, preparation });
  expect(await west.api.search("It was raining")).toHaveLength(1);
});
