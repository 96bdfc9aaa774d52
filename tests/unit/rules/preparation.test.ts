import { expect, test } from "vitest";
import { withoutPreparation } from "../../../src/log/storage/redact.ts";
import { keepingFrom } from "../../../src/log/backup/keeping.ts";
import { seenBy } from "../../../src/rules/preparation/access.ts";
import { seatedGame } from "../support/game.ts";
import { Story } from "../support/story.ts";

const wren = {
  type: "prepare",
  kind: "person",
  name: "Wren",
  text: "A ferryman",
  traits: [{ name: "Sly", rating: 2 }],
};

test("nobody but its owner reaches a prepared thing: no stand-in, narrator or Gamemaster", () => {
  const game = seatedGame();
  game.play("A", wren);
  game.play("B", { type: "markAway", seat: "A" });
  const [{ id: item }] = game.table.preparation;
  for (const user of ["B", "D", "GM"]) {
    expect(seenBy(game.table, user).preparation).toEqual([]);
    for (const type of ["revealPrepared", "discard"] as const)
      expect(game.refusal(user, { type, item }, { as: "A" })).toBe("gone");
    expect(game.refusal(user, { type: "keepSecret", about: item, text: "x" })).toBe("gone");
  }
});

test("an element is handed over with its secret, and revealed without it", () => {
  const game = seatedGame();
  game.play("A", wren);
  const [{ id: item }] = game.table.preparation;
  game.play("A", { type: "keepSecret", about: item, text: "He drowned." });
  expect(game.refusal("A", { type: "revealPrepared", item })).toBe("notNarrator");
  game.play("A", { type: "handOver", item, seat: "D" });
  expect(JSON.stringify(game.play("D", { type: "revealPrepared", item }))).not.toContain("drowned");
  const [{ elements, preparation }] = [game.table];
  expect(elements).toMatchObject([{ name: "Wren", note: "A ferryman", traits: [{ name: "Sly" }] }]);
  expect(preparation).toMatchObject([{ owner: "D", from: "A", about: elements[0].id }]);
  game.play("D", { type: "revealPrepared", item: preparation[0].id });
  expect(game.table).toMatchObject({ elements: [{ note: "A ferryman\nHe drowned." }], preparation: [] });
});

test("revealing loses no word where the scene or the element has its own", () => {
  const game = seatedGame();
  game.play("D", { type: "nameScene", title: "Dawn" });
  game.play("D", { type: "establish", name: "wren", kind: "person", note: "Tall" });
  game.play("D", wren);
  game.play("D", { type: "prepare", kind: "scene", name: "The ferry", text: "Fog." });
  for (const { id: item } of game.table.preparation) game.play("D", { type: "revealPrepared", item });
  expect(game.table.scene).toMatchObject({ title: "Dawn", description: "The ferry\nFog." });
  expect(game.table.elements).toMatchObject([{ note: "Tall\nA ferryman" }]);
});

test("undo passes over preparation and leaves it standing, but takes back a reveal", () => {
  const story = new Story().play(
    ["D", { type: "prepare", kind: "note", text: "Rain." }],
    ["D", { type: "revealPrepared", item: "k0-0" }],
    ["A", wren],
    ["D", { type: "undo" }],
  );
  const { scene, preparation } = story.chapter.table;
  expect([scene.moments, preparation.map(({ owner }) => owner)]).toEqual([[], ["D", "A"]]);
  expect(story.attempt("D", { type: "undo" })).toBe(false);
  expect(JSON.stringify([story.session(), withoutPreparation(story.data)])).not.toMatch(/Wren|ferryman/);
});

test("the undo of a reveal does not repeat the secret", () => {
  const story = new Story().play(
    ["D", { type: "establish", name: "Wren" }],
    ["D", { type: "keepSecret", about: "k0-0", text: "He drowned." }],
    ["D", { type: "revealPrepared", item: "k1-0" }],
    ["D", { type: "undo" }],
  );
  expect(story.result.record.lines).toEqual([{ type: "log_undo", name: "Player D" }]);
});

test("a restore keeps everyone's preparation, lines and veils", () => {
  const [saved, game] = [seatedGame().table, seatedGame()];
  game.play("A", wren);
  game.play("B", { type: "addBoundary", kind: "line", text: "Spiders" });
  expect(keepingFrom(game.table, saved)).toEqual(game.table);
});

test("nothing is shared unless it is stored as its owner sees it", () => {
  const game = seatedGame();
  game.play("D", wren);
  const [{ id: item }] = game.table.preparation;
  game.play("D", { type: "keepSecret", about: item, text: "He drowned." });
  expect(game.refusal("D", { type: "revealPrepared", item, shown: { text: "" } })).toBe("notAsShown");
  expect(game.refusal("D", { type: "handOver", item, seat: "A", shown: { secret: "He left." } })).toBe("notAsShown");
  game.play("D", { type: "revealPrepared", item, shown: { name: "Wren", text: "A ferryman" } });
  expect(game.table.elements).toHaveLength(1);
});
