import { type Data, deepClone } from "../../shared/objects.ts";
import { CONFIG } from "../core/config.ts";
import { unimplemented } from "../core/strict.ts";

export interface DieResult {
  result: number;
  active: boolean;
  success?: boolean;
  count?: number;
}

/** Faces that the next dice will show, for tests. */
export const queuedFaces: number[] = [];

/** Types: client/dice/terms. */
export abstract class RollTerm {
  options: Data = {};
  _evaluated = false;
  abstract readonly expression: string;
  abstract readonly total: number | string | undefined;

  get formula(): string {
    return this.expression;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...fields } = Object.fromEntries(Object.entries(this));
    return { class: this.constructor.name, ...deepClone(fields), evaluated };
  }

  static fromData({ class: name, evaluated, ...fields }: Data): RollTerm {
    const Term = [Die, NumericTerm, OperatorTerm].find((term) => term.name === name) ?? unimplemented(String(name));
    return Object.assign(new Term(), fields, { _evaluated: evaluated });
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number = 0 } = {}) {
    super();
    this.number = number;
  }

  get expression(): string {
    return String(this.number);
  }
  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator = "+" } = {}) {
    super();
    this.operator = operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }
  get total(): string {
    return this.expression;
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[] = [];

  constructor({ number = 1, faces = 6, modifiers = [] as string[] } = {}) {
    super();
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
  }

  get expression(): string {
    return `${String(this.number)}d${String(this.faces)}${this.modifiers.join("")}`;
  }
  get values(): number[] {
    return this.results.map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.results.reduce((sum, { count, result }) => sum + (count ?? result), 0) : undefined;
  }

  randomFace(): number {
    return queuedFaces.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  /** Takes the entered faces and rolls the rest. `odd` and `even` make the total a count. */
  settle(entered: (number | undefined)[]): void {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    if (this.number === 0)
      unimplemented("a term of no dice, which Foundry has not always rolled as none (foundryvtt#10808)");
    this.results = Array.from({ length: this.number }, (_, i): DieResult => {
      const result = entered[i] ?? this.randomFace();
      if (this.modifiers.length === 0) return { result, active: true };
      const success = this.modifiers[0] === (result % 2 === 1 ? "odd" : "even");
      return { result, active: true, success, count: Number(success) };
    });
  }

  getTooltipData(): Data {
    const rolls = this.results.map(({ result, success }) => ({
      result: String(result),
      classes: `die d${String(this.faces)}${success ? " success" : ""}`,
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.options.flavor, rolls };
  }
}

/** Reads sums of numbers and dice, such as `4d6odd - 2d6odd + 1`. */
export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let read = 0;
  for (const match of formula.matchAll(/\s*([+-])?\s*(?:(\d*)d(\d+)(odd|even)?|(-?\d+))\s*/giy)) {
    const [text, operator, count, faces, modifier, number] = match;
    if (!operator && terms.length > 0) break;
    if (operator) terms.push(new OperatorTerm({ operator }));
    const modifiers = modifier ? [modifier.toLowerCase()] : [];
    if (faces) terms.push(new Die({ number: count ? Number(count) : 1, faces: Number(faces), modifiers }));
    else terms.push(new NumericTerm({ number: Number(number) }));
    read += text.length;
  }
  return read === formula.length ? terms : unimplemented(`the formula "${formula}": it rolls sums such as 2d6 + 1`);
}
