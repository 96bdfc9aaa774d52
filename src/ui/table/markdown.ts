import { say, t, type Line } from "../words.ts";
import type { RecapScene, SessionStory } from "./desk.ts";

/** What players typed stays text: nothing in it can become markup, a link or a new block. */
function asText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~#&$@]|:(?=\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&");
}

const list = (items: string[]): string => items.map((item) => `- ${asText(item)}`).join("\n");
const sentences = (lines: Line[]): string => asText(lines.map(say).join(" "));

function sceneBlocks({ number, title, cast, beats }: RecapScene): string[] {
  return [
    `## ${asText([t("table.scene", { number }), title].filter(Boolean).join(": "))}`,
    sentences(cast),
    ...beats.flatMap(({ heading, lines }) =>
      heading ? [`### ${sentences([heading])}`, list(lines.map(say))] : sentences(lines),
    ),
  ];
}

export function recapAsMarkdown({ number, recap, pools }: SessionStory, withPoints: boolean): string {
  const points = pools.map(
    ({ name, points }) => `${name}: ${t("recap.pool", { from: points[0] ?? 0, to: points.at(-1) ?? 0 })}`,
  );
  const blocks = [
    `# ${t("table.session", { number })}`,
    ...recap.flatMap(sceneBlocks),
    ...(withPoints && points.length ? [`## ${t("ledger.balance")}`, list(points)] : []),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
