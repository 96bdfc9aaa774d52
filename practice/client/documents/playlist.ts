import type { Kind } from "../../shared/kinds.ts";
import { Document } from "./document.ts";

/** Types: client/documents/playlist. It has an ownership of its own (foundryvtt#8707), and is never played here. */
export class Playlist extends Document {
  static override documentName: Kind = "Playlist";
}

export class PlaylistSound extends Document {
  static override documentName: Kind = "PlaylistSound";
}
