import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { notificationArea } from "../core/notifications.ts";
import { preferences } from "../core/page.ts";
import { watchers } from "../documents/changes.ts";
import { drawScene, sceneControls } from "./canvas.ts";
import { chatForm } from "./chat-form.ts";
import { chatNotifications, chatScroll, startChatLog } from "./chat-log.ts";
import { directory, packDirectory } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { pauseBanner } from "./pause.ts";
import { players } from "./players.ts";
import { panels, sidebar } from "./sidebar.ts";
import { startTooltips } from "./tooltip.ts";
import { topBar } from "./top-bar.ts";

export const stage = h(
  "main",
  { id: "ui-stage" },
  sceneControls,
  pauseBanner,
  chatNotifications,
  hotbar.element,
  notificationArea,
);

export function drawStream(): void {
  document.body.append(h("main", { id: "chat", class: "pt-stream" }, chatScroll));
  startChatLog();
}

export function drawInterface(): void {
  document.body.style.setProperty("--pt-fade", preferences.get("fade") ?? "1");
  panels.chat.append(chatScroll, chatForm());
  panels.actors.append(directory("Actor", "actor"));
  panels.items.append(directory("Item", "item"));
  panels.journal.append(directory("JournalEntry", "journal"));
  Hooks.on("changeSidebarTab", () => {
    panels.compendium.replaceChildren(packDirectory());
  });
  document.body.append(h("div", { id: "interface" }, topBar(), stage, players.element, sidebar.element));

  watchers.add(({ kind }) => {
    if (kind === "User" || kind === "Macro") hotbar.render();
    if (kind === "User") void players.render();
    if (kind === "Scene" || kind === "Token") drawScene();
  });
  hotbar.render();
  void players.render();
  drawScene();
  startChatLog();
  startTooltips();
}
