import { addressOf, readCode, type Subject } from "../../art/pictures.ts";
import { recordOf } from "../../rules/cast/records.ts";
import { asTyped } from "../../rules/core/links.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import { Drawings } from "./drawings.ts";
import { sourcesOf, storedPictures } from "./stored.ts";

/** This empty image stands in until a drawing is ready. */
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

/** Gives every subject an image: its own, a player's, or a drawing. */
export class Pictures {
  /** The pictures of the playset or the recovery copy that was last read, by their ids. The world may not have them. */
  lent: ReadonlyMap<string, string> = new Map();
  #client: Client;
  #listeners = new Set<() => void>();
  #own: Map<string, string> | undefined;
  #drawings = new Drawings({ fetch: (path) => this.#client.ports.files.fetch(path) }, () => this.#tell());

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
    this.#own ??= sourcesOf(storedPictures(this.#client.ports.journals));
    return [this.#own.get(value) ?? this.lent.get(value)].find(Boolean);
  }

  /** Returns a drawing as a data URL. It is blank until what it needs has loaded, which this sets going. */
  drawn(subject: Subject): string {
    const drawing = this.#drawings.get(this.#lookOf(subject), this.#client.shown.table.skin);
    return typeof drawing === "string" ? drawing : BLANK;
  }

  source(subject: Subject): string {
    return this.chosen(subject) ?? this.drawn(subject);
  }

  /** Resolves to the drawing, once it is ready. */
  async draw(subject: Subject): Promise<string> {
    const [look, { skin }] = [this.#lookOf(subject), this.#client.shown.table];
    await this.#drawings.get(look, skin);
    return this.drawn(subject);
  }

  /** Resolves to the image, once it is ready. */
  async load(subject: Subject): Promise<string> {
    return this.chosen(subject) ?? this.draw(subject);
  }

  /** Returns the code of the drawing that a subject has been shown with. */
  codeFor(subject: Subject): string | undefined {
    return this.#drawings.codeFor(this.#lookOf(subject));
  }

  /** Everyone must see the same drawing, through a renaming too. So it goes by the first name, and by public words alone. */
  #lookOf({ id, name, kind, note = "", picture }: Subject): Subject {
    const { shown } = this.#client;
    const [someone, sheet] = [id ? directoryOf(shown).get(id) : undefined, shown.characters.get(id ?? "")];
    const isTakenOver = Boolean(someone?.formerIds?.length);
    const told = someone?.note ?? (someone && recordOf(shown.table, id)?.note) ?? note;
    const words = sheet && !isTakenOver ? (sheet.publicTraits ? sheet.concept : "") : told;
    // A reveal adds lines to a note, and must not change a face.
    const [firstLine = ""] = asTyped(words).replaceAll("@", "").split("\n");
    return { name: someone?.aliases?.[0] ?? name, kind, note: firstLine, picture };
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
