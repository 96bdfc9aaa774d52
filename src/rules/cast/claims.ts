// Two players may press Play on one ready-made character together. The log puts their claims in order, so one gets it.
import type { Sender } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { byName, isSameName } from "../core/names.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { NameOrBlank, UserId } from "../core/values.ts";
import { dealSecrets } from "../preparation/face-down.ts";
import { seatIdOf } from "../seats/users.ts";
import { fateOf, sheetInPlay, sheetOf } from "./records.ts";
import type { PlayerCharacter } from "./state.ts";

const commands = {
  /** A browser claims a name before it fills in the sheet, and afterwards releases the claim with an empty name. */
  claimCharacter: { name: NameOrBlank },
};

const events = { characterClaimed: { user: UserId, name: NameOrBlank } };

/**
 * Says why a ready-made character is not free: a player has one of that name, or is just filling in their sheet with it.
 * Returns that player's name, or "" if it is not known. The sheet that is to be filled in does not count.
 */
export function holderOf(table: Table, name: string, sender: Sender): string | undefined {
  const own = sheetInPlay(table, seatIdOf(table, sender.user), sender)?.id;
  const nameOf = (user: string): string =>
    sender.userOf?.(user)?.name ?? byId(table.seats, seatIdOf(table, user))?.name ?? "";
  // A claim lapses when its user goes offline, in case their tab was closed in between.
  const claims = table.claims.filter(
    ({ user }) => user !== sender.user && (!sender.userOf || sender.userOf(user)?.online),
  );
  const user = byName(claims, name)?.user ?? byName(sender.sheets?.filter(({ id }) => id !== own) ?? [], name)?.user;
  if (user !== undefined) return nameOf(user);
  // A character stays taken after their death, and under a new name.
  const hasHad = (each: PlayerCharacter): boolean =>
    [...(each.aliases ?? []), ...(fateOf(each) ? [each.name] : [])].some((one) => isSameName(one, name));
  return table.characters.findLast((each) => sheetOf(each) !== own && hasHad(each))?.player;
}

const deciders: Deciders<typeof commands> = {
  claimCharacter: {
    kind: "quiet",
    step: null,
    decide(context, { name }) {
      const { table, sender } = context;
      const player = name ? holderOf(table, name, sender) : undefined;
      check(player === undefined, "characterTaken", { name, player: player ?? "" });
      const old = table.claims.find(({ user }) => user === sender.user)?.name ?? "";
      if (old && !name) dealSecrets(context, old);
      if (name !== old) context.emit({ type: "characterClaimed", user: sender.user, name });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  characterClaimed({ claims }, { user, name }) {
    const others = claims.filter((each) => each.user !== user);
    return { claims: name ? [...others, { user, name }] : others };
  },
};

export const claimFeature = { commands, deciders, events, evolvers };
