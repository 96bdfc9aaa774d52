import * as v from "valibot";
import { byId } from "../lists.ts";
import { check } from "../refusal.ts";
import type { Table } from "../state.ts";
import type { Turn } from "../turn.ts";
import { Flag, LIMITS, list, Named, NamedTrait, type SeatId } from "../values.ts";
import { present } from "./circle.ts";
import { citeId, type Cite, type Party } from "./party.ts";
import { bringIn, giveTrait } from "./story.ts";

/** A trait or wound as a sheet, a story element or a typed line offers it. */
export const Offered = v.object({ ...NamedTrait.entries, owner: Named, weakness: v.optional(Flag) });
export const OfferedList = list(Offered, LIMITS.traits);
export type Offered = v.InferOutput<typeof Offered>;

/** Checks that the seat may use the trait. What a narrator makes up is established on the way. */
export function toCite(turn: Turn, party: Party, offered: Offered): Cite {
  const wound = byId(turn.table.wounds, offered.id);
  const owner = wound?.bearer ?? offered.owner;
  let cite: Cite;
  if (party.narrates) {
    const of = bringIn(turn, owner);
    const { id, name, rating } = wound ?? giveTrait(turn, of, offered);
    cite = { id: wound ? id : citeId(of.id, id), name, rating, of };
  } else {
    check(owner.id === turn.bearerOf(party.id).id, "notYourTrait");
    const { id, name, rating } = wound ?? offered;
    cite = { id: id || name, name, rating, ...(offered.weakness && { weakness: true }) };
  }
  check(party.cites.length < LIMITS.traits, "tooMany", { max: LIMITS.traits });
  return wound ? { ...cite, wound: true } : cite;
}

/** Whom a narrator is up against when they name nobody: the spotlight, or the only actor. */
export function likelyOpponent(table: Table): SeatId | undefined {
  const { spotlight, actors } = table.scene;
  const here = actors.filter((seat) => present(table).includes(seat));
  return here.length === 1 ? here[0] : here.find((seat) => seat === spotlight);
}
