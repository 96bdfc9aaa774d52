import type { Line } from "./lines.ts";
import type { RecapScene } from "./recap.ts";
import type { SessionStory } from "./session.ts";

/** The reader's language. */
interface Language {
  t: (key: string, data?: Record<string, string | number>) => string;
  say: (line: Line) => string;
}

/** What players typed stays text: nothing in it can become markup, a link or a new block. */
function asText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~#&$@]|:(?=\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&");
}

const list = (items: string[]): string => items.map((item) => `- ${asText(item)}`).join("\n");

function sceneBlocks({ number, title, description, roles, beats }: RecapScene, { t, say }: Language): string[] {
  const sentences = (lines: Line[]): string => asText(lines.map(say).join(" "));
  return [
    `## ${asText([t("table.scene", { number }), title].filter(Boolean).join(": "))}`,
    asText(description),
    sentences(roles),
    ...beats.flatMap(({ heading, lines }) =>
      heading ? [`### ${sentences([heading])}`, list(lines.map(say))] : sentences(lines),
    ),
  ];
}

export function recapAsMarkdown(
  { number, recap, pools }: SessionStory,
  withPoints: boolean,
  language: Language,
): string {
  const { t } = language;
  const points = pools.map(
    ({ name, points }) => `${name}: ${t("recap.pool", { from: points[0] ?? 0, to: points.at(-1) ?? 0 })}`,
  );
  const blocks = [
    `# ${t("table.session", { number })}`,
    ...recap.flatMap((scene) => sceneBlocks(scene, language)),
    ...(withPoints && points.length ? [`## ${t("ledger.balance")}`, list(points)] : []),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
