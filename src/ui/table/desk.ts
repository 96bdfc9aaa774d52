import type { Pool, SeatId } from "../../rules/core/values.ts";
import type { RulesetId } from "../../rules/rulesets.ts";
import type { Line } from "../words.ts";

export interface LedgerLine {
  seat: SeatId;
  name: string;
  scene: number;
  cause: Line[];
  change: Pool;
  balance: Pool;
}

/** A conflict, question, round or vote, or with no heading what happened between them. */
export interface Beat {
  heading?: Line;
  ruleset?: RulesetId;
  lines: Line[];
}

export interface RecapScene {
  number: number;
  title: string;
  /** Who narrated it, and for whom. */
  cast: Line[];
  beats: Beat[];
}

/** One session, in words. */
export interface SessionStory {
  number: number;
  recap: RecapScene[];
  ledger: LedgerLine[];
  /** Each pool after each change to any pool, starting with the session's opening. */
  pools: { seat: SeatId; name: string; opening: Pool | undefined; points: number[] }[];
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
