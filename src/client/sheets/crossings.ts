import { sheetAddress } from "../../rules/cast/records.ts";
import { lifeOnTop } from "../../sheets/characters.ts";
import { undoneBySwitch } from "../../sheets/cut-off.ts";
import { editOf, type Intent, type Sheet } from "../../sheets/edit.ts";
import type { PendingEdit } from "../outbox.ts";
import { FreshText, richChange } from "./fresh-text.ts";
import type { Readable } from "./surroundings.ts";

/** This is time enough for saves that crossed to arrive, and too little for anyone to read a paragraph and delete it. */
const CROSSING = 3000;

interface Edits {
  sheet(document: Readable, life?: string): Sheet;
  submit(uuid: string, intent: Intent): Promise<boolean>;
}

const valueKey = ({ uuid, life = "" }: PendingEdit, path: string): string => `${sheetAddress(uuid, life)} ${path}`;

/** Puts back what a write that crossed one of this tab's edits has dropped, where that write's author has not done so. */
export class Crossings {
  #edits: Edits;
  #fresh = new Map<string, FreshText>();
  /** Holds the id of this tab's last edit of each value, so that a change which the player has taken back stays so. */
  #latest = new Map<string, string>();

  constructor(edits: Edits) {
    this.#edits = edits;
  }

  /** Call this with each edit as it is made. */
  note(edit: PendingEdit): void {
    const text = richChange(edit);
    if (text) this.#freshText(edit).note(text);
    for (const { item, path } of edit.changes) if (!item) this.#latest.set(valueKey(edit, path), edit.id);
  }

  /** Call this with each edit once it is stored. */
  lookAgainSoon(document: Readable, edit: PendingEdit): void {
    const { id, uuid, life } = edit;
    const [edits, text, top] = [this.#edits, richChange(edit), lifeOnTop(document.sheet)];
    setTimeout(() => {
      const changes = undoneBySwitch(edits.sheet(document), edit, top).filter(
        ({ path }) => this.#latest.get(valueKey(edit, path)) === id,
      );
      void edits.submit(uuid, { ...editOf({ changes }), life });
      if (text) void edits.submit(uuid, { ...this.#freshText(edit).mend(edits.sheet(document, life), text), life });
    }, CROSSING);
  }

  #freshText({ uuid, life = "" }: PendingEdit): FreshText {
    const id = sheetAddress(uuid, life);
    const fresh = this.#fresh.get(id) ?? new FreshText();
    this.#fresh.set(id, fresh);
    return fresh;
  }
}
