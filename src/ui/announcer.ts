/** A line is kept for this many milliseconds. Left longer, it would be met again by someone who reads down the page. */
const KEPT = 10_000;

/**
 * Has screen readers say a text. An empty text clears what was said. A page has one such region, because a card can be
 * on screen several times and must be heard once.
 */
export function announce(page: HTMLElement, text: string): void {
  const region = page.querySelector(":scope > .ot-spoken") ?? page.appendChild(emptyRegion(page.ownerDocument));
  if (!text) {
    region.replaceChildren();
    return;
  }
  // Each text is a new node. One that replaced the last could cut it off, and would not be read if it were the same.
  const line = region.appendChild(Object.assign(page.ownerDocument.createElement("p"), { textContent: text }));
  setTimeout(() => line.remove(), KEPT);
}

function emptyRegion(document: Document): HTMLElement {
  const region = document.createElement("div");
  region.className = "ot-spoken";
  region.setAttribute("role", "status");
  region.setAttribute("aria-atomic", "false");
  // A browser's translation would be a second change, and so be read as well.
  region.setAttribute("translate", "no");
  return region;
}
