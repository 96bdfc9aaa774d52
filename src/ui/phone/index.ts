import type { Host } from "../../client/host.ts";
import type { TableServices } from "../../client/services.ts";
import { uiFor } from "../context.ts";
import { show, type Unmount } from "../mount.ts";
import { pageShown } from "../places.ts";
import Bars from "./Bars.svelte";
import styles from "./phone.css?inline";
import { turnToPlace, type Phone } from "./places.ts";

export function showBars(host: Host, parent: HTMLElement, services: TableServices, phone: Phone): Unmount {
  return show(host, Bars, parent, { services, phone });
}

/** The styles come with this code, so that no other screen loads them. Returns a function that takes them away. */
export function addPhoneStyles(page: Document): () => void {
  const sheet = page.head.appendChild(Object.assign(page.createElement("style"), { textContent: styles }));
  return () => sheet.remove();
}

export function turnToMe(host: Host): void {
  turnToPlace(uiFor(host).drafts, "me");
}

/** Leaves the sheet or the chat for the story. Any other page stays as it is. */
export function turnToStage(host: Host): void {
  const { drafts } = uiFor(host);
  drafts.set("tab", pageShown(drafts));
}
