export interface Row {
  id: number;
  text: string;
}

/** Gives lines of text lasting ids, so that a field stays with its line when one above it goes. A reworded line keeps its id. */
export function followRows(before: readonly Row[], texts: readonly string[]): Row[] {
  const left = [...before];
  const kept = texts.map((text) => {
    const at = left.findIndex((row) => row.text === text);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  });
  let next = Math.max(-1, ...before.map(({ id }) => id)) + 1;
  return texts.map((text, i) => kept[i] ?? { id: left.shift()?.id ?? next++, text });
}
