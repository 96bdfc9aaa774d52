import type { Kind } from "../../shared/kinds.ts";
import type { Data } from "../../shared/objects.ts";
import { chatLog } from "../shell/chat-log.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

const AsyncFunction = (async (): Promise<void> => Promise.resolve()).constructor as FunctionConstructor;

/** Types: client/documents/macro. */
export class Macro extends Document {
  static override documentName: Kind = "Macro";
  declare command: string;

  get author(): User | null {
    return world.User.get(this._source.author) ?? null;
  }

  get isAuthor(): boolean {
    return this.author === world.user;
  }

  override _preCreate(...args: unknown[]): unknown {
    this.updateSource({ author: world.user.id });
    return super._preCreate(...args);
  }

  execute(scope: Data = {}): unknown {
    if (this.type === "chat") return chatLog.processMessage(this.command);
    const { character } = world.user;
    const names = { speaker: ChatMessage.getSpeaker(), actor: character, token: null, character, scope, ...scope };
    return Reflect.apply(new AsyncFunction(...Object.keys(names), `{${this.command}\n}`), this, Object.values(names));
  }
}
