import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../../shared/allowed-html.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | boolean | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings are always text; `onclick` and the like become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Object));
  return element;
}

export function withHTML<T extends Element>(element: T, html: string): T {
  element.innerHTML = html;
  return element;
}

/** Parses without loading or running anything. */
export const parseHTML = (html: string): HTMLTemplateElement => withHTML(h("template"), html);

/** Works in a detached window too, where `instanceof` does not. */
export const closest = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;

export function cleanHTML(html: string): string {
  const template = parseHTML(html);
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    const allowed = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[element.localName] ?? [])];
    for (const { name, value } of [...element.attributes]) {
      const script = name === "href" && URL.parse(value, location.href)?.protocol === "javascript:";
      if (script || !allowed.includes(name.replace(/-.+/, "-*"))) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

const ICONS = {
  close: "M4 4l8 8M12 4l-8 8",
  detach: "M9 3h4v4M13 3 7.500 8.500M11 10v3H3V5h3",
  trash: "M3 4.500h10M6 4.500V3h4v1.500M4.500 4.500 5 13h6l.500-8.500",
  more: "M3 8h.500M7.750 8h.500M12.500 8h.500",
  panel: "M2.500 3h11v10h-11zM10 3v10",
  chat: "M2.500 3h11v8H7l-3 2.500V11H2.500z",
  actors: "M8 2.500a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5M3 13.500c0-5 10-5 10 0",
  items: "M2.500 5.500h11V13h-11zM6 5.500V3h4v2.500",
  journal: "M8 4C6 3 4 3 2.500 3v9c1.500 0 3.500 0 5.500 1 2-1 4-1 5.500-1V3C12 3 10 3 8 4v9",
  compendium: "M3 3v10M6.500 3v10M9.500 3.500l3.500 9.500",
};

export function iconButton(icon: keyof typeof ICONS, label: string, attributes: Attributes): HTMLButtonElement {
  const button = h("button", { type: "button", class: "pt-icon", "aria-label": label, title: label, ...attributes });
  return withHTML(button, `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`);
}

/** Takes the room of one of core's buttons whose work the practice table does not do. */
export const blankControl = (): HTMLElement => h("span", { class: "ui-control" });

export const button = (label: string, onclick: () => unknown): HTMLButtonElement =>
  h("button", { type: "button", class: "pt-button", onclick }, label);

export function select(
  label: string,
  choices: [string, string][],
  current: string,
  choose: (value: string) => unknown,
): HTMLSelectElement {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === current }, text));
  const element: HTMLSelectElement = h(
    "select",
    { class: "pt-select", "aria-label": label, onchange: () => choose(element.value) },
    ...options,
  );
  return element;
}

/** Core reads with a FileReader (types: client/utils/helpers), which also decodes by a byte order mark. */
export function readTextFromFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error("The file could not be read."));
    reader.readAsText(file);
  });
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 10_000);
}
