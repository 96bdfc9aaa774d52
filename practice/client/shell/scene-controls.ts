import type { Data } from "../../shared/objects.ts";
import { blankControl, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { world } from "../documents/world.ts";
import { canvas } from "./canvas.ts";

interface Tool {
  title: string;
  visible?: boolean;
  onChange?(event: Event, active: boolean): void;
}

export const sceneControls = h("div", {
  id: "scene-controls",
  class: "faded-ui",
  role: "group",
  "aria-label": "Tools",
});
export const sceneNavigation = h("nav", { id: "scene-navigation", class: "faded-ui", "aria-label": "Scenes" });

const blanks = (length: number): HTMLElement[] => Array.from({ length }, blankControl);
const menu = (id: string, items: HTMLElement[]): HTMLElement =>
  h("menu", { id }, ...items.map((item) => h("li", {}, item)));

/**
 * Draws a column of layers and a column of tools, of which only the system's work, and only on a map (types:
 * client/applications/ui/scene-controls). The navigation names the active Scene.
 */
export function drawSceneControls(): void {
  const controls: Record<string, Data & { tools: Record<string, Tool> }> = { tokens: { name: "tokens", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values(controls)
    .flatMap(({ tools }) => Object.values(tools))
    .filter(({ visible }) => visible !== false)
    .map((tool) =>
      iconButton("journal", i18n.localize(tool.title), {
        class: "pt-icon ui-control",
        onclick: (event: Event) => canvas.ready && tool.onChange?.(event, true),
      }),
    );
  sceneControls.replaceChildren(
    menu("scene-controls-layers", blanks(world.user.isGM ? 9 : 4)),
    menu("scene-controls-tools", [...blanks(3), ...tools]),
  );
  const active = world.Scene.filter((scene) => scene.active).map(({ id, name }) =>
    h("li", { class: "ui-control scene view active", "data-scene-id": id }, h("span", { class: "ellipsis" }, name)),
  );
  sceneNavigation.replaceChildren(h("menu", { id: "scene-navigation-active" }, ...active));
}
