import { withoutSecrets } from "../html.ts";

const MARKS: Record<string, string> = { em: "*", i: "*", strong: "**", b: "**" };
const BLOCK = /^(p|div|section|blockquote|h\d|ul|ol|table|pre)$/;
const LINE = /^(br|li|tr)$/;

const isElement = (node: Node): node is HTMLElement => node.nodeType === node.ELEMENT_NODE;

function proseIn(node: Node): string {
  if (!isElement(node)) return node.nodeType === node.TEXT_NODE ? (node.textContent ?? "") : "";
  const { localName, dataset, classList } = node;
  if (localName === "script" || localName === "style") return "";
  const inner = [...node.childNodes].map(proseIn).join("");
  if (classList.contains("content-link") && dataset.uuid) return `@UUID[${dataset.uuid}]{${inner.trim()}}`;
  const mark = MARKS[localName];
  // A mark counts only where it touches a word, and does not reach across lines.
  if (mark) return inner.replace(/\S(.*\S)?/g, (words) => mark + words + mark);
  if (BLOCK.test(localName)) return `\n\n${inner}\n\n`;
  if (LINE.test(localName)) return `${inner.trim()}\n`;
  return localName === "td" || localName === "th" ? `${inner} ` : inner;
}

/** Returns a chat message as it would be typed into the story, with its emphasis, paragraphs and links, and no secrets. */
export function proseOf(html: string): string {
  return proseIn(new DOMParser().parseFromString(withoutSecrets(html), "text/html").body)
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
