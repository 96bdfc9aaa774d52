import { type Kind, syntheticActor } from "../../shared/kinds.ts";
import { asData } from "../../shared/objects.ts";
import type { Owned } from "../../shared/permissions.ts";
import { CONFIG } from "../core/config.ts";
import { isV14, page } from "../core/page.ts";
import type { Actor } from "./actor.ts";
import { watchers } from "./changes.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { world } from "./world.ts";

export class Scene extends Document {
  static override documentName: Kind = "Scene";
  declare active: boolean;
  declare readonly tokens: DocumentCollection<TokenDocument>;
}

type Bar = Record<"value" | "max", unknown>;

/** Types: client/documents/token. */
export class TokenDocument extends Document {
  static override documentName: Kind = "Token";
  declare actorLink: boolean;
  declare texture: { src: string };
  declare displayBars: number;
  declare bar1: Bar | null;
  #synthetic: Document | undefined;

  get baseActor(): Actor | null {
    return world.Actor.get(this._source.actorId) ?? null;
  }

  get actor(): Document | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    return (this.#synthetic ??= new CONFIG.Actor.documentClass(syntheticActor(base._source, this._source), {
      parent: this,
    }));
  }

  override get _owned(): Owned {
    return { kind: "Token", source: this._source, parent: this.baseActor?._owned };
  }

  override getEmbeddedDocument(kind: string, id: string): Document | undefined {
    return kind === "Actor" && this.actor?.id === id ? this.actor : undefined;
  }

  /** The manifest's `primaryTokenAttribute`, read from the Actor's `system` (types: client/documents/token). */
  getBarAttribute(): Bar | null {
    const found: unknown = Reflect.get(this.baseActor?.system ?? {}, page.manifest.primaryTokenAttribute ?? "");
    return found ? { value: asData(found).value, max: asData(found).max } : null;
  }

  /** V14 works the bar out here, and draws from that (types: `_prepareBars`; foundryvtt/pf2e#22246). */
  override prepareDerivedData(): void {
    if (isV14) this.bar1 = this.getBarAttribute();
  }

  _onRelatedUpdate(): void {
    // Foundry animates the bar here, and nothing is animated on this table.
  }

  _followBase(): void {
    if (!this.#synthetic || !this.baseActor) return;
    this.#synthetic._adopt(syntheticActor(this.baseActor._source, this._source));
    this.#synthetic.render();
  }
}

watchers.add(({ kind, parentUuid }) => {
  if (kind === "Token" || (parentUuid ?? kind).startsWith("Actor")) {
    for (const scene of world.Scene) for (const token of scene.tokens) token._followBase();
  }
});
