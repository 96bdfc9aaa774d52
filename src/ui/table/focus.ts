/** When a move removes the focused control, the keyboard stays in the window instead of falling back to Foundry's page. */
export function keepFocus(root: HTMLElement): () => void {
  let focused: Element | null = null;
  root.addEventListener("focusin", () => (focused = root.ownerDocument.activeElement));
  root.addEventListener("focusout", () => {
    // A control that is being removed loses the focus too, and is still in the page at that moment.
    queueMicrotask(() => {
      if (focused?.isConnected && focused !== root.ownerDocument.activeElement) focused = null;
    });
  });
  const observer = new MutationObserver(() => {
    if (focused && !focused.isConnected) root.querySelector<HTMLElement>(".ot-page")?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}
