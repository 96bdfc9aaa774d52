import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoll } from "../../../src/text/figures.ts";
import { readCharacter } from "../../../src/text/character.ts";
import { readCitedTraits, readElement, readNewTraits, readTraits } from "../../../src/text/traits.ts";

const trait = (name, rating, weakness = false) => ({ name, rating, weakness });
const READERS = [readTraits, readCharacter, readElement, readCitedTraits, readNewTraits];

const plainWord = fc.oneof(
  fc.stringMatching(/^[A-Z][a-zéßøя]{1,6}q$/),
  fc.constantFrom("D'Arcy", "R2-D2", "剣🎲", "<b>x</b>", "[[1d6]]", "“Veni, vidi”", "constructor", "M*A*S*H", "Dr. No"),
);
const loadedWord = fc.constantFrom("Good", "great", "Powerful", "Flaw", "weakness", "Name", "Notes", "Traits", "the");
/** At least one word that means nothing to the reader, among words that do. */
const name = fc
  .tuple(fc.array(loadedWord, { maxLength: 2 }), plainWord, fc.array(fc.oneof(plainWord, loadedWord), { maxLength: 2 }))
  .map((words) => words.flat().join(" "));

const word = (rating) => ["Average", "good", "GREAT"][rating - 1];
const form = fc.constantFrom(
  (name, rating) => `${name} ${rating}`,
  (name, rating) => `${name} (${rating})`,
  (name, rating) => `${name} (${word(rating)})`,
  (name, rating) => `${name} - ${word(rating)}`,
  (name, rating) => `${name} ${"●".repeat(rating)}`,
  (name, rating) => `${word(rating)}: ${name}`,
);
const entries = fc.array(fc.tuple(name, fc.constantFrom(1, 2, 3), form), { minLength: 1, maxLength: 4 });
const written = (list, between) => list.map(([name, rating, form]) => form(name, rating)).join(between);
const traitsOf = (list) => list.map(([name, rating]) => trait(name, rating));
const RUNS = { seed: 1, numRuns: 400 };

test("any names, in any mix of forms, come back whole", () => {
  const separator = fc.constantFrom(", ", ";", "\n", "\r\n- ", "\n● ", "\n12. ");
  fc.assert(
    fc.property(name, entries, separator, (owner, list, between) => {
      const read = { traits: traitsOf(list), unread: [] };
      expect(readTraits(written(list, between))).toEqual(read);
      expect(readCharacter(`Name: ${owner}\n${written(list, between)}`)).toEqual({ name: owner, ...read });
      expect(readElement(`${owner}: ${written(list, ", ")}`)).toEqual({ name: owner, ...read });
      expect(readCitedTraits(`${owner}: ${written(list, ", ")}`)).toEqual({ name: owner, ...read });
    }),
    RUNS,
  );
});

test("any name alone comes back whole", () => {
  fc.assert(
    fc.property(name, (name) => {
      expect(readNewTraits(name).traits).toEqual([trait(name, 2)]);
      expect(readTraits(`${name} (weakness)`).traits).toEqual([trait(name, 1, true)]);
      expect(readTraits(`${name}\tGreat`).traits).toEqual([trait(name, 3)]);
      expect(readCitedTraits(`${name} 3`)).toEqual({ name, traits: [trait(name, 3)], unread: [] });
      expect(readElement(`${name} 3`)).toEqual({ name: `${name} 3`, traits: [], unread: [] });
    }),
    RUNS,
  );
});

test("noise gives only named traits with legal ratings, and real line numbers", () => {
  const unit = fc.oneof(
    fc.constantFrom(...'()[]:,;-.*"\t\n 0123７：●', "Great", "good", "weakness", "Name", "Thief", "traits"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => {
      for (const read of READERS) {
        const { traits, unread } = read(text);
        expect(traits.filter(({ name, rating }) => !name.trim() || ![1, 2, 3].includes(rating))).toEqual([]);
        expect(unread.filter(({ line }) => line > text.split(/[\n\r\v\f\u2028\u2029]/).length)).toEqual([]);
      }
    }),
    RUNS,
  );
});

test.each([..."( [“1●\n#*", '" ', "1,", "- ", "x, good", "good ", "a:", " *a", "a\n2\n", "Name: a;", "a is 1 and "])(
  "a flood of %j is read to its end",
  (unit) => {
    // The longest paste.
    const flood = unit.repeat(20_000 / unit.length);
    for (const read of [...READERS, readRoll]) read(flood);
    expect(readTraits(`${flood}\n\nLiar 2`).traits.at(-1)).toEqual(trait("Liar", 2));
  },
);
