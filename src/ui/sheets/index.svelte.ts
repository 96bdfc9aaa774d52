import { flushSync, type Component } from "svelte";
import { show, type Unmount } from "../mount.ts";
import ActorSheet from "./ActorSheet.svelte";
import ItemSheet from "./ItemSheet.svelte";
import type { ActorActions, ActorView, ItemActions, ItemView } from "./sheet.ts";

export interface ShownSheet {
  update(): void;
  close: Unmount;
}

/** A row that moves or goes takes the focus with it. It returns to the same control, or the nearest one left. */
function keepingFocus(parent: HTMLElement, change: () => void): void {
  const path: HTMLElement[] = [];
  for (let at = parent.querySelector<HTMLElement>(":focus"); at; at = at.parentElement) path.push(at);
  flushSync(change);
  if (parent.querySelector(":focus")) return;
  const left = path.filter((element) => element.isConnected);
  const near =
    left[0] === path[0]
      ? left[0]
      : left.map((each) => each.querySelector<HTMLElement>("button, textarea")).find(Boolean);
  near?.focus({ preventScroll: true });
}

/** Later views change the props of the mounted sheet, so a redraw never replaces what is being typed in. */
function showSheet<View, Actions>(
  sheet: Component<{ view: View; actions: Actions }>,
): (parent: HTMLElement, read: () => View, actions: Actions) => ShownSheet {
  return (parent, read, actions) => {
    let view = $state.raw(read());
    const close = show(sheet, parent, {
      get view() {
        return view;
      },
      actions,
    });
    return { update: () => keepingFocus(parent, () => (view = read())), close };
  };
}

export const showActor = showSheet<ActorView, ActorActions>(ActorSheet);
export const showItem = showSheet<ItemView, ItemActions>(ItemSheet);
