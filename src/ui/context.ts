import { getContext } from "svelte";
import { createSubscriber } from "svelte/reactivity";
import type { Host } from "../client/host.ts";
import { characterNames, playerNames } from "../client/names.ts";
import type { Translator } from "../client/translator.ts";
import type { Offered } from "../rules/cast/citing.ts";
import type { Command } from "../rules/core/decide.ts";
import { citeCommand } from "../rules/core/procedures.ts";
import type { SeatId } from "../rules/core/values.ts";
import { RULESETS } from "../rules/rulesets.ts";
import type { CharacterNames } from "../story/wording/roles.ts";
import { ANY_TEXT } from "./controls.ts";
import { Drafts } from "./drafts.svelte.ts";
import { Live } from "./live.svelte.ts";
import { perHost } from "./per-host.ts";

/** What every screen of one host shares. Each function can be taken out and called alone. */
export interface Ui extends Translator {
  host: Host;
  live: Live;
  drafts: Drafts;
  send: Host["send"];
  /** Reading this in a component draws it again when a picture has loaded, or has been added or removed. */
  pictures: () => Host["pictures"];
  /** Returns the name of a seat's player. */
  nameOf: (seat: SeatId | null | undefined) => string;
  characterName: CharacterNames;
  cite: (...traits: Offered[]) => Promise<boolean>;
  /** Returns a command that stands for citing any of one owner's traits, so that a long list asks the rules once. */
  citeAny: (traits: readonly Offered[]) => Command;
}

export const uiFor = perHost((host): Ui => {
  const live = new Live(host);
  const followPictures = createSubscriber((update) => host.pictures.subscribe(update));
  return {
    ...host.translator,
    // The host's translator goes by the stored table, which lags behind this player's own change of ruleset.
    ratingName: (rating, ruleset = live.table.house.rulesets.find((id) => RULESETS[id].uses.includes("traits"))) =>
      host.translator.ratingName(rating, ruleset),
    host,
    live,
    drafts: new Drafts(host),
    send: (command, options) => host.send(command, options),
    pictures: () => (followPictures(), host.pictures),
    nameOf: (seat) => playerNames(live.view)(live.table)(seat),
    characterName: (seat) => characterNames(live.view)(seat),
    cite: (...traits) => host.send(citeCommand(live.table, traits)),
    citeAny: ([first]) => citeCommand(live.table, first ? [{ ...first, name: ANY_TEXT }] : []),
  };
});

/** A component has a context of this key while it is on the stage. */
export const STAGE = Symbol("stage");

const KEY = Symbol("ui");

/** Returns the Svelte context in which components are mounted for this host. */
export function contextFor(host: Host): Map<symbol, Ui> {
  return new Map([[KEY, uiFor(host)]]);
}

/** Gives a component the `Ui` of the host that it was mounted for. Call it while the component is being set up. */
export function getUi(): Ui {
  return getContext(KEY);
}
