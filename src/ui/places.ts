// Says which place the table window shows. It is kept among the drafts, so that it outlasts a reload.
import type { Drafts } from "./drafts.svelte.ts";

export const WORLD_PAGES = ["world", "threads", "zero"] as const;
export const MENU_PAGES = ["safety", "ledger", "settings"] as const;
const PAGES = ["story", ...WORLD_PAGES, "prepare", ...MENU_PAGES] as const;

export type Page = (typeof PAGES)[number];

export function pageShown(drafts: Drafts): Page {
  return PAGES.find((page) => page === drafts.get("tab")) ?? "story";
}

export function turnTo(drafts: Drafts, page: Page, about?: string): void {
  drafts.set("tab", page);
  drafts.set("about", about);
}

/** Each row of the story has a key. A line's is its id. */
export const sessionKey = (session: number): string => `session ${session}`;
export const sceneKey = (session: number, scene: number): string => `scene ${session}.${scene}`;

/** Opens the story at one of its rows. */
export function turnToRow(drafts: Drafts, session: number, key = sessionKey(session)): void {
  turnTo(drafts, "story");
  drafts.set("row", `${session} ${key}`);
}

/** Returns the row that the story has been asked to open at. */
export function rowWanted(drafts: Drafts): { session: number; key: string } | undefined {
  const [, session, key] = /^(\d+) (.*)/s.exec(drafts.get("row") ?? "") ?? [];
  return key ? { session: Number(session), key } : undefined;
}
