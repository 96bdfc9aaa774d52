import { sum } from "../../rules/core/lists.ts";
import { pairings } from "../../rules/flow/pairings.ts";
import { countOdd, markOdd } from "../../rules/fortune/odds.ts";
import { signed, t } from "../../ui/words.ts";
import { systemPath } from "../system.ts";

// Stored messages name these classes, so they can never be renamed.

/** Foundry stores a roll's options with it, whatever they hold. */
type Options = Roll.Options & { name?: string | undefined };

function rolledBy(name: string | undefined): Options {
  return { name };
}

function drawn(dice: ReturnType<typeof markOdd>): object[] {
  return dice.map((die) => ({ ...die, label: t(`dice.${die.mark ?? "plain"}`, { face: die.face }) }));
}

export function facesOf(roll: Roll): number[][] {
  return roll.dice.map(({ results }) => results.map(({ result }) => result));
}

abstract class TableRoll extends Roll {
  static override TOOLTIP_TEMPLATE = systemPath("templates/tooltip.hbs");

  protected abstract describe(faces: number[], opposing: number[]): object;

  override async render({ isPrivate = false, template }: Parameters<Roll["render"]>[0] = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const [faces = [], opposing = []] = facesOf(this);
    const shown = isPrivate
      ? {}
      : { ...this.describe(faces, opposing), name: (this.options as Options).name, tooltip: await this.getTooltip() };
    // `constructor` is typed as Function.
    const { CHAT_TEMPLATE } = this.constructor as typeof Roll;
    return foundry.applications.handlebars.renderTemplate(template ?? CHAT_TEMPLATE, shown);
  }
}

/** One side's die plus its force. */
export class OrbitRoll extends TableRoll {
  static override CHAT_TEMPLATE = systemPath("templates/orbit-roll.hbs");

  protected describe(faces: number[]): object {
    const total = this.total ?? 0;
    return { dice: drawn(faces.map((face) => ({ face }))), force: signed(total - sum(faces, Number)), total };
  }
}

/** A player's pool, less the opposing one if there is any. */
export class FortuneRoll extends TableRoll {
  static override CHAT_TEMPLATE = systemPath("templates/fortune-roll.hbs");

  protected describe(faces: number[], opposing: number[]): object {
    const left = Math.max(0, countOdd(faces) - countOdd(opposing));
    return {
      dice: drawn(markOdd(faces, countOdd(opposing))),
      opposing: drawn(markOdd(opposing, 0)),
      verdict: left ? t("dice.oddLeft", { count: left }) : t("dice.noneLeft"),
    };
  }
}

/** Four dice and the splits that they offer. */
export class FlowRoll extends TableRoll {
  static override CHAT_TEMPLATE = systemPath("templates/flow-roll.hbs");

  protected describe(faces: number[]): object {
    return {
      dice: drawn(faces.map((face) => ({ face }))),
      splits: faces.length === 4 && Math.max(...faces) <= 6 ? pairings(faces) : [],
    };
  }
}

export function orbitRoll(force: number, name?: string): OrbitRoll {
  return new OrbitRoll(`1d6 ${force < 0 ? "-" : "+"} ${Math.abs(force)}`, {}, rolledBy(name));
}

/** What Foundry makes of `0d6` is unconfirmed, so an empty pool is left out. */
export function fortuneRoll(player: number, against: number, name?: string): FortuneRoll {
  return new FortuneRoll(`${player}d6odd${against ? ` - ${against}d6odd` : ""}`, {}, rolledBy(name));
}

export function flowRoll(name?: string): FlowRoll {
  return new FlowRoll("4d6", {}, rolledBy(name));
}

/** A roll whose dice have already been thrown, rebuilt from its stored form without throwing them again. */
export function landed(roll: Roll, pools: number[][], total?: number): Roll {
  const counts = roll instanceof FortuneRoll;
  const [own = [], opposing = []] = pools;
  const left = [...pools];
  // The types describe neither the stored form of terms nor that a rebuilt roll has no data.
  const data = JSON.parse(JSON.stringify(roll)) as { terms: { class: string }[] };
  const terms = data.terms.map((term) => {
    const faces = term.class === "Die" ? left.shift() : undefined;
    const results = faces?.map((result) => ({ result, active: true, ...(counts && { count: result % 2 }) }));
    return { ...term, evaluated: true, ...(results && { results }) };
  });
  total ??= counts ? countOdd(own) - countOdd(opposing) : sum(own, Number);
  return Roll.fromJSON(JSON.stringify({ ...data, terms, total, evaluated: true })) as Roll;
}
