import { addressOf, readCode, type Subject } from "../../art/pictures.ts";
import { reporting } from "../../report.ts";
import { recordOf } from "../../rules/cast/records.ts";
import { asTyped } from "../../rules/core/links.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import { lazy } from "../lazy.ts";
import { storedPictures } from "./stored.ts";

type Art = typeof import("../../art/draw.ts");

/** This empty image stands in until a drawing is ready. */
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
const DRAWINGS_KEPT = 500;

/** Gives every subject an image: its own, a player's, or a drawing. It loads the code and the icons that this takes. */
export class Pictures {
  /** The pictures of the playset or the recovery copy that was last read, by their ids. The world may not have them. */
  lent: ReadonlyMap<string, string> = new Map();
  #client: Client;
  #listeners = new Set<() => void>();
  #art: Art | undefined;
  #own: Map<string, string> | undefined;
  #files = new Map<string, string>();
  #loading = new Map<string, Promise<unknown>>();
  #drawings = new Map<string, string>();

  constructor(client: Client) {
    this.#client = client;
  }

  watch(): void {
    const changed = (): void => {
      this.#own = undefined;
      this.#tell();
    };
    this.#client.ports.journals.onPictures(changed);
    this.#client.ports.journals.onListChange(changed);
    changed();
  }

  /** The listener is called whenever `source` may have a better answer. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Returns the image that someone chose, unless there is none or it has been removed. */
  chosen({ picture }: Pick<Subject, "picture">): string | undefined {
    const { type, value = "" } = readCode(picture);
    if (type !== "own") return addressOf({ picture });
    this.#own ??= new Map(
      storedPictures(this.#client.ports.journals)
        .toSorted((a, b) => Number(b.removed) - Number(a.removed))
        .map(({ id, data, file, removed }) => [id, removed ? "" : data || file]),
    );
    return [this.#own.get(value) ?? this.lent.get(value)].find(Boolean);
  }

  /** Returns a drawing as a data URL. It is blank until what it needs has loaded, which this sets going. */
  drawn(subject: Subject): string {
    const [look, { skin }] = [this.#lookOf(subject), this.#client.shown.table];
    const key = JSON.stringify([look, skin]);
    const known = this.#drawings.get(key);
    if (known) return known;
    if (this.#fetchFor(look) || !this.#art) return BLANK;
    const drawing = this.#art.draw(look, skin, this.#files.get(this.#art.fileFor(look) ?? ""));
    if (this.#drawings.size >= DRAWINGS_KEPT) this.#drawings.clear();
    this.#drawings.set(key, drawing);
    return drawing;
  }

  source(subject: Subject): string {
    return this.chosen(subject) ?? this.drawn(subject);
  }

  /** Resolves to the drawing, once it is ready. */
  async draw(subject: Subject): Promise<string> {
    const look = this.#lookOf(subject);
    // The code has to load before it can say which icon it needs.
    await this.#fetchFor(look);
    await this.#fetchFor(look);
    return this.drawn(subject);
  }

  /** Resolves to the image, once it is ready. */
  async load(subject: Subject): Promise<string> {
    return this.chosen(subject) ?? this.draw(subject);
  }

  /** Returns the code of the drawing that a subject has been shown with. */
  codeFor(subject: Subject): string | undefined {
    return this.#art?.codeFor(this.#lookOf(subject));
  }

  /** Everyone must see the same drawing, through a renaming too. So it goes by the first name, and by public words alone. */
  #lookOf({ id, name, kind, note = "", picture }: Subject): Subject {
    const { shown } = this.#client;
    const [someone, sheet] = [id ? directoryOf(shown).get(id) : undefined, shown.characters.get(id ?? "")];
    const isTakenOver = Boolean(someone?.formerIds?.length);
    const told = someone?.note ?? (someone && recordOf(shown.table, id)?.note) ?? note;
    const words = sheet && !isTakenOver ? (sheet.publicTraits ? sheet.concept : "") : told;
    // A reveal adds lines to a note, and must not change a face.
    const [firstLine = ""] = asTyped(words).split("\n");
    return { name: someone?.aliases?.[0] ?? name, kind, note: firstLine, picture };
  }

  /** Starts to load whatever a drawing still needs, and returns that work if there is any. */
  #fetchFor(look: Subject): Promise<unknown> | undefined {
    const file = this.#art ? this.#art.fileFor(look) : "";
    if (file === undefined || this.#files.has(file)) return undefined;
    const loading = this.#loading.get(file) ?? this.#fetch(file).then(() => this.#tell());
    this.#loading.set(file, loading);
    return loading;
  }

  /** An empty path stands for the code that draws. An icon that fails to load is drawn as its frame alone. */
  async #fetch(path: string): Promise<void> {
    const failed = reporting(`The picture "${path}" could not be loaded`);
    if (path) this.#files.set(path, (await this.#client.ports.files.fetch(path).catch(failed)) ?? "");
    else this.#art = await lazy(import("../../art/draw.ts")).catch(failed);
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
