import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { notificationArea } from "../core/notifications.ts";
import { hasSwitch, preferences } from "../core/page.ts";
import { watchers } from "../documents/changes.ts";
import { board, drawScene } from "./canvas.ts";
import { drawChatForm } from "./chat-form.ts";
import { chatNotifications, chatScroll, startChatLog } from "./chat-log.ts";
import { directory, packDirectory } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { pauseBanner } from "./pause.ts";
import { players } from "./players.ts";
import { drawSceneControls, sceneControls, sceneNavigation } from "./scene-controls.ts";
import { panels, sidebar } from "./sidebar.ts";
import { startTooltips } from "./tooltip.ts";
import { topBar } from "./top-bar.ts";

/** Core's three regions, which lie over the map and let clicks through. docs/practice-table.md gives their sizes. */
function regions(): HTMLElement[] {
  const part = (id: string, ...children: HTMLElement[]): HTMLElement => h("div", { id }, ...children);
  return [
    part(
      "ui-left",
      part("ui-left-column-1", sceneControls, players.element),
      part("ui-left-column-2", sceneNavigation),
    ),
    part("ui-middle", part("ui-top"), part("ui-bottom", hotbar.element)),
    part("ui-right", part("ui-right-column-1", chatNotifications), sidebar.element),
  ];
}

export function drawStream(): void {
  document.body.append(h("main", { id: "chat", class: "pt-stream" }, chatScroll));
  startChatLog();
}

export function drawInterface(): void {
  document.body.style.setProperty("--pt-fade", preferences.get("fade") ?? "1");
  panels.chat.append(chatScroll);
  drawChatForm();
  panels.actors.append(directory("Actor", "actor"));
  panels.items.append(directory("Item", "item"));
  panels.journal.append(directory("JournalEntry", "journal"));
  Hooks.on("changeSidebarTab", () => {
    panels.compendium.replaceChildren(packDirectory());
  });
  // The bar stands where core docks its cameras. Without it, the page has exactly the room that it has in Foundry.
  if (!hasSwitch("bare")) document.body.append(topBar());
  document.body.append(h("main", { id: "interface" }, ...regions(), notificationArea), board, pauseBanner);

  watchers.add(({ kind }) => {
    if (kind === "User" || kind === "Macro") hotbar.render();
    if (kind === "User") void players.render();
    if (kind === "Scene") drawSceneControls();
    if (kind === "Scene" || kind === "Token") drawScene();
  });
  hotbar.render();
  void players.render();
  drawSceneControls();
  drawScene();
  startChatLog();
  startTooltips();
}
