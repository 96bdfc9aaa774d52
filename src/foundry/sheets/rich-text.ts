import { kept } from "../system.ts";

export interface RichText {
  attach: (element: HTMLElement) => () => void;
  refresh(): void;
}

/** Foundry's editor for one HTML field. It reads its value once, so it is rebuilt for outside changes, but never while in use. */
export function richText(
  document: Actor.Implementation | Item.Implementation,
  field: "notes" | "description",
  editable: () => boolean,
): RichText {
  const unsaved = kept<string>(sessionStorage, `${document.uuid}.${field}`);
  let parent: HTMLElement | undefined;
  let shown: string | undefined;

  async function draw(): Promise<void> {
    const value = String(foundry.utils.getProperty(document.system, field));
    const state = `${editable()} ${value}`;
    const inUse = unsaved.read() !== undefined || parent?.querySelector("[contenteditable=true]:focus");
    if (!parent || state === shown || (shown && inUse)) return;
    shown = state;
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
      secrets: document.isOwner,
      relativeTo: document,
    });
    if (shown !== state) return;
    if (!editable()) {
      parent.innerHTML = enriched;
      return;
    }
    const typed = unsaved.read();
    const editor = foundry.applications.elements.HTMLProseMirrorElement.create({
      name: `system.${field}`,
      value: typed ?? value,
      toggled: typed === undefined,
      enriched,
      documentUUID: document.uuid,
      collaborate: false,
      compact: true,
    });
    editor.addEventListener("input", ({ target }) => {
      if (target !== editor) unsaved.write(editor.value);
    });
    editor.addEventListener("change", () => {
      unsaved.write(undefined);
      const update = { system: { [field]: editor.value } };
      void (document instanceof Actor ? document.update(update) : document.update(update));
    });
    parent.replaceChildren(editor);
  }

  return {
    refresh: () => void draw(),
    attach(element) {
      parent = element;
      shown = undefined;
      void draw();
      return () => (shown = undefined);
    },
  };
}
