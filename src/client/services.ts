import type { Choices, Fate } from "../log/backup/fates.ts";
import type { Idea, IdeaKind } from "../prompts/ideas.ts";
import type { Draft } from "../prompts/scene.ts";
import type { Suggestion } from "../prompts/suggestion.ts";
import type { Struck } from "../rules/safety/struck.ts";
import type { Additions } from "../rules/setting/additions.ts";
import type { Playset } from "../rules/setting/playset.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { Appearance } from "../story/feed/appearances.ts";
import type { SessionLedger } from "../story/feed/ledger.ts";
import type { OurPlayset } from "../text/playset/ours.ts";
import type { Reading } from "../text/playset/read.ts";
import type { Progress } from "../waiting.ts";
import type { Stories } from "./history/stories.ts";
import type { ActorActions, Offer, ReadyMade } from "./sheets/types.ts";
import type { TurnSettings } from "./turns/settings.ts";

/** A table that could replace the present one. */
export interface RestorePlan {
  sessions: number;
  elements: number;
  wounds: number;
  chapters: number;
  seats: { id: SeatId; name: string; story: number; bonus: number }[];
  /** The user that each seat is offered to. */
  users: Choices["users"];
  /** Returns what would become of every character. */
  fates(choices: Choices): Fate[];
  apply(choices: Choices, progress: Progress): Promise<boolean>;
}

export interface Source {
  label: string;
  plan(): Promise<RestorePlan | undefined>;
  /** Only a copy that exists in this browser alone can be downloaded or dismissed. */
  download?: () => unknown;
  dismiss?: () => unknown;
}

/** A text that holds the words being sought. It reads as `shown`, where they are `marked`. */
export interface Passage {
  id: string;
  shown: string;
  marked: Struck["spans"];
  /** The words only begin longer words here, so the passage is not ticked at first. */
  isPartial: boolean;
  /** Names the places in which it stands, such as "Odile’s sheet", in this user's language. */
  where: string[];
  /** The id of the story's line or the chat message, if the passage is one. A message that joined the story has its line's. */
  own: string | undefined;
  /** The ids of the moves that wrote it. */
  moves: string[];
}

/** Something that a search has found. What is part of the story says which session and scene it is in. */
export interface Match {
  kind: "line" | "scene" | "session" | "someone" | "thread" | "clock" | "answer" | "prepared";
  id: string;
  text: string;
  session?: number;
  scene?: number;
}

export interface SettingServices {
  ourPlaysets(): Promise<OurPlayset[]>;
  textOfOurs(file: string): Promise<string>;
  textOfFile(file: File): Promise<string>;
  readPlayset(text: string): Promise<Reading>;
  /** Says what a playset would add. A screen cannot tell, since it has only the backs of what lies face down. */
  additionsOf(playset: Playset): Additions;
  savePlayset(): Promise<void>;
  readyMade(): Promise<Offer<ReadyMade>[]>;
  /** These two write on this user's own character. */
  takeReadyMade(id: string): Promise<boolean>;
  addBond(text: string): Promise<boolean>;
  /** Changes the want, the bonds or the portrait of this user's character, unless the one at `sheet` is no longer played. */
  changeDrives(sheet: string, ...change: Parameters<ActorActions["change"]>): Promise<boolean>;
}

/** The result of one check. If it was not tried, its `detail` names a reason in the language files. */
export interface Finding {
  id: string;
  outcome: "passed" | "failed" | "untried";
  detail: string;
}

export interface CheckReport {
  findings: Finding[];
  /** The report as text, to be copied into a bug report. */
  text: string;
}

/** Where a plan resolves to undefined, the player has been told why there is none. */
export interface BackupServices {
  exportTable(progress: Progress): Promise<void>;
  planFromFile(file: File): Promise<RestorePlan | undefined>;
  sources(): Promise<Source[]>;
  giveSeat(seat: SeatId, user: SeatId): Promise<unknown>;
  startAfresh(): Promise<unknown>;
}

export type Suggested = Suggestion & { draft: Draft; language: string };

/** `shown` and `drawn` are what the narrator has already seen. An idea is undefined once the story has used them all. */
export interface Suggester {
  scene(shown: readonly Draft[]): Promise<Suggested>;
  otherAngle(draft: Draft, shown: readonly Draft[]): Promise<Suggested>;
  otherPlace(draft: Draft): Promise<Suggested>;
  idea(kind: IdeaKind): Promise<(Idea & { language: string }) | undefined>;
  row(rows: readonly string[], drawn: readonly string[]): Promise<Idea | undefined>;
}

/** The players' own pictures. Sizes are in characters, which are bytes as they are sent. */
export interface Album {
  used: number;
  limit: number;
  /** These are the pictures that this user has added or may see. One in a file has no size here. */
  pictures: { id: string; size: number; isUsed: boolean }[];
  /** The ids of other pictures that nothing uses. This user may free their room, but not see them. */
  strays: string[];
  /** How many this user could move into files. */
  movable: number;
}

/** What the table window needs beyond the live view. */
export interface TableServices extends SettingServices, BackupServices {
  stories: Pick<Stories, "peek" | "load" | "latestFirst">;
  /** Yields the matches in batches, as they are found. */
  search(words: string): AsyncIterable<Match[]>;
  /** Makes later searches quick. */
  readAhead(withArchive: boolean, signal: AbortSignal): Promise<void>;
  /** Returns the name of a seat's character, even where the seat has no user. */
  characterAt(seat: SeatId): string | undefined;
  ledger(session: number): Promise<SessionLedger>;
  saveBook(format: "html" | "md", progress: Progress): Promise<void>;
  appearances(element: string): Promise<Appearance[]>;
  findPassages(words: string): Promise<Passage[]>;
  strike(words: string, passages: string[], progress: Progress): Promise<boolean>;
  /** Names the players who have yet to log in and take struck words out of their sheets and messages. */
  strikesWaitFor(): Promise<string[]>;
  checkFoundry(progress: Progress): Promise<CheckReport>;
  copy(text: string): Promise<void>;
  album(): Promise<Album>;
  removePicture(id: string): Promise<void>;
  movePictures(progress: Progress): Promise<unknown>;
  turnSettings(): Promise<TurnSettings>;
  startTour(): void;
  /** Opens the rehearsal, which is played on a table of its own. */
  rehearse(): void;
  suggester(): Promise<Suggester>;
  openRules(): void;
  /** Says whether the stage fills the screen, and whether it could. Both can change while it is drawn, so ask when a menu opens. */
  frame(): { isFull: boolean; mayFill: boolean };
  /** This browser remembers the choice. The stage is a window all the same wherever it may not fill the screen. */
  setFrame(frame: "full" | "window"): void;
  putAway(): void;
}
