/** For what appears in answer to a choice, and may be below the fold. */
export function intoView(element: HTMLElement): void {
  // Not while someone is typing above it.
  if (!element.ownerDocument.activeElement?.matches("textarea")) element.scrollIntoView({ block: "nearest" });
}
