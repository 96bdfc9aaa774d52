import { flushSync, mount, unmount, type Component } from "svelte";
import type { Host } from "../client/host.ts";
import { clickGuardFor } from "./click-guard.ts";
import { contextFor } from "./context.ts";
import { keepFocus } from "./focus.ts";

export type Unmount = () => void;

/** Foundry binds these keys to the map, where they would swallow keyboard play. */
const OUR_KEYS = /^(Tab|Enter| |Arrow\w+|Home|End)$/;

/** Draws a component in `parent`, with the guards that every screen needs. */
export function show<Props extends Record<string, unknown>>(
  host: Host,
  view: Component<Props>,
  parent: HTMLElement,
  props: Props,
): Unmount {
  const root = parent.appendChild(parent.ownerDocument.createElement("div"));
  const target = root.appendChild(parent.ownerDocument.createElement("div"));
  root.className = "ot ot-root";
  // A browser's translator swaps each text node for its own, and Svelte would go on updating the one that is gone.
  // `Translatable` lets it back in for the story.
  root.setAttribute("translate", "no");

  // By the second click of a double click, another button may be under the pointer.
  const ignoreRepeat = (event: MouseEvent | KeyboardEvent): void => {
    const repeated = "key" in event ? event.repeat && event.key === "Enter" : event.detail > 1;
    // A detached window has its own Element class, so `instanceof` cannot narrow this.
    if (!repeated || !(event.target as Element).closest("button:not([data-repeat], prose-mirror *)")) return;
    event.stopPropagation();
    event.preventDefault();
  };
  root.addEventListener("click", ignoreRepeat, true);
  root.addEventListener("keydown", ignoreRepeat, true);
  root.addEventListener("keydown", (event) => {
    if (OUR_KEYS.test(event.key)) event.stopPropagation();
  });

  // A finger that rests before it scrolls would start a drag. Everything that drags can also be tapped.
  let touched = false;
  root.addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"), true);
  root.addEventListener("dragstart", (event) => touched && event.preventDefault(), true);

  const stopKeepingFocus = keepFocus(root);
  const stopGuarding = clickGuardFor(host).watch(root);
  const mounted = mount(view, { target, props, context: contextFor(host) });
  flushSync();
  return () => {
    stopKeepingFocus();
    stopGuarding();
    void unmount(mounted);
    root.remove();
  };
}
