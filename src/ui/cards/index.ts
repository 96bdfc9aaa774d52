import { show, type Unmount } from "../mount.ts";
import Card from "./Card.svelte";

export function showCard(parent: HTMLElement, id: string): Unmount {
  const unmount = show(Card, parent, { id });
  return () => {
    // The keyboard stays where the card was, instead of falling back to the top of the page.
    if (parent.contains(parent.ownerDocument.activeElement)) {
      parent.tabIndex = -1;
      parent.focus({ preventScroll: true });
    }
    unmount();
  };
}
