import type { View } from "../../client/host.ts";
import { recordOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import { clocksFor, type KnownClock } from "../../rules/story/clocks.ts";

/** Lists the clocks that this player may see, apart from those that wait with something that is still only prepared. */
export function runningClocks({ table, sender }: View): KnownClock[] {
  const waits = (about: string | undefined): boolean =>
    Boolean(
      table.setting.scenes.find(({ id }) => id === about) ??
      (!recordOf(table, about) && byId(table.preparation, about)),
    );
  return clocksFor(table, sender.user).filter((clock) => !clock.private || !clock.about || !waits(clock.about));
}
