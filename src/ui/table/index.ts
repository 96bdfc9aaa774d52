import type { Host } from "../../client/host.ts";
import { uiFor } from "../context.ts";
import { show, type Unmount } from "../mount.ts";
import { turnTo } from "../places.ts";
import type { TableServices } from "../../client/services.ts";
import TableWindow from "./TableWindow.svelte";

export function showTable(host: Host, parent: HTMLElement, services: TableServices, hasTopBar = true): Unmount {
  return show(host, TableWindow, parent, { services, hasTopBar });
}

export function turnToElement(host: Host, id: string): void {
  turnTo(uiFor(host).drafts, "world", id);
}
