import type { Order } from "../../log/orders.ts";
import { plays } from "../../rules/table/circle.ts";
import { RULESETS, type Ruleset } from "../../rules/table/state.ts";
import { rollAlone } from "../dice/throws.ts";
import { notify } from "../notify.ts";
import { isV14 } from "../system.ts";
import { send } from "../table/submit.ts";
import { currentView } from "../table/view.ts";
import { openTable } from "../table/window.ts";
import { postCard } from "./post.ts";

const OPENERS: Record<Ruleset, (text: string) => Order> = {
  orbit: (intention) => ({ type: "openConflict", intention }),
  fortune: (attempt) => ({ type: "ask", attempt }),
  flow: (scene) => ({ type: "startFlow", scene }),
};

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

async function runRuleset(ruleset: Ruleset, text: string): Promise<unknown> {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/−/g, "-")
    .split(/[\s,]+/)
    .filter((word) => !/^(vs?\.?|against)$/.test(word));
  const figures = words[0] === "roll" ? words.slice(1) : words;
  if (figures === words && !words.every((word) => /^[-+]?[\d.]+$/.test(word))) return send(OPENERS[ruleset](text));
  if (!plays(currentView().table, ruleset)) return notify("warn", "refusal.notInPlay");
  if (figures.length > { orbit: 1, fortune: 2, flow: 0 }[ruleset]) return help();
  const [first, against] = figures.map((word) => (/^[-+]?\d+$/.test(word) ? Number(word) : NaN));
  return (await rollAlone(ruleset, { force: first, player: first, against })) || help();
}

function run(name: string, text: string): Promise<unknown> {
  const ruleset = RULESETS.find((each) => each === name);
  if (/^(help|\?)$/i.test(text)) return help();
  if (ruleset) return runRuleset(ruleset, text);
  const order = TABLE_WORDS.get(text.toLowerCase());
  return order ? send(order) : text ? help() : openTable();
}

/** V14's chat input sends HTML. */
function typedText(message: string): string {
  if (!isV14()) return message;
  return new DOMParser().parseFromString(message.replace(/<br|<\/p>/gi, " $&"), "text/html").body.textContent;
}

export function registerChatCommands(): void {
  Hooks.on("chatMessage", (_, message) => {
    const [, name, text = ""] = /^\/(orbit|fortune|flow|table)(?:\s+(.*))?$/is.exec(typedText(message).trim()) ?? [];
    if (name) void run(name.toLowerCase(), text);
    return !name;
  });
}
