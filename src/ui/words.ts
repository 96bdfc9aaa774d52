import type { LogRefusal } from "../log/commands.ts";
import { byId } from "../rules/core/lists.ts";
import { RULESET_IDS, RULESETS, type RulesetId } from "../rules/rulesets.ts";
import { LINES, type Line } from "../story/lines.ts";
import type { CharacterNames } from "../story/roles.ts";
import type { Names } from "../story/words.ts";
import { host } from "./host.ts";

export type Values = Record<string, string | number>;

interface Formats {
  plural: Intl.PluralRules;
  percent: Intl.NumberFormat;
  list: Intl.ListFormat;
}

/** By language. They are slow to make, and a card uses them at every move. */
const made = new Map<string, Formats>();

function formats(): Formats {
  const language = host.language();
  const found = made.get(language) ?? {
    plural: new Intl.PluralRules(language),
    percent: new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 }),
    list: new Intl.ListFormat(language),
  };
  made.set(language, found);
  return found;
}

/** A `count` picks the plural form. */
export function t(key: string, data?: Values): string {
  if (typeof data?.count !== "number") return host.translate(key, data);
  const isOne = formats().plural.select(data.count) === "one";
  return host.translate(`${key}.${isOne ? "one" : "other"}`, data);
}

/** Each ruleset that uses traits has its own names for the three ratings. */
export function ratingName(rating: number | string, ruleset?: RulesetId): string {
  const candidates = [ruleset ?? host.view().table.house.rulesets, RULESET_IDS].flat();
  const named = candidates.find((each) => RULESETS[each].uses.includes("traits"));
  return t(`rating.${named ?? ""}.${rating}`);
}

export function say(line: Line): string {
  const [key] = LINES[line.type];
  return t(key, "rating" in line ? { ...line, rating: ratingName(line.rating) } : line);
}

export function refusalText({ code, details }: LogRefusal): string {
  const path = String(details?.field ?? "");
  const key = `field.${path.split(".").at(-1) ?? ""}`;
  return t(`refusal.${code}`, { ...details, field: host.hasWords(key) ? t(key) : path || t("field.text") });
}

export function percent(chance: number): string {
  return formats().percent.format(chance);
}

export function listOf(names: readonly string[]): string {
  return formats().list.format(names);
}

/** A seat goes by its user's name, or by the one that it had if the user is gone. */
export const namesAt: Names = (table) => (seat) =>
  host.view().players.get(seat ?? "")?.name ?? byId(table.seats, seat)?.name ?? t("table.someone");

export const characterName: CharacterNames = (seat) => host.view().players.get(seat)?.character?.name;
