/** Receives the share of a long task that is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** Work yields after this many milliseconds, so that even a slow processor draws a frame every tenth of a second. */
const SLICE = 20;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Settles as the work does, or rejects once it has taken this many milliseconds. */
export function inTime<T>(work: Promise<T>, ms: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ms, new Error(`There was no answer in ${ms / 1000} seconds`));
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Waits for a message rather than a timer, since a hidden tab delays timers by a second or even a minute. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Times long work. Whenever it `isDue`, waiting for `now` lets the page answer clicks and draw. */
export function breather(): { isDue(): boolean; now(): Promise<void> } {
  let since = performance.now();
  return {
    isDue: () => performance.now() - since >= SLICE,
    async now() {
      await nextTask();
      since = performance.now();
    },
  };
}

/** Maps a long list, and lets the page answer clicks and draw in between. */
export async function mapInSlices<T, R>(
  items: readonly T[],
  change: (item: T) => R | Promise<R>,
  progress?: Progress,
): Promise<R[]> {
  const changed: R[] = [];
  const breathe = breather();
  for (const item of items) {
    changed.push(await change(item));
    if (!breathe.isDue()) continue;
    progress?.(changed.length / items.length);
    await breathe.now();
  }
  progress?.(1);
  return changed;
}

/** Runs work that yields between its steps, and lets the page answer clicks and draw there. */
export async function inSlices<R>(steps: Generator<void, R>): Promise<R> {
  for (const breathe = breather(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (breathe.isDue()) await breathe.now();
  }
}

/** Returns the progress callback for one step of a task, which covers the shares from `from` to `to` of the whole. */
export function stretchOf(progress: Progress | undefined, from: number, to: number): Progress {
  return (share) => progress?.(from + share * (to - from));
}
