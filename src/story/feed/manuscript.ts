import type { StoryLine, StoryScene } from "./types.ts";

export type SceneDraft = Omit<StoryScene, "lines"> & { order: string[] };

export const BLANK_SCENE = { title: "", picture: "", actors: [], characters: [], elements: [], roles: [] };

/**
 * Holds a session's scenes while they are being told. A line is never changed, only replaced, so a screen that has drawn
 * it can tell that it is the same.
 */
export class Manuscript {
  readonly scenes: SceneDraft[] = [];
  /** For each line that has been removed, this holds the id of the line that stood before it. */
  readonly gone = new Map<string, string | undefined>();
  #lines = new Map<string, StoryLine>();

  get(id: string): StoryLine | undefined {
    return this.#lines.get(id);
  }

  /** Replaces the line that has this id, or else adds it at the end of the scene. */
  put(line: StoryLine, scene = this.scenes.at(-1)): void {
    if (!this.#lines.has(line.id)) scene?.order.push(line.id);
    this.#lines.set(line.id, line);
  }

  remove(id: string): void {
    if (!this.#lines.delete(id)) return;
    for (const { order } of this.scenes) {
      const at = order.indexOf(id);
      if (at < 0) continue;
      this.gone.set(id, order[at - 1]);
      order.splice(at, 1);
    }
  }

  linesOf({ order }: SceneDraft): StoryLine[] {
    return order
      .flatMap((id) => this.#lines.get(id) ?? [])
      .filter((line) => line.kind !== "event" || line.lines.length);
  }
}
