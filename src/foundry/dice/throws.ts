import * as v from "valibot";
import type { Throw } from "../../rules/core/context.ts";
import { parseOrRefuse } from "../../rules/core/refusal.ts";
import { LIMITS, Signed, whole } from "../../rules/core/values.ts";
import type { RulesetId } from "../../rules/rulesets.ts";
import { CardData } from "../models.ts";
import { isV14 } from "../system.ts";
import { facesOf, FlowRoll, flowRoll, FortuneRoll, fortuneRoll, OrbitRoll, orbitRoll } from "./rolls.ts";

/** Dice So Nice can leave its promise hanging. */
const LONGEST_THROW = 8000;

function rollFor(wanted: Throw): Roll {
  if (wanted.kind === "orbit") return orbitRoll(wanted.force ?? 0);
  if (wanted.kind === "fortune") return fortuneRoll(wanted.count, 0);
  return wanted.kind === "flow" ? flowRoll() : new OrbitRoll(`${wanted.count}d6`);
}

/** Rolls on this client. 3D dice land on every screen before the entry that gives their verdict is written. */
export async function throwDice(wanted: Throw): Promise<number[]> {
  if (wanted.kind === "lots") return [...crypto.getRandomValues(new Uint32Array(wanted.count))];
  const roll = rollFor(wanted);
  await roll.evaluate();
  if (game.dice3d) {
    const shown = game.dice3d.showForRoll(roll, game.user, true).catch(console.error);
    await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, LONGEST_THROW))]);
  }
  return facesOf(roll).flat();
}

const FIGURES = v.strictObject({
  force: v.optional(Signed, 0),
  player: v.optional(whole(1, LIMITS.dice), 1),
  against: v.optional(whole(0, LIMITS.dice), 0),
});

/** A roll outside any card, seen by whoever the chat's visibility mode says. Throws `Refused` for a bad figure. */
export async function rollAlone(ruleset: RulesetId, figures: unknown): Promise<void> {
  const { force, player, against } = parseOrRefuse(FIGURES, figures);
  const roll = { orbit: () => orbitRoll(force), fortune: () => fortuneRoll(player, against), flow: flowRoll }[
    ruleset
  ]();
  // V14 renamed the setting and the option, and our types describe V13.
  const mode = (isV14() ? "messageMode" : "rollMode") as "rollMode";
  await roll.toMessage({ speaker: ChatMessage.getSpeaker() }, { [mode]: game.settings.get("core", mode) });
}

export function registerDice(): void {
  CONFIG.Dice.rolls.push(OrbitRoll, FortuneRoll, FlowRoll);
  // A finished card carries dice that everyone has already seen land. Dice So Nice 6 asks first, 5 afterwards.
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"] as const) {
    Hooks.on(hook, (id, interception) => {
      if (game.messages.get(id)?.system instanceof CardData) interception.willTrigger3DRoll = false;
    });
  }
}
