import type { Client } from "./client.ts";
import { isReady, SYSTEM } from "./system.ts";

export function registerSettings(client: Client): void {
  // Players cannot write world settings, so these two still tell of a table whose journal a player has deleted.
  const onChange = (): void => {
    if (isReady()) client.connection.connect();
  };
  game.settings.register(SYSTEM, "generation", { scope: "world", config: false, type: Number, default: 0, onChange });
  game.settings.register(SYSTEM, "campaign", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(SYSTEM, "chime", {
    name: "ORBIT.setting.chime",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}
