import type { AnyCommand } from "../log/commands.ts";
import type { Saved } from "../log/storage/browser-store.ts";
import type { Status } from "../log/sync/reader.ts";
import type { Offered } from "../rules/cast/citing.ts";
import type { Opponent } from "../rules/cast/opponents.ts";
import type { Character, Sender } from "../rules/core/context.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { Playset } from "../rules/setting/playset.ts";
import type { Line } from "../story/wording/lines.ts";
import type { WordStore } from "./draft-store.ts";
import type { Pictures } from "./pictures/pictures.ts";
import type { Track } from "./ports.ts";
import type { Translator } from "./translator.ts";
import type { Writers } from "./writers.ts";

/** As much of a character's sheet as this user may read. Its `id` is the one that the log knows it by. */
export interface ShownCharacter extends Character {
  /** The address of the sheet. */
  sheet: string;
  traits: Offered[];
  concept: string;
  want: string;
  bonds: string;
}

export interface Player {
  /** The id of the user. */
  user: string;
  name: string;
  online: boolean;
  /** Their character's portrait, if one has been chosen. */
  img: string | undefined;
  character: ShownCharacter | undefined;
}

/** Everything that the screens show, as plain data. */
export interface View {
  status: Status | "unset";
  table: Table;
  translator: Translator;
  /** This user, as the rules see them. */
  sender: Sender;
  /** The seat that this user has, or would have on sitting down. */
  own: SeatId;
  /** The seat that this tab plays: its user's own, or one that it acts for. */
  me: SeatId;
  gamemaster: boolean;
  /** Every user, under the seat that they have or would have. */
  players: ReadonlyMap<SeatId, Player>;
  /** Every player's character that has a sheet, whether it is played or set aside, by its id. */
  characters: ReadonlyMap<string, ShownCharacter>;
  /** A move from this tab has yet to settle. */
  pending: boolean;
  /** The table shows a move of this player's that is not stored yet. */
  isAhead?: boolean;
  latest: { lines: Line[]; mayUndo: boolean } | undefined;
  /** How many entries of the log this player had seen before an absence, until they move or catch up. */
  leftOff: number | undefined;
  /** Open procedures whose card is no longer in the chat. */
  unposted: string[];
  /** The traits of the Actor behind a story element, if this user may see them. */
  preparedTraits: (element: string) => Offered[];
  /** The portrait of the Actor behind a story element. */
  portraitOf: (element: string) => string | undefined;
  /** The ready-made opponents, if this user may see them. */
  opponents: () => Opponent[];
}

export interface SendOptions {
  as?: SeatId | undefined;
  id?: string | undefined;
}

/** Everything that the screens can ask of the world outside them. The client provides it. */
export interface Host {
  view(): View;
  subscribe(listener: () => void): () => void;
  translator: Translator;
  /** Resolves to false if the command was refused, in which case the player has been told why. */
  send(command: AnyCommand, options?: SendOptions): Promise<boolean>;
  warn(text: string): void;
  actFor(seat: SeatId | undefined): void;
  newId(): string;
  drafts: Saved<Record<string, string | undefined>>;
  unsent: WordStore;
  writers: Writers;
  pictures: Pick<Pictures, "chosen" | "drawn" | "source" | "load" | "codeFor" | "subscribe">;
  /** Resolves to a copy of an image file with at most `longest` pixels a side. If it cannot, the player has been told why. */
  readPicture(file: File, longest: number): Promise<string | undefined>;
  /** Stores what `readPicture` gave, and resolves to the picture's code. If it cannot, the player has been told why. */
  addPicture(data: string): Promise<string | undefined>;
  /** Stores the pictures that came in a playset's file. If it cannot, the player has been told why. */
  keepPicturesOf(playset: Playset): Promise<boolean>;
  /** Fetches a text file from the system's folder. */
  fetchFile: (path: string) => Promise<string>;
  tracks(): Track[];
  /** Returns the force behind a seal, if this user made it in this browser. */
  sealedForce(seal: string): number | undefined;
  dropped(event: DragEvent): void;
  /** Returns the action that brings tokens into the scene, or undefined where there is no canvas. */
  bringInTokens(): (() => void) | undefined;
  /** Opens the sheet of the Actor that holds the character at this address. */
  openSheet(sheet: string): void;
  /** Opens a document that prose links to, or tells the player that they cannot see it. */
  openDocument(uuid: string): void;
  /** Opens the table window at a story element. */
  showElement(id: string): void;
  catchUp(): void;
  /** Opens a page of the rules, which is given as `<file>/<heading>` in docs/rules. */
  openRule(page: string): void;
  /** Returns a function that opens the server's file browser, or undefined if this user may not browse files. */
  browse(): ((onpick: (address: string) => unknown) => void) | undefined;
  postCard(procedure: string): void;
}
