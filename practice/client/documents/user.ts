import type { Kind } from "../../shared/kinds.ts";
import { type Data, asText } from "../../shared/objects.ts";
import { ROLES, hasPermission, isGM } from "../../shared/permissions.ts";
import { strict } from "../core/strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { world } from "./world.ts";

/** Types: client/documents/user. */
export class User extends Document {
  static override documentName: Kind = "User";
  declare role: number;
  declare hotbar: Data;
  active = false;

  get isGM(): boolean {
    return isGM(this._source);
  }
  get isSelf(): boolean {
    return this === world.user;
  }
  get isActiveGM(): boolean {
    return this === world.User.activeGM;
  }
  get character(): Actor | null {
    return world.Actor.get(this._source.character) ?? null;
  }

  /** A Color object, not a string (types: common/utils/color). */
  get color(): { css: string } {
    const css = asText(this._source.color);
    return strict("Color", { css, toString: () => css, toJSON: () => css });
  }

  hasRole(role: keyof typeof ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<unknown> {
    const { [String(slot)]: _replaced, ...hotbar } = this.hotbar;
    return this.update(
      { hotbar: { ...hotbar, ...(macro && { [slot]: macro.id }) } },
      { diff: false, recursive: false },
    );
  }
}
