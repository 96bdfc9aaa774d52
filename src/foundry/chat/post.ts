import type { Chapter, Link } from "../../log/chapter.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import type { Table } from "../../rules/core/state.ts";
import { RULESET_OF } from "../../ui/story/record.ts";
import { say, t } from "../../ui/words.ts";
import { CardData } from "../models.ts";
import { onLink } from "../table/connection.ts";
import { currentView, viewChanged } from "../table/view.ts";
import type { Result } from "./record.ts";

/** Procedures whose card should be on its way, so that nobody is offered to post it again just yet. */
const expected = new Set<string>();

function isPosted(field: "entry" | "live", id: string, among = Infinity): boolean {
  const recent = game.messages.contents.slice(-among);
  return recent.findLast(({ system }) => system instanceof CardData && system[field] === id) !== undefined;
}

/** What an entry brings into play. A Flow round that resumes counts, since its card has scrolled away. */
function openedBy({ before, after, undid }: Link): string | undefined {
  const [was, is] = [before, after].map((table) => openProcedures(table)[0]?.id);
  return undid || is === was ? undefined : is;
}

export function unpostedCards(table: Table): string[] {
  return openProcedures(table).flatMap(({ id }) => (expected.has(id) || isPosted("live", id) ? [] : id));
}

/** Foundry would read `[[1d6]]` and `@UUID[…]` in a player's words as a roll and a link. */
function inert(text: string): string {
  return foundry.utils.escapeHTML(text).replace(/[[@]/g, "<span>$&</span>");
}

export async function postCard({
  entry = "",
  live = "",
  result,
  whisper = [],
}: {
  entry?: string;
  live?: string;
  result?: Result | undefined;
  whisper?: string[];
}): Promise<void> {
  if (live) expected.add(live);
  const kind = byId(openProcedures(currentView().table), live)?.kind;
  const record = result?.record ?? (kind && { ruleset: RULESET_OF[kind], kind, lines: [] });
  const fallback = result?.record.lines.slice(0, 2).map(say).join(" ") ?? t("card.inPlay");
  await ChatMessage.create({
    type: "card",
    content: `<p>${inert(fallback.slice(0, 400))}</p>`,
    system: { entry, live, record: record ? JSON.stringify(record) : "" },
    rolls: result?.rolls ?? [],
    whisper,
  });
}

/** At most one message for an entry, from the tab that wrote it. */
export async function postCardFor(link: Link, chapter: Chapter): Promise<void> {
  const live = openedBy(link);
  // Wording results is no part of joining, and the live cards have loaded it already.
  const { resultOf } = await import("./record.ts");
  const result = resultOf(link, chapter.standing);
  if ((live ?? result) && !isPosted("entry", link.key, 200)) await postCard({ entry: link.key, live, result });
}

export function watchPostedCards(): void {
  onLink((link) => {
    const id = openedBy(link);
    if (!id || isPosted("live", id, 20)) return;
    expected.add(id);
    viewChanged();
    setTimeout(() => expected.delete(id) && viewChanged(), 5000);
  });
  const cardCameOrWent = ({ system }: ChatMessage.Implementation): void => {
    if (!(system instanceof CardData) || !system.live) return;
    expected.delete(system.live);
    viewChanged();
  };
  Hooks.on("createChatMessage", cardCameOrWent);
  Hooks.on("deleteChatMessage", cardCameOrWent);
}
