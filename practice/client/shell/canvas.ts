import { CONFIG } from "../core/config.ts";
import { button, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { isV14 } from "../core/page.ts";
import { settings } from "../core/settings.ts";
import { strict } from "../core/strict.ts";
import type { Document } from "../documents/document.ts";
import type { Scene, TokenDocument } from "../documents/scene.ts";
import { world } from "../documents/world.ts";

/** A texture here only remembers its picture. Foundry's global is PIXI 7 (types: client/canvas/loader). */
class BaseTexture {
  readonly address: string;

  constructor(source: HTMLCanvasElement | string) {
    this.address = typeof source === "string" ? source : source.toDataURL();
  }
}

class Texture {
  constructor(readonly baseTexture: BaseTexture) {}
}

export const PIXI = strict("PIXI", { BaseTexture, Texture });

/** Shows whatever texture it is given (Local Token Overrides, scripts/local-overrides.js). */
class Mesh {
  readonly element = h("span", { class: "pt-token-face" });
  readonly destroyed = false;
  #texture: Texture | undefined;

  get texture(): Texture | undefined {
    return this.#texture;
  }

  set texture(texture: Texture | undefined) {
    this.#texture = texture;
    this.element.style.backgroundImage = `url(${JSON.stringify(texture?.baseTexture.address ?? "")})`;
  }
}

/** A picture, a bar and icons beside a name, drawn only when a flag says so (types: client/canvas/placeables/token). */
export class Token {
  readonly marks = h("span", { class: "pt-token-marks" });
  readonly #bar = this.marks.appendChild(h("meter", { hidden: true }));
  readonly #icons = this.marks.appendChild(h("span"));
  readonly renderFlags = strict("Token.renderFlags", {
    set: ({ refreshBars, redrawEffects }: Record<string, boolean>): void => {
      if (refreshBars) this.#drawBar();
      if (redrawEffects) this.#drawing = this.#drawing.then(() => this._drawEffects());
      queueMicrotask(() => Hooks.callAll("refreshToken", this));
    },
  });
  readonly mesh = new Mesh();
  texture: Texture | undefined;
  #drawing = Promise.resolve();

  constructor(readonly document: TokenDocument) {}

  get actor(): Document | null {
    return this.document.actor;
  }

  /** Gives the mesh the document's own image, when the token is new or that image has changed. */
  drawImage(): void {
    const { src } = this.document.texture;
    if (this.texture?.baseTexture.address === src) return;
    const isNew = !this.texture;
    this.mesh.texture = this.texture = new Texture(new BaseTexture(src));
    if (isNew) Hooks.callAll("drawToken", this);
  }

  #drawBar(): void {
    const bar = isV14 ? this.document.bar1 : this.document.getBarAttribute();
    const hidden = !bar || !this.document.displayBars;
    Object.assign(this.#bar, { hidden, max: bar?.max ?? 1, value: bar?.value ?? 0 });
  }

  _drawEffects(): Promise<void> {
    this.#icons.replaceChildren();
    return Promise.resolve();
  }

  _drawEffect(src: string): Promise<void> {
    this.#icons.append(h("img", { src, alt: "", width: "16", height: "16" }));
    return Promise.resolve();
  }
}

const selected = new Set<string>();
const drawn = new WeakMap<TokenDocument, Token>();

function placeable(document: TokenDocument): Token {
  const token = drawn.get(document) ?? new (Reflect.get(CONFIG.Token, "objectClass") as typeof Token)(document);
  drawn.set(document, token);
  return token;
}

const tokenLayer = strict("canvas.tokens", {
  get placeables(): Token[] {
    return canvas.scene?.tokens.map(placeable) ?? [];
  },
  get controlled(): Token[] {
    return canvas.scene?.tokens.filter(({ id }) => selected.has(id)).map(placeable) ?? [];
  },
});

let isOff = false;
const activeScene = (): Scene | undefined => world.Scene.find(({ active }) => active);

/** Core reads `noCanvas` once, after `setup`, and then says that the Scene is not drawn (bbutlerau/phonedry, scripts/boot.mjs). */
export function startCanvas(): void {
  isOff = settings.get("core", "noCanvas") === true;
  const scene = activeScene();
  if (isOff && scene) notifications.info("INFO.SceneViewCanvasDisabled", { format: { name: scene.name } });
}

/** No map is drawn. Without a scene there may be no layers at all (types: client/canvas/board). */
export const canvas = strict("canvas", {
  get scene(): Scene | null {
    return isOff ? null : (activeScene() ?? null);
  },
  get ready(): boolean {
    return canvas.scene !== null;
  },
  get tokens(): typeof tokenLayer | undefined {
    return canvas.ready ? tokenLayer : undefined;
  },
});

export const board = h("div", { id: "board", role: "region", "aria-label": "Map" });

function tokenButton(token: TokenDocument): HTMLElement {
  const element = button(token.name, () => {
    const controlled = !selected.delete(token.id);
    if (controlled) selected.add(token.id);
    element.ariaPressed = String(controlled);
    Hooks.callAll("controlToken", placeable(token), controlled);
  });
  element.ondblclick = (): unknown => token.actor?.sheet?.render({ force: true });
  element.dataset.tokenId = token.id;
  element.ariaLabel = token.name;
  element.prepend(placeable(token).mesh.element);
  element.append(placeable(token).marks);
  placeable(token).drawImage();
  placeable(token).renderFlags.set({ refreshBars: true, redrawEffects: true });
  return Object.assign(element, { ariaPressed: String(selected.has(token.id)), disabled: !token.isOwner });
}

let viewed: Scene | null = null;

/** Lists the scene's tokens, to select, in place of a map. A blank canvas calls no `canvasReady`. */
export function drawScene(): void {
  const { scene } = canvas;
  board.replaceChildren(...(scene?.tokens.map(tokenButton) ?? []));
  if (scene && scene !== viewed) Hooks.callAll("canvasReady", canvas);
  viewed = scene;
}
