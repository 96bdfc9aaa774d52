import { type Data, getProperty } from "../../shared/objects.ts";
import { h, withHTML } from "../core/dom.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { enrichHTML } from "./text-editor.ts";

/** Shows a journal's text, one page at a time. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "pt-window"],
    window: { resizable: true },
    position: { width: 720, height: 620 },
  };
  #pageId: unknown;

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
    const html = await enrichHTML(getProperty(current, "text.content"), { secrets: this.document.isOwner });
    const text = withHTML(h("div", { class: "journal-page-content" }), html);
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

  override _toggleDisabled(): void {
    // Reading needs no ownership.
  }
}
