/**
 * Counts how many of a long list's items to draw, and lets the page paint after every few. Once the count has passed
 * `most`, it sets no limit.
 */
export function gradually(step: number, most: () => number): { readonly count: number } {
  let count = $state(step);
  $effect(() => {
    if (count === Infinity) return undefined;
    const next = count >= most() ? Infinity : count + step;
    const timer = setTimeout(() => (count = next));
    return () => clearTimeout(timer);
  });
  return {
    get count() {
      return count;
    },
  };
}
