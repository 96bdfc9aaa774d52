import { citeCommand, isBusy } from "../../rules/core/procedures.ts";
import { pairings } from "../../rules/flow/pairings.ts";
import { seated } from "../../rules/table/circle.ts";
import type { Offered } from "../../rules/table/citing.ts";
import { uses } from "../../rules/table/house.ts";
import { asOption, asTrait, bearerOf, isActor, isItem, offersOf } from "../characters.ts";
import { showChat } from "../cue.ts";
import { notify } from "../notify.ts";
import { send } from "./submit.ts";
import { currentView, viewChanged } from "./view.ts";

/** Cites from outside a card, and shows the chat when that opens one. */
export async function cite(traits: Offered[]): Promise<boolean> {
  const { table } = currentView();
  const accepted = await send(citeCommand(table, traits));
  if (accepted && !isBusy(table)) showChat();
  return accepted;
}

/** A trait is cited. An option is triggered, by the one split that offers it if none is fixed yet. */
export async function use(item: Item.Implementation): Promise<boolean> {
  const trait = asTrait(item);
  if (trait) return cite([{ ...trait, owner: item.actor ? bearerOf(item.actor) : { name: trait.name } }]);
  const { table, players, me } = currentView();
  const number = asOption(item)?.slot;
  if (typeof number !== "number" || players.get(me)?.character?.id !== item.actor?.uuid) {
    notify("warn", "refusal.notYourOption");
    return false;
  }
  const splits = table.flow?.faces ? pairings(table.flow.faces).filter((split) => split.includes(number)) : [];
  return send({ type: "trigger", number, split: splits.length === 1 ? splits[0] : undefined });
}

/**
 * Makes a story element of an Actor. What any player is not allowed to see stays on the Actor until it is cited.
 * A player's character comes in as an actor instead.
 */
export function bringIn(actor: Actor.Implementation): Promise<boolean> {
  const { table, players } = currentView();
  const seat = seated(table).find(({ id }) => players.get(id)?.character?.id === actor.uuid);
  if (seat) return send({ type: "setActor", seat: seat.id, present: true });
  const seenByAll = game.users.contents.every((user) => actor.testUserPermission(user, "OBSERVER"));
  const traits = seenByAll && uses(table, "traits") && table.house.rotation !== "fixed" ? offersOf(actor) : [];
  return send({ type: "establish", ...bearerOf(actor), kind: "person", traits });
}

const fromPacks = new Map<string, unknown>();

function actorBehind(uuid: string): unknown {
  // Only an element made from an Actor has a dot in its id.
  if (!uuid.startsWith("Compendium.")) return uuid.includes(".") && fromUuidSync(uuid, { strict: false });
  // A pack's documents are not there after a reload, and Foundry lets go of them after a while.
  if (!fromPacks.has(uuid)) {
    fromPacks.set(uuid, undefined);
    void fromUuid(uuid).then((actor) => {
      fromPacks.set(uuid, actor);
      viewChanged();
    });
  }
  return fromPacks.get(uuid);
}

export function preparedTraits(uuid: string): Offered[] {
  const actor = actorBehind(uuid);
  return isActor(actor) && actor.testUserPermission(game.user, "OBSERVER") ? offersOf(actor) : [];
}

export async function dropped(event: DragEvent): Promise<void> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const uuid = data && typeof data === "object" && "uuid" in data ? data.uuid : undefined;
  const found = typeof uuid === "string" ? await fromUuid(uuid) : undefined;
  if (isItem(found)) await use(found);
  if (isActor(found)) await bringIn(found);
}

export function bringInTokens(): void {
  const actors = canvas.tokens?.controlled.flatMap((token) => token.actor ?? []) ?? [];
  if (!actors.length) notify("warn", "refusal.noToken");
  for (const actor of actors) void bringIn(actor);
}
