import type { EditorView } from "prosemirror-view";
import { button, cleanHTML, h, withHTML } from "../core/dom.ts";
import { htmlOf, openEditor } from "./editor-view.ts";

interface Config {
  name?: string;
  value?: string;
  enriched?: string;
  toggled?: boolean;
  disabled?: boolean;
}

/**
 * Core's rich-text input (types: client/applications/elements/prosemirror-editor).
 * It reads `value` once, manages its own children, and on saving fires `save`, then `change` if the text differs
 * (foundryvtt#12061, #11577).
 */
export class HTMLProseMirrorElement extends HTMLElement {
  static tagName = "prose-mirror";
  static observedAttributes = ["disabled"];
  #value: string | undefined;
  #preview = "";
  #editor: EditorView | undefined;

  static create({ name = "", value = "", enriched = "", toggled = false, disabled = false }: Config): HTMLElement {
    const element = withHTML(document.createElement("prose-mirror"), toggled ? enriched : "");
    element.setAttribute("name", name);
    element.setAttribute("value", value);
    element.toggleAttribute("toggled", toggled);
    element.toggleAttribute("disabled", disabled);
    return element;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get open(): boolean {
    return this.#editor !== undefined;
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(value: boolean) {
    this.toggleAttribute("disabled", value);
  }

  get value(): string {
    return this.#editor ? htmlOf(this.#editor) : (this.#value ?? this.getAttribute("value") ?? "");
  }
  /** An open editor ignores it (foundryvtt#14197). */
  set value(value: string) {
    if (!this.#editor) this.#value = value;
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#preview = this.innerHTML;
    this.#draw(false);
  }

  /** An open editor saves when it leaves the page. */
  disconnectedCallback(): void {
    if (this.#editor) this.#save();
  }

  attributeChangedCallback(): void {
    if (this.#value !== undefined) this.#draw(false);
  }

  #save(): void {
    this.dispatchEvent(new Event("save", { bubbles: true }));
    const changed = this.value !== this.#value;
    this.#value = this.value;
    if (changed) this.#preview = this.#value;
    if (this.hasAttribute("toggled")) this.#draw(false);
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw(opened: boolean): void {
    const toggled = this.hasAttribute("toggled");
    const editing = !this.disabled && (opened || !toggled);
    const content = h("div", { class: "editor-content" });
    this.className = `${this.className.replace(/\b(editor|prosemirror|(in)?active)\b/g, "").trim()} editor prosemirror ${editing ? "active" : "inactive"}`;
    this.#editor?.destroy();
    this.#editor = undefined;
    if (!editing) {
      const edit = button("Edit text", () => {
        this.#draw(true);
        this.#editor?.focus();
      });
      edit.classList.add("toggle");
      this.replaceChildren(
        withHTML(content, toggled ? this.#preview : cleanHTML(this.value)),
        ...(this.disabled ? [] : [edit]),
      );
      return;
    }
    const label = this.dataset.label ?? this.getAttribute("aria-label") ?? "Rich text";
    Object.assign(content, { role: "textbox", ariaMultiLine: "true", ariaLabel: label });
    content.onkeydown = (event): void => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    };
    const menu = h("div", { class: "editor-menu" }, button("Save text", this.#save.bind(this)));
    this.replaceChildren(menu, content);
    this.#editor = openEditor(content, this.#value ?? "");
  }
}
