import { isItem } from "./characters.ts";
import { isReady, isV14, SYSTEM } from "./system.ts";
import { connect } from "./table/connection.ts";
import { send } from "./table/submit.ts";
import { toggleTable } from "./table/window.ts";

export function registerSettings(): void {
  // Players cannot write world settings, so these two still tell of a table whose journal a player has deleted.
  const onChange = (): void => {
    if (isReady()) connect();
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

/** V14's chat input sends HTML. */
function typedText(message: string): string {
  if (!isV14()) return message;
  return new DOMParser().parseFromString(message.replace(/<br|<\/p>/gi, " $&"), "text/html").body.textContent;
}

export function registerChatCommands(): void {
  Hooks.on("chatMessage", (_, message) => {
    const [, name, text = ""] = /^\/(orbit|fortune|flow|table)(?:\s+(.*))?$/is.exec(typedText(message).trim()) ?? [];
    if (name) void import("./chat/commands.ts").then(({ run }) => run(name.toLowerCase(), text));
    return !name;
  });
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (hotbar, data, slot) => {
    const uuid = "uuid" in data && "type" in data && data.type === "Item" ? data.uuid : undefined;
    if (typeof uuid !== "string" || hotbar.locked) return true;
    void Promise.all([fromUuid(uuid), import("./hotbar.ts")]).then(([item, { toHotbar }]) =>
      isItem(item) ? toHotbar(item, slot) : undefined,
    );
    return false;
  });
}
