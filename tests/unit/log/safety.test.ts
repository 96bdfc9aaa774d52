import fc from "fast-check";
import { expect, test } from "vitest";
import { readChapter } from "../../../src/log/chapter.ts";
import { ledgerOf } from "../../../src/log/history.ts";
import { redactChapter, Stored } from "../../../src/log/storage/redact.ts";
import { Command } from "../../../src/rules/core/decide.ts";
import { asTyped } from "../../../src/rules/core/links.ts";
import { mapMarked, mapWritten } from "../../../src/rules/core/marks.ts";
import { Prepared } from "../../../src/rules/preparation/state.ts";
import { passageOf } from "../../../src/rules/safety/struck.ts";
import { Moment } from "../../../src/rules/story/state.ts";
import { finderOf } from "../../../src/text/passages.ts";
import { connect, gift, play, settle, useFakeTime } from "../support/clients.ts";
import { randomPlay } from "../support/player.ts";
import { Random } from "../support/random.ts";
import { Story } from "../support/story.ts";

useFakeTime();

/** Ticks every passage that has these words, in the story and in anyone's preparation. */
function strikeOf(words: string, ...data: unknown[]) {
  const found = new Map();
  const tick = (place?: string) => (text: string) => {
    const passage = passageOf(asTyped(text), finderOf([words]).inText(asTyped(text)).spans, place);
    if (passage.spans.length) found.set(passage.hash, passage);
    return text;
  };
  const inItems = (items) => items.map((item) => mapWritten(Prepared, item, tick(item.id)));
  const line = (moment) => mapMarked(Moment, moment, { name: tick(), prose: tick(moment.id) });
  const changes = { name: tick(), words: tick(), prose: tick(), private: inItems, line };
  for (const each of data) mapMarked(Stored, each, changes);
  return { type: "strikeText", passages: [...found.values()] } as const;
}

test("what is done for safety names nobody, turns no page, brings nobody back and cannot be undone", async () => {
  const { a, b, d } = connect(undefined, 2);
  await play(d, gift(), { type: "markAway", seat: "A" });
  const page = b.log.page.id;
  await play(a, { type: "pause" }, { type: "addBoundary", kind: "veil", text: "Teeth" });
  const entries = b.log.chapter.links.slice(2).map(({ entry }) => [entry.by, entry.as, entry.events.length]);
  expect([entries, b.log.page.id]).toEqual([Array(2).fill(["", undefined, 1]), page]);
  await play(d, { type: "undo" }, { type: "undo" });
  expect(b.table).toMatchObject({ paused: true, boundaries: [{ text: "Teeth" }] });
});

test("of two strikes on one passage the second is refused, and can be made again", async () => {
  const { a, b, c } = connect();
  await play(a, { type: "addMoment", text: "A spider eats a moth." });
  const outcomes = await settle(
    a.submit(strikeOf("spider", { table: a.table })),
    b.submit(strikeOf("moth", { table: b.table })),
  );
  expect(outcomes).toEqual(["done", "changed"]);
  await play(b, strikeOf("moth", { table: b.table }));
  expect(c.table.scene.moments[0].text).toBe("A ███ eats a ███.");
  await play(a, { type: "addMoment", text: "A spider eats a moth." });
  expect(c.table.scene.moments[1].text).toBe("A spider eats a moth.");
});

test("struck words leave the table and the stored chapter whatever is undone, and the sums stay", () => {
  const property = fc.property(fc.noBias(fc.noShrink(fc.integer())), (seed) => {
    const [story, random] = [new Story(), new Random(seed)];
    for (let i = 0; i < 200; i++) {
      const { user, command, as } = randomPlay(story.chapter.table, random);
      const typed = mapWritten(Command, command, (text) => text && `Spider ${text}`.slice(0, 300));
      story.attempt(user, typed, { as });
    }
    const { chapter, data } = story;
    expect(JSON.stringify(data)).toMatch(/Spider/);
    story.play(["A", strikeOf("spider", ...chapter.links.flatMap(({ entry, after }) => [entry, { table: after }]))]);
    for (let i = 0; i < 3; i++) story.attempt("GM", { type: "undo" });
    const clean = redactChapter(data, chapter.table.struck);
    const left = JSON.stringify([chapter.table, clean]).match(/.{0,60}Spider/g) ?? [];
    expect(left.filter((text) => !/(line|veil)[\\",]+text[\\":]+Spider$/.test(text))).toEqual([]);

    const sums = ({ links }) => ledgerOf(links).map(({ seat, change, balance }) => [seat, change, balance]);
    const again = readChapter(clean);
    expect([again.table, sums(again)]).toEqual([chapter.table, sums(chapter)]);
    chapter.read(clean.entries);
    expect(chapter.altered).toBe(false);
    chapter.read({ ...clean.entries, k0: clean.entries.k0.replace('"id"', '"as":"B","id"') });
    expect(chapter.altered).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
