// Finds the parts of core's page that the phone screen hides, borrows or answers.

const NEEDED = [
  "#ui-left",
  "#ui-right",
  "#notifications",
  "#chat-message",
  'meta[name="viewport"][content*="device-width"]',
];

export const SIZE_ERRORS = ["Window", "Screen", "Scale"].map((cause) => `ERROR.RESOLUTION.${cause}`);
const NO_CANVAS = "INFO.SceneViewCanvasDisabled";

/** Returns the name of a part that the phone screen cannot do without, if one is missing. */
export function missingPart(): string | undefined {
  if (!ui.chat.rendered || !ui.chat.element.querySelector(".chat-log")) return "The chat log";
  return NEEDED.find((selector) => !document.querySelector(selector));
}

/** Returns whether a text is this translation, with anything in place of its `{placeholders}`. */
export function isWordedAs(text: string, translation: string): boolean {
  const parts = translation.split(/\{\w+\}/).flatMap((part) => part.trim() || []);
  return parts.length > 0 && parts.every((part) => text.includes(part));
}

/** Clicks away core's notices that the screen is small and that the canvas is off. Every other notice stays. */
export function dismissDesktopNotices(signal: AbortSignal): void {
  const area = document.querySelector("#notifications");
  if (!area) return;
  const translations = [...SIZE_ERRORS, NO_CANVAS].map((key) => game.i18n.localize(key));
  const dismiss = (): void => {
    for (const notice of area.querySelectorAll<HTMLElement>(".notification"))
      if (translations.some((each) => isWordedAs(notice.textContent, each))) notice.click();
  };
  const arrivals = new MutationObserver(dismiss);
  arrivals.observe(area, { childList: true });
  signal.addEventListener("abort", () => arrivals.disconnect());
  dismiss();
}

/** Core forbids zooming, for the sake of its map. Returns a function that forbids it again. */
export function allowZoom(): () => void {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="viewport"]');
  // An iPhone lets fingers zoom whatever the tag says, and without core's tag it would zoom in on every field.
  if (!tag || CSS.supports("-webkit-touch-callout", "none")) return () => undefined;
  const { content } = tag;
  tag.content = "width=device-width, initial-scale=1, minimum-scale=1";
  return () => void (tag.content = content);
}
