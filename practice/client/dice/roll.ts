import { type Data, asData, asList, asText } from "../../shared/objects.ts";
import { CONFIG, MODE_OPTION } from "../core/config.ts";
import { isV14 } from "../core/page.ts";
import { settings } from "../core/settings.ts";
import { strictInstances } from "../core/strict.ts";
import { renderTemplate } from "../core/templates.ts";
import { applyMode } from "../documents/chat-message.ts";
import { world } from "../documents/world.ts";
import { askForFaces, manualDice } from "./manual.ts";
import { Die, OperatorTerm, RollTerm, parseFormula } from "./terms.ts";

interface RenderOptions {
  flavor?: string | undefined;
  template?: string;
  isPrivate?: boolean;
}

/** Types: client/dice/roll. */
export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    public data: Data = {},
    public options: Data = {},
  ) {
    this.terms = parseFormula(formula);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  /** The class is found by its name; `options` comes back, `data` and other properties do not. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    const roll = new Class(asText(data.formula), undefined, asData(data.options));
    roll.terms = asList(data.terms).map((term) => RollTerm.fromData(term));
    return Object.assign(roll, { _evaluated: data.evaluated, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return this.terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }
  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }
  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }
  get total(): number | undefined {
    return this._total;
  }
  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    const entered = allowInteractive && manualDice.on && !this.isDeterministic ? await askForFaces(this.dice) : [];
    for (const [i, die] of this.dice.entries()) die.settle(entered[i] ?? []);
    let [sign, total] = [1, 0];
    for (const term of this.terms) {
      term._evaluated = true;
      if (term instanceof OperatorTerm) sign = term.operator === "-" ? -1 : 1;
      else total += sign * Number(term.total);
    }
    this._total = total;
    return this;
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  getTooltip(): Promise<string> {
    const parts = this.dice.map((die) => die.getTooltipData());
    return renderTemplate((this.constructor as typeof Roll).TOOLTIP_TEMPLATE, { parts });
  }

  /** Missing from the types; overridden by draw-steel (src/module/rolls/power.mjs). */
  async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}): Promise<Data> {
    const user = world.user.id;
    if (isPrivate) return { user, formula: "???", flavor: null, tooltip: "", total: "?" };
    return {
      user,
      formula: this.formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total: this.total,
    };
  }

  async render({ template, isPrivate = false, ...options }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const context = await this._prepareChatRenderContext({ ...options, isPrivate });
    return renderTemplate(template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE, context);
  }

  async toMessage(messageData: Data = {}, options: Data = {}): Promise<unknown> {
    if (isV14 && "rollMode" in options)
      throw new Error("The rollMode option is deprecated since V14: use messageMode.");
    const mode = options[MODE_OPTION] ?? settings.get("core", MODE_OPTION);
    if (!this._evaluated) await this.evaluate();
    const data = {
      author: world.user.id,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...messageData,
      rolls: [this],
    };
    const { documentClass } = CONFIG.ChatMessage;
    if (options.create === false) return applyMode(new documentClass(data).toObject(), mode);
    return documentClass.create(data, { [MODE_OPTION]: mode });
  }
}
strictInstances(Roll);
