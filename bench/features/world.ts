import { idFor, readyTable, readyWorld } from "../../scripts/ready-world.ts";
import { ELEMENT_KINDS } from "../../src/rules/cast/state.ts";
import type { Table } from "../../src/rules/core/state.ts";
import { Random } from "../../tests/unit/support/random.ts";

const SOUNDS = ["ba", "cor", "del", "fen", "gri", "hal", "ish", "lo", "mar", "né", "os", "qui", "ru", "tav", "ul"];

/** This many traits for a sheet, and a story with this many elements, as many ties, and a tenth as many private notes. */
export function madeUp(
  traits: number,
  elements: number,
): { items: object[]; story: Pick<Table, "elements" | "ties" | "threads" | "preparation"> } {
  const random = new Random(elements);
  const many = <T>(length: number, make: (i: number) => T): T[] => Array.from({ length }, (_, i) => make(i));
  const word = (): string => many(random.int(2, 4), () => SOUNDS[random.int(0, SOUNDS.length - 1)]).join("");
  const name = (): string => many(2, () => word().replace(/^./, (first) => first.toUpperCase())).join(" ");
  const sentence = (): string => `${many(random.int(5, 30), word).join(" ")}.`;
  const rating = (): 1 | 2 | 3 => random.pick([1, 2, 3] as const);
  const names = many(elements, name);
  const anyElement = (): number => random.int(0, elements - 1);
  const when = { session: 1, scene: 1 };
  const story = {
    elements: names.map((each, i) => ({
      id: `s${i}`,
      name: each,
      kind: ELEMENT_KINDS[i % ELEMENT_KINDS.length] ?? "fact",
      note: `${sentence()} @${names[anyElement()] ?? ""} ${sentence()}`,
      traits: many(random.int(0, 3), (n) => ({ id: `t${n}`, name: name(), rating: rating() })),
      by: "West",
      ...when,
    })),
    ties: many(elements, (i) => ({ id: `tie${i}`, from: `s${i}`, to: `s${anyElement()}`, text: word() })),
    threads: many(Math.min(40, elements / 5), (i) => ({ id: `thread${i}`, text: sentence(), ...when })),
    preparation: many(elements / 10, (i) => ({
      id: `note${i}`,
      owner: idFor("user", "West"),
      kind: "note" as const,
      name: "",
      text: sentence(),
      traits: [],
    })),
  };
  const items = many(traits, () => ({ name: name(), type: "trait", system: { rating: rating() } }));
  return { items, story };
}

/** The ready table with a made-up story, at which North has the made-up traits. */
export function worldOf(traits: number, elements: number): Record<string, object[]> {
  const [table, { items, story }] = [readyTable(), madeUp(traits, elements)];
  const world = readyWorld({ ...table, ...story, elements: [...table.elements, ...story.elements] });
  const [first, ...others] = world.Actor ?? [];
  return { ...world, Actor: [{ ...first, items }, ...others] };
}
