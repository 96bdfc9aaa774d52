import { readChapter } from "../log/chapter.ts";
import type { ChapterData } from "../log/store.ts";

export interface Appearance {
  session: number;
  scene: number;
  title: string;
}

/** The scenes that a story element was in, from the first. Only chapters that name it are read. */
export function appearancesOf(chapters: readonly ChapterData[], element: string): Appearance[] {
  const ids = new Set([element]);
  const found = new Map<string, Appearance>();
  const namesIt = (text: unknown): boolean => [...ids].some((id) => String(text).includes(`"${id}"`));
  // Latest first, since an element takes a new id when it turns out to be an Actor.
  for (const data of chapters.toReversed()) {
    const chapter = [data.snapshot, ...Object.values(data.entries)].some(namesIt) && readChapter(data);
    if (typeof chapter !== "object") continue;
    for (const event of chapter.inEffect.flatMap(({ entry }) => entry.events ?? []))
      if (event.type === "actorLinked" && ids.has(event.actor)) ids.add(event.element);
    const titles = new Map<string, string>();
    for (const { session, scene } of [chapter.opening.table, ...chapter.inEffect.map(({ after }) => after)].reverse()) {
      const key = `${session.number}.${scene.number}`;
      const title = titles.get(key) ?? scene.title;
      titles.set(key, title);
      if (!found.has(key) && scene.elements.some((id) => ids.has(id)))
        found.set(key, { session: session.number, scene: scene.number, title });
    }
  }
  return [...found.values()].reverse();
}
