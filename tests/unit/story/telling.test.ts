import { expect, test } from "vitest";
import { recordAmong } from "../../../src/log/history.ts";
import { amended } from "../../../src/story/feed/amended.ts";
import { SessionTeller, sessionStory } from "../../../src/story/feed/session.ts";
import { randomPlay } from "../support/player.ts";
import { Random } from "../support/random.ts";
import { naming, said, Story } from "../support/story.ts";

test.each([1, 2, 3])(
  "in random game %i, telling move by move is telling from scratch, and lines keep their ids",
  (seed) => {
    const [random, story] = [new Random(seed), new Story()];
    const { chapter } = story;
    const tellers = new Map<number, SessionTeller>();
    let [ids, undos] = [[] as string[], 0];
    for (let i = 0; i < 300; i++) {
      const undo = { user: "GM", command: { type: "undo" } as const, as: undefined };
      const { user, command, as } = random.chance(0.06) ? undo : randomPlay(chapter.table, random, 0.4);
      const { number: before } = chapter.table.session;
      // A strike has the whole log read again.
      if (command.type === "strikeText" || !story.attempt(user, command, { as })) continue;
      const { number } = chapter.table.session;
      const record = recordAmong([{ number: 1, chapter }], number);
      if (!tellers.has(number)) tellers.set(number, new SessionTeller(number, naming));
      const told = tellers.get(number).storyOf(record);
      expect(JSON.stringify(told)).toBe(JSON.stringify(sessionStory(record, number, naming)));
      const lines = amended(told, chapter.table.amendments).scenes.flatMap((scene) => scene.lines);
      const now = lines.map(({ id }) => id);
      expect(new Set(now).size).toBe(now.length);
      // Every line can be put into words.
      lines.slice(-3).forEach(said);
      const mayRemove = /undo|forget|proposeEnding|dropQuestion|describeScene/.test(command.type) || number !== before;
      if (!mayRemove)
        expect(
          now.filter((id) => ids.includes(id)),
          command.type,
        ).toEqual(ids);
      undos += Number(command.type === "undo");
      ids = now;
    }
    expect(undos).toBeGreaterThan(0);
  },
);
