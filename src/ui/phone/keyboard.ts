/** A browser's own bars come and go by less than this many pixels, and a keyboard by more. */
const LEAST_KEYBOARD = 120;
/** With less height in sight than this, the top of the story folds to one row. */
const LEAST_ROOMY = 480;
const FIELDS = "input, textarea, [contenteditable=true]";

/**
 * An on-screen keyboard covers the page without resizing it. This tells the styles which part is still in sight, marks
 * the page while the keyboard is open, and keeps the field that is being typed in above it.
 */
export function followKeyboard({ visualViewport: view, document: page }: Window, signal: AbortSignal): void {
  if (!view) return;
  const { style, classList } = page.body;
  /** Some browsers do resize the page, so the height without a keyboard is the most that was seen at this width. */
  let whole = { width: 0, height: 0 };
  const fit = (): void => {
    // A player who zooms in wants the page to stay as it is.
    if (view.scale > 1.01) return;
    const { width, height, offsetTop } = view;
    const seen = width === whole.width ? whole.height : 0;
    whole = { width, height: Math.max(seen, height, page.documentElement.clientHeight) };
    style.setProperty("--ot-view-top", `${offsetTop}px`);
    style.setProperty("--ot-view-height", `${height}px`);
    const isTyping = Boolean(page.activeElement?.matches(FIELDS));
    classList.toggle("ot-cramped", height < LEAST_ROOMY);
    classList.toggle("ot-keyboard", isTyping && whole.height - height > LEAST_KEYBOARD);
  };
  const keepField = (): void => {
    fit();
    if (classList.contains("ot-keyboard")) page.activeElement?.scrollIntoView({ block: "nearest" });
  };
  view.addEventListener("resize", keepField, { signal });
  view.addEventListener("scroll", fit, { signal });
  page.addEventListener("focusin", () => classList.contains("ot-keyboard") || keepField(), { signal });
  signal.addEventListener("abort", () => classList.remove("ot-keyboard", "ot-cramped"));
  fit();
}
