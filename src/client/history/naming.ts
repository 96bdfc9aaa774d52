import { firstAt } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Naming } from "../../story/feed/words.ts";
import { castNames } from "../../story/wording/roles.ts";
import type { Names } from "../../story/wording/types.ts";
import type { Client } from "../client.ts";

export function namingOf(client: Client): Naming {
  // Players go by the names that they had at the time, so that handing on a seat or a restore retells nothing.
  const players: Names = (then) => (seat) => byId(then.seats, seat)?.name ?? client.namesAt(then)(seat);
  const first = (seat: string): string | undefined => firstAt(client.table, seat)?.name ?? client.characterName(seat);
  return { players, cast: castNames(players, first, client.translator.t("conflict.opposition")) };
}
