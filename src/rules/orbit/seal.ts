import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** The salt keeps anyone from trying each force in turn. Foundry often runs on plain http, without `crypto.subtle`. */
export function sealOf(force: number, salt: string): string {
  return bytesToHex(sha256(`${force} ${salt}`));
}
