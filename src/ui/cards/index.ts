import { show, type Unmount } from "../mount.ts";
import Card from "./Card.svelte";

export function showCard(parent: HTMLElement, id: string): Unmount {
  return show(Card, parent, { id });
}
