import { type Data, expandObject, isData } from "../../shared/objects.ts";
import { isV14 } from "../core/page.ts";

// V14's way to delete or replace a key (types: common/data/operators). On our wire both generations use -= and ==.
export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create = (value: unknown): ForcedReplacement => new ForcedReplacement(value);
}

function convert(changes: Data, entry: (key: string, value: unknown) => [string, unknown] | undefined): Data {
  const entries = Object.entries(changes).map(
    ([key, value]): [string, unknown] => entry(key, value) ?? [key, isData(value) ? convert(value, entry) : value],
  );
  return Object.fromEntries(entries);
}

const isOldOperator = (key: string): boolean => key.startsWith("-=") || key.startsWith("==");

export function toWire(changes: Data): Data {
  return convert(expandObject(changes), (key, value) => {
    if (isV14 && isOldOperator(key)) throw new Error(`The key "${key}" is deprecated since V14: use _del or _replace.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : undefined;
  });
}

/** V14's hooks see the operator objects themselves. */
export function fromWire(changes: Data): Data {
  return convert(changes, (key, value) => {
    if (!isV14 || !isOldOperator(key)) return undefined;
    return [key.slice(2), key.startsWith("-=") ? new ForcedDeletion() : new ForcedReplacement(value)];
  });
}
