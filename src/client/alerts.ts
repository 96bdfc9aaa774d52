import type { Link } from "../log/chapter.ts";
import { byId } from "../rules/core/lists.ts";
import { isWaitedFor } from "../rules/core/procedures.ts";
import { openedBy } from "../story/cards/results.ts";
import { alertFor, answersTo } from "../story/feed/alerts.ts";
import { moveAnnouncer } from "./announcements.ts";
import type { Client } from "./client.ts";
import { watchTurnNotices } from "./turns/watch.ts";

function isToldSecret({ entry, before }: Link, user: string): boolean {
  const items = (entry.events ?? []).flatMap((event) => (event.type === "prepared" ? event.items : []));
  return items.some(
    ({ id, readers }) => readers?.includes(user) && !byId(before.preparation, id)?.readers?.includes(user),
  );
}

/** Tells screen readers what each move did, and tells the player when a move concerns them. */
export function watchTurns(client: Client): void {
  const { namesAt, ports } = client;
  const { t, say } = client.translator;
  const announce = moveAnnouncer(client);
  watchTurnNotices(client);
  client.connection.onLink((link) => {
    const { own, sender } = client.view;
    if (link.entry.events?.some((event) => event.type === "handedOver" && event.to === sender.user))
      client.notices.notify("info", "prepare.received", { name: namesAt(link.after)(link.entry.by) });
    if (link.entry.by !== own && link.entry.quiet && isToldSecret(link, sender.user))
      client.notices.notify("info", "secret.received", { name: namesAt(link.after)(link.entry.by) });
    if (link.entry.quiet) return;
    for (const line of answersTo(link, own, namesAt)) ports.notices.show("info", say(line));
    const { stage, myMove, chance, entered } = alertFor(link, own, namesAt);
    const call = myMove ? t("card.yourMove") : chance && say(chance);
    announce(link, stage, call);
    ports.screen.drawAttention({
      isCalled: Boolean(call),
      isWaitedFor: isWaitedFor(link.after, own),
      isOwnMove: link.entry.by === own,
      entered,
      opened: openedBy(link),
    });
  });
}
