import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import * as v from "valibot";
import type { Command } from "../core/decide.ts";
import { byId } from "../core/lists.ts";
import type { Table } from "../core/state.ts";
import { hasBid } from "./conflict.ts";
import type { Conflict, Member } from "./state.ts";

/** The salt keeps anyone from trying each force in turn. Foundry often runs on plain http, without `crypto.subtle`. */
export function sealOf(force: number, salt: string): string {
  return bytesToHex(sha256(`${force} ${salt}`));
}

/** Undo cannot make a shown bid secret again, so whoever sealed it bids afresh. */
export function withoutShownSeals(conflict: Conflict, seen: readonly Conflict[]): Conflict {
  const shown = new Set(seen.flatMap(({ members }) => members.flatMap(({ seal, bid }) => (bid && seal) ?? [])));
  const isBroken = ({ seal, bid }: Member): boolean => !bid && shown.has(seal ?? "");
  if (!conflict.members.some(isBroken)) return conflict;
  return {
    ...conflict,
    members: conflict.members.map((member) => (isBroken(member) ? { ...member, seal: null } : member)),
  };
}

/** What a bidder's browser holds until all bids are in. */
export const SealedBid = v.object({ id: v.string(), force: v.number(), salt: v.string() });
export type SealedBid = v.InferOutput<typeof SealedBid>;

/** The reveals that are due from whoever holds these bids. */
export function revealsDue({ conflict }: Table, held: () => SealedBid[]): Command[] {
  if (!conflict?.members.every(hasBid)) return [];
  return conflict.members.flatMap(({ id: seat, seal, bid }) => {
    const sealed = bid ? undefined : byId(held(), seal);
    return sealed ? { type: "reveal", seat, force: sealed.force, salt: sealed.salt } : [];
  });
}
