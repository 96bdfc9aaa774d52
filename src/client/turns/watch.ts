import * as v from "valibot";
import { reporting } from "../../report.ts";
import type { Client } from "../client.ts";
import { lazy } from "../lazy.ts";
import type { TurnNotices } from "./notices.ts";

const Wanted = v.object({
  setup: v.union([v.object({ inTab: v.literal(true) }), v.object({ address: v.pipe(v.string(), v.nonEmpty()) })]),
});

const loaded = new WeakMap<Client, Promise<TurnNotices>>();

export function turnNoticesOf(client: Client): Promise<TurnNotices> {
  const notices =
    loaded.get(client) ??
    Promise.all([lazy(import("./notices.ts")), client.ports.messenger()]).then(([{ startNotices }, messenger]) =>
      startNotices(client, messenger),
    );
  loaded.set(client, notices);
  return notices;
}

/** Loads the code for notices once any player has set one up, and hands it the moves that this tab makes. */
export function watchTurnNotices(client: Client): void {
  const { turns, users } = client.ports;
  const use = (work?: (notices: TurnNotices) => Promise<void>): void => {
    if (users.list().some(({ id }) => v.is(Wanted, turns.read(id))))
      turnNoticesOf(client).then(work).catch(reporting("A player could not be told of their move"));
  };
  client.connection.onWon((link, chapter) => use((notices) => notices.sendFor(link, chapter)));
  // A player may close the tab just after moving, so the code must be here by then.
  turns.onChange(() => use());
  client.connection.onCaughtUp(() => use());
  use();
}
