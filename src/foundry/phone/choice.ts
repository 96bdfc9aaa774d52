// Every browser runs this file, since the canvas must be turned off or given back before core builds it.
import { SYSTEM } from "../../client/system.ts";
import { reporting } from "../../report.ts";

/** The name of the switch in the address, whose value is a `Layout`. */
export const SWITCH = "orbit";
const LAYOUTS = ["phone", "desktop"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** The screen is measured, and not the window, which a keyboard or a turn of the phone would change. */
export function isSmallTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < 768;
}

function layoutInAddress(): Layout | undefined {
  const named = new URLSearchParams(location.search).get(SWITCH);
  return LAYOUTS.find((layout) => layout === named);
}

export function wantsPhone(): boolean {
  const chosen = layoutInAddress() ?? game.settings.get(SYSTEM, "layout");
  return chosen ? chosen === "phone" : isSmallTouchScreen();
}

/** A browser's settings are stored at once, so nothing need wait for them. */
const unawaited = (stored: Promise<unknown>): void => void stored.catch(reporting("A setting could not be stored"));

export const hasCanvasSetting = (): boolean => game.settings.settings.has("core.noCanvas");

/** Turns the canvas on again if we turned it off. A player's own choice of no canvas is left alone. */
export function giveCanvasBack(): void {
  if (!game.settings.get(SYSTEM, "tookCanvas") || !hasCanvasSetting()) return;
  unawaited(game.settings.set("core", "noCanvas", false));
  unawaited(game.settings.set(SYSTEM, "tookCanvas", false));
}

/** Runs in `setup`, when core has registered `noCanvas` and has yet to read it. */
export function prepareLayout(): void {
  const named = layoutInAddress();
  if (named) unawaited(game.settings.set(SYSTEM, "layout", named));
  // A discarded tab had no chance to do this.
  giveCanvasBack();
  if (!wantsPhone() || game.settings.get(SYSTEM, "phoneCanvas") !== "off") return;
  if (!hasCanvasSetting() || game.settings.get("core", "noCanvas")) return;
  unawaited(game.settings.set(SYSTEM, "tookCanvas", true));
  unawaited(game.settings.set("core", "noCanvas", true));
  // Every world on this server shares the setting, and one with another system could not give it back.
  addEventListener("pagehide", giveCanvasBack);
}
