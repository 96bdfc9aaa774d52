import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { notificationArea } from "../core/notifications.ts";
import { watchers } from "../documents/changes.ts";
import { drawScene, sceneControls } from "./canvas.ts";
import { chatForm } from "./chat-form.ts";
import { chatNotifications, chatScroll, startChatLog } from "./chat-log.ts";
import { directory, packDirectory } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { players } from "./players.ts";
import { panels, sidebar } from "./sidebar.ts";
import { startTooltips } from "./tooltip.ts";
import { topBar } from "./top-bar.ts";

export const stage = h("main", { id: "ui-stage" }, sceneControls, chatNotifications, hotbar.element, notificationArea);

export function drawInterface(): void {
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
