/** Guards the exported sums, whose callers are other people's programs. */
export function expectWhole(name: string, value: number, min = -Infinity, max = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = `${min > -Infinity ? ` from ${min}` : ""}${max < Infinity ? ` to ${max}` : ""}`;
  throw new RangeError(`${name} must be a whole number${range}, not ${value}`);
}
