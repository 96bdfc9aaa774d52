// A check needs some things done in other browsers. This file asks for them, and does them when asked.
import * as v from "valibot";
import { messageOf } from "../../report.ts";
import { LONGEST_PICTURE } from "../../rules/core/saved-pictures.ts";
import { journalOf } from "../journal/journal.ts";
import { pagesOf } from "../journal/pages.ts";
import { notify } from "../notify.ts";
import { CHANNEL, newId } from "../system.ts";
import { SYSTEM, systemPath } from "../../client/system.ts";
import type { CheckRequest } from "./answer.ts";
import { arrival, expect, isScratch, packOf, Untried } from "./scratch.ts";

const BURST = 12;
const PATIENCE = 15_000;
export const AWKWARD_TEXT = JSON.stringify({ "a.b": "<script>x</script> & -=y  é 語" });

/** This starts as a real PNG does, so that a server which takes pictures out of documents would take it. */
export const LARGEST_PICTURE = "data:image/png;base64,iVBORw0KGgoA".padEnd(LONGEST_PICTURE - 2, "Ab+/");

const scratchJournal = (id: string): Promise<JournalEntry.Stored> =>
  arrival("The scratch journal", () => game.journal.find((each) => each.id === id && isScratch(each)));

export const keysIn = (journal: JournalEntry.Implementation): string[] =>
  Object.keys(pagesOf(journal).find(({ number }) => number === 1)?.entries ?? {});

/** Each request resolves to lists of words. `about` names a scratch document. */
const REQUESTS: Record<string, (about: string) => Promise<string[][]>> = {
  async greet(about) {
    await scratchJournal(about);
    notify("info", "check.helping");
    return [];
  },

  /** Resolves to a list for each write, in the order sent, with its key and then the keys that showed when it was answered. */
  async burst(about) {
    const journal = await scratchJournal(about);
    const write = async (): Promise<string[]> => {
      const key = newId();
      await journal.pages.contents[0]?.update({ system: { entries: { [key]: AWKWARD_TEXT } } });
      return [key, ...keysIn(journal)];
    };
    return Promise.all(Array.from({ length: BURST }, write));
  },

  held: async (about) => [keysIn(await scratchJournal(about))],

  async pages(about) {
    const journal = await scratchJournal(about);
    const page = { name: "3", type: "chapter", system: { number: 3 } } as const;
    const [added] = await journal.createEmbeddedDocuments("JournalEntryPage", [page]);
    expect(added, "A player could not add a page");
    // Each of a user's tabs runs this, so each deletes only its own.
    expect(
      await journal.pages.getName("2")?.update({ system: { snapshot: added.id } }),
      "A player could not change another's page",
    );
    expect(await added.delete(), "A player could not delete a page");
    return [];
  },

  async picture(about) {
    const picture = { id: newId(), by: game.user.id, data: LARGEST_PICTURE, file: "", removed: false };
    await journalOf(await scratchJournal(about)).addPicture(picture);
    return [];
  },

  async shelf(address) {
    const [run = "", about = ""] = address.split(".");
    const pack = await arrival("The new compendium", () => game.packs.get(`world.${packOf(run)}`));
    // The types know no index fields but the document's own top-level ones.
    const entry = (await pack.getIndex({ fields: [`flags.${SYSTEM}`] as never[] })).get(about);
    expect(entry && foundry.utils.getProperty(entry, `flags.${SYSTEM}.scratch`), "The index has no flags");
    const [journal]: unknown[] = await pack.getDocuments({ _id__in: [about] });
    expect(journal instanceof JournalEntry && keysIn(journal).join() === "ez,ea", "A player could not read it whole");
    expect(!journal.isOwner, "A player may write to it");
    return [];
  },

  async packs() {
    for (const pack of game.packs.filter(({ metadata, visible }) => metadata.packageName === SYSTEM && visible)) {
      const { length } = await pack.getDocuments();
      expect(length && length === pack.index.size, `${pack.collection} did not load whole`);
    }
    expect(!game.packs.get(`${SYSTEM}.npcs`)?.visible, "A player sees the opponents' pack");
    expect((await fetch(systemPath("opponents.json"))).ok, "A file of the system could not be fetched");
    return [];
  },
};

const Answer = v.object({ answers: v.string(), result: v.union([v.string(), v.array(v.array(v.string()))]) });

export async function answer({ request, id, about }: CheckRequest): Promise<void> {
  const result = Object.hasOwn(REQUESTS, request) && (await REQUESTS[request]?.(about).catch(messageOf));
  game.socket.emit(CHANNEL, { answers: id, result });
}

/** Has this user's browser run a request, or runs it here for this user. A browser that leaves or is slow says nothing about Foundry. */
export async function ask(to: string, request: string, about = "", patience = PATIENCE): Promise<string[][]> {
  if (to === game.user.id) return (await REQUESTS[request]?.(about)) ?? [];
  const id = newId();
  return new Promise((resolve, reject) => {
    const end = (outcome: Error | string[][]): void => {
      game.socket.off(CHANNEL, hear);
      Hooks.off("userConnected", look);
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    };
    const hear = (message: unknown): void => {
      if (!v.is(Answer, message) || message.answers !== id) return;
      end(typeof message.result === "string" ? new Error(message.result) : message.result);
    };
    const look = (): void => {
      if (!game.users.get(to)?.active) end(new Untried("needsPlayer"));
    };
    game.socket.on(CHANNEL, hear);
    Hooks.on("userConnected", look);
    game.socket.emit(CHANNEL, { request, id, to, about } satisfies CheckRequest);
    setTimeout(end, patience, new Untried("outOfTime"));
    look();
  });
}
