import { withFormerHolders } from "../preparation/access.ts";
import { RULESET_IDS } from "../rulesets.ts";
import { userOf } from "../seats/users.ts";
import { byId } from "./lists.ts";
import type { TableEvent } from "./evolve.ts";
import { rulesOf } from "./procedures.ts";
import type { Table } from "./state.ts";

/**
 * When an undo gives a seat back to its former user, this marks the seat for a handover, because its Actor went to the
 * other user and has to come back too.
 */
function withActorsDueBack(earlier: Table, undone: Table | undefined): Table {
  const seats = earlier.seats.map((seat) => {
    const was = byId(undone?.seats ?? [], seat.id);
    return was?.given && userOf(was) !== userOf(seat) ? { ...seat, sheet: was.sheet, handover: true } : seat;
  });
  return seats.some((seat, i) => seat !== earlier.seats[i]) ? { ...earlier, seats } : earlier;
}

/** Returns the table after an undo to `earlier`. `seen` holds the undone tables, which the players have seen. */
export function rewind(earlier: Table, seen: readonly Table[]): Table {
  return RULESET_IDS.map(rulesOf).reduce(
    (table, rules) => {
      const state = table[rules.kind];
      const rewound =
        state &&
        rules.rewind?.(
          state,
          seen.flatMap((each) => each[rules.kind] ?? []),
        );
      return rewound && rewound !== state ? { ...table, [rules.kind]: rewound } : table;
    },
    withFormerHolders(withActorsDueBack(earlier, seen.at(-1)), seen),
  );
}

/** Says whether an undo of a later action has already had to take back the action that had these events. */
export function isRewound(table: Table, events: readonly TableEvent[] = []): boolean {
  return RULESET_IDS.map(rulesOf).some((rules) => {
    const state = table[rules.kind];
    return state && events.some((event) => rules.isRewound?.(state, event));
  });
}
