import { playedAt } from "../../rules/cast/records.ts";
import type { Change } from "../../log/changes.ts";

/** Returns the id of the character or element that an event happens to. */
export function subjectOf({ event, before }: Change): string | undefined {
  if ("wound" in event) return event.wound.bearer.id;
  if ("element" in event && typeof event.element === "object") return event.element.id;
  if ("character" in event && typeof event.character === "object") return event.character.id;
  const seat = event.type === "triggered" && event.trigger.seat;
  return seat && seat !== before.narrator ? playedAt(before, seat)?.id : undefined;
}
