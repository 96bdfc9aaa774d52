// Everything that a client needs from outside itself. `src/foundry` provides it on Foundry, and `src/memory` in memory.
import type { BrowserStore } from "../log/storage/browser-store.ts";
import type { Throw } from "../rules/core/context.ts";
import type { Prompt } from "../rules/setting/playset.ts";
import type { Fields } from "../sheets/edit.ts";
import type { Host } from "./host.ts";
import type { ActorData, Actors, Users } from "./ports/actors.ts";
import type { Chat } from "./ports/chat.ts";
import type { Archive, Journal, Journals } from "./ports/journals.ts";
import type { Sheets } from "./ports/sheets.ts";
import type { Messenger, TurnStore } from "./ports/turns.ts";
import type { TableServices } from "./services.ts";
import type { Strings } from "./translator.ts";

export type * from "./ports/actors.ts";
export type * from "./ports/chat.ts";
export type * from "./ports/journals.ts";
export type * from "./ports/sheets.ts";
export type * from "./ports/turns.ts";

export interface Ports {
  strings: Strings;
  storage: Storages;
  chance: Chance;
  notices: NoticeBoard;
  server: Server;
  users: Users;
  actors: Actors;
  journals: Journals;
  chat: Chat;
  typing: Typing;
  files: Files;
  music: Music;
  screen: Screen;
  turns: TurnStore;
  /** These four are loaded on first use, because most visits never need them. */
  archive(): Promise<Archive>;
  library(): Promise<Library>;
  sheets(): Promise<Sheets>;
  messenger(): Promise<Messenger>;
}

/** This user's part of the browser's storage, for this world. */
export interface Storages {
  /** This storage lasts as long as the tab. */
  session: BrowserStore;
  /** This storage outlasts the tab, and is shared by the user's tabs in this browser. */
  local: BrowserStore;
  /** The listener gets the full key of each local value that another tab changes. */
  onChange(listener: (key: string) => void): void;
  /** Holds one value that is too large for local storage. Writing undefined deletes it. */
  large: { read(): Promise<unknown>; write(value: unknown): Promise<void> };
}

export interface Chance {
  /** Returns a short id for a move or an entry. It starts with a letter. */
  newId(): string;
  /** Returns an id for a document: sixteen letters and digits. */
  documentId(): string;
  roll(wanted: Throw): Promise<number[]>;
  /** Returns a number from 0 up to 1, for suggestions. */
  random(): number;
}

export type NoticeLevel = "info" | "warn";

export interface NoticeBoard {
  /** Shows plain text for a while, and returns a function that takes it down early. */
  show(level: NoticeLevel, text: string): () => void;
  /** Says something to screen readers alone. */
  announce(text: string): void;
}

/** The connection to wherever the world is stored. */
export interface Server {
  worldTitle(): string;
  /** Returns false while the world is still loading. */
  isLoaded(): boolean;
  isConnected(): boolean;
  onDrop(listener: () => void): void;
  /** The listener is called when the connection is back and the world has loaded. */
  onReturn(listener: () => void): void;
  /** Takes in the entries and chat that a drop missed. Resolves to the name of anything else that it missed. */
  catchUp(journal: Journal, openPage: string): Promise<string | undefined>;
  /** Ends this client, so that a new one can load the world afresh. */
  reload(cause: string | undefined): void;
}

/** Tells the other connected tabs whether this user is writing. Nothing is kept for a tab that is not connected. */
export interface Typing {
  tell(isWriting: boolean): void;
  listen(listener: (user: string, isWriting: boolean) => void): void;
}

export interface Files {
  /** Fetches a text file from the system's folder, and rejects if it is not there. */
  fetch(path: string): Promise<string>;
  /** Reads a file that the player has chosen. */
  read(file: File): Promise<string>;
  /** Hands the player a download. */
  save(text: string, mediaType: string, fileName: string): void;
  /** Returns whether this user may `upload`. */
  mayUpload(): boolean;
  /** Stores a file in the world's folder, over any of the same name, and resolves to its address. */
  upload(file: File): Promise<string>;
}

/** A sound in one of the world's playlists. Its `id` is its UUID. */
export interface Track {
  id: string;
  name: string;
  playlist: string;
}

export interface Music {
  /** Lists the tracks of the playlists that this user may see. */
  tracks(): Track[];
  /** Fades to this track, which then repeats in this browser alone. Without a track, it fades to silence. */
  play(track: string | undefined): void;
}

/** What a move means for this player, so that the screen can lead them to its card. */
export interface Attention {
  /** It has become this player's move, or their chance to join in. */
  isCalled: boolean;
  isWaitedFor: boolean;
  isOwnMove: boolean;
  /** The card that the move brought this player into. */
  entered: string | undefined;
  /** The card that the move opened. */
  opened: string | undefined;
}

/** The page around our screens. */
export interface Screen
  extends
    Pick<Host, "dropped" | "bringInTokens" | "openSheet" | "openDocument" | "showElement" | "openRule" | "browse">,
    Pick<
      TableServices,
      "startTour" | "rehearse" | "checkFoundry" | "copy" | "openRules" | "frame" | "setFrame" | "putAway"
    > {
  /** Returns true on a page that only shows the table to an audience, and never writes. */
  isStream(): boolean;
  /** Returns the name of a document that prose links to, if this user may see it. */
  documentName(uuid: string): string | undefined;
  isHidden(): boolean;
  onVisibilityChange(listener: () => void): void;
  openTable(): Promise<void>;
  /** Opens the table for someone who has just arrived, once nothing else is greeting them. */
  greet(isNewGamemaster: boolean): void;
  drawAttention(attention: Attention): void;
}

/** An Item's fields, without the secret blocks that this user may not read. */
export interface LibraryItem {
  id: string;
  fields: Fields;
}

/** Material beside the world's Actors that this user may read. The system's own packs are left out unless they are named. */
export interface Library {
  packedActors(type: "character" | "npc"): Promise<ActorData[]>;
  /** Returns the world's own Items, without those in packs. */
  items(type: "trait" | "option"): LibraryItem[];
  /** Returns the Items of the world and its packs as `own`, and those of the system's pack as `ours`. */
  offeredItems(type: "trait" | "option"): Promise<{ own: LibraryItem[]; ours: LibraryItem[] }>;
  /** Returns the ready-made characters in the system's pack. */
  ourCharacters(): Promise<ActorData[]>;
  /** Returns the results of the roll tables that are named after one of our prompt tables. */
  prompts(withPacks: boolean): Promise<Prompt[]>;
}
