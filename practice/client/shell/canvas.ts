import type { Data } from "../../shared/objects.ts";
import { button, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { settings } from "../core/settings.ts";
import { strict } from "../core/strict.ts";
import type { Document } from "../documents/document.ts";
import type { Scene, TokenDocument } from "../documents/scene.ts";
import { world } from "../documents/world.ts";

interface Token {
  id: string;
  name: string;
  actor: Document | null;
  document: TokenDocument;
}

interface Tool {
  title: string;
  visible?: boolean;
  onChange?(event: Event, active: boolean): void;
}

const selected = new Set<string>();
const placeable = (document: TokenDocument): Token =>
  strict("Token", { id: document.id, name: document.name, actor: document.actor, document });

const tokenLayer = strict("canvas.tokens", {
  get controlled(): Token[] {
    return canvas.scene?.tokens.filter(({ id }) => selected.has(id)).map(placeable) ?? [];
  },
});

/** No map is drawn. Without a scene there may be no layers at all (types: client/canvas/board). */
export const canvas = strict("canvas", {
  get scene(): Scene | null {
    return settings.get("core", "noCanvas") ? null : (world.Scene.find(({ active }) => active) ?? null);
  },
  get ready(): boolean {
    return canvas.scene !== null;
  },
  get tokens(): typeof tokenLayer | undefined {
    return canvas.ready ? tokenLayer : undefined;
  },
});

export const sceneControls = h("div", { id: "scene-controls", role: "group", "aria-label": "Scene" });

function tokenButton(token: TokenDocument): HTMLElement {
  const element = button(token.name, () => {
    const controlled = !selected.delete(token.id);
    if (controlled) selected.add(token.id);
    element.ariaPressed = String(controlled);
    Hooks.callAll("controlToken", placeable(token), controlled);
  });
  element.ondblclick = (): unknown => token.actor?.sheet?.render({ force: true });
  element.dataset.tokenId = token.id;
  return Object.assign(element, { ariaPressed: String(selected.has(token.id)), disabled: !token.isOwner });
}

/** Lists the scene's tokens, to select, and the tools that the system adds (types: client/applications/ui/scene-controls). */
export function drawScene(): void {
  const { scene } = canvas;
  sceneControls.hidden = !scene;
  if (!scene) return;
  const controls: Record<string, Data & { tools: Record<string, Tool> }> = { tokens: { name: "tokens", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values(controls)
    .flatMap(({ tools }) => Object.values(tools))
    .filter(({ visible }) => visible !== false);
  const toolButtons = tools.map((tool) =>
    button(i18n.localize(tool.title), () => tool.onChange?.(new Event("click"), true)),
  );
  sceneControls.replaceChildren(h("b", {}, scene.name), ...scene.tokens.map(tokenButton), ...toolButtons);
}
