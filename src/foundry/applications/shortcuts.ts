import { lazy } from "../../client/lazy.ts";
import { SYSTEM } from "../../client/system.ts";
import { reporting } from "../../report.ts";
import type { JumpTarget } from "../../ui/table/jump.ts";
import type { FoundryClient } from "../client.ts";

export function registerSceneControl(client: FoundryClient): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    const tools = tokens?.tools;
    if (!tools) return;
    tools[SYSTEM] = {
      name: SYSTEM,
      title: "ORBIT.table.open",
      icon: "fa-solid fa-book-open",
      order: Object.keys(tools).length,
      button: true,
      onChange: () => void client.tableWindow.open(),
    };
  });
}

type Binding = foundry.helpers.interaction.ClientKeybindings.KeybindingActionBinding;

/** A screen reader keeps plain letters for itself, and passes on those with Alt. */
const JUMPS = [
  { action: "toWriting", key: "KeyJ", target: "writing" },
  { action: "toAction", key: "KeyK", target: "action" },
] as const;

async function jump({ host, tableWindow }: FoundryClient, target: JumpTarget): Promise<void> {
  const [{ jumpTo }] = await Promise.all([lazy(import("../../ui/table/jump.ts")), tableWindow.open()]);
  if (tableWindow.screen) await jumpTo(host, tableWindow.screen, target);
}

/** Says whether the player has bound this press to the action. A press that would type a letter never counts. */
function isChordFor(action: string, { code, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const held = Object.entries({ ALT: altKey, CONTROL: ctrlKey || metaKey, SHIFT: shiftKey });
  const isHeld = (modifiers: readonly string[]): boolean =>
    held.every(([name, isDown]) => isDown === modifiers.some((each) => each.toUpperCase() === name));
  const bindings = game.keybindings.bindings?.get(`${SYSTEM}.${action}`) ?? [];
  return (altKey || ctrlKey || metaKey) && bindings.some(({ key, modifiers }) => key === code && isHeld(modifiers));
}

export function registerKeybindings(client: FoundryClient): void {
  const bind = (action: string, editable: Binding[], act: () => Promise<unknown>): void => {
    game.keybindings.register(SYSTEM, action, {
      name: `ORBIT.table.${action}`,
      editable,
      onDown: () => Boolean(act()),
    });
  };
  bind("open", [{ key: "KeyO" }], () => client.tableWindow.toggle());
  bind("undo", [], () => client.send({ type: "undo" }));
  bind("pause", [], () => client.send({ type: "pause" }));
  for (const { action, key, target } of JUMPS) {
    const act = (): Promise<unknown> => jump(client, target).catch(reporting("The keyboard could not be moved"));
    bind(action, [{ key, modifiers: ["ALT"] }], act);
    // Core's bindings pause in a field, which is where a player most often is.
    const inField = (event: KeyboardEvent): void => {
      if (!isChordFor(action, event) || !document.activeElement?.closest(".ot, #chat-message")) return;
      event.preventDefault();
      event.stopPropagation();
      void act();
    };
    document.addEventListener("keydown", inField, true);
  }
}
