import type { Change } from "../../log/changes.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import { linesAmong, withoutRepeats, type Line } from "../wording/lines.ts";
import { cardWording } from "../wording/rulesets.ts";
import type { Names } from "../wording/types.ts";
import { castOnCard } from "./scene-cast.ts";
import type { FinishedCard } from "./types.ts";
import type { Place } from "./words.ts";

/** What has happened on a card that is still open. */
export interface CardSoFar {
  changes: Change[];
  details: Line[];
  standIns: Line[];
  /** The ids of the story's lines that go if the card is cancelled. */
  atStake: string[];
}

/** Follows the open cards, each of which becomes one line of the story when it ends. */
export class OpenCards {
  #cards = new Map<string, CardSoFar>();

  /** Notes a change on the card that was in play, and returns that card. */
  note(change: Change, standIns: Line[]): CardSoFar | undefined {
    const [open] = [change.before, change.after].flatMap(openProcedures);
    if (!open) return undefined;
    const card = this.#cards.get(open.id) ?? { changes: [], details: [], standIns: [], atStake: [] };
    this.#cards.set(open.id, card);
    card.changes.push(change);
    card.standIns.push(...standIns);
    return card;
  }

  /** Returns the line for a card that this change ends, and the ids of the lines that its cancelling takes away. */
  end(change: Change, place: Place, cast: Names): { line: FinishedCard | undefined; cancelled: string[] } | undefined {
    const { event, before, after } = change;
    const ended = openProcedures(before).find(({ id }) => !byId(openProcedures(after), id));
    const card = ended && this.#cards.get(ended.id);
    if (!ended || !card) return undefined;
    this.#cards.delete(ended.id);
    const wording = cardWording(ended);
    const gist = wording.gist(change, cast(before));
    const isCancelled = wording.cancels?.(event) ?? false;
    const tell = (...types: string[]): Line[] => linesAmong(card.changes, types, cast);
    const played = { table: before, changes: card.changes, nameOf: cast(before), tell, tellInRole: tell };
    const { boxes = [], rolls = [] } = wording.ending(played) ?? {};
    const comesFirst = ({ type }: Line): number => Number(wording.toldFirst?.includes(type) ?? false);
    const line: FinishedCard | undefined = gist && {
      kind: "card",
      ...place,
      ...gist,
      id: `${place.id}c`,
      standIns: withoutRepeats(card.standIns),
      ruleset: ended.ruleset,
      procedure: ended.kind,
      cast: isCancelled ? [] : castOnCard(before, ended.parties),
      details: isCancelled ? [] : card.details.toSorted((a, b) => comesFirst(b) - comesFirst(a)),
      parts: boxes.flatMap(({ parts = [] }) => parts.filter(({ traits }) => traits?.length)),
      rolls,
    };
    return { line, cancelled: isCancelled ? card.atStake : [] };
  }
}
