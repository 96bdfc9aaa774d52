// Plans the edits that take struck words out of a stored Actor.
import { markOf, redactText, sinceMark, type Strikes } from "../rules/safety/struck.ts";
import { characterSheet, charactersIn, lifeOnTop } from "./characters.ts";
import { editOf, fieldsOf, type FieldChange, type Fields, type Intent, type Sheet } from "./edit.ts";
import { RICH_TEXT, STRIKES } from "./fields.ts";
import { LIFE, textAt } from "./items.ts";
import { addressOn, mapFieldText, placeOf, redactingOn } from "./written.ts";

/** Returns the strikes that have yet to be taken out of an Actor. */
export function dueOn({ fields }: Sheet, struck: Strikes): Strikes {
  return sinceMark(struck, textAt(fields, STRIKES));
}

/** Returns the edit which notes that every strike has been taken out, so that none reaches what is written later. */
export function markingOf({ fields }: Sheet, struck: Strikes): Intent {
  return editOf({ changes: [{ path: STRIKES, from: fields[STRIKES], to: markOf(struck) }] });
}

/** There are no edits if the Actor holds no struck words. Otherwise the last one is its marking. */
export function scrubsOf(actor: Sheet, struck: Strikes, uuid: string): Intent[] {
  const due = dueOn(actor, struck);
  if (!due.length) return [];
  const changesIn = (fields: Fields, item?: string): FieldChange[] =>
    Object.entries(mapFieldText(fields, redactingOn(uuid, due), item)).flatMap(([path, to]) =>
      to === fields[path] ? [] : { item, path, from: fields[path], to },
    );
  const ofCharacters = charactersIn(actor).map((life) => ({
    life,
    changes: changesIn(characterSheet(actor, life).fields),
  }));
  // The token's name and the Items are stored in the same place whichever character is on top.
  const token = changesIn({ [LIFE]: lifeOnTop(actor), "prototypeToken.name": actor.fields["prototypeToken.name"] });
  const rest = [...token, ...Object.entries(actor.items).flatMap(([id, item]) => changesIn(item, id))];
  const scrubs = [...ofCharacters, { changes: rest }].filter(({ changes }) => changes.length);
  return scrubs.length ? [...scrubs.map((each) => ({ ...editOf({}), ...each })), markingOf(actor, struck)] : [];
}

/** Rich text is saved whole, so an edit or a draft that has waited still holds the paragraphs that have been struck meanwhile. */
export function withoutStruckParagraphs(
  change: FieldChange,
  stored: Sheet,
  struck: Strikes,
  uuid: string,
  blocksOf: (html: unknown) => string[],
): FieldChange {
  const { item, path, from, to } = change;
  const isStale = RICH_TEXT.includes(path) && fieldsOf(stored, item)?.[path] !== from;
  const address = addressOn(uuid, { holder: item ?? lifeOnTop(stored), path });
  const left = isStale && typeof from === "string" ? redactText(from, struck, placeOf(uuid), address) : from;
  if (left === from) return change;
  const [before, after] = [blocksOf(from), blocksOf(left)];
  return {
    ...change,
    from: left,
    to: blocksOf(to)
      .map((block) => after[before.indexOf(block)] ?? block)
      .join(""),
  };
}
