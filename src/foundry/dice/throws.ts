import * as v from "valibot";
import type { Ruleset } from "../../rules/table/state.ts";
import type { Throw } from "../../rules/turn.ts";
import { LIMITS, whole } from "../../rules/values.ts";
import { CardData } from "../models.ts";
import { explain } from "../notify.ts";
import { isV14 } from "../system.ts";
import { facesOf, FlowRoll, flowRoll, FortuneRoll, fortuneRoll, OrbitRoll, orbitRoll } from "./rolls.ts";

/** Dice So Nice can leave its promise hanging. */
const LONGEST_THROW = 8000;

function rollFor(wanted: Throw): Roll {
  if (wanted.kind === "orbit") return orbitRoll(wanted.force);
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

export interface RollOptions {
  force?: number | undefined;
  player?: number | undefined;
  against?: number | undefined;
}

function within(field: string, value: number, min: number, max: number): boolean {
  const fits = v.is(whole(min, max), value);
  if (!fits) explain({ code: "badNumber", details: { field, min, max } });
  return fits;
}

/** A roll outside any card, seen by whoever the chat's visibility mode says. False if a figure is out of range. */
export async function rollAlone(
  ruleset: Ruleset,
  { force = 0, player = 1, against = 0 }: RollOptions = {},
): Promise<boolean> {
  const rolls = {
    orbit: () => within("force", force, -LIMITS.points, LIMITS.points) && orbitRoll(force),
    fortune: () =>
      within("player", player, 1, LIMITS.dice) &&
      within("against", against, 0, LIMITS.dice) &&
      fortuneRoll(player, against),
    flow: flowRoll,
  };
  const roll = rolls[ruleset]();
  if (!roll) return false;
  // V14 renamed the setting and the option, and our types describe V13.
  const mode = (isV14() ? "messageMode" : "rollMode") as "rollMode";
  await roll.toMessage({ speaker: ChatMessage.getSpeaker() }, { [mode]: game.settings.get("core", mode) });
  return true;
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
