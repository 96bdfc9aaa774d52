import type { RichText } from "../../client/sheets/rich-text.ts";
import type { NotesEditor } from "../../client/sheets/types.ts";
import type { Owned } from "../documents/source.ts";
import { t } from "../strings.ts";
import { uuidFor } from "../system.ts";

export interface Editor {
  attach: NotesEditor;
  refresh(): void;
}

/** Draws Foundry's editor for one rich text. It reads its value once, so it is rebuilt for outside changes, unless it is open. */
export function proseMirror(text: RichText, document: Owned, editable: () => boolean): Editor {
  let parent: HTMLElement | undefined;
  let shown: string | undefined;
  let draws = 0;

  const isOpen = (): boolean => Boolean(parent?.querySelector("[contenteditable=true]"));

  async function save(): Promise<void> {
    if (editable() && !text.waits) await text.save();
    await draw();
  }

  function watch(editor: foundry.applications.elements.HTMLProseMirrorElement): void {
    // Opening the editor tidies the HTML. That must not count as an edit, or it could overwrite someone else's.
    let opened: string | undefined;
    const keep = (): void => {
      if ((text.unsent === undefined || text.waits) && editor.value === opened) return;
      text.type(editor.value);
      if (!text.waits) parent?.querySelector(":scope > .ot-waiting")?.remove();
      if (opened !== undefined) opened = editor.value;
    };
    // ProseMirror fires no `input` for a paste or a menu command, and no `change` when it closes unchanged.
    new MutationObserver(() => {
      opened = isOpen() ? (opened ?? editor.value) : undefined;
      if (opened === undefined) void save();
      // ProseMirror's own observer is younger, and has yet to read this edit.
      else queueMicrotask(keep);
    }).observe(editor, { subtree: true, childList: true, characterData: true });
    editor.addEventListener("save", keep);
    editor.addEventListener("focusout", ({ relatedTarget }) => {
      // A detached window has its own Node class, so `instanceof` cannot narrow this.
      if (editor.contains(relatedTarget as Node | null)) return;
      // The editor is still the active one if the player has only turned to another tab or program.
      if (!editor.contains(editor.ownerDocument.activeElement)) void save();
    });
    editor.addEventListener("change", ({ target }) => {
      // A secret block's `change` is for the sheet.
      if (target !== editor) return;
      // The editor's own preview of the saved text may not be enriched, so the text is drawn again.
      shown = undefined;
      keep();
      void save();
    });
  }

  /** Says that the text on show is not saved, as our own fields do. */
  function waitingRow(): HTMLElement {
    const make = (tag: string, properties: object): HTMLElement =>
      Object.assign(window.document.createElement(tag), properties);
    const row = make("div", { className: "ot-row ot-waiting" });
    const button = (label: string, act: () => unknown): HTMLElement => {
      const onclick = async (): Promise<void> => {
        // An editor that is open would otherwise keep the text that it has.
        parent?.replaceChildren();
        shown = undefined;
        await Promise.all([act(), draw()]);
        await draw();
      };
      return make("button", { type: "button", className: "ot-button", textContent: t(label), onclick });
    };
    const choices = [button("unsent.send", () => text.save()), button("unsent.discard", () => text.discard())];
    row.append(make("small", { textContent: t("unsent.waiting") }), ...choices);
    return row;
  }

  async function draw(): Promise<void> {
    const turn = ++draws;
    const value = (editable() ? text.unsent : undefined) ?? text.saved;
    if (value === undefined) return;
    const state = `${String(editable())} ${String(text.waits)} ${value}`;
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
      secrets: document.isOwner,
      relativeTo: document,
    });
    if (!parent || turn < draws || state === shown || (isOpen() && editable())) return;
    shown = state;
    text.startFrom(value);
    if (!editable()) {
      // A detached window may not know core's custom elements, so they are made in the main one.
      const holder = Object.assign(window.document.createElement("div"), { innerHTML: enriched });
      customElements.upgrade(holder);
      parent.replaceChildren(...holder.childNodes);
      return;
    }
    // Only V13 has `compact`.
    const config = {
      name: text.path,
      value,
      toggled: true,
      enriched,
      documentUUID: uuidFor(document),
      collaborate: false,
      compact: true,
    };
    const editor = foundry.applications.elements.HTMLProseMirrorElement.create(config);
    watch(editor);
    parent.replaceChildren(editor, ...(text.waits ? [waitingRow()] : []));
  }

  return {
    refresh: () => void draw(),
    attach(element) {
      parent = element;
      shown = undefined;
      void draw();
      return () => {
        parent = undefined;
        // The sheet may have switched to another character while the editor was open.
        void save();
      };
    },
  };
}
