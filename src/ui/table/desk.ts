import type { Pool, SeatId } from "../../rules/values.ts";
import type { Line } from "../words.ts";

export interface LedgerLine {
  seat: SeatId;
  name: string;
  cause: Line[];
  change: Pool;
  balance: Pool;
}

/** One session, in words. */
export interface SessionStory {
  /** `depth` 1 opens a scene, 2 a conflict, question or round, and 3 is what happened in it. */
  recap: { line: Line; depth: 1 | 2 | 3 }[];
  ledger: LedgerLine[];
  /** Each pool after each change to any pool, starting with the session's opening. */
  pools: { seat: SeatId; name: string; opening: Pool; points: number[] }[];
  damaged: number[];
}

/** A table that could replace the present one. */
export interface RestorePlan {
  sessions: number;
  elements: number;
  wounds: number;
  chapters: number;
  seats: { id: SeatId; name: string; story: number; bonus: number; user: SeatId | undefined }[];
  apply(users: Record<SeatId, SeatId | undefined>): Promise<boolean>;
}

export interface Source {
  label: Line;
  plan(): Promise<RestorePlan | undefined>;
  /** For a copy that exists only in this browser. */
  download?: () => unknown;
  dismiss?: () => unknown;
}

/** What the table window needs beyond the live view. A plan of nothing means that the player has been told why. */
export interface Desk {
  story(session: number): Promise<SessionStory>;
  save(text: string, fileName: string): void;
  exportTable(): Promise<void>;
  planFromFile(file: File): Promise<RestorePlan | undefined>;
  sources(): Promise<Source[]>;
  startAfresh(): Promise<unknown>;
  startTour(): void;
  openRules(): void;
}
