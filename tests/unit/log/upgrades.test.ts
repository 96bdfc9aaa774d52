// The fixtures are what format 1 stored. Every release must open them, so a failure here is never fixed in a fixture.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../../../system.json" with { type: "json" };
import { readBackup } from "../../../src/log/backup/file.ts";
import { parseEntry, parseSnapshot } from "../../../src/log/storage/format.ts";
import { recordOfSession, replay } from "../../../src/log/history.ts";
import { LogReader } from "../../../src/log/sync/reader.ts";
import { FORMAT } from "../../../src/log/storage/stored.ts";
import { upgrade } from "../../../src/log/upgrades/upgrade.ts";
import { parseRecord } from "../../../src/story/cards/record.ts";
import { sessionStory } from "../../../src/story/feed/session.ts";
import { finishedCard } from "../../../src/ui/finished-card.ts";
import { gift, play, pointsOn, useFakeTime } from "../support/clients.ts";
import { host, testHost } from "../support/host.ts";
import { naming, said } from "../support/story.ts";
import { pageIn, Server } from "../support/server.ts";
import { Tab } from "../support/tab.ts";

const fixtureText = (name: string) => readFileSync(`tests/fixtures/format-1/${name}.json`, "utf8");
const fixture = (name: string) => JSON.parse(fixtureText(name));
const pagesIn = (journals) => journals.flatMap(({ pages }) => pages.map(({ _id, system }) => ({ id: _id, ...system })));

function world(name: string) {
  const { stored, expected } = fixture(name);
  const pages = pagesIn(stored.documents.JournalEntry);
  const chapters = [...pagesIn(stored.packs.flatMap(({ documents }) => documents)), ...pages];
  const records = stored.documents.ChatMessage.flatMap(({ system }) => system.record ?? []);
  return { expected, pages, chapters, records };
}

describe("format 1", () => {
  useFakeTime();

  test.each(["campaign", "question", "vote"])("the %s world opens whole, and nothing is written", (name) => {
    const { expected, pages, chapters } = world(name);
    // A store that has no way to write.
    const { status, chapter } = new LogReader({ pages: () => pages } as never);
    expect(status).toBe("ready");
    expect(chapter?.table).toMatchObject(expected);
    expect(replay(chapters)).toEqual(chapter?.table);
    expect(pages).toEqual(world(name).pages);
  });

  test("an archived session is still told", () => {
    const { scenes, damaged } = sessionStory(recordOfSession(world("campaign").chapters, 1), 1, naming);
    expect(damaged).toEqual([]);
    expect(scenes.flatMap(({ lines }) => lines.flatMap(said))).toContain("They get away");
  });

  test("play goes on in an old chapter, in today's format and beside the old entries", async () => {
    const [old] = world("vote").pages;
    const server = new Server();
    server.pages.set("first", { ...old, id: "first", entries: { ...old.entries } });
    await play(new Tab(server, "GM"), gift("userNorth0000000", 3));
    const { snapshot, entries } = pageIn(server.pages, "first");
    expect({ snapshot, entries }).toMatchObject({ snapshot: old.snapshot, entries: old.entries });
    expect(Object.values(entries).map((text) => JSON.parse(text as string).v)).toEqual([1, 1, FORMAT]);
    expect(pointsOn(new Tab(server, "E"))[0]).toBe(23);
  });

  test("an export opens, with its characters and its history", () => {
    const backup = readBackup(fixtureText("export"));
    if ("fault" in backup) expect.fail(backup.fault);
    expect(backup.table).toMatchObject(world("campaign").expected);
    expect(backup.characters).toMatchObject(fixture("export").characters);
    expect(replay(backup.chapters)).toEqual(backup.table);
  });

  test.each(manifest.languages)("every chat record can be read in $lang", ({ lang }) => {
    testHost.speak(lang);
    for (const text of [...fixture("chat-records"), ...world("campaign").records]) {
      const record = parseRecord(text);
      if (typeof record === "string") expect.fail(text);
      expect(finishedCard(host, record, [])).toHaveProperty(
        "lines.length",
        Math.max(0, JSON.parse(text).lines.length - 1),
      );
    }
    testHost.speak("en");
  });

  test("a chat record's keys become typed lines, and its words stay", () => {
    const part = { seat: "A", name: "Ada", says: "event.left", traits: [["Lame", 1, "wound"]] };
    const old = {
      ruleset: "orbit",
      lines: [{ key: "event.roundWon", data: { name: "Ada", high: 9, low: 1, damage: 8 } }],
      boxes: [{ parts: [{ ...part, note: "table.narrator" }], lines: [{ key: "log.undo", data: { name: "Bo" } }] }],
    };
    expect(parseRecord(JSON.stringify(old))).toEqual({
      ruleset: "orbit",
      lines: [{ type: "roundWon", name: "Ada", high: 9, low: 1 }],
      boxes: [
        {
          parts: [{ ...part, note: { type: "table_narrator" }, traits: [["Lame", 1, "wound", ""]] }],
          lines: [{ type: "log_undo", name: "Bo" }],
        },
      ],
    });
  });
});

describe("steps", () => {
  const mark = (number: number) => (old) => ({ ...old, marks: [...(old.marks ?? []), number] });
  const steps = [2, 3, 4].map((number) => ({ event: mark(number), table: mark(number), record: mark(number) }));

  test("run in order from the data's own format, and reach every event and table", () => {
    const entry = Object.freeze({ v: 2, events: [Object.freeze({})] });
    expect(upgrade(steps, "entry", entry, 2)).toEqual({ v: 4, events: [{ marks: [3, 4] }] });
    expect(upgrade(steps, "entry", { undo: "k" }, 1)).toEqual({ v: 4, undo: "k" });
    expect(upgrade(steps, "snapshot", { table: {} }, 1)).toEqual({ v: 4, table: { marks: [2, 3, 4] } });
    expect(upgrade(steps, "backup", { table: {} }, 3)).toEqual({ v: 4, table: { marks: [4] } });
    expect(upgrade(steps, "record", {}, 4)).toEqual({ v: 4 });
  });

  test.each(["[]", "null", '"x"', '{"lines":7}', '{"v":0}', '{"v":1.5}'])(
    "%s is unreadable, and throws nothing",
    (text) => {
      for (const parse of [parseEntry, parseSnapshot, parseRecord]) expect(parse(text)).toBe("unreadable");
    },
  );
});

describe("a later format asks for an update, whatever it holds", () => {
  const later = JSON.stringify({ v: FORMAT + 1, lines: "anything" });

  test.each([parseEntry, parseSnapshot, parseRecord])("%o", (parse) => expect(parse(later)).toBe("newer"));

  test.each([{ snapshot: later }, { entries: { later } }])("in an archived chapter (%#)", (change) => {
    const { chapters } = world("campaign");
    const changed = chapters.with(0, { ...chapters[0], ...change });
    expect(replay(changed)).toBe("newer");
    expect(recordOfSession(changed, 1)).toMatchObject({ newer: true, damaged: [] });
  });
});
