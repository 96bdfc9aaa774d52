/** If this many milliseconds pass between two steps, the processor is slow, and the next step is a third as long. */
const SLOW = 40;

/**
 * Counts how many of a long list's items to draw: the `first` at once, and then up to a `step` at a time, with a pause in
 * which the page can paint. Once the count has passed `most`, it sets no limit, and nor does it for a list of one step.
 */
export function gradually(step: number, most: () => number, first = 0): { readonly count: number } {
  let count = $state(most() > step ? first : Infinity);
  let steppedAt = performance.now();

  function advance(): void {
    const now = performance.now();
    count = count >= most() ? Infinity : count + (now - steppedAt > SLOW ? Math.ceil(step / 3) : step);
    steppedAt = now;
  }

  $effect(() => {
    if (count === Infinity) return undefined;
    // A page that is hidden behind a detached window runs only one timer a second.
    if (document.hidden) return void (count = Infinity);
    const timer = setTimeout(advance);
    return () => clearTimeout(timer);
  });
  return {
    get count() {
      return count;
    },
  };
}
