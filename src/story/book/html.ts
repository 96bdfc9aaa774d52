import type { Block, Pictured } from "./book.ts";

export interface Look {
  language: string;
  /** Each is a CSS colour, for the light theme and for the dark. */
  colours: Record<"paper" | "ink" | "soft" | "accent", readonly [light: string, dark: string]>;
  /** Returns a picture as a data URL, so that the book needs no other file. */
  sourceOf: (subject: Pictured) => string;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const asCssString = (text: string): string =>
  text.replace(/["\\<\n\r\f]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `);

function styleOf({ colours }: Look): string {
  const [paper, ink, soft, accent] = [colours.paper, colours.ink, colours.soft, colours.accent].map(
    (colour) => `light-dark(${colour.join()})`,
  ) as [string, string, string, string]; // `map` forgets the length of the list.
  return `
:root { color-scheme: light dark }
body { max-width: 42rem; margin: 0 auto; padding: 3rem 1.25rem; color: ${ink}; background: ${paper}; font: 1.0625rem/1.55 Georgia, serif; overflow-wrap: anywhere }
h1, h2, h3, p, a, b, small { unicode-bidi: plaintext }
h1, h2, h3 { margin: 0; line-height: 1.15; font-weight: 600; break-after: avoid }
h1 { margin-bottom: 1.5rem; font-size: 3rem; text-wrap: balance }
h2 { margin: 3.5rem 0 1.25rem; padding-bottom: .4rem; border-bottom: 1px solid; color: ${accent}; font-size: 1rem; letter-spacing: .14em; text-transform: uppercase }
h3 { font-size: 1.75rem }
p { margin: .4rem 0; white-space: pre-line; orphans: 2; widows: 2 }
small { color: ${soft}; font: .75rem/1.4 system-ui, sans-serif }
.card { margin: .7rem 0; padding-left: .75rem; border-left: 2px solid ${accent} }
.speech { display: flex; gap: .6rem; margin: .6rem 0 }
.speech i { flex: none; width: 2rem; height: 2rem; border-radius: 50%; background: var(--face) center / cover; print-color-adjust: exact }
.speech p { margin: .15rem 0 }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1rem; margin-top: 1.5rem; font-size: .875rem }
a { color: ${accent} }
.aside { color: ${soft}; font: .8125rem/1.4 system-ui, sans-serif; break-after: avoid }
.lead { margin: .9rem 0; font-size: 1.1875rem; font-style: italic }
.scene { display: block; width: 100%; margin: 2.75rem 0 1rem; aspect-ratio: 3; object-fit: cover; border-radius: 6px; break-after: avoid }
.handout { display: block; max-width: 100%; max-height: 28rem; margin: .6rem auto; border-radius: 6px }
:not(.scene, h2) + h3 { margin-top: 2.75rem }
h2 + .scene { margin-top: 0 }
article { display: grid; grid-template-columns: 4.5rem 1fr; gap: 1rem; margin: 1rem 0; break-inside: avoid }
article img { width: 4.5rem; height: 4.5rem; object-fit: cover; border-radius: 50% }
article p { margin: .1rem 0 }
@page { margin: 2cm }
@media print { :root { color-scheme: light } body { padding: 0; background: none; font-size: 11pt } nav { display: none } h2:has(+ .scene) { margin-top: 0; break-before: page } }`;
}

/** `faces` numbers each speaker's picture, so that the file holds it once however often they speak. */
function htmlOf(block: Block, i: number, { sourceOf }: Look, faces: Map<string, number>): string {
  const paragraph = (style: string, text: string): string => text && `<p class="${style}">${escaped(text)}</p>`;
  const picture = (style: string, of: Pictured): string =>
    `<img class="${style}" alt="" src="${escaped(sourceOf(of))}">`;
  if (block.type === "picture") return picture("scene", block.of);
  if (block.type === "handout") return sourceOf(block.of) && picture("handout", block.of);
  if (block.type === "entry") {
    const words = `<b>${escaped(block.of.name)}</b>${paragraph("aside", block.aside)}${paragraph("line", block.text)}`;
    return `<article>${picture("face", block.of)}<div>${words}</div></article>`;
  }
  if (block.type === "told") {
    const { style, runs, remark, speaker } = block;
    const words = runs.map(({ text, emphasis: tag }) => (tag ? `<${tag}>${escaped(text)}</${tag}>` : escaped(text)));
    const told = `<p class="${style}">${words.join("")}${remark && ` <small>${escaped(remark)}</small>`}</p>`;
    if (!speaker) return told;
    const face = faces.get(sourceOf(speaker)) ?? faces.size;
    faces.set(sourceOf(speaker), face);
    return `<div class="speech"><i class="f${face}"></i>${told}</div>`;
  }
  const { type, text } = block;
  if (type === "lead")
    return text
      .split("\n")
      .map((each) => paragraph(type, each))
      .join("");
  if (type === "aside" || type === "line") return paragraph(type, text);
  const tag = { title: "h1", part: "h2", scene: "h3" }[type];
  return `<${tag} id="b${i}">${escaped(text)}</${tag}>`;
}

/** Returns the book as one HTML file that runs no script and loads nothing. */
export function bookAsHtml(blocks: readonly Block[], look: Look): string {
  const title = blocks.flatMap((block) => (block.type === "title" ? escaped(block.text) : [])).join("");
  const contents = blocks.map((block, i) =>
    block.type === "part" ? `<a href="#b${i}">${escaped(block.text)}</a>` : "",
  );
  const faces = new Map<string, number>();
  const body = blocks.map((block, i) => htmlOf(block, i, look, faces));
  const faceStyles = [...faces].map(([source, face]) => `\n.f${face} { --face: url("${asCssString(source)}") }`);
  const first = blocks.findIndex(({ type }) => type === "part");
  return [
    `<!doctype html><html lang="${escaped(look.language)}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">`,
    `<title>${title}</title><style>${styleOf(look)}${faceStyles.join("")}</style><main>`,
    ...(first < 0 ? body : body.toSpliced(first, 0, `<nav>${contents.join("")}</nav>`)).filter(Boolean),
    "</main></html>",
  ].join("\n");
}
