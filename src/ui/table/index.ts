import { show, type Unmount } from "../mount.ts";
import type { Desk } from "./desk.ts";
import TableWindow from "./TableWindow.svelte";

export function showTable(parent: HTMLElement, desk: Desk): Unmount {
  return show(TableWindow, parent, { desk });
}
