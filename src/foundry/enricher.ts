import { TRAIT_LINK } from "../text/links.ts";
import type { Client } from "./client.ts";
import { lazy } from "./lazy.ts";

const load = (): Promise<typeof import("./trait-link.ts")> => lazy(import("./trait-link.ts"));

/** `@Trait[Sheer Cliff 3]` or `@Trait[Milady: Something to Hide 2]{label}` in any rich text. */
export function registerEnricher(client: Client): void {
  // `onRender` needs the `id`, which the V13 types leave out.
  const config: (typeof CONFIG.TextEditor.enrichers)[number] & { id: string } = {
    id: "orbit-table-trait",
    pattern: new RegExp(TRAIT_LINK),
    enricher: async ([, text = "", label]) => (await load()).drawLink(text, label),
    onRender(element) {
      const link = element.querySelector<HTMLElement>(".ot-trait-link");
      if (!link) return;
      // Assigned rather than added: this runs each time that the element enters a page.
      link.onclick = () => void load().then(({ citeWritten }) => citeWritten(client, link.dataset.traits ?? ""));
      link.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        // Core would take the space bar for its pause.
        event.stopPropagation();
        event.preventDefault();
        link.click();
      };
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
