// Players' characters. Each is one record for life: dying, retiring, returning and being taken over change its status or
// its binding. The record follows the sheet, so that a scene is told in the names that it was played in.
import * as v from "valibot";
import type { Character, CommandContext } from "../core/context.ts";
import { followedBy, isSame } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { type Bearer, Flag, LIMITS, Picture, SheetAddress, SubjectId, Text, type SeatId } from "../core/values.ts";
import { isInvolved } from "../seats/seats.ts";
import { asName, userOf } from "../seats/users.ts";
import { characterEvents, characterEvolvers, Fate } from "./character-events.ts";
import { addToNote, isSameThing, moveWounds, reviseElement } from "./elements.ts";
import { actorOf, copyOf, fateOf, idOfSheet, isBlank, playedAt } from "./records.ts";
import type { StoryElement } from "./state.ts";

/** The sheet that a move was made on. The move is refused if the player has since switched sheets on another device. */
const Meant = v.optional(SheetAddress);

const commands = {
  /** A browser sends this before its player switches characters, to record the sheet that an undo comes back to. */
  changeCharacter: {},
  /** Switches to another of the characters in the player's Actor, or to a new one. */
  playCharacter: { sheet: SheetAddress },
  /** With `remains`, the narrator may go on using the character, with this note and picture. `next` is the sheet to turn to. */
  retire: {
    fate: Fate,
    remains: v.optional(Flag),
    note: v.optional(Text),
    picture: v.optional(Picture),
    next: v.optional(SheetAddress),
    sheet: Meant,
  },
  /** Merges the player's character with a story element that is a person of the same name. */
  takeOver: { element: SubjectId, sheet: Meant },
};

interface Occasion {
  /** The record also notes who plays the character now. */
  atSceneStart?: boolean;
  /** The sheet is noted even if it has only its player's name. */
  evenBlank?: boolean;
}

/** Brings the record up to date with the sheet that a seat plays. */
export function noteCharacter(context: CommandContext, id: SeatId, { atSceneStart, evenBlank }: Occasion = {}): void {
  const { table, sender } = context;
  const [seat, sheet] = [context.seatOf(id), context.sheetAt(id)];
  if (!sheet || seat.handover) return;
  const bearer = context.bearerOf(id);
  const known = byId(table.characters, bearer.id);
  if (!known && !evenBlank && isBlank(sheet, seat, sender.userOf?.(userOf(seat))?.name)) {
    if (seat.character !== null) context.emit({ type: "characterLeft", seat: id });
    return;
  }
  const traits = sheet.publicTraits?.slice(0, LIMITS.traits).map(({ name, rating, id: trait, weakness }) => ({
    id: trait,
    name: asName(name) || trait,
    rating,
    ...(weakness && { weakness }),
  }));
  // Format 2 noted no weaknesses, and they matter only once the character is in the narrator's hands.
  const noted = (all: StoryElement["traits"]): unknown =>
    all.map(({ weakness, ...trait }) => [trait, evenBlank && weakness]);
  // A character who has died or retired is the narrator's to change, for as long as their sheet stays where it is.
  const isCurrent =
    known?.id === seat.character &&
    known &&
    (known.remains
      ? fateOf(known)
      : isSame([known.name, noted(known.traits)], [bearer.name, noted(traits ?? known.traits)])) &&
    (!atSceneStart || known.seat !== id || known.player === seat.name);
  if (!isCurrent)
    context.emit({ type: "characterNoted", character: { ...bearer, seat: id, ...(traits && { traits }) } });
}

/** Returns the sheet of the acting player, who must be free to part with it. */
function freeSheet(context: CommandContext, meant?: string): Character {
  check(!context.standsIn || context.sender.gamemaster, "notAsStandIn");
  check(!isInvolved(context.table, context.acting), "busy");
  const sheet = context.sheetAt(context.acting);
  check(sheet, "noCharacter");
  check((meant ?? sheet.id) === sheet.id, "stale");
  return sheet;
}

function requireOffCards({ open }: CommandContext, id: string): void {
  check(!open.some(({ parties }) => parties.some(({ cites }) => cites.some(({ of }) => of?.id === id))), "busy");
}

function mergeWith(context: CommandContext, { id, name, note: known }: StoryElement): void {
  requireOffCards(context, id);
  const bearer = context.bearerOf(context.acting);
  const note = followedBy(known, byId(context.table.characters, bearer.id)?.note ?? "");
  context.emit({ type: "takenOver", element: { id, name }, character: bearer.id, note });
  moveWounds(context, id, { id, name: bearer.name });
}

function playCharacter(context: CommandContext, sheet: string): void {
  const { acting } = context;
  const old = freeSheet(context);
  check(actorOf(sheet) === actorOf(old.id), "gone");
  if (sheet === old.id) return;
  requireOffCards(context, idOfSheet(context.table, sheet));
  noteCharacter(context, acting);
  context.emit({ type: "sheetChosen", seat: acting, sheet });
  noteCharacter(context, acting);
  const played = playedAt(context.table, acting);
  const copy = played && copyOf(context.table, played);
  if (copy) mergeWith(context, copy);
}

/** Finds the element that has the name of the character which a seat plays. */
export function namesakeOfPlayed(table: Table, { id, name }: Bearer): StoryElement | undefined {
  const wanted = { name, kind: "person" } as const;
  return table.elements.findLast((each) => each.id !== id && isSameThing(each, wanted));
}

const deciders: Deciders<typeof commands> = {
  changeCharacter: {
    kind: "quiet",
    step: null,
    decide(context) {
      const { id: sheet } = freeSheet(context);
      const { id, sheet: chosen } = context.seatOf(context.acting);
      // An undo that passes over this entry applies it again. So the entry names a sheet only when the seat has none in
      // this Actor, or it could overwrite the sheet that the undo returns to.
      if (actorOf(chosen ?? "") !== actorOf(sheet)) context.emit({ type: "sheetNoted", seat: id, sheet });
    },
  },

  playCharacter: { kind: "move", step: null, decide: (context, { sheet }) => playCharacter(context, sheet) },

  retire: {
    kind: "move",
    step: null,
    decide(context, { fate, remains, note, picture, next, sheet }) {
      freeSheet(context, sheet);
      noteCharacter(context, context.acting, { evenBlank: true });
      const character = playedAt(context.table, context.acting);
      check(character, "noCharacter");
      if (fateOf(character)) return;
      const { id, name } = character;
      context.emit({ type: "retired", character: { id, name }, fate });
      if (remains) {
        context.emit({ type: "characterReleased", character: id });
        if (note) addToNote(context, character, note);
        if (picture) reviseElement(context, character, { picture });
        // The dead stay in the scene when their player turns to another sheet. One who retires walks out of it.
        if (fate === "dead" && next && context.table.scene.actors.includes(context.acting))
          context.emit({ type: "staged", element: id, present: true });
      }
      if (next) playCharacter(context, next);
    },
  },

  takeOver: {
    kind: "move",
    step: null,
    decide(context, { element: id, sheet }) {
      context.seat();
      freeSheet(context, sheet);
      const element = byId(context.table.elements, id);
      check(element, "gone");
      check(isSameThing(element, { name: context.bearerOf(context.acting).name, kind: "person" }), "notNamesake");
      noteCharacter(context, context.acting, { evenBlank: true });
      mergeWith(context, element);
    },
  },
};

export const characterFeature = { commands, deciders, events: characterEvents, evolvers: characterEvolvers };
