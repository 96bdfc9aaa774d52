import type { Command } from "../rules/core/decide.ts";
import { sleep } from "../waiting.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** These are in milliseconds. */
const BEFORE_A_MOVE = 700;
const TO_READ_A_LETTER = 22;
const TO_SEE_THE_DICE = 2200;

/** These moves take the dice off the screen, or act on them. */
const AFTER_DICE = new Set<Command["type"]>(["narrate", "press", "soak", "giveIn"]);
/** These only dress the scene, so they come with whatever is said next. */
const UNSPOKEN = new Set<Command["type"]>(["stage", "establish", "pictureScene", "frameScene"]);

function pauseBefore(command: Command | undefined): number {
  if (!command || UNSPOKEN.has(command.type)) return 0;
  return AFTER_DICE.has(command.type) ? TO_SEE_THE_DICE : BEFORE_A_MOVE;
}

const pauseAfter = (command: Command | undefined): number =>
  command?.type === "addMoment" || command?.type === "updateScene" ? (command.text?.length ?? 0) * TO_READ_A_LETTER : 0;

/** Has the partners play at a pace that a reader can follow. Returns a function that stops them. */
export function keepPace(rehearsal: Rehearsal, onFailure: (error: unknown) => void): () => void {
  let [isPlaying, isStopped] = [false, false];
  const pause = (ms: number): Promise<void> => sleep(rehearsal.isSkipping ? 0 : ms);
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
