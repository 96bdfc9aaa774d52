import type { Manuscript, SceneDraft } from "./manuscript.ts";
import type { Words } from "./types.ts";
import type { Place } from "./words.ts";

/** One line of the story, and the paragraphs of the table's text that it tells. */
interface Part {
  id: string;
  scene: SceneDraft;
  paragraphs: string[];
}

type Writing = Place & Pick<Words, "seat">;

/** Pairs each new paragraph with the place of the old one that it is, or that it replaces. A wholly new one has none. */
function origins(old: string[], fresh: string[]): (number | undefined)[] {
  let from = 0;
  const kept = fresh.map((paragraph) => {
    const at = paragraph.trim() ? old.indexOf(paragraph, from) : -1;
    if (at >= 0) from = at + 1;
    return at;
  });
  let last = -1;
  return kept.map((at, i) => {
    if (at >= 0) return (last = at);
    return last + 1 < (kept.slice(i).find((each) => each >= 0) ?? old.length) ? ++last : undefined;
  });
}

/**
 * Tells a scene's description. The table holds it as one text, and goes on holding it between sessions. Paragraphs that
 * are added once play has begun are told where they were added, since nobody would see them at the top.
 */
export class Description {
  #manuscript: Manuscript;
  #parts: Part[] = [];

  constructor(manuscript: Manuscript) {
    this.#manuscript = manuscript;
  }

  hasPartIn(scene: SceneDraft): boolean {
    return this.#parts.some((part) => part.scene === scene);
  }

  /** A changed paragraph stays in its line. New paragraphs at the end are told in `scene`. */
  set(text: string, scene: SceneDraft, writing: Writing): void {
    const old = this.#parts.flatMap((part) => part.paragraphs.map((paragraph) => ({ part, paragraph })));
    const fresh = text ? text.split("\n") : [];
    const from = origins(
      old.map(({ paragraph }) => paragraph),
      fresh,
    );
    const last = this.#parts.at(-1);
    const isApart = !last || last.scene !== scene || this.#hasGoneOn(last);
    // One paragraph that is rewritten as two is still one line.
    const isAdded = isApart && (!last || fresh[from.indexOf(old.length - 1)] === old.at(-1)?.paragraph);
    const added = isAdded ? fresh.splice(from.findLastIndex((at) => at !== undefined) + 1) : [];
    for (const part of this.#parts) part.paragraphs = [];
    let owner = this.#parts[0];
    for (const [i, paragraph] of fresh.entries()) {
      owner = old[from[i] ?? -1]?.part ?? owner;
      owner?.paragraphs.push(paragraph);
    }
    if (added.length) this.#parts.push({ id: writing.id, scene, paragraphs: added });
    for (const part of this.#parts) this.#tell(part, writing);
    this.#parts = this.#parts.filter(({ id }) => this.#manuscript.get(id));
  }

  #tell(part: Part, writing: Writing): void {
    const text = part.paragraphs.join("\n").trim();
    const told = this.#manuscript.get(part.id);
    const { seat, standIns } = writing;
    if (!text) this.#manuscript.remove(part.id);
    else if (told?.kind !== "words")
      this.#manuscript.put(
        { kind: "words", ...writing, text, describes: true, ...(part === this.#parts[0] && { opens: true }) },
        part.scene,
      );
    else if (told.text !== text) this.#manuscript.put({ ...told, seat, standIns, text, edited: this.#hasGoneOn(part) });
  }

  #hasGoneOn({ id, scene }: Part): boolean {
    const { scenes } = this.#manuscript;
    return (
      scene !== scenes.at(-1) || this.#manuscript.linesOf(scene).some((line) => line.kind !== "aside" && line.id !== id)
    );
  }
}
