import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { flowCommands } from "../../src/rules/flow/commands.ts";
import { fortuneCommands } from "../../src/rules/fortune/commands.ts";
import * as rules from "../../src/library.ts";
import { biddingCommands } from "../../src/rules/orbit/bidding.ts";
import { effectCommands } from "../../src/rules/orbit/effect.ts";
import { intentionCommands } from "../../src/rules/orbit/intention.ts";
import { seatCommands } from "../../src/rules/table/seats.ts";
import { sessionCommands } from "../../src/rules/table/sessions.ts";
import { storyCommands } from "../../src/rules/table/story.ts";

const manual = readFileSync("docs/api.md", "utf8");
const section = (title) => manual.split(/^## /m).find((part) => part.startsWith(title));
const quoted = (text) => [...text.matchAll(/`([\w?]+)/g)].map(([, word]) => word);

test("the manual lists every command, field and export", () => {
  const shapes = {
    ...seatCommands,
    ...sessionCommands,
    ...storyCommands,
    ...intentionCommands,
    ...biddingCommands,
    ...effectCommands,
    ...fortuneCommands,
    ...flowCommands,
  };
  const fieldsOf = (shape) =>
    Object.entries(shape)
      .map(([name, { type }]) => (type === "optional" ? `${name}?` : name))
      .sort();
  const rows = section("Commands")
    .match(/^\|.*/gm)
    .map((row) => row.split("|"));
  const listed = rows.flatMap(([, , types, fields]) => quoted(types).map((type) => [type, quoted(fields).sort()]));
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(Object.entries(shapes).map(([type, shape]) => [type, fieldsOf(shape)])),
  );
  expect(
    section("`orbit-table/rules")
      .match(/^\|[^|]*/gm)
      .flatMap(quoted)
      .sort(),
  ).toEqual(Object.keys(rules).sort());
});
