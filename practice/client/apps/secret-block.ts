import { button, parseHTML } from "../core/dom.ts";

/** Its button only fires `change`: the sheet stores the result (V14 types: client/applications/elements/secret-block). */
export class HTMLSecretBlockElement extends HTMLElement {
  connectedCallback(): void {
    const secret = this.querySelector(".secret");
    if (!secret || secret.querySelector(":scope > button")) return;
    const label = secret.classList.contains("revealed") ? "Hide" : "Reveal";
    secret.prepend(button(label, () => this.dispatchEvent(new Event("change", { bubbles: true }))));
  }

  toggleRevealed(content: string): string {
    const template = parseHTML(content);
    template.content.getElementById(this.querySelector(".secret")?.id ?? "")?.classList.toggle("revealed");
    return template.innerHTML;
  }
}
