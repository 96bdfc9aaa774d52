import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** The id of a document in our packs. Worlds link to these, so a path must not change once it has been released. */
export const packId = (path: string): string => bytesToHex(sha256(path)).slice(0, 16);
