import { reporting } from "../report.ts";
import type { Client } from "../client/client.ts";
import { tableJournal } from "../client/journal/tables.ts";
import { lazy } from "../client/lazy.ts";
import { isReady } from "./system.ts";
import { SYSTEM } from "../client/system.ts";

export function registerSettings(client: Client): void {
  // Players cannot write world settings, so these two still tell of a table whose journal a player has deleted.
  const onChange = (): void => {
    if (!isReady()) return;
    client.connection.connect();
    // A module that copies settings between worlds brings another table's. The journal knows better.
    const campaign = tableJournal(client.ports.journals)?.flags.campaign;
    if (game.user.isActiveGM && campaign && campaign !== game.settings.get(SYSTEM, "campaign")) {
      lazy(import("../client/journal/setup.ts"))
        .then(({ recordTable }) => recordTable(client.ports))
        .catch(reporting("The table in play could not be noted in the settings"));
    }
  };
  game.settings.register(SYSTEM, "generation", { scope: "world", config: false, type: Number, default: 0, onChange });
  game.settings.register(SYSTEM, "campaign", { scope: "world", config: false, type: String, default: "", onChange });
  game.settings.register(SYSTEM, "frame", { scope: "client", config: false, type: String, default: "full" });
  game.settings.register(SYSTEM, "layout", { scope: "client", config: false, type: String, default: "" });
  game.settings.register(SYSTEM, "phoneCanvas", { scope: "client", config: false, type: String, default: "" });
  game.settings.register(SYSTEM, "tookCanvas", { scope: "client", config: false, type: Boolean, default: false });
  game.settings.register(SYSTEM, "openOnJoin", {
    name: "ORBIT.setting.openOnJoin",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM, "chime", {
    name: "ORBIT.setting.chime",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}
