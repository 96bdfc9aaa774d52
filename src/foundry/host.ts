import type { Host } from "../ui/host.ts";
import { postCard } from "./chat/post.ts";
import { notifyText } from "./notify.ts";
import { newId, storageKey } from "./system.ts";
import { bringInTokens, dropped, preparedTraits } from "./table/citing.ts";
import { openSheet } from "./table/reload.ts";
import { send } from "./table/submit.ts";
import { actFor, currentView, subscribe } from "./table/view.ts";

export const foundryHost: Host = {
  view: currentView,
  subscribe,
  send,
  actFor,
  newId,
  storageKey,
  preparedTraits,
  language: () => game.i18n.lang,
  // The types ask for strings; `format` prints numbers as well.
  translate: (key, data) => game.i18n.format(`ORBIT.${key}`, (data ?? {}) as Record<string, string>),
  warn: (text) => notifyText("warn", text),
  dropped: (event) => void dropped(event),
  bringInTokens: () => (canvas.ready ? bringInTokens : undefined),
  openSheet: (uuid) => void openSheet(uuid),
  postCard(live) {
    if (currentView().unposted.includes(live)) void postCard({ live });
  },
};
