import { type Data, escapeHTML } from "../../shared/objects.ts";
import { cleanHTML, h, withHTML } from "./dom.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
}

interface Notification {
  id: number;
  remove(): void;
}

export const notificationArea = h("div", { id: "notifications", role: "status" });
/** Every notification so far, as the user read it. */
export const notified: { type: string; text: string }[] = [];

/** A message is HTML: cleaned, but not escaped (types: client/applications/ui/notifications). */
function notify(message: string | Error, type = "info", options: Options = {}): Notification {
  const { localize = false, format, escape = true, clean = true, permanent = false } = options;
  let html = message instanceof Error ? message.message : message;
  if (format) {
    const values = Object.entries(format).map(([key, value]): [string, unknown] => [
      key,
      escape ? escapeHTML(value) : value,
    ]);
    html = i18n.format(html, Object.fromEntries(values));
  } else if (localize) html = i18n.localize(html);
  if (clean && !(format ? escape : localize)) html = cleanHTML(html);

  const remove = (): void => {
    element.remove();
  };
  const element = withHTML(
    h("div", { class: `notification ${type}${permanent ? " permanent" : ""}`, onclick: remove }),
    html,
  );
  notificationArea.append(element);
  if (!permanent) setTimeout(remove, 5000);
  if (type === "error") console.error(`Error notification: ${element.textContent}`);
  return { id: notified.push({ type, text: element.textContent }), remove };
}

const shortcut =
  (type: string) =>
  (message: string | Error, options?: Options): Notification =>
    notify(message, type, options);

export const notifications = strict("ui.notifications", {
  notify,
  info: shortcut("info"),
  warn: shortcut("warning"),
  error: shortcut("error"),
  success: shortcut("success"),
  remove(notification: Notification): void {
    notification.remove();
  },
});
