// Handles moments, which are the lines of fiction that players add to a scene. They do not affect the rules.
import * as v from "valibot";
import { recordOf } from "../cast/records.ts";
import type { CommandContext } from "../core/context.ts";
import { isSame } from "../core/edits.ts";
import { byId, withItem, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Flag, Id, LIMITS, Picture, SeatId, seen, Sentence, SubjectId, Text } from "../core/values.ts";
import { amend } from "./past.ts";
import { Amendment, Moment } from "./state.ts";
import { requireWriter } from "./writer.ts";

const commands = {
  /**
   * For words from the chat, `speaker` is the seat that wrote them. `narrating` says whether that player was narrating
   * then, and `character` whom they were playing. The narrator speaks as someone in the scene by giving their id as `voice`.
   */
  addMoment: {
    text: Sentence,
    speaker: v.optional(SeatId),
    narrating: v.optional(Flag),
    character: v.optional(SubjectId),
    voice: v.optional(SubjectId),
    picture: v.optional(Picture),
  },
  /**
   * An empty text removes the line. `was` is the text that the writer started from. The table holds only the present
   * scene, so for any other line `written` says how it stands in the story.
   */
  rewordMoment: {
    moment: Id,
    text: Text,
    was: seen(Text),
    written: seen(v.pick(Amendment, ["id", "session", "seat", "keeper", "text"])),
  },
};

const events = {
  momentAdded: { moment: Moment },
  momentReworded: { moment: Moment },
  momentRemoved: { moment: Moment },
};

/** Returns the character who spoke. An id that has no record was a blank sheet, so the player's name is used. */
function speakerAt(context: CommandContext, seat: SeatId, id?: string): Pick<Moment, "character" | "role"> {
  const played = context.sheetAt(seat) && context.bearerOf(seat);
  const speaker = id === undefined || id === played?.id ? played : recordOf(context.table, id);
  if (speaker) return { character: speaker.id, role: speaker.name };
  const role = id && byId(context.table.seats, seat)?.name;
  return role ? { role } : {};
}

function voiceOf(context: CommandContext, id: string): Pick<Moment, "character" | "role"> {
  context.requireNarrator();
  const { table } = context;
  const played = table.scene.actors.flatMap((seat) => (context.sheetAt(seat) ? context.bearerOf(seat) : []));
  const speaker = table.scene.elements.includes(id) ? recordOf(table, id) : byId(played, id);
  check(speaker, "notInScene");
  return { character: speaker.id, role: speaker.name };
}

/** Adds a line that speaks for the world, unless it is given a speaker. */
export function addMoment(
  context: CommandContext,
  text: string,
  seat = context.acting,
  marks: Partial<Pick<Moment, "id" | "character" | "role" | "occasion" | "picture">> = {},
): void {
  requireWriter(context);
  const keeper = seat !== context.acting && context.acting;
  context.emit({ type: "momentAdded", moment: { id: context.id, seat, ...(keeper && { keeper }), ...marks, text } });
}

const deciders: Deciders<typeof commands> = {
  addMoment: {
    kind: "move",
    step: "scene",
    decide(context, { text, speaker, narrating, character, voice, picture }) {
      // Sitting down may give a returning player their old seat.
      requireWriter(context);
      const { scene, narrator } = context.table;
      const seat = speaker ?? context.acting;
      if (speaker && scene.moments.some((old) => isSame(old.text, text) && old.seat === speaker)) return;
      const describes = narrating ?? seat === narrator;
      const who = voice ? voiceOf(context, voice) : describes ? {} : speakerAt(context, seat, character);
      addMoment(context, text, seat, { ...who, ...(picture && { picture }) });
    },
  },

  rewordMoment: {
    kind: "move",
    step: null,
    decide(context, { moment: id, text: typed, was, written }) {
      const moment = byId(context.table.scene.moments, id);
      const earlier = byId(context.table.amendments, id) ?? byId(written ? [written] : [], id);
      const line = moment ?? earlier;
      check(line?.text, "gone");
      check(line.seat === context.acting || (!typed && line.keeper === context.acting), "notYourMoment");
      const text = context.reworded(line.text, typed, was);
      if (text === undefined) return;
      if (moment)
        context.emit(
          text ? { type: "momentReworded", moment: { ...moment, text } } : { type: "momentRemoved", moment },
        );
      else if (earlier) amend(context, { ...earlier, text, edited: true });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  momentAdded: ({ scene }, { moment }) => ({
    scene: { ...scene, moments: withItem(scene.moments, moment).slice(-LIMITS.moments) },
  }),
  momentReworded: ({ scene }, { moment }) => ({ scene: { ...scene, moments: withItem(scene.moments, moment) } }),
  momentRemoved: ({ scene }, { moment }) => ({ scene: { ...scene, moments: withoutId(scene.moments, moment.id) } }),
};

export const momentFeature = { commands, deciders, events, evolvers };
