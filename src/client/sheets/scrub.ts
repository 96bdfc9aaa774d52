import { isSame } from "../../rules/core/edits.ts";
import { dueOn, markingOf, scrubsOf } from "../../sheets/scrubs.ts";
import { redactSheet } from "../../sheets/written.ts";
import type { Client } from "../client.ts";
import type { PendingEdit } from "../outbox.ts";
import { holderOf, surroundingsOf } from "./surroundings.ts";
import { writeEdit } from "./write.ts";

/**
 * A strike knows a text only as it was, so struck words are taken out before an edit changes it. What the edit writes
 * comes after the strike, which must not be left to reach it.
 */
export async function scrubBefore(client: Client, { uuid, changes, add }: PendingEdit): Promise<void> {
  const { ports, table } = client;
  const actor = table.struck.length ? await (await ports.sheets()).load(holderOf(uuid)) : undefined;
  if (!actor || !client.storedActors.get(actor.uuid)) return;
  const written = {
    fields: {},
    items: { ...add, ...Object.fromEntries(changes.map(({ path, to }, i) => [i, { [path]: to }])) },
  };
  const isReached = !isSame(redactSheet(written, dueOn(actor.sheet, table.struck), uuid), written);
  const scrubs = scrubsOf(actor.sheet, table.struck, uuid);
  for (const each of scrubs.length || !isReached ? scrubs : [markingOf(actor.sheet, table.struck)])
    await writeEdit(actor, each, surroundingsOf(client, actor.uuid, actor.sheet));
}
