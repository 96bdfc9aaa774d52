// @vitest-environment happy-dom
// The random player makes every kind of move, so these tests take in a new kind of record by themselves.
import { expect, test } from "vitest";
import { isListed, Passages } from "../../../src/client/safety/passages.ts";
import { Tracer } from "../../../src/client/safety/tracing.ts";
import { readChapter } from "../../../src/log/chapter.ts";
import { redactChapter } from "../../../src/log/storage/redact.ts";
import { Command } from "../../../src/rules/core/decide.ts";
import { mapWritten } from "../../../src/rules/core/marks.ts";
import { Table } from "../../../src/rules/core/state.ts";
import { redact } from "../../../src/rules/safety/struck.ts";
import { namesAt } from "../support/english.ts";
import { randomPlay } from "../support/player.ts";
import { Random } from "../support/random.ts";
import { Story } from "../support/story.ts";

const SEEDS = Array.from({ length: Number(process.env.STRIKE_SEEDS ?? 3) }, (_, i) => i + 1);

function played(random: Random, typed: (text: string) => string): Story {
  const story = new Story();
  for (let i = 0; i < 400; i++) {
    const { user, command, as } = randomPlay(story.chapter.table, random);
    story.attempt(
      user,
      mapWritten(Command, command, (text) => text && typed(text)),
      { as },
    );
  }
  return story;
}

async function traced(data): Promise<Passages> {
  const view = { table: readChapter(data).table, sender: { user: "A" }, players: new Map() };
  const passages = new Passages();
  const client = { view, namesAt, translator: { t: String } };
  await new Tracer(client, passages, (text) => text.startsWith("Spider")).read([data]);
  return passages;
}

test.each(SEEDS)("whatever is typed once is one passage, however the table copies it (seed %i)", async (seed) => {
  let count = 0;
  const passages = await traced(played(new Random(seed), () => `Spider ${count++}`).data);
  const listed = passages.all().filter(isListed);
  const split = listed.filter(({ text }) => passages.withText(text).filter(isListed).length > 1);
  expect(listed.length).toBeGreaterThan(20);
  expect(split.map(({ text, copies }) => [text, ...new Set(copies.map(({ address }) => address))].join(" "))).toEqual(
    [],
  );
});

test.each(SEEDS)(
  "a strike on some equal texts leaves the others, in the log as in the table (seed %i)",
  async (seed) => {
    const random = new Random(seed);
    const story = played(random, () => `Spider ${random.int(1, 3)}`);
    const [before, { table }] = [await traced(story.data), story.chapter];
    const ticked = before.all().filter((each) => isListed(each) && random.chance(0.5));
    const passages = [...new Set(ticked.map(({ text }) => text))].flatMap((text) =>
      before.strikesFor(
        ticked.filter((each) => each.text === text),
        [[0, 6]],
      ),
    );
    story.play(["A", { type: "strikeText", passages, after: table.struck.length }]);
    expect({ ...story.chapter.table, struck: [] }).toEqual({ ...redact(Table, table, passages), struck: [] });
    const after = await traced(redactChapter(story.data, story.chapter.table.struck));
    const keys = (some) =>
      some
        .filter(isListed)
        .map(({ key }) => key)
        .sort();
    expect(keys(after.all())).toEqual(keys(before.all().filter((each) => !ticked.includes(each))));
  },
);
