import * as v from "valibot";
import type { AnyCommand } from "../log/commands.ts";
import type { Outcome } from "../log/sync/table-log.ts";
import type { Suggestion } from "../prompts/suggestion.ts";
import { report } from "../report.ts";
import { Command } from "../rules/core/decide.ts";
import { isSame } from "../rules/core/edits.ts";
import { checkFields } from "../rules/core/fields.ts";
import { byId } from "../rules/core/lists.ts";
import { waitingFor, type Waiting } from "../rules/core/procedures.ts";
import { publicTable, withLogIds, withPublicIds, type PublicTable } from "../rules/core/public-ids.ts";
import { check, parseOrRefuse, refuse, Refused } from "../rules/core/refusal.ts";
import type { Table } from "../rules/core/state.ts";
import { LIMITS } from "../rules/core/values.ts";
import { finishedConflict, FinishedConflict } from "../rules/orbit/finished.ts";
import { seatIdOf, userAt } from "../rules/seats/users.ts";
import type { Client } from "./client.ts";
import type { PublicLine } from "./history/for-programs.ts";
import { lazy } from "./lazy.ts";
import { problemText } from "./problem-text.ts";
import type { Match } from "./services.ts";

const Word = v.optional(v.pipe(v.string(), v.minLength(1)));
const Options = v.strictObject({ as: Word, id: Word });
const PlaysetOptions = v.strictObject({
  pictures: v.optional(v.boolean()),
  afterSecret: v.optional(v.picklist(["secret", "public"])),
});

/** Copies an argument as plain data. Its fields are checked later. */
export function plain(field: string, value: unknown): object {
  let copy: unknown;
  try {
    copy = JSON.parse(JSON.stringify(value));
  } catch (error) {
    report(`The ${field} given to the API is not plain data`, error);
  }
  check(copy && typeof copy === "object" && !Array.isArray(copy), "badCommand", { field });
  return copy;
}

/** Refuses bad input like any move, and tells the user why. */
export async function answer(client: Client, attempt: () => Promise<Outcome>): Promise<Outcome> {
  let outcome: Outcome;
  try {
    outcome = await attempt();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    outcome = { status: "refused", refusal: error.refusal };
  }
  if (outcome.status === "refused") client.notices.explain(outcome.refusal);
  return outcome;
}

/** Rejects when there is no table to read, so that an empty one is never taken for a backup. */
function needTable({ connection, view, translator }: Client): void {
  if (!connection.log?.chapter) throw new Error(translator.t(`status.${view.status}`));
}

/** The part of `game.system.api` that needs no Foundry. docs/api.md describes it. */
export interface Api {
  table(): PublicTable;
  waitingFor(): Waiting;
  submit(command: unknown, options?: unknown): Promise<Outcome>;
  undo(): Promise<Outcome>;
  prompt(): Promise<Suggestion>;
  bringPlayset(text: unknown, options?: unknown): Promise<Outcome>;
  savePlayset(): Promise<string>;
  exportTable(): Promise<string>;
  book(format: unknown): Promise<string>;
  story(options?: unknown): Promise<PublicLine[]>;
  search(words: unknown): Promise<Match[]>;
}

function publicWaiting(table: Table): Waiting {
  const waiting = waitingFor(table);
  return { ...waiting, seats: waiting.seats.map((seat) => userAt(table, seat)) };
}

const publicNarrator = (table: Table): string | null => table.narrator && userAt(table, table.narrator);

const forPrograms = (): Promise<typeof import("./history/for-programs.ts")> =>
  lazy(import("./history/for-programs.ts"));

export function apiOf(client: Client): Api {
  const submit: Api["submit"] = (command, options = {}) =>
    answer(client, async () => {
      const copy = plain("command", command);
      checkFields(copy, { undo: {} });
      const { table } = client;
      const { as, id } = parseOrRefuse(Options, plain("options", options));
      // The rules check the command field by field.
      const given = withLogIds(table, Command, copy as AnyCommand);
      const isEarlier = given.type === "rewordMoment" && !byId(table.scene.moments, given.moment);
      if (isEarlier) parseOrRefuse(Command, given);
      return client.submit(isEarlier ? await (await forPrograms()).withLine(client, given) : given, {
        as: as && seatIdOf(table, as),
        id,
      });
    });
  return {
    table: () => structuredClone(publicTable(client.table, client.view.sender.user)),
    waitingFor: () => publicWaiting(client.table),
    submit,
    undo: () => submit({ type: "undo" }),
    async prompt() {
      const suggestion = await (await lazy(import("./setting/prompts.ts"))).prompt(client);
      return { ...suggestion, command: withPublicIds(client.table, Command, suggestion.command) };
    },
    savePlayset: async () => (await lazy(import("./setting/playsets.ts"))).playsetText(client),
    async exportTable() {
      needTable(client);
      return (await lazy(import("./backup/export.ts"))).exportText(client);
    },
    async book(format) {
      if (format !== "md" && format !== "html") {
        const given = typeof format === "string" ? `"${format}"` : String(format);
        throw new RangeError(`The book's format must be "md" or "html", not ${given}.`);
      }
      needTable(client);
      return (await lazy(import("./history/book.ts"))).bookText(client, format);
    },
    async story(options = {}) {
      needTable(client);
      const last = client.table.session.number;
      const Session = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(last));
      const asked = v.safeParse(v.strictObject({ session: v.optional(Session, last) }), options);
      if (!asked.success)
        throw new RangeError(`The options must be { session }, with a whole number from 1 to ${last}.`);
      return (await forPrograms()).linesOfSession(client, asked.output.session);
    },
    async search(words) {
      if (typeof words !== "string")
        throw new TypeError(`The words to search for must be a string, not ${typeof words}.`);
      if (words.length > LIMITS.text) throw new RangeError(`A search can have at most ${LIMITS.text} characters.`);
      needTable(client);
      return (await forPrograms()).allMatches(client, words);
    },
    bringPlayset: (text, options = {}) =>
      answer(client, async () => {
        const { pictures, afterSecret } = parseOrRefuse(PlaysetOptions, plain("options", options));
        check(typeof text === "string", "badCommand", { field: "text" });
        const { openPlayset, withoutPicturesElsewhere } = await lazy(import("./setting/playsets.ts"));
        const reading = await openPlayset(client, text);
        const read = (afterSecret === "public" && reading.doubt?.ifPublic) || reading;
        if ("problems" in read)
          refuse("badPlayset", {
            problems: read.problems.map((each) => problemText(each, client.translator)).join(" "),
          });
        const playset = pictures ? read.playset : withoutPicturesElsewhere(read.playset);
        check(await client.host.keepPicturesOf(playset), "badPlayset", { problems: "" });
        return client.submit({ type: "bringPlayset", playset });
      }),
  };
}

/** What modules can listen for. The data is a copy, so a listener cannot change the table. */
export interface ApiListeners {
  conflictEnded(conflict: FinishedConflict): void;
  narratorChanged(narrator: string | null, previous: string | null): void;
  waitingFor(waiting: Waiting): void;
  changed(): void;
}

export function listenToTable({ connection }: Client, listeners: ApiListeners): void {
  connection.onLink(({ entry, before, after }) => {
    const finished = finishedConflict(before, entry.events ?? []);
    if (finished) listeners.conflictEnded(structuredClone(withPublicIds(after, FinishedConflict, finished)));
    const [narrator, previous] = [publicNarrator(after), publicNarrator(before)];
    if (narrator !== previous) listeners.narratorChanged(narrator, previous);
    const waiting = publicWaiting(after);
    if (!isSame(waiting, publicWaiting(before))) listeners.waitingFor(waiting);
    if (before !== after) listeners.changed();
  });
}
