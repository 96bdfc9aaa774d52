import pLimit from "p-limit";
import type { LogRefusal } from "../../log/commands.ts";
import { messageOf, report } from "../../report.ts";
import { routed, subjectOf } from "../../sheets/clash.ts";
import { strayRepairs, valuesAtRisk } from "../../sheets/cut-off.ts";
import { editOf, isEmpty, type Edit, type Intent, type Sheet } from "../../sheets/edit.ts";
import { PLAIN_TEXT, RICH_TEXT } from "../../sheets/fields.ts";
import { textAt } from "../../sheets/items.ts";
import { withoutStruckParagraphs } from "../../sheets/scrubs.ts";
import { characterOf } from "../characters.ts";
import type { Client } from "../client.ts";
import { plainText } from "../html.ts";
import type { PendingEdit } from "../outbox.ts";
import { claim } from "./claim.ts";
import { Crossings } from "./crossings.ts";
import { blocksOf } from "./paragraphs.ts";
import { scrubBefore } from "./scrub.ts";
import { surroundingsOf, type Readable } from "./surroundings.ts";
import { writeEdit } from "./write.ts";
import { memoize } from "../memoize.ts";

function wordsIn({ changes, add }: Edit): string[] {
  const texts = changes.flatMap(({ path, to }) => {
    if (RICH_TEXT.includes(path)) return plainText(String(to));
    return PLAIN_TEXT.includes(path) ? String(to) : [];
  });
  const added = Object.values(add).flatMap((item) => PLAIN_TEXT.map((path) => textAt(item, path).trim()));
  return [...texts, ...added].filter(Boolean);
}

/** Stores sheet edits one at a time from the outbox. Sheets show them at once, and each edit builds on the last. */
export class EditQueue {
  #client: Client;
  #waiting: PendingEdit[] = [];
  #listeners = new Set<(uuid: string) => void>();
  #oneAtATime = pLimit(1);
  /** These answer the callers who wait on edits in the present queue. */
  #cutOff = new Set<(kept: boolean) => void>();
  #crossings = new Crossings(this);

  constructor(client: Client) {
    this.#client = client;
    client.connection.onCaughtUp(() => this.#resume());
    const left = [...client.outbox.edits.all().values()].sort((a, b) => a.made - b.made);
    for (const edit of left) void this.#enqueue(edit, { isLate: true, mayBeAnothers: true });
  }

  /** The listener is given the UUID of each document whose waiting edits or undo have changed. */
  subscribe(listener: (uuid: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(uuid: string): void {
    for (const listener of this.#listeners) listener(uuid);
  }

  /** Returns one character, or without a `life` the whole document, as it will be once this tab's edits are stored. */
  sheet({ uuid, sheet: stored }: Readable, life?: string): Sheet {
    const { ports } = this.#client;
    const waiting = this.#waiting.filter((edit) => edit.uuid === uuid);
    if (!waiting.length && life === undefined) return stored;
    const surroundings = surroundingsOf(this.#client, uuid, stored);
    // The server cleans the HTML only of the character on top, so nobody but its player sees a switch before it is stored.
    const isOwn = characterOf(ports, ports.users.me())?.uuid === uuid;
    const shown = waiting.filter(({ toTop }) => isOwn || !toTop);
    const optimistic = shown.reduce((sheet, edit) => routed(sheet, edit, surroundings), stored);
    return subjectOf(optimistic, life, surroundings.blank);
  }

  /** Resolves once the edits so far have been answered. */
  settled(): Promise<void> {
    return this.#oneAtATime(() => undefined);
  }

  /** Resolves to false if the edit was refused, in which case the player has been told why. */
  async submit(uuid: string, intent: Intent): Promise<boolean> {
    if (isEmpty(intent) && !intent.toTop) return true;
    const made = Math.max(Date.now(), ...this.#waiting.map((each) => each.made + 1));
    const pending = { ...intent, id: this.#client.ports.chance.newId(), uuid, made };
    this.#client.outbox.edits.put(pending.id, pending);
    return this.#enqueue(pending);
  }

  /**
   * Puts one of an Actor's characters on top, and makes a blank one if the life is new. The switch is planned from the
   * Actor as that is when it is written, so any owner may ask for it, and asking twice does no harm.
   */
  bringToTop(uuid: string, life: string): Promise<boolean> {
    if (this.#waiting.findLast((edit) => edit.uuid === uuid && edit.toTop)?.life === life) return Promise.resolve(true);
    return this.submit(uuid, { ...editOf({}), life, toTop: true });
  }

  /** A write that a drop cut off is never answered, and would hold up the old queue for ever. */
  #resume(): void {
    for (const answer of this.#cutOff) answer(true);
    this.#cutOff.clear();
    this.#oneAtATime = pLimit(1);
    for (const edit of this.#waiting.splice(0)) void this.#enqueue(edit, { isLate: true });
  }

  #enqueue(edit: PendingEdit, { isLate = false, mayBeAnothers = false } = {}): Promise<boolean> {
    const { outbox, connection, notices } = this.#client;
    this.#waiting.push(edit);
    this.#crossings.note(edit);
    this.changed(edit.uuid);
    if (connection.hasDropped) return Promise.resolve(true);
    const written = this.#oneAtATime(async () => {
      if (mayBeAnothers) await claim(outbox.edits, edit);
      // The socket would hold the write and send it blind on reconnecting. It stays in the outbox until then.
      if (connection.hasDropped) return true;
      const refusal = await this.#write(edit);
      outbox.edits.remove(edit.id);
      this.#waiting = this.#waiting.filter((each) => each !== edit);
      this.changed(edit.uuid);
      if (!refusal) outbox.stored(wordsIn(edit), edit.made);
      // If the edit's target is gone, no field is left to hold the words, so they go to the list of unsent text.
      else if (isLate || refusal.code === "gone") outbox.refusedLate(refusal, wordsIn(edit));
      else notices.explain(refusal);
      return !refusal;
    });
    return new Promise((resolve) => {
      this.#cutOff.add(resolve);
      void written.then(resolve).finally(() => this.#cutOff.delete(resolve));
    });
  }

  async #write(waiting: PendingEdit): Promise<LogRefusal | undefined> {
    const { outbox, notices, ports, table } = this.#client;
    const { id, uuid, life } = waiting;
    try {
      // Another tab has had the answer.
      const earlier = outbox.edits.get(id);
      if (!earlier) return undefined;
      outbox.edits.put(id, { ...earlier, sent: Date.now() });
      const document = await (await ports.sheets()).load(uuid);
      if (!document) return { code: "gone" };
      await scrubBefore(this.#client, waiting);
      const surroundings = surroundingsOf(this.#client, uuid, document.sheet);
      const stored = subjectOf(document.sheet, life, surroundings.blank);
      const edit = {
        ...waiting,
        changes: waiting.changes.map((each) => withoutStruckParagraphs(each, stored, table.struck, uuid, blocksOf)),
      };
      for (const repair of earlier.atRisk ? strayRepairs(document.sheet, edit, earlier.atRisk, surroundings.blank) : [])
        await writeEdit(document, repair, surroundings);
      outbox.edits.put(id, { ...edit, sent: Date.now(), atRisk: valuesAtRisk(document.sheet, edit) });
      const { refusal, doubled } = await writeEdit(document, edit, surroundings);
      if (doubled) notices.notify("warn", "sheet.doubled", { name: textAt(this.sheet(document, life).fields, "name") });
      if (!refusal) this.#crossings.lookAgainSoon(document, edit);
      return refusal;
    } catch (error) {
      report("A sheet's change was not stored", error);
      return { code: "notSaved", details: { cause: messageOf(error) } };
    }
  }
}

/** Returns a client's queue. It is made when the sheets' code first loads, and takes up what is in the outbox then. */
export const editsOf = memoize((client: Client) => new EditQueue(client));
