import { noticesOn } from "../client/notices.ts";
import type { NoticeBoard } from "../client/ports.ts";
import { translatorFor } from "../client/translator.ts";
import { announce } from "../ui/announcer.ts";
import { STRINGS } from "./strings.ts";

/** No source says whether core's notifications are read out, and a module may see to it. Either way each is heard once. */
const LIVE = '[aria-live]:not([aria-live="off"]), [role="status"], [role="alert"], [role="log"]';

export const NOTICE_BOARD: NoticeBoard = {
  announce: (text) => announce(document.body, text),
  show(level, text) {
    // Notifications are HTML.
    const shown = ui.notifications[level](foundry.utils.escapeHTML(text), { console: false });
    if (!document.querySelector("#notifications")?.matches(LIVE)) announce(document.body, text);
    return () => ui.notifications.remove(shown);
  },
};

/** These are the client's notices, for code that has no client at hand. */
export const { notify, explain, notifyFailure } = noticesOn(NOTICE_BOARD, translatorFor(STRINGS));
