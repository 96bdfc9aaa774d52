/** Scrolls to an element that has appeared in answer to a choice, since it may be below the fold. */
export function intoView(element: HTMLElement): void {
  // The page must not scroll while someone is typing above the element. Whoever has just pasted is waiting for it.
  if (!element.ownerDocument.activeElement?.matches("textarea:not([data-pasted])"))
    element.scrollIntoView({ block: "nearest" });
}
