export function blocksOf(html: unknown): string[] {
  const { body } = new DOMParser().parseFromString(`<body>${String(html)}`, "text/html");
  const textOf = (node: Node): string => foundry.utils.escapeHTML(node.textContent ?? "");
  return [...body.childNodes].map((node) => (node instanceof Element ? node.outerHTML : textOf(node)));
}

export function plainText(html: string): string {
  const lines = html.replace(/<(br|\/(p|li|h\d|td|th))\b[^>]*>/g, "$&\n");
  return new DOMParser().parseFromString(lines, "text/html").body.textContent.trim();
}
