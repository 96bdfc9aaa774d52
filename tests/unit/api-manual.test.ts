import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as rules from "../../src/library.ts";
import { COMMANDS } from "../../src/rules/core/decide.ts";

const manual = readFileSync("docs/api.md", "utf8");
const section = (title) => manual.split(/^## /m).find((part) => part.startsWith(title));
const quoted = (text) => [...text.matchAll(/`([\w?]+)/g)].map(([, word]) => word);

test("the manual lists every command, field and export", () => {
  const fieldsOf = (shape) =>
    Object.entries(shape)
      .map(([name, { type }]) => (type === "optional" ? `${name}?` : name))
      .sort();
  const rows = section("Commands")
    .match(/^\|.*/gm)
    .map((row) => row.split("|"));
  const listed = rows.flatMap(([, , types, fields]) => quoted(types).map((type) => [type, quoted(fields).sort()]));
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(Object.entries(COMMANDS).map(([type, shape]) => [type, fieldsOf(shape)])),
  );
  expect(
    section("`orbit-table/rules")
      .match(/^\|[^|]*/gm)
      .flatMap(quoted)
      .sort(),
  ).toEqual(Object.keys(rules).sort());
});
