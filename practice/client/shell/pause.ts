import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { request } from "../core/socket.ts";
import { world } from "../documents/world.ts";

export const pauseBanner = h("p", { id: "pause", role: "status", hidden: true }, "Game Paused");

export const pause = {
  get on(): boolean {
    return !pauseBanner.hidden;
  },
  set on(on: boolean) {
    pauseBanner.hidden = !on;
  },
};

/** Only a Gamemaster's reaches the others (types: client/game; foundryvtt#11806). */
export function togglePause(on: boolean, options: { broadcast?: boolean; userId?: string } = {}): boolean {
  pause.on = on;
  if (options.broadcast && world.user.isGM) void request("pause", on, () => undefined);
  Hooks.callAll("pauseGame", on, options);
  return on;
}

pauseBanner.addEventListener("click", () => world.user.isGM && togglePause(false, { broadcast: true }));
