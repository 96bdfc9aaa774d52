import { type Data, getProperty } from "../../shared/objects.ts";
import { h, withHTML } from "../core/dom.ts";
import type { Document } from "../documents/document.ts";
import type { Application } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { sheetClassOf } from "./sheet-config.ts";
import { enrichHTML } from "./text-editor.ts";

/** Draws nothing unless it is extended (V14 types: client/applications/sheets/journal). */
export class JournalEntryPageHandlebarsSheet extends DocumentSheetV2 {
  _renderHTML(): Promise<string> {
    return Promise.resolve("");
  }

  _replaceHTML(html: unknown, content: HTMLElement): void {
    withHTML(content, String(html));
  }
}

export class TextPageSheet extends JournalEntryPageHandlebarsSheet {
  override _renderHTML(): Promise<string> {
    return enrichHTML(getProperty(this.document, "text.content"), { secrets: this.document.isOwner });
  }
}

/** A page being read is a frameless sheet of its own. One with no sheet stops its journal (foundryvtt#11546, #11785). */
function viewOf(page: Document): Application {
  const Sheet = sheetClassOf(page);
  if (!Sheet) throw new Error(`No sheet is registered for journal pages of type "${page.type}".`);
  const view = { id: "{id}-view", tag: "div", classes: ["journal-page-content"], window: { frame: false } };
  return new Sheet({ document: page, ...view });
}

/** Shows a journal's text, one page at a time. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "pt-window"],
    window: { resizable: true },
    position: { width: 720, height: 620 },
  };
  #pageId: unknown;
  #view: Application | undefined;

  override get title(): string {
    return this.document.name;
  }

  async _renderHTML(_context: Data, { pageId }: Data): Promise<HTMLElement[]> {
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.document.children?.contents.sort((a, b) => a.sort - b.sort) ?? [];
    const current = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const link = (page: Document): HTMLElement =>
      h(
        "button",
        { type: "button", "aria-current": page === current && "page", onclick: () => this.render({ pageId: page.id }) },
        page.name,
      );
    const view = pages.map(viewOf).find(({ options }) => options.document === current);
    await this.#view?.close();
    this.#view = await view?.render({ force: true });
    const text = this.#view?.element;
    return [
      h("nav", { "aria-label": `Pages of ${this.title}` }, ...pages.map(link)),
      h("article", { class: "journal-entry-page", tabindex: "0" }, h("h1", {}, current?.name ?? "No pages"), text),
    ];
  }

  _replaceHTML(result: unknown, content: HTMLElement): void {
    const hadFocus = content.contains(content.ownerDocument.activeElement);
    content.replaceChildren(...(result as Node[]));
    if (hadFocus) content.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  override _onClose(): void {
    super._onClose();
    void this.#view?.close();
  }

  override _toggleDisabled(): void {
    // Reading needs no ownership.
  }
}
