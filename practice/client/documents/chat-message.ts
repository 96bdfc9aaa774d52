import type { Kind } from "../../shared/kinds.ts";
import { type Data, asData, asText } from "../../shared/objects.ts";
import { CONFIG, CONST, MODES, MODE_LABELS, MODE_OPTION } from "../core/config.ts";
import { isV14 } from "../core/page.ts";
import { settings } from "../core/settings.ts";
import { Roll } from "../dice/roll.ts";
import { canvas } from "../shell/canvas.ts";
import { renderMessage } from "../shell/message-card.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

const STYLES = CONST.CHAT_MESSAGE_STYLES;
const prepared = new WeakMap<object, Roll[]>();

/** Sets `whisper` and `blind`. An unknown mode means the client's own (types: client/documents/chat-message). */
export function applyMode(data: Data, wanted?: unknown): Data {
  const mode = MODE_LABELS.find(([name]) => name === wanted)?.[0] ?? settings.get("core", MODE_OPTION);
  // V14's "ic" is public, and in character unless there is a roll or nobody to speak (foundryvtt#14607).
  const { actor, token } = asData(data.speaker);
  const hasRolls = Array.isArray(data.rolls) && data.rolls.length > 0;
  if (mode === "ic" && (actor ?? token) && !hasRolls && data.style !== STYLES.EMOTE) data.style = STYLES.IC;
  const named = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (mode === MODES.public || mode === "ic") data.whisper = [];
  else if (mode === MODES.self) data.whisper = [world.user.id];
  else if (!named) data.whisper = world.User.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = mode === MODES.blind;
  return data;
}

/** Types: client/documents/chat-message. */
export class ChatMessage extends Document {
  static override documentName: Kind = "ChatMessage";
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;
  declare speaker: Data;

  static getSpeaker({ actor, alias }: { actor?: Document | null; alias?: string } = {}): Data {
    // With no token selected, the user's character speaks, through its token if it has one here (foundryvtt#10896).
    const own = canvas.scene?.tokens.find(({ baseActor }) => baseActor !== null && baseActor === world.user.character);
    const selected = canvas.tokens?.controlled[0]?.document ?? own;
    const token = actor ? actor.parent : selected;
    const speaker = actor ?? selected?.actor ?? world.user.character;
    const ids = { scene: canvas.scene?.id ?? null, token: token?.id ?? null, actor: speaker?.id ?? null };
    return { ...ids, alias: alias ?? (token ?? speaker ?? world.user).name };
  }

  protected override _clean(data: Data, validate = true): Data {
    const source = super._clean(data, validate);
    source.author ??= source._id === null ? world.user.id : null;
    // V13 stamps a message by the sender's clock (foundryvtt#12718).
    if (!isV14) source.timestamp ??= Date.now();
    source.rolls = (source.rolls as unknown[]).map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    if (validate && (source.rolls as string[]).some((json) => !asData(JSON.parse(json)).evaluated)) {
      throw new Error("Roll objects added to ChatMessage documents must be evaluated");
    }
    return source;
  }

  /** A roll whose class cannot be found is dropped. */
  override prepareDerivedData(): void {
    const rebuild = (json: string): Roll[] => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        reportError(error);
        return [];
      }
    };
    prepared.set(this, (this._source.rolls as string[]).flatMap(rebuild));
  }

  get rolls(): Roll[] {
    return prepared.get(this) ?? [];
  }
  get author(): User | null {
    return world.User.get(this._source.author) ?? null;
  }
  get isAuthor(): boolean {
    return this.author === world.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  get alias(): string {
    return asText(this.speaker.alias) || (this.author?.name ?? "");
  }

  /** Everyone sees that a whispered roll was made. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(world.user.id);
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(world.user.id)) return true;
    return this.isAuthor && !(this.isRoll && this.blind);
  }

  /** Creation applies no visibility mode unless it is given one (foundryvtt#11442). */
  override _preCreate(data: Data, options: Data, user: User): unknown {
    if (isV14 && "rollMode" in options)
      throw new Error("The rollMode option is deprecated since V14: use messageMode.");
    const { whisper, speaker, style, rolls } = this._source;
    if (options[MODE_OPTION]) this.updateSource(applyMode({ whisper, speaker, style, rolls }, options[MODE_OPTION]));
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    return super._preCreate(data, options, user);
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return renderMessage(this, options);
  }
}
Object.assign(ChatMessage, isV14 ? { applyMode } : { applyRollMode: applyMode });
