import { world } from "../documents/world.ts";
import { strict } from "./strict.ts";

interface Keybinding {
  editable?: { key: string; modifiers?: string[] }[];
  uneditable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?(context: object): unknown;
}

const actions = new Map<string, Keybinding>();
let started = false;

/** Types: client/helpers/interaction/client-keybindings. */
export const keybindings = strict("game.keybindings", {
  actions,
  get bindings(): Map<string, unknown[]> {
    return new Map(
      [...actions].map(([id, { editable = [], uneditable = [] }]) => [
        id,
        [...uneditable, ...editable].map((each) => ({ modifiers: [], ...each })),
      ]),
    );
  },
  register(namespace: string, action: string, binding: Keybinding): void {
    if (started) throw new Error("You cannot register a Keybinding after the init hook");
    actions.set(`${namespace}.${action}`, binding);
  },
});

/** Types: client/helpers/interaction/keyboard-manager, hasFocus. */
export function isTyping({ activeElement }: Document): boolean {
  return activeElement?.matches("input, select, textarea, [contenteditable=true], form button") ?? false;
}

export function listenForKeys(target: Document): void {
  started = true;
  target.addEventListener("keydown", (event) => {
    if (event.repeat || isTyping(target)) return;
    const held = Object.entries({ Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey });
    for (const binding of actions.values()) {
      const pressed = [...(binding.editable ?? []), ...(binding.uneditable ?? [])].some(
        ({ key, modifiers = [] }) =>
          key === event.code &&
          held.every(([name, down]) => down === modifiers.some((m) => m.toUpperCase() === name.toUpperCase())),
      );
      if (pressed && (!binding.restricted || world.user.isGM) && binding.onDown?.({ event, key: event.code })) {
        event.preventDefault();
        return;
      }
    }
  });
}
