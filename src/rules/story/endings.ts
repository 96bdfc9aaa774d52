// Handles what is asked when something ends: a character's life, a session or the campaign. Each question can go
// unanswered, and none holds up play.
import * as v from "valibot";
import { playedAt, recordOf } from "../cast/records.ts";
import type { PlayerCharacter } from "../cast/state.ts";
import { byId, toggled } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { Count, SeatId, SubjectId, Text } from "../core/values.ts";
import { withSeat } from "../seats/circle.ts";
import { requireIdleTable } from "../seats/sessions.ts";
import { addMoment } from "./moments.ts";
import { requireWriter } from "./writer.ts";

const Answer = v.optional(Text, "");

const commands = {
  /** Answers for a character who has died. With neither text, the question is skipped. */
  farewell: { character: SubjectId, lastWords: Answer, legacy: Answer },
  /** The player has considered whether a want or a bond changed in this session. The change itself is a sheet edit. */
  reflect: {},
  /** Ends the session too, with no vote. Starting another session takes the campaign up again. */
  endCampaign: {},
  /** With no text, the epilogue is skipped. */
  writeEpilogue: { text: Answer },
};

const events = {
  farewellSaid: { character: SubjectId },
  reflected: { seat: SeatId, session: Count },
  campaignEnded: {},
  epilogueTold: { seat: SeatId },
};

/** Returns the character whose epilogue a seat tells: the one that it plays, or else the last that it played. */
export function lastPlayedAt(table: Table, seat: string): PlayerCharacter | undefined {
  return playedAt(table, seat) ?? table.characters.findLast((each) => each.seat === seat);
}

const deciders: Deciders<typeof commands> = {
  farewell: {
    kind: "move",
    // Skipping is no move, so that one undo still takes back the death.
    isQuiet: (_, { lastWords, legacy }) => !lastWords && !legacy,
    step: null,
    decide(context, { character: id, lastWords, legacy }) {
      const character = byId(context.table.characters, recordOf(context.table, id)?.id);
      check(character?.status === "dead", "gone");
      check(character.seat === context.acting, "notYourCharacter");
      const speaker = { character: character.id, role: character.name };
      if (lastWords) addMoment(context, lastWords, context.acting, { ...speaker, occasion: "lastWords" });
      if (legacy) addMoment(context, legacy, context.acting, { ...speaker, id: context.newId(), occasion: "legacy" });
      if (character.dying) context.emit({ type: "farewellSaid", character: character.id });
    },
  },

  reflect: {
    kind: "quiet",
    step: null,
    decide(context) {
      const { id: seat, reflected } = context.seatOf(context.acting);
      const session = context.table.session.number;
      if (reflected !== session) context.emit({ type: "reflected", seat, session });
    },
  },

  endCampaign: {
    kind: "move",
    step: "session",
    decide(context) {
      const { session, ending } = context.table;
      if (ending) return;
      requireWriter(context);
      if (session.phase !== "closed") {
        requireIdleTable(context);
        context.emit({ type: "sessionEnded" });
      }
      context.emit({ type: "campaignEnded" });
    },
  },

  writeEpilogue: {
    kind: "move",
    step: null,
    decide(context, { text }) {
      const { ending } = context.table;
      check(ending, "notEnded");
      const { id: seat } = context.seat();
      const sheet = context.sheetAt(seat);
      const hero = sheet && !sheet.empty ? context.bearerOf(seat) : lastPlayedAt(context.table, seat);
      const speaker = hero ? { character: hero.id, role: hero.name } : { role: context.seatOf(seat).name };
      if (text) addMoment(context, text, seat, { ...speaker, occasion: "epilogue" });
      if (!ending.told.includes(seat)) context.emit({ type: "epilogueTold", seat });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  farewellSaid: ({ characters }, { character }) => ({
    characters: characters.map((each) => {
      const { dying: _, ...atRest } = each;
      return each.id === character ? atRest : each;
    }),
  }),
  reflected: (table, { seat, session }) => ({ seats: withSeat(table, seat, () => ({ reflected: session })) }),
  campaignEnded: () => ({ ending: { told: [] } }),
  epilogueTold: ({ ending }, { seat }) => ({ ending: ending && { told: toggled(ending.told, seat, true) } }),
};

export const endingFeature = { commands, deciders, events, evolvers };
