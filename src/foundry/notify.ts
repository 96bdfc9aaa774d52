import type { LogRefusal } from "../log/orders.ts";
import { t, type Line } from "../ui/words.ts";

let spoken: HTMLElement | undefined;

/** One live region for the page: a card can be on screen several times, and must be announced once. */
export function announce(text: string): void {
  if (!spoken) {
    spoken = document.body.appendChild(document.createElement("div"));
    spoken.className = "ot-spoken";
    spoken.role = "status";
  }
  spoken.textContent = text;
}

export function notifyText(level: "info" | "warn", text: string): void {
  // Notifications are HTML.
  ui.notifications[level](foundry.utils.escapeHTML(text), { console: false });
  announce(text);
}

export function notify(level: "info" | "warn", key: string, data?: Line["data"]): void {
  notifyText(level, t(key, data));
}

function refusalText({ code, details }: LogRefusal): string {
  const path = String(details?.field ?? "");
  const key = `field.${path.split(".").at(-1) ?? ""}`;
  return t(`refusal.${code}`, { ...details, field: game.i18n.has(`ORBIT.${key}`) ? t(key) : path || t("field.text") });
}

/** `late` is for a move whose fate was not known when it was made. */
export function explain(refusal: LogRefusal, late = false): void {
  if (refusal.code === "alreadyDone") return;
  const reason = refusalText(refusal);
  notifyText(refusal.code === "stale" && !late ? "info" : "warn", late ? t("status.didNotCount", { reason }) : reason);
}
