import { say, t } from "../words.ts";
import type { SessionStory } from "./desk.ts";

/** What players typed stays text: nothing in it can become markup, a link or a new block. */
export function asText(text: string): string {
  return text
    .replace(/\s*[\r\n]\s*/g, " ")
    .replace(/[\\`*_[\]<>|~#&$]/g, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2")
    .replace(/^[-+=]/, "\\$&");
}

export function recapAsMarkdown(number: number, { recap, pools }: SessionStory, withPoints: boolean): string {
  const marks = { 1: "\n## ", 2: "\n### ", 3: "- " };
  const lines = recap.map(({ line, depth }) => `${marks[depth]}${asText(say(line))}${depth < 3 ? "\n" : ""}`);
  const points = pools.map(
    ({ name, points }) => `- ${asText(name)}: ${t("recap.pool", { from: points[0] ?? 0, to: points.at(-1) ?? 0 })}`,
  );
  const parts = [
    `# ${t("table.session", { number })}\n`,
    ...lines,
    ...(withPoints ? [`\n## ${t("conflict.points")}\n`, ...points] : []),
  ];
  return `${parts
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;
}
