import type { Block, Run } from "./book.ts";

const SPECIAL = /[\\`*_[\]<>|~#&$@]|:(?=\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi;

/** Escapes what a player typed, so that nothing in it can become markup, a link or a new block. */
const asText = (text: string): string => text.replace(/\s+/g, " ").trim().replace(SPECIAL, "\\$&");

const paragraphs = (text: string): string[] => text.split("\n").map(asText).filter(Boolean);

const STARS = { em: "*", strong: "**" };

/** Emphasis never runs across paragraphs, so each can be split off afterwards. */
function emphasised(runs: readonly Run[]): string[] {
  const marked = runs.map(({ text, emphasis }) => {
    const stars = emphasis ? STARS[emphasis] : "";
    const escaped = text.split(/\s*\n\s*/).map((each) => each.replace(/\s+/g, " ").replace(SPECIAL, "\\$&"));
    return stars + escaped.join("\n") + stars;
  });
  return marked.join("").split("\n").filter(Boolean);
}

const MARKS = { title: "# ", part: "## ", scene: "### ", lead: "> ", aside: "", line: "", card: "" };

function markdownOf(block: Block): string[] {
  if (block.type === "picture" || block.type === "handout") return [];
  if (block.type === "entry") return [`### ${asText(block.of.name)}`, asText(block.aside), ...paragraphs(block.text)];
  if (block.type === "told") {
    const runs = block.remark ? [...block.runs, { text: ` (${block.remark})` }] : block.runs;
    return emphasised(runs).map((text) => MARKS[block.style] + text);
  }
  const texts = block.type === "lead" ? paragraphs(block.text) : [asText(block.text)];
  return texts.flatMap((text) => (text ? MARKS[block.type] + text : []));
}

export function bookAsMarkdown(blocks: readonly Block[]): string {
  return `${blocks.flatMap(markdownOf).filter(Boolean).join("\n\n")}\n`;
}
