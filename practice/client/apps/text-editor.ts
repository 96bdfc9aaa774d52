import { type Data, asData, asText } from "../../shared/objects.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { closest, h, parseHTML } from "../core/dom.ts";
import { strict } from "../core/strict.ts";
import { Roll } from "../dice/roll.ts";
import { fromUuid } from "../documents/uuid.ts";

/** Gives `{}` for anything that is not JSON (types: client/applications/ux/text-editor). */
export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label]): Promise<HTMLElement> {
    const target = await fromUuid(uuid);
    const attributes = {
      class: `content-link${target ? "" : " broken"}`,
      href: "#",
      draggable: "true",
      "data-link": true,
    };
    return h(
      "a",
      { ...attributes, "data-uuid": uuid, "data-type": target?.documentName },
      label ?? target?.name ?? uuid,
    );
  },
};

const inlineRolls: Enricher = {
  pattern: /\[\[(.*?)]{2,3}/g,
  async enricher([, formula = ""]): Promise<HTMLElement | null> {
    try {
      const { total } = await new Roll(formula).evaluate({ allowInteractive: false });
      return h("span", { class: "inline-roll inline-result" }, String(total));
    } catch {
      return null;
    }
  },
};

/** Enrichers read text nodes, so escaping a bracket as an entity does not hide it from them. */
async function enrichWith(root: Node, config: Enricher, options: object): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      const wrapper = config.id && config.onRender && document.createElement("enriched-content");
      if (wrapper) wrapper.setAttribute("enricher", config.id ?? "");
      if (wrapper) wrapper.append(element);
      found.replaceWith(wrapper || element);
    }
  }
}

export async function enrichHTML(
  html: unknown,
  options: { secrets?: boolean; documents?: boolean; rolls?: boolean; custom?: boolean } = {},
): Promise<string> {
  const { secrets = false, documents = true, rolls = true, custom = true } = options;
  const template = parseHTML(asText(html));
  for (const secret of template.content.querySelectorAll("section.secret")) {
    if (!secrets && !secret.classList.contains("revealed")) secret.remove();
    else secret.outerHTML = `<secret-block>${secret.outerHTML}</secret-block>`;
  }
  const enrichers = [
    documents ? contentLinks : [],
    rolls ? inlineRolls : [],
    custom ? CONFIG.TextEditor.enrichers : [],
  ];
  for (const enricher of enrichers.flat()) await enrichWith(template.content, enricher, options);
  return template.innerHTML;
}

const implementation = strict("TextEditor", { enrichHTML, getDragEventData });
export const TextEditor = strict("TextEditor", { implementation, enrichHTML, getDragEventData });

export function startEnrichedContent(): void {
  class EnrichedContent extends HTMLElement {
    connectedCallback(): void {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
    }
  }
  customElements.define("enriched-content", EnrichedContent);

  document.addEventListener("click", (event) => {
    const link = closest(event, "a[data-link]");
    if (!link) return;
    event.preventDefault();
    void fromUuid(link.dataset.uuid).then((target) =>
      (target?.documentName === "JournalEntryPage" ? target.parent : target)?.sheet?.render({
        force: true,
        pageId: target?.id,
      }),
    );
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
