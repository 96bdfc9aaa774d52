import type { Unmount } from "../../ui/mount.ts";

export const TABLE_WINDOW = "orbit-table-window";

type Draw = (parent: HTMLElement) => Unmount;

class TableWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: TABLE_WINDOW,
    classes: ["ot-window"],
    window: { title: "ORBIT.table.title", resizable: true },
    position: { width: 860, height: 640 },
  };

  #unmount: Unmount | undefined;

  protected override async _renderHTML(): Promise<Draw> {
    return (await import("../keeping/desk.ts")).drawTable;
  }

  protected override _replaceHTML(draw: Draw, content: HTMLElement): void {
    this.#unmount ??= draw(content);
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.#unmount?.();
    this.#unmount = undefined;
  }
}

let tableWindow: TableWindow | undefined;

export async function openTable(): Promise<void> {
  await (tableWindow ??= new TableWindow()).render({ force: true });
}

/** For the keyboard: opens the window and moves the focus there, or closes it. */
export async function toggleTable(): Promise<void> {
  if (tableWindow?.rendered) {
    await tableWindow.close();
    return;
  }
  await openTable();
  tableWindow?.element.querySelector<HTMLElement>(".ot-page")?.focus();
}
