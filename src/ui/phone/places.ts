import type { Drafts } from "../drafts.svelte.ts";
import { pageShown, turnTo, WORLD_PAGES, type MENU_PAGES } from "../places.ts";

export const BAR_PLACES = ["story", "world", "me", "chat", "prepare"] as const;
export type BarPlace = (typeof BAR_PLACES)[number];
export type Place = BarPlace | (typeof MENU_PAGES)[number];

/** What the phone's bars need of the page around them. */
export interface Phone {
  /** Brings forward the pane that holds this place. */
  show(place: Place): void;
  /** Returns to Foundry's own interface. */
  leave(): void;
  /** What the player chose for the canvas when the page loaded. It is undefined if there is nothing to choose. */
  canvas: "on" | "off" | "unasked" | undefined;
  setCanvas(state: "on" | "off"): Promise<void>;
  /** Calls the listener for each message that someone else writes to this player. Returns a function that stops it. */
  onChat(listener: () => void): () => void;
}

/** The two places that only a phone has share the stage's draft, so turning to any of its pages leaves them. */
export function placeShown(drafts: Drafts): Place {
  const tab = drafts.get("tab");
  if (tab === "me" || tab === "chat") return tab;
  const page = pageShown(drafts);
  return isWorldPage(page) ? "world" : page;
}

const isWorldPage = (page: string): page is (typeof WORLD_PAGES)[number] => WORLD_PAGES.some((each) => each === page);

export function turnToPlace(drafts: Drafts, place: BarPlace): void {
  if (place === "me" || place === "chat") drafts.set("tab", place);
  else turnTo(drafts, place);
}
