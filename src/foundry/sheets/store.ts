import pLimit from "p-limit";
import { notifyFailure } from "../notify.ts";
import { cancelled } from "../system.ts";

export type Owned = Actor.Implementation | Item.Implementation;

const underWay = new Map<string, Promise<boolean>>();
const oneAtATime = pLimit(1);

const notSaved = (error: unknown): false => notifyFailure("A sheet's change was not stored", "sheet.notSaved", error);

/**
 * Edits run one at a time, so each sees what the last one stored, and one asked for again while it is on its way is
 * one edit. Resolves to whether it was stored.
 */
export function once(edit: unknown[], write: () => Promise<boolean>): Promise<boolean> {
  const key = JSON.stringify(edit);
  let result = underWay.get(key);
  if (!result) {
    result = oneAtATime(write)
      .catch(notSaved)
      .finally(() => underWay.delete(key));
    underWay.set(key, result);
  }
  return result;
}

/** A write that was cancelled or invalid does not reject: Foundry leaves its document out of the answer. */
export async function stored(write: Promise<unknown>, count = 1): Promise<boolean> {
  return [(await write) ?? []].flat().length === count || notSaved(cancelled());
}

/** Sets values by dotted path. Those that are undefined or already there are left out. */
export async function setFields(document: Owned, fields: Record<string, unknown>): Promise<boolean> {
  const changes = Object.entries(fields).filter(
    ([path, value]) => value !== undefined && value !== foundry.utils.getProperty(document, path),
  );
  // Without `diff`, a value that cleaning turns back into the old one would look like a cancelled write.
  // The two classes' `update` signatures do not unite, and dotted paths suit either.
  return (
    !changes.length || stored((document as Item.Implementation).update(Object.fromEntries(changes), { diff: false }))
  );
}
