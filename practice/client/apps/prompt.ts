import { type Child, button, h } from "../core/dom.ts";
import { ApplicationV2 } from "./application.ts";

/** A window of the practice table's own, drawn from elements. */
export abstract class PlainWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["pt-window"], position: { width: 340 } };

  _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as Node);
  }

  override _canDetach(): boolean {
    return false;
  }
}

/** Shows a small form. Resolves to true when it is submitted, and false when it is closed. */
export function ask(title: string, confirm: string, fields: Child[], className = "pt-prompt"): Promise<boolean> {
  return new Promise((resolve) => {
    class Prompt extends PlainWindow {
      _renderHTML(): HTMLElement {
        const onsubmit = (event: Event): void => {
          event.preventDefault();
          resolve(true);
          void this.close();
        };
        const actions = h(
          "div",
          { class: "pt-actions" },
          button("Cancel", () => this.close()),
          h("button", { class: "pt-button pt-main" }, confirm),
        );
        return h("form", { class: "pt-stack", onsubmit }, ...fields, actions);
      }

      override _onRender(): void {
        this.element.querySelector<HTMLElement>("input, .pt-main")?.focus();
      }

      override _onClose(): void {
        resolve(false);
      }
    }
    void new Prompt({
      classes: [className],
      window: { title },
      position: { left: innerWidth / 2 - 320, top: 160 },
    }).render(true);
  });
}
