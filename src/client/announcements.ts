import type { Link } from "../log/chapter.ts";
import { isWaitedFor } from "../rules/core/procedures.ts";
import { answersTo } from "../story/feed/alerts.ts";
import { spokenLinesOf } from "../story/feed/summaries.ts";
import { withoutEmphasis } from "../text/emphasis.ts";
import type { Client } from "./client.ts";

/** More moves than this at one time are a backlog, which the player reads in the story at their own pace. */
const MOST = 5;

/** A screen reader is given this many milliseconds to notice a new live region. */
const REGION_NOTICED = 200;

/** Returns a function that tells screen readers what a move did, the stage that it opens and what it calls the player to. */
export function moveAnnouncer(client: Client): (link: Link, stage?: string, call?: string) => void {
  const { namesAt, ports } = client;
  const { t, say } = client.translator;
  let unsaid: { news: string[]; call: string | undefined }[] = [];
  const yourMove = (): string | undefined =>
    isWaitedFor(client.view.table, client.view.own) ? t("card.yourMove") : undefined;

  function announce(...parts: (string | undefined)[]): void {
    const text = parts.filter(Boolean).join(" ");
    if (text) ports.notices.announce(text);
  }

  function flush(): void {
    const moves = unsaid;
    unsaid = [];
    if (moves.length > MOST)
      announce(t("byEar.missed", { moves: moves.length }), ...(moves.at(-1)?.news ?? []), yourMove());
    else for (const { news, call } of moves) announce(...news, call);
  }

  // A screen reader only watches a region that was there before its text.
  ports.notices.announce("");
  // A player who arrives hears none of what they missed, but does hear that the table is waiting for them.
  let hasArrived = false;
  const arrive = (): void => {
    if (hasArrived || client.view.status !== "ready") return;
    hasArrived = true;
    announce(yourMove());
  };
  client.subscribe(arrive);
  // A table that is ready already may not change until this player moves.
  setTimeout(arrive, REGION_NOTICED);
  client.connection.onLink(({ before, after, withdraws }) => {
    if (!withdraws && before.struck.length === after.struck.length) return;
    // Words that were struck, or revealed by a slip, must not be read out afterwards.
    unsaid = [];
    ports.notices.announce("");
  });

  return (link, stage, call) => {
    // An answer to this player's request is read out as a notification.
    const notified = answersTo(link, client.view.own, namesAt).map(say);
    const said = spokenLinesOf(link, namesAt).map(say);
    const happened = said.filter((text) => !notified.includes(text)).map(withoutEmphasis);
    if (unsaid.push({ news: stage ? [...happened, `${t(`stage.${stage}`)}.`] : happened, call }) === 1)
      queueMicrotask(flush);
  };
}
