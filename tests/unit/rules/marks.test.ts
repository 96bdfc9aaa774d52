import { expect, test } from "vitest";
import { Entry } from "../../../src/log/storage/format.ts";
import { Command, typedIn } from "../../../src/rules/core/decide.ts";
import { Table } from "../../../src/rules/core/state.ts";
import { CardRecord } from "../../../src/story/cards/record.ts";

/** Lists the path and the mark of every string in a schema. */
function stringsIn(schema, path: string): [string, string | undefined][] {
  if (schema.mark && !["seen", "private", "line"].includes(schema.mark)) return [[path, schema.mark]];
  if (schema.type === "string") return [[path, undefined]];
  const inner = [
    ...[schema.wrapped, schema.item, ...(schema.items ?? []), ...(schema.options ?? [])].map((each) => ["", each]),
    ...(schema.variants ?? []),
    ...Object.entries(schema.entries ?? {}),
  ];
  return inner.flatMap(([key, each]) => (each?.kind ? stringsIn(each, key ? `${path}.${key}` : path) : []));
}

const strings = Object.entries({ Table, Command, CardRecord, events: Entry.entries.events }).flatMap(([name, schema]) =>
  stringsIn(schema, name),
);
const marksOf = (field: RegExp) =>
  [...new Set(strings.flatMap(([path, mark]) => (field.test(path) ? mark : [])))].sort();

test("every string that is stored or sent says what it holds", () => {
  expect(strings.length).toBeGreaterThan(500);
  expect(strings.filter(([, mark]) => !mark)).toEqual([]);
});

test("no field that is named like writing is marked as an id, and the other way round", () => {
  expect(marksOf(/\.(name|text|title|note|aliases|reason|intention|attempt)$/)).toEqual([
    "boundary",
    "name",
    "player",
    "prose",
    "words",
  ]);
  expect(marksOf(/\.(seat|narrator|nominee|spotlight|actors|keeper|speaker|teller|active|circle|onto)$/)).toEqual([
    "seat",
  ]);
  expect(marksOf(/\.(bearer|of|owner|element)\.id$/)).toEqual(["subject"]);
});

test("the words that a player typed into a command leave out what they picked, and what they only saw", () => {
  const traits = [
    { name: "Alert", rating: 2, owner: { name: "Guard" } },
    { id: "t", name: "Picked", rating: 2, owner: { id: "e", name: "Known" } },
  ];
  expect(typedIn({ type: "cite", traits } as never)).toEqual(["Alert", "Guard"]);
  expect(typedIn({ type: "revise", element: "e", change: { note: " New " }, was: { note: "Old" } } as never)).toEqual([
    "New",
  ]);
});
