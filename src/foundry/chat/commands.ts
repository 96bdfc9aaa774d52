import type { AnyCommand } from "../../log/commands.ts";
import { RULESET_IDS, RULESETS, type RulesetId } from "../../rules/rulesets.ts";
import { helpFor } from "../../story/cards/results.ts";
import { readRoll, type TypedRoll } from "../../text/figures.ts";
import { t } from "../strings.ts";
import { rollByName } from "../api.ts";
import type { Client } from "../../client/client.ts";
import { isV14 } from "../system.ts";
import { SYSTEM } from "../../client/system.ts";
import { characterOf } from "../documents/characters.ts";
import { retype } from "./input.ts";

const TABLE_WORDS = new Map<string, AnyCommand>([
  ["undo", { type: "undo" }],
  ["sit", { type: "sit" }],
  ["narrate", { type: "moveChair" }],
  ["next", { type: "nextScene" }],
  ["pause", { type: "pause" }],
]);
const COMMAND = new RegExp(`^/(table|${RULESET_IDS.join("|")})(?:\\s+(.*))?$`, "is");

function help(client: Client): Promise<void> {
  return client.chat.post({ result: helpFor(client.table), whisper: [game.user.id] });
}

/** Reads `@story` and the like from the player's character, as Foundry's own formulas do. */
function lookUp(name: string): number | undefined {
  const value = foundry.utils.getProperty(characterOf(game.user)?.getRollData() ?? {}, name);
  return typeof value === "number" ? value : undefined;
}

async function roll(client: Client, ruleset: RulesetId, { figures, flavor }: TypedRoll): Promise<boolean> {
  const fields = Object.keys(RULESETS[ruleset].dice.figures);
  // Once a roll starts with a number, the rules can say which of its figures is wrong.
  const [first = 0] = figures;
  if (figures.length > fields.length || Number.isNaN(Number(first))) {
    client.notices.notify("warn", "refusal.badRoll", { help: t(`help.${ruleset}`) });
    return false;
  }
  const named = Object.fromEntries(fields.map((field, i) => [field, figures[i]]));
  return (await rollByName(client, ruleset, named, flavor)).status === "done";
}

async function runRuleset(client: Client, ruleset: RulesetId, text: string): Promise<void> {
  const { dice } = RULESETS[ruleset];
  const typed = readRoll(text, { ownDice: dice.figuresAreDice ? undefined : dice.fromFigures([]).pools[0], lookUp });
  if ((await (typed ? roll(client, ruleset, typed) : client.send(RULESETS[ruleset].open(text)))) || !text) return;
  // Core empties the chat box once the hook returns.
  setTimeout(retype, 50, `/${ruleset} ${text}`);
  if (!typed) client.outbox.giveBack(`/${ruleset}`, [text]);
}

function run(client: Client, name: string, text: string): Promise<unknown> {
  const ruleset = RULESET_IDS.find((each) => each === name);
  if (/^(help|\?)$/i.test(text)) return help(client);
  if (ruleset) return runRuleset(client, ruleset, text);
  const command = TABLE_WORDS.get(text.toLowerCase());
  if (command) return client.send(command);
  return text ? help(client) : client.ports.screen.openTable();
}

/** V14's chat input sends HTML. */
function typedText(message: string): string {
  if (!isV14()) return message;
  return new DOMParser().parseFromString(message.replace(/<br|<\/p>/gi, " $&"), "text/html").body.textContent;
}

export function registerChatCommands(client: Client): void {
  Hooks.on("chatMessage", (_, message) => {
    const [, name, text = ""] = COMMAND.exec(typedText(message).trim()) ?? [];
    if (name) void run(client, name.toLowerCase(), text);
    return !name;
  });
  // Chat Commander only lists them. With no callback, it leaves the running to the hook above.
  Hooks.on("chatCommandsReady", (commander) => {
    for (const name of ["table", ...RULESET_IDS] as const)
      commander.register({ name: `/${name}`, module: SYSTEM, description: t(`commander.${name}`) });
  });
}
