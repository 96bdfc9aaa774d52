// A recap as someone who was not there would want it: the story first, and the table's own business apart.
import type { Line } from "./lines.ts";
import type { Beat, RecapScene } from "./recap.ts";

const BOOKKEEPING =
  /^(sat|left|awaySet|chairMoved|seatGiven|log_|voted|rewarded|sessionEnded|diceHandedOn|tellerChosen|traitEstablished|flowEnded|triggered_pass)/;

export interface ToldScene extends RecapScene {
  bookkeeping: Line[];
}

export function told(scene: RecapScene): ToldScene {
  const spoken = `${scene.title} ${scene.description}`;
  const isBookkeeping = (line: Line): boolean =>
    BOOKKEEPING.test(line.type) || (line.type === "established" && spoken.includes(String(line.element)));
  const isStory = ({ heading, lines }: Beat): boolean =>
    lines.length > 0 || (heading !== undefined && !["card_vote", "log_continued"].includes(heading.type));
  return {
    ...scene,
    beats: scene.beats
      .map((beat) => ({ ...beat, lines: beat.lines.filter((line) => !isBookkeeping(line)) }))
      .filter(isStory),
    bookkeeping: scene.beats.flatMap(({ lines }) => lines.filter(isBookkeeping)),
  };
}

/** A scene that was passed over without a word is left out of the book. */
export function hasStory({ title, description, beats }: ToldScene): boolean {
  return Boolean(title || description) || beats.length > 0;
}
