import { SYSTEM } from "./system.ts";
import { connect } from "./table/connection.ts";
import { send } from "./table/submit.ts";
import { toggleTable } from "./table/window.ts";

export function registerSettings(): void {
  // Players cannot write world settings, so these two still tell of a table whose journal a player has deleted.
  const onChange = (): void => {
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- The types assume that `ready` has run.
    if (game.ready) connect();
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

export function registerKeybindings(): void {
  const bind = (action: string, editable: { key: string }[], act: () => Promise<unknown>): void => {
    game.keybindings.register(SYSTEM, action, {
      name: `ORBIT.table.${action}`,
      editable,
      onDown: () => Boolean(act()),
    });
  };
  bind("open", [{ key: "KeyO" }], toggleTable);
  bind("undo", [], () => send({ type: "undo" }));
}
