import { byId } from "../rules/core/lists.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { Cite } from "../rules/table/party.ts";
import { host } from "./host.ts";

/** A sentence in no language yet, so that players in different languages share one record. */
export interface Line {
  key: string;
  data?: Record<string, string | number> | undefined;
}

/** A `count` picks the plural form. */
export function t(key: string, data?: Line["data"]): string {
  if (typeof data?.count !== "number") return host.translate(key, data);
  const isOne = new Intl.PluralRules(host.language()).select(data.count) === "one";
  return host.translate(`${key}.${isOne ? "one" : "other"}`, data);
}

/** Each ruleset has its own names for the three ratings. */
export function ratingName(rating: number | string, ruleset = host.view().table.house.rulesets[0]): string {
  return t(`rating.${ruleset === "orbit" ? "orbit" : "fortune"}.${rating}`);
}

/** The word on a cited trait's chip. The narrator's mark strikes it in a question, and makes it hinder in a conflict. */
export function standingOf(
  { marked, wound, hinders }: Cite,
  inQuestion: boolean,
): "struck" | "wound" | "hinders" | undefined {
  if (inQuestion && marked) return "struck";
  if (wound) return "wound";
  return hinders ? "hinders" : undefined;
}

export function say({ key, data }: Line): string {
  return t(key, data?.rating ? { ...data, rating: ratingName(data.rating) } : data);
}

export function percent(chance: number): string {
  return chance.toLocaleString(host.language(), { style: "percent", maximumFractionDigits: 1 });
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat(host.language()).format(names);
}

export function seatName(table: Table, seat: SeatId | null | undefined): string {
  return host.view().players.get(seat ?? "")?.name ?? byId(table.seats, seat)?.name ?? t("table.someone");
}
