import type { Order } from "../../log/orders.ts";
import { RULESET_IDS, type RulesetId } from "../../rules/rulesets.ts";
import { OPENERS } from "../../ui/openers.ts";
import { api } from "../api.ts";
import { send } from "../table/submit.ts";
import { currentView } from "../table/view.ts";
import { openTable } from "../table/window.ts";
import { postCard } from "./post.ts";

const TABLE_WORDS = new Map<string, Order>([
  ["undo", { type: "undo" }],
  ["sit", { type: "sit" }],
  ["narrate", { type: "moveChair" }],
  ["next", { type: "nextScene" }],
]);

function help(): Promise<void> {
  const { rulesets } = currentView().table.house;
  const lines = ["title", "table", ...rulesets].map((topic) => ({ key: `help.${topic}` }));
  return postCard({
    result: { record: { ruleset: rulesets[0] ?? "orbit", lines }, rolls: [] },
    whisper: [game.user.id],
  });
}

const FIGURES: Record<RulesetId, string[]> = { orbit: ["force"], fortune: ["player", "against"], flow: [] };

/** The figures of "roll", "roll +3", "4 vs 2" and the like. Nothing for a sentence, even "Roll under the gate". */
function figuresIn(text: string): string[] | undefined {
  const tidy = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/([-+])\s+/g, "$1");
  const words = tidy.split(/(?<=[\d\s])(?:vs?\.?|against)(?=[\d\s])|[\s,]/).filter(Boolean);
  const rolls = words[0] === "roll";
  const figures = words.slice(Number(rolls));
  const numbers = figures.filter((word) => /^[-+]?\.?\d[\d.]*$/.test(word)).length;
  return (rolls ? figures.length - numbers < 2 : numbers && numbers === figures.length) ? figures : undefined;
}

async function runRuleset(ruleset: RulesetId, text: string): Promise<unknown> {
  const figures = figuresIn(text);
  if (!figures) return send(OPENERS[ruleset](text));
  const fields = FIGURES[ruleset];
  if (figures.length > fields.length) return help();
  const options = figures.map((word, i) => [fields[i], /^[-+]?\d+$/.test(word) ? Number(word) : word]);
  return (await api.roll(ruleset, Object.fromEntries(options))).status === "done" || help();
}

export function run(name: string, text: string): Promise<unknown> {
  const ruleset = RULESET_IDS.find((each) => each === name);
  if (/^(help|\?)$/i.test(text)) return help();
  if (ruleset) return runRuleset(ruleset, text);
  const order = TABLE_WORDS.get(text.toLowerCase());
  return order ? send(order) : text ? help() : openTable();
}
