/** Chooses where the focus goes when a control is gone, given those of its ancestors that remain, nearest first. */
function nearest(root: HTMLElement, remaining: HTMLElement[]): HTMLElement | null | undefined {
  // The focus never goes to a button that makes a move, since the player may be about to press Enter again.
  const card = remaining.find((element) => element.matches("[data-card]"));
  if (card)
    return (
      card.querySelector<HTMLElement>(".ot-lead-in textarea") ??
      remaining.find((element) => element.matches(".ot-tray:has(button)")) ??
      card.querySelector<HTMLElement>(".ot-controls:has(*)") ??
      // The player's next controls will appear here, one Tab away.
      card.querySelector<HTMLElement>(".ot-dock")
    );
  if (!root.querySelector(".ot-sheet")) return root.querySelector<HTMLElement>(".ot-page, .ot-story, [data-card]");
  return remaining.map((element) => element.querySelector<HTMLElement>("button, textarea")).find(Boolean);
}

/** When a redraw moves or removes the focused control, the keyboard stays close by instead of falling back to Foundry's page. */
export function keepFocus(root: HTMLElement): () => void {
  /** The focused element and its ancestors, as they were when it got the focus. */
  let path: HTMLElement[] = [];

  function refocus(changes: MutationRecord[]): void {
    const [focused] = path;
    const { activeElement, body } = root.ownerDocument;
    if (!focused || activeElement !== body) return;
    if (!changes.some(({ removedNodes }) => [...removedNodes].some((node) => path.some((element) => element === node))))
      return;
    const remaining = path.filter((element) => element.isConnected);
    (focused.isConnected ? focused : nearest(root, remaining))?.focus({ preventScroll: true });
  }

  const observer = new MutationObserver(refocus);
  observer.observe(root, { childList: true, subtree: true });
  root.addEventListener("focusin", (event) => {
    // Everything on an event's path below the root is an element.
    const all = event.composedPath() as HTMLElement[];
    path = all.slice(0, all.indexOf(root));
  });
  root.addEventListener("focusout", () => {
    // A control that is being removed loses the focus too, and is still in the page at that moment.
    queueMicrotask(() => {
      refocus(observer.takeRecords());
      if (!root.contains(root.ownerDocument.activeElement)) path = [];
    });
  });
  return () => observer.disconnect();
}

/** Puts the caret at the end of the first field in an element. */
export function focusField(holder: HTMLElement): void {
  const field = holder.querySelector("textarea");
  // A player who is already typing there keeps their place.
  if (!field || field === holder.ownerDocument.activeElement) return;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}
