import * as v from "valibot";
import type { Link } from "../../log/chapter.ts";
import type { Collection } from "../../log/storage/browser-store.ts";
import { sheetAddress } from "../../rules/cast/records.ts";
import { redactText, sinceMark, markOf } from "../../rules/safety/struck.ts";
import { lifeOnTop } from "../../sheets/characters.ts";
import { takenBack } from "../../sheets/clash.ts";
import { Edit, editOf, isEmpty, type Fields, type Sheet } from "../../sheets/edit.ts";
import { textAt } from "../../sheets/items.ts";
import { withLinks } from "../../sheets/links.ts";
import { changesTo } from "../../sheets/plans.ts";
import { dueOn } from "../../sheets/scrubs.ts";
import { mapFieldText, placeOf, redactSheet } from "../../sheets/written.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import { editsOf } from "./queue.ts";
import { holderOf, type Readable } from "./surroundings.ts";

const UNDOS_KEPT = 10;

/** An edit that can be taken back. `what` also names its notice in the language files. */
const Undoable = v.object({
  what: v.picklist(["deleted", "taken", "cleared", "filled"]),
  name: v.string(),
  edit: Edit,
  /** This marks the last strike before the edit. */
  strikes: v.optional(v.string()),
  /** These say how long the log was at the time, and in which scene. */
  count: v.optional(v.number()),
  scene: v.optional(v.string()),
});
type Undoable = v.InferOutput<typeof Undoable>;

/** Reads and edits one character of an Actor, wherever the Actor keeps it, or one Item. Everything on a sheet goes through it. */
export class SheetEditor {
  readonly client: Client;
  readonly document: Readable;
  /** This is undefined for an Item. */
  readonly life: string | undefined;
  /** The character's drafts and undo are kept under this id. For an Actor's first character, it is the Actor's UUID. */
  readonly id: string;
  #undos: Collection<Undoable[]>;

  constructor(client: Client, document: Readable, life?: string) {
    this.client = client;
    this.document = document;
    this.life = life;
    this.id = sheetAddress(document.uuid, life ?? "");
    this.#undos = client.session.collection("undo.", v.array(Undoable));
  }

  /** Returns an editor for the character that is on top now. It stays with that character if the Actor switches. */
  static onTop(client: Client, actor: Readable): SheetEditor {
    return new SheetEditor(client, actor, lifeOnTop(editsOf(client).sheet(actor)));
  }

  get type(): string {
    return textAt(this.document.sheet.fields, "type");
  }

  get isSetAside(): boolean {
    return this.life !== undefined && this.life !== lifeOnTop(editsOf(this.client).sheet(this.document));
  }

  /** The sheet as it will be once this tab's edits are stored. */
  get sheet(): Sheet {
    return editsOf(this.client).sheet(this.document, this.life);
  }

  /** The sheet without struck text, which may still be stored until an owner is there to take it out. */
  get shown(): Sheet {
    const { struck } = this.client.table;
    const actor = struck.length > 0 && this.client.storedActors.get(holderOf(this.document.uuid));
    return actor
      ? redactSheet(this.sheet, dueOn(editsOf(this.client).sheet(actor), struck), this.document.uuid)
      : this.sheet;
  }

  text(path: string): string {
    return textAt(this.sheet.fields, path);
  }

  /** Resolves to false if the edit was refused, in which case the player has been told why. */
  async edit(plan: (sheet: Sheet) => Edit, undo?: Omit<Undoable, "edit">): Promise<boolean> {
    const { sheet } = this;
    const edit = withLinks(plan(sheet), sheet, directoryOf(this.client.view));
    if (isEmpty(edit)) return true;
    // Taking back a whole character would also take what has been done to it since.
    const kept = (this.#undos.get(this.id) ?? []).filter(({ what }) => what !== "taken");
    this.#undos.put(this.id, undo ? [...kept, { ...undo, edit, ...this.#now() }].slice(-UNDOS_KEPT) : kept);
    const accepted = await editsOf(this.client).submit(this.document.uuid, { ...edit, life: this.life });
    if (!accepted && undo) this.forgetUndo();
    return accepted;
  }

  /** Sets values on the sheet or on one of its items. `was` is the text that the player began to type over. */
  set(values: Fields, was?: string, item?: string): Promise<boolean> {
    return this.edit((sheet) => editOf({ changes: changesTo(sheet, item, values, was) }));
  }

  get undoable(): Undoable | undefined {
    const last = this.#undos.get(this.id)?.at(-1);
    if (last?.what === "taken" && this.#hasPlayedSince(last)) return undefined;
    const due = sinceMark(this.client.table.struck, last?.strikes ?? "");
    if (!last || !due.length) return last;
    // What the edit took away may have been struck since.
    const left = (text: string): string => redactText(text, due, placeOf(this.document.uuid));
    const remove = Object.entries(last.edit.remove).map(([id, item]) => [id, mapFieldText(item, left)] as const);
    const changes = last.edit.changes.map((change) => ({
      ...change,
      from: mapFieldText({ [change.path]: change.from }, left)[change.path],
    }));
    return { ...last, name: left(last.name), edit: { ...last.edit, changes, remove: Object.fromEntries(remove) } };
  }

  #now(): Pick<Undoable, "strikes" | "count" | "scene"> {
    const { table, connection } = this.client;
    return { strikes: markOf(table.struck), count: connection.log?.chapter?.count, scene: table.scene.step };
  }

  /** Once a ready-made character has been played, taking them back would empty a sheet that the story relies on. */
  #hasPlayedSince({ count = 0, scene }: Undoable): boolean {
    const { view, connection } = this.client;
    const { links = [], opening } = connection.log?.chapter ?? {};
    const isOwnMove = ({ entry: { by, as = by, auto, quiet, events = [] } }: Link): boolean =>
      as === view.own && !auto && !quiet && events.some(({ type }) => type !== "sat");
    return scene !== view.table.scene.step || links.slice(Math.max(0, count - (opening?.count ?? 0))).some(isOwnMove);
  }

  forgetUndo(): void {
    this.#undos.put(this.id, this.#undos.get(this.id)?.slice(0, -1) ?? []);
    editsOf(this.client).changed(this.document.uuid);
  }

  undo(): void {
    const last = this.undoable;
    this.forgetUndo();
    if (last) void this.edit((sheet) => takenBack(sheet, last.edit));
  }
}
