import { expect, test } from "vitest";
import { roleAt } from "../../../src/story/wording/roles.ts";
import { say } from "../support/english.ts";
import { seatedGame } from "../support/game.ts";
import { said, Story, wonRound } from "../support/story.ts";

const hero = (seat: string) => `Hero ${seat}`;
const of = (name: string) => ({ name: "Hard", rating: 1, owner: { name } }) as const;

test("the narrator's side is named only for what is plainly in the fight, and never for their own character", () => {
  const game = seatedGame();
  const opponent = () => roleAt(game.table, "D", hero)?.name;
  game.play("D", { type: "establish", name: "Wall", kind: "place" });
  game.play("A", { type: "openConflict" });
  expect([roleAt(game.table, "A", hero), opponent()]).toEqual([{ name: "Hero A" }, undefined]);
  game.play("D", { type: "establish", name: "Guard", kind: "person" });
  expect(opponent()).toBe("Guard");
  game.play("D", { type: "establish", name: "Cook", kind: "person" });
  expect(opponent()).toBeUndefined();
  game.cite("D", of("Wall"));
  expect(opponent()).toBe("Wall");
  game.cite("D", of("Cook"), of("Guard"));
  expect(opponent()).toBe("Cook");
});

test("a finished conflict is told in its characters' names, and its points in its players'", () => {
  const story = Object.assign(new Story(), { characterName: hero });
  const { lines, boxes } = story.play(...wonRound, ["D", { type: "giveIn" }]).result.record;
  expect(lines.map(say).slice(0, 2)).toEqual(["Hero A wins the conflict.", "Hero A wins the round, 9 to 1."]);
  expect(say(lines.at(-1))).toBe("Player A gets 2 points back.");
  expect(boxes[0].parts).toMatchObject([{ name: "Player A", role: { name: "Hero A" } }]);
});

test("the story keeps a scene's description as it last stood", () => {
  const story = new Story().play(
    ["D", { type: "describeScene", text: "Fog" }],
    ["D", { type: "describeScene", text: "Rain" }],
    ["D", { type: "nextScene" }],
  );
  expect(story.session().scenes.map(({ lines }) => lines.flatMap(said))).toEqual([["Rain"], []]);
});

test("a finished card names no bystander as the opponent", () => {
  const story = new Story().play(["D", { type: "establish", name: "Cook", kind: "person" }], ...wonRound.slice(0, -1));
  const { boxes } = story.play(["A", { type: "press" }], ["D", { type: "giveIn" }]).result.record;
  expect(boxes[1].parts.map(({ role }) => role)).toEqual([undefined]);
});
