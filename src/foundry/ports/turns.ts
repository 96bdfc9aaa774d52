import type { TurnStore } from "../../client/ports.ts";
import { SYSTEM } from "../../client/system.ts";

export const TURN_STORE: TurnStore = {
  read: (user) => game.users.get(user)?.getFlag(SYSTEM, "turns"),
  async write(change) {
    await game.user.setFlag(SYSTEM, "turns", change);
  },
  onChange: (listener) => void Hooks.on("updateUser", () => listener()),
};
