import { music, sounds } from "./core/audio.ts";
import { notified } from "./core/notifications.ts";
import { preferences } from "./core/page.ts";
import { socket } from "./core/socket.ts";
import { thrown } from "./dice/dice-so-nice.ts";
import { manualDice } from "./dice/manual.ts";
import { queuedFaces } from "./dice/terms.ts";
import { setTheme } from "./shell/theme.ts";

/** `window.practice`: what tests can set and read. Foundry has nothing like it, and the system never uses it. */
export const controls = {
  queuedFaces,
  thrown,
  sounds,
  music,
  notified,
  setTheme,
  /** Replies and broadcasts arrive in order, so by the echo this page has heard all that went before it. */
  async caughtUp(): Promise<void> {
    if (socket.connected) await socket.emitWithAck("echo", null);
  },
  setManualDice(on: boolean): void {
    manualDice.on = on;
  },
  setDice3d(on: boolean): void {
    preferences.set("dice3d", String(on));
  },
};
