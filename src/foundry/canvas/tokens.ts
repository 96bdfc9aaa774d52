// Points and wounds are in the log alone. Tokens, macros and formulas read them from there.
import { idOfSheet } from "../../rules/cast/records.ts";
import { report } from "../../report.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Pool } from "../../rules/core/values.ts";
import { uses } from "../../rules/seats/house.ts";
import { STARTING_POINTS } from "../../rules/seats/state.ts";
import { bearerOf } from "../documents/characters.ts";
import type { Client } from "../../client/client.ts";
import { CharacterData } from "../documents/models.ts";
import { isV14, uuidFor } from "../system.ts";
import { systemPath } from "../../client/system.ts";
import { lazy } from "../../client/lazy.ts";
import { seatPlaying } from "../../client/characters.ts";

function poolOf({ ports }: Client, table: Table, actor: Actor.Implementation): Pool | undefined {
  return uses(table, "points") ? seatPlaying(ports, table, uuidFor(actor)) : undefined;
}

function woundsOf(table: Table, actor: Actor.Implementation | null): number[] {
  const id = actor && idOfSheet(table, bearerOf(actor).id);
  return table.wounds.flatMap(({ bearer, rating }) => (bearer.id === id ? rating : []));
}

/** No rule knows core's conditions. The combat tracker needs the one for the defeated. */
function dropConditions(): void {
  const kept = CONFIG.specialStatusEffects.DEFEATED;
  if (!isV14()) CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }) => id === kept);
  else
    for (const { id } of [...CONFIG.statusEffects]) if (id !== kept) Reflect.deleteProperty(CONFIG.statusEffects, id);
}

export function registerTokens(client: Client): void {
  /** Core may ask while it is still preparing documents, before there are users. */
  const table = (): Table | undefined => client.connection.log?.chapter?.table;

  class PlayedCharacterData extends CharacterData {
    get #pool(): Pool | undefined {
      const known = table();
      return known && poolOf(client, known, this.parent);
    }

    get story(): number {
      return this.#pool?.story ?? 0;
    }

    get bonus(): number {
      return this.#pool?.bonus ?? 0;
    }

    /** Returns undefined for a character with no seat, which then has no bar. */
    get points(): { value: number; max: number } | undefined {
      const value = this.story + this.bonus;
      return this.#pool && { value, max: Math.max(value, STARTING_POINTS) };
    }

    /** Returns the sum of the wounds' ratings. */
    get wounds(): number {
      const known = table();
      return known ? woundsOf(known, this.parent).reduce((sum, rating) => sum + rating, 0) : 0;
    }
  }

  class WoundedToken extends foundry.canvas.placeables.Token {
    protected override async _drawEffects(): Promise<void> {
      await super._drawEffects();
      const wounds = woundsOf(client.table, this.actor);
      for (const rating of wounds) await this._drawEffect(systemPath(`assets/icons/wound-${rating}.svg`));
      if (wounds.length) this.renderFlags.set({ refreshEffects: true });
    }
  }

  Object.assign(CONFIG.Actor.dataModels, { character: PlayedCharacterData, npc: PlayedCharacterData });
  const trackableAttributes = {
    character: { bar: ["points"], value: ["story", "bonus", "wounds"] },
    npc: { bar: [], value: ["wounds"] },
  };
  // V14's types allow only one list for all types of Actor, though systems give one for each.
  Object.assign(CONFIG.Actor, { trackableAttributes });
  CONFIG.Token.objectClass = WoundedToken;
  dropConditions();
  // Core shows no bar by default, and everyone knows everyone's points.
  Hooks.on("preCreateActor", (actor) => {
    if (actor.type === "character" && !actor.prototypeToken.displayBars)
      actor.updateSource({ prototypeToken: { displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS } });
  });
}

/** Many modules change tokens. One that cannot be drawn must not keep a move from the other screens. */
function redraw({ actor, document, renderFlags }: foundry.canvas.placeables.Token.Implementation): void {
  try {
    // V14 works a bar out when it prepares the token's document, and keeps a copy for its animations.
    if (isV14() && actor?.type === "character") {
      document.reset();
      // The types mark this method as protected. Core calls it when the Actor changes.
      (document as unknown as { _onRelatedUpdate(): void })._onRelatedUpdate();
    }
    renderFlags.set({ refreshBars: true, redrawEffects: true });
  } catch (error) {
    report("A token could not be drawn again", error);
  }
}

/** The code that shows our faces loads when a map, or another tab of the sidebar, is first shown. */
function showFacesWhenSeen(client: Client): void {
  const onMap = (): void =>
    void lazy(import("./token-faces.ts")).then(({ watchTokenFaces }) => watchTokenFaces(client));
  if (canvas.ready) onMap();
  else Hooks.once("canvasReady", onMap);
  Hooks.once("changeSidebarTab", () => {
    void lazy(import("./directory-faces.ts")).then(({ watchDirectoryFaces }) => watchDirectoryFaces(client));
  });
}

/** No document changes when the log does, so core would not draw the tokens again. */
export function watchTokens(client: Client): void {
  const shown = new WeakMap<object, string>();
  let seen: unknown[] = [];
  const draw = (): void => {
    const { table, players } = client.view;
    const due = [table.seats, table.wounds, table.house, players];
    if (!canvas.ready || due.every((part, i) => part === seen[i])) return;
    seen = due;
    for (const token of canvas.tokens?.placeables ?? []) {
      const { story, bonus } = (token.actor && poolOf(client, table, token.actor)) ?? {};
      const state = [story, bonus, woundsOf(table, token.actor)].join();
      if (shown.get(token) === state) continue;
      shown.set(token, state);
      redraw(token);
    }
  };
  client.subscribe(draw);
  // Another scene's tokens were prepared with the points of an earlier time, or with none.
  Hooks.on("canvasReady", () => {
    seen = [];
    draw();
  });
  draw();
  showFacesWhenSeen(client);
}
