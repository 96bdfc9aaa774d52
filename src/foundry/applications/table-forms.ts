// The two applications that can hold the table's screen. Each is an empty holder, which `TableWindow` fills.
import type { Clearance } from "./furniture.ts";

export const TABLE_WINDOW = "orbit-table-window";
export const FULL_STAGE = "orbit-table-stage";

export class TableForm extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["ot-window"] };

  onClosed: (() => void) | undefined;

  get content(): HTMLElement {
    return this.element.querySelector(":scope > .window-content") ?? this.element;
  }

  protected override _renderHTML(): Promise<void> {
    return Promise.resolve();
  }

  protected override _replaceHTML(): void {
    // The screen is put in once the element is in the page.
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.onClosed?.();
  }
}

export function framedForm(): TableForm {
  return new TableForm({
    id: TABLE_WINDOW,
    window: { title: "ORBIT.table.title", resizable: true },
    // A tablet held upright has room for more of the stage.
    position: { width: 980, height: Math.min(900, Math.max(700, innerHeight - 200)) },
  });
}

export class FullForm extends TableForm {
  constructor(id = FULL_STAGE) {
    super({ id, classes: ["ot-full"], window: { frame: false, positioned: false } });
  }

  keepClear(clearance: Clearance): void {
    for (const [edge, pixels] of Object.entries(clearance))
      this.element.style.setProperty(`--ot-clear-${edge}`, `${Math.ceil(pixels)}px`);
  }

  /** It goes first in the page, so that whatever core draws at the same depth lies over it. */
  protected override _insertElement(element: HTMLElement): void {
    document.body.prepend(element);
  }
}
