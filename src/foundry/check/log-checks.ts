// Checks what the log assumes of Foundry. docs/log.md says what happens where one is false.
import { sleep } from "../../waiting.ts";
import { readAfresh } from "../journal/catch-up.ts";
import { pagesOf, picturesOf } from "../journal/pages.ts";
import { ask, AWKWARD_TEXT, keysIn, LARGEST_PICTURE } from "./requests.ts";
import { expect, Untried, type Scratch } from "./scratch.ts";

export type Checks = Record<string, () => Promise<unknown> | undefined>;

export async function scratchLog({ name, flags }: Scratch): Promise<JournalEntry.Stored> {
  const pages = [1, 2].map((number) => ({ name: String(number), type: "chapter", system: { number } }) as const);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const journal = await JournalEntry.create({ name, ownership, pages, flags });
  expect(journal, "A journal could not be made");
  return journal;
}

export function needs(players: readonly string[]): string {
  const [player] = players;
  if (!player) throw new Untried("needsPlayer");
  return player;
}

/** Everyone writes at once. `stored` is the server's copy afterwards, and `held` is each browser's. */
async function race(journal: JournalEntry.Stored, players: readonly string[]): Promise<Race> {
  const everyone = [game.user.id, ...players];
  const writes = await Promise.all(everyone.map((user) => ask(user, "burst", journal.id)));
  await sleep(1000);
  const [fresh] = await readAfresh("JournalEntry", { _id: journal.id });
  expect(fresh, "A journal could not be read afresh");
  const held = await Promise.all(everyone.map(async (user) => (await ask(user, "held", journal.id)).flat()));
  return {
    writes,
    held,
    stored: keysIn(fresh),
    texts: pagesOf(fresh).flatMap(({ entries }) => Object.values(entries)),
  };
}

interface Race {
  writes: string[][][];
  held: string[][];
  stored: string[];
  texts: unknown[];
}

const isInOrder = (keys: readonly string[], order: readonly string[]): boolean =>
  keys.filter((key) => order.includes(key)).join() === order.filter((key) => keys.includes(key)).join();

export function logChecks(journal: JournalEntry.Stored, players: readonly string[]): Checks {
  let run: Promise<Race> | undefined;
  const raced = (): Promise<Race> => (run ??= race(journal, players));
  return {
    async survive() {
      needs(players);
      const { writes, stored, texts } = await raced();
      const lost = writes.flat().filter(([key = ""]) => !stored.includes(key));
      expect(!lost.length, `${lost.length} of ${writes.flat().length} writes were lost`);
      expect(
        texts.every((text) => text === AWKWARD_TEXT),
        "The server changed a text",
      );
    },

    async order() {
      needs(players);
      const { held, stored } = await raced();
      expect(
        held.every((keys) => isInOrder(keys, stored)),
        "A fresh read has the keys in another order",
      );
    },

    async arrival() {
      const { writes, held } = await raced();
      const sent = writes.map((own) => own.map(([key = ""]) => key));
      expect(
        sent.every((keys, i) => isInOrder(keys, held[i] ?? [])),
        "Writes were applied in another order than they were sent",
      );
    },

    async replies() {
      needs(players);
      const { writes, stored } = await raced();
      const isEarly = ([key = "", ...seen]: string[]): boolean =>
        [key, ...stored.slice(0, Math.max(0, stored.indexOf(key)))].some((each) => !seen.includes(each));
      expect(!writes.flat().some(isEarly), "A write was answered before an earlier one showed");
    },

    async missed() {
      needs(players);
      const { held, stored } = await raced();
      expect(
        held.every((keys) => stored.every((key) => keys.includes(key))),
        "A connected browser missed an update",
      );
    },

    pages: () => ask(needs(players), "pages", journal.id),

    async picture() {
      await ask(needs(players), "picture", journal.id);
      const [fresh] = await readAfresh("JournalEntry", { _id: journal.id });
      expect(fresh && picturesOf(fresh)[0]?.data === LARGEST_PICTURE, "The server changed a picture");
    },

    async unstored() {
      const [page] = journal.pages.contents;
      expect(page, "The scratch page is gone");
      await page.update({ system: { entries: {} } });
      // A move that is made meanwhile calls the hook too, so it must not be one that is called only once.
      const hook = Hooks.on("preUpdateJournalEntryPage", (changed) => changed !== page);
      const stored = await page
        .update({ system: { entries: { cancelled: "x" } } })
        .finally(() => Hooks.off("preUpdateJournalEntryPage", hook));
      expect(!stored, "A cancelled update passed for stored");
      const [key = ""] = keysIn(journal);
      const again = await page.update({ system: { entries: { [key]: AWKWARD_TEXT } } }, { diff: false });
      expect(again, "An entry could not be stored again");
    },
  };
}
