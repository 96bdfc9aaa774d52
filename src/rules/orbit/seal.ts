import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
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
