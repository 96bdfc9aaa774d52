import { LIMITS } from "../../rules/core/values.ts";
import { byId } from "../../rules/core/lists.ts";
import { scrubsOf } from "../../sheets/scrubs.ts";
import type { Progress } from "../../waiting.ts";
import { mayRead, playersOf } from "../characters.ts";
import type { Client } from "../client.ts";
import type { ActorData } from "../ports.ts";
import { search } from "./find.ts";
import { dueInChat } from "./scrub.ts";

/**
 * Strikes words from the passages that have these ids. They are found again first, since one may have been copied to
 * another place meanwhile. Resolves to false if one has changed or the strike was refused, and the player is told why.
 */
export async function strike(
  client: Client,
  words: string,
  ids: readonly string[],
  progress: Progress,
): Promise<boolean> {
  const after = client.table.struck.length;
  const wanted = new Set(ids);
  const found = await search(client, words);
  const passages = found.strikesFor(wanted);
  const hasRoom = after + passages.length <= LIMITS.struck;
  if (found.passages.filter(({ id }) => wanted.has(id)).length < wanted.size || !hasRoom) {
    client.notices.explain(hasRoom ? { code: "changed" } : { code: "tooMany", details: { max: LIMITS.struck } });
    return false;
  }
  for (let done = 0; done < passages.length; done += LIMITS.strike) {
    progress(done / passages.length);
    if (!(await client.send({ type: "strikeText", passages: passages.slice(done, done + LIMITS.strike), after })))
      return false;
  }
  return true;
}

/** Names the players whose sheets or chat messages still store struck words, which Foundry's own lists may show. */
export function strikesWaitFor(client: Client): string[] {
  const { ports, storedActors, table } = client;
  if (!table.struck.length) return [];
  const isKnown = (actor: ActorData): boolean => mayRead(ports, actor) || playersOf(ports, actor.uuid).length > 0;
  const actors = storedActors
    .list()
    .filter((each) => isKnown(each) && !each.isOwner && scrubsOf(each.sheet, table.struck, each.uuid).length);
  const messages = dueInChat(client).filter(([{ mayRead: isReadable, mayEdit }]) => isReadable && !mayEdit);
  const gamemaster = ports.users.list().find((user) => user.gamemaster);
  const users = [
    ...actors.map(({ uuid }) => playersOf(ports, uuid)[0] ?? gamemaster),
    ...messages.map(([{ author }]) => byId(ports.users.list(), author) ?? gamemaster),
  ];
  return [...new Set(users.flatMap((user) => user?.name ?? []))];
}
