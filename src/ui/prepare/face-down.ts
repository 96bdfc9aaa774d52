import type { View } from "../../client/host.ts";
import { isFaceDown, mayReadItem } from "../../rules/preparation/access.ts";
import type { Prepared } from "../../rules/preparation/state.ts";

export const isKnown = ({ table, sender }: View, item: Prepared): boolean => mayReadItem(table, item, sender.user);

/** A table with one fixed narrator marks nothing, so there a face-down item is shown only to those who know it. */
export const marksSecrets = ({ table }: View): boolean => table.house.rotation !== "fixed";

export function isShownFaceDown(view: View, item: Prepared): boolean {
  return isFaceDown(item) && (isKnown(view, item) || (marksSecrets(view) && item.of !== "character"));
}
