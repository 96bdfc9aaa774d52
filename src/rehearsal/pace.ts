import type { Command } from "../rules/core/decide.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** These are in milliseconds. */
const BEFORE_A_MOVE = 700;
const TO_READ_A_LETTER = 22;
const TO_SEE_THE_DICE = 2200;
const TO_READ_LAST_WORDS = 5000;

/** These moves take the dice off the screen, or act on them. */
const AFTER_DICE = new Set<Command["type"]>(["narrate", "press", "soak", "giveIn"]);
/** These only dress the scene or a card, so they come at once, and nothing moves as the player reaches for it. */
const UNSPOKEN = new Set<Command["type"]>(["stage", "establish", "pictureScene", "frameScene", "relate", "cite"]);

function pauseBefore(command: Command | undefined): number {
  if (!command || UNSPOKEN.has(command.type)) return 0;
  return AFTER_DICE.has(command.type) ? TO_SEE_THE_DICE : BEFORE_A_MOVE;
}

function pauseAfter(command: Command | undefined): number {
  // The next scene takes the words that end a Flow off the screen.
  if (command?.type === "updateScene") return command.text ? TO_READ_LAST_WORDS : 0;
  return command?.type === "addMoment" ? command.text.length * TO_READ_A_LETTER : 0;
}

/** Has the partners play at a pace that a reader can follow. Returns a function that stops them. */
export function keepPace(rehearsal: Rehearsal, onFailure: (error: unknown) => void): () => void {
  let [isPlaying, isStopped] = [false, false];
  let endPause: (() => void) | undefined;
  const pause = (ms: number): Promise<void> =>
    new Promise((resolve) => {
      endPause = resolve;
      setTimeout(resolve, rehearsal.isSkipping ? 0 : ms);
    });
  const due = (): ReturnType<Rehearsal["next"]> => (isStopped ? undefined : rehearsal.next());
  const play = async (): Promise<void> => {
    for (let planned = due(); planned; planned = due()) {
      await pause(pauseBefore(planned.command));
      // The player may have moved meanwhile.
      const beat = due();
      await beat?.play();
      if (due()) await pause(pauseAfter(beat?.command));
    }
    isPlaying = false;
  };
  const wake = (): void => {
    if (rehearsal.isSkipping) endPause?.();
    if (isPlaying) return;
    isPlaying = true;
    play().catch(onFailure);
  };
  const unsubscribe = rehearsal.subscribe(wake);
  wake();
  return () => {
    isStopped = true;
    unsubscribe();
  };
}
