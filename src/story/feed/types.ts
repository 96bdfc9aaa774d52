// The story is one running text: sessions of scenes, and scenes of lines. The stage, the book, the search and the API all
// read it from here.
import type { ProcedureKind } from "../../rules/core/procedures.ts";
import type { SeatId } from "../../rules/core/values.ts";
import type { RulesetId } from "../../rules/rulesets.ts";
import type { Moment } from "../../rules/story/state.ts";
import type { Part } from "../cards/record.ts";
import type { Line } from "../wording/lines.ts";
import type { Gist, LandedRoll } from "../wording/types.ts";

interface Placed {
  id: string;
  /** The log had this many entries once the line was written. A line that was added afterwards has 0. */
  count: number;
  /** These say who acted for whom, if a stand-in made the move. */
  standIns: Line[];
}

/** A player's own words: a description, or what someone says. */
export interface Words extends Placed {
  kind: "words";
  text: string;
  seat: SeatId;
  keeper?: SeatId | undefined;
  /** This is who speaks, by the name that they had then. A player with no character has no `id`. */
  speaker?: { id: string | undefined; name: string } | undefined;
  picture?: string | undefined;
  occasion?: Moment["occasion"];
  /** Names whoever tells a description, if that is not the narrator. */
  teller?: string | undefined;
  /** Names the player who wrote the speech of another player's character. */
  voicedBy?: string | undefined;
  /** Names the player who wrote the line after its scene. */
  addedBy?: string | undefined;
  edited?: boolean | undefined;
  /** This is the wording that an amendment covers. The log and the line's card in the chat still hold it. */
  covers?: string;
  /** The line is on its way to the log, and only its writer sees it. */
  isUnsaved?: true;
  /** The line is part of its scene's description, and may be the part with which the scene opens. */
  describes?: true;
  opens?: true;
}

/** An `event` happened in the fiction. An `aside` is the table's own business, which the book leaves out. */
export interface Happening extends Placed {
  kind: "event" | "aside";
  lines: Line[];
  /** The id of the character or element that it happened to. */
  subject?: string | undefined;
}

export interface FinishedCard extends Placed, Gist {
  kind: "card";
  ruleset: RulesetId;
  procedure: ProcedureKind;
  /** The ids of the characters who took part, and of the elements that they faced. See `castId`. */
  cast: string[];
  /** These three are shown when the card is unfolded. */
  details: Line[];
  parts: Part[];
  rolls: LandedRoll[];
}

export type StoryLine = Words | Happening | FinishedCard;

export interface StoryScene {
  number: number;
  title: string;
  picture: string;
  /** The names of the characters who were in it, and the ids of the story elements. */
  actors: string[];
  elements: string[];
  /** The ids of those characters. See `castId`. */
  characters: string[];
  /** These lines say who narrated the scene, and for whom. */
  roles: Line[];
  lines: StoryLine[];
  /** This marks what was told after the session had ended, which is not a real scene. */
  between?: true;
  /** This marks such a time in which the campaign was brought to its end. */
  ending?: true;
}

export interface SessionStory {
  number: number;
  scenes: StoryScene[];
  /** Gives the id of the line that stood before each removed one, for any line that was added after that. */
  gone: ReadonlyMap<string, string | undefined>;
  /** The names of the elements that were deleted in this session. */
  deleted: string[];
  /** The numbers of the chapters that could not be read in full. */
  damaged: number[];
  /** Part of the session was written by a later release. */
  newer: boolean;
}
