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

/**
 * Picks the clocks for a short list, and keeps their order. Those of someone in the scene come first, and those of
 * someone elsewhere last. Otherwise the newest win, so that a scene's own clocks are at hand while it is played.
 */
export function nearestClocks({ table }: View, clocks: KnownClock[], most: number): KnownClock[] {
  const distance = (clock: KnownClock): number => {
    const subject = recordOf(table, clock.about);
    if (subject) return table.scene.elements.includes(subject.id) ? 0 : 3;
    return clock.private ? 2 : 1;
  };
  const nearest = clocks.toReversed().sort((a, b) => distance(a) - distance(b));
  return clocks.filter((clock) => nearest.indexOf(clock) < most);
}
