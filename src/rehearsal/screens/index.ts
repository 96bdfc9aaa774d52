import { mount, unmount } from "svelte";
import type { Unmount } from "../../ui/mount.ts";
import { loadScript } from "../script.ts";
import App from "./App.svelte";
import type { Page } from "./page.ts";
import styles from "./rehearsal.css?inline";

/** Fills `parent` with the rehearsal. Its styles come with this code, so that a normal game never loads them. */
export async function showRehearsal(parent: HTMLElement, page: Page): Promise<Unmount> {
  const script = await loadScript(page.strings.language(), page.fetch);
  const sheet = parent.appendChild(Object.assign(document.createElement("style"), { textContent: styles }));
  const app = mount(App, { target: parent, props: { page, script } });
  return () => {
    void unmount(app);
    sheet.remove();
  };
}
