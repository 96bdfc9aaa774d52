const isData = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/**
 * Compares plain data as JSON would store it, so a field that is undefined is the same as none. It is quick for two
 * tables, since they share whatever has not changed.
 */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isData(a) || !isData(b) || a.length !== b.length) return false;
  return (
    Object.keys(a).every((key) => isEqual(a[key], b[key])) &&
    Object.keys(b).every((key) => key in a || b[key] === undefined)
  );
}
