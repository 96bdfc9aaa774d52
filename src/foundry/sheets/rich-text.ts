import * as v from "valibot";
import type { BrowserStore } from "../../log/browser-store.ts";
import { once, setFields, type Owned } from "./store.ts";

export interface RichText {
  attach: (element: HTMLElement) => () => void;
  refresh(): void;
}

/**
 * Foundry's editor for one HTML field. It reads its value once, so it is rebuilt for outside changes, but never while
 * it is open. What is typed stays in this tab until it is stored, which after a reload is when the sheet next opens.
 */
export function richText(store: BrowserStore, document: Owned, path: string, editable: () => boolean): RichText {
  const unsaved = store.item(`${document.uuid}.${path}`, v.string());
  let parent: HTMLElement | undefined;
  let shown: string | undefined;
  let draws = 0;

  const isOpen = (): boolean => Boolean(parent?.querySelector("[contenteditable=true]"));

  async function save(): Promise<void> {
    const typed = unsaved.read();
    if (typed !== undefined && editable()) {
      const saved = await once([document.uuid, path, typed], () => setFields(document, { [path]: typed }));
      if (saved && unsaved.read() === typed) unsaved.write(undefined);
    }
    await draw();
  }

  function watch(editor: foundry.applications.elements.HTMLProseMirrorElement): void {
    // Opening tidies the HTML. That is no edit, and must not overwrite someone else's.
    let opened: string | undefined;
    const keep = (): void => {
      if (editor.value !== opened || unsaved.read() !== undefined) unsaved.write(editor.value);
    };
    // ProseMirror fires no `input` for a paste or a menu command, and no `change` when it closes unchanged.
    new MutationObserver(() => {
      opened = isOpen() ? (opened ?? editor.value) : undefined;
      if (opened === undefined) void save();
      // ProseMirror's own observer is younger, and has yet to read this edit.
      else queueMicrotask(keep);
    }).observe(editor, { subtree: true, childList: true, characterData: true });
    editor.addEventListener("save", keep);
    editor.addEventListener("change", ({ target }) => {
      // A secret block's `change` is for the sheet.
      if (target !== editor) return;
      // Its own preview of what was saved need not be enriched.
      shown = undefined;
      keep();
      void save();
    });
  }

  async function draw(): Promise<void> {
    const turn = ++draws;
    const value = (editable() ? unsaved.read() : undefined) ?? String(foundry.utils.getProperty(document, path));
    const state = `${String(editable())} ${value}`;
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
      secrets: document.isOwner,
      relativeTo: document,
    });
    if (!parent || turn < draws || state === shown || (isOpen() && editable())) return;
    shown = state;
    if (!editable()) {
      parent.innerHTML = enriched;
      return;
    }
    const editor = foundry.applications.elements.HTMLProseMirrorElement.create({
      name: path,
      value,
      toggled: true,
      enriched,
      documentUUID: document.uuid,
      collaborate: false,
      compact: true,
    });
    watch(editor);
    parent.replaceChildren(editor);
  }

  return {
    refresh: () => void draw(),
    attach(element) {
      parent = element;
      shown = undefined;
      void draw();
      return () => (parent = undefined);
    },
  };
}
