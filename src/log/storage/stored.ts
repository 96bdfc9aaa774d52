import * as v from "valibot";
import { report } from "../../report.ts";
import { format2 } from "../upgrades/2.ts";
import { format3 } from "../upgrades/3.ts";
import { upgrade, type Json, type StoredKind, type Upgrade } from "../upgrades/upgrade.ts";

const UPGRADES: readonly Upgrade[] = [format2, format3];

export const FORMAT = UPGRADES.length + 1;

export type Unreadable = "unreadable" | "newer";

export const JsonText = v.pipe(v.string(), v.parseJson());
export const Versioned = v.looseObject({ v: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Current = v.object({ v: v.literal(FORMAT) });
const Newer = v.pipe(JsonText, v.object({ v: v.pipe(v.number(), v.gtValue(FORMAT)) }));

export function isNewer(text: unknown): boolean {
  return v.safeParse(Newer, text).success;
}

function causeOf(error: unknown): unknown {
  return v.isValiError(error) ? v.summarize(error.issues) : error;
}

/**
 * Reads JSON text of any released format as today's, and writes nothing back.
 * `inFormat1` gives a `v` to what format 1 stored without one.
 */
export function parseStored<T>(
  kind: StoredKind,
  schema: v.GenericSchema<unknown, T>,
  text: unknown,
  inFormat1: (json: unknown) => unknown = (json) => json,
): T | Unreadable {
  try {
    const json = inFormat1(v.parse(JsonText, text));
    // A search reads every entry of the campaign, so those that need no upgrade are not copied first.
    if (v.is(Current, json)) return v.parse(schema, json, { abortEarly: true });
    const data: Json & { v: number } = v.parse(Versioned, json);
    if (data.v > FORMAT) return "newer";
    return v.parse(schema, upgrade(UPGRADES, kind, data, data.v), { abortEarly: true });
  } catch (error) {
    const start = typeof text === "string" ? text.slice(0, 200) : typeof text;
    report(`A stored ${kind} cannot be read (${start})`, causeOf(error));
    return "unreadable";
  }
}
