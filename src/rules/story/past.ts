// Handles what is written about earlier scenes and sessions. Only words can be changed there, and never a result.
import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { byId, withItem } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Count, Id, LIMITS, seen, Sentence, Text } from "../core/values.ts";
import { asName } from "../seats/users.ts";
import { Amendment, SessionNote } from "./state.ts";
import { requireWriter } from "./writer.ts";

const Noted = v.object({ title: v.optional(Text), summary: v.optional(Text) });

const commands = {
  /** The line goes after the one whose id is `after`, or else at the end of the scene. */
  addToScene: { session: Count, scene: Count, after: v.optional(Id), text: Sentence },
  /** `was` holds what the writer started from, for the fields that change. */
  noteSession: { session: Count, ...Noted.entries, was: seen(Noted) },
};

const events = {
  amended: { amendment: Amendment },
  sessionNoted: { note: SessionNote },
};

function requirePlayed(field: "session" | "scene", number: number, max: number): void {
  check(number >= 1 && number <= max, "badNumber", { field, min: 1, max });
}

const senderName = ({ sender }: CommandContext): string => asName(sender.name) || sender.user;

export function amend(context: CommandContext, { actedFor, ...line }: Amendment): void {
  const { amendments, seats } = context.table;
  const other = context.standsIn && byId(seats, context.acting)?.name;
  const amendment = { ...line, ...(other && { actedFor: { by: senderName(context), other } }) };
  check(amendments.length < LIMITS.amendments || byId(amendments, amendment.id), "tooMany", { max: LIMITS.amendments });
  context.emit({ type: "amended", amendment });
}

const deciders: Deciders<typeof commands> = {
  addToScene: {
    kind: "move",
    step: null,
    decide(context, { session, scene, after, text }) {
      requireWriter(context);
      const { table, acting } = context;
      requirePlayed("session", session, table.session.number);
      // The table does not remember how many scenes an earlier session had. The story then takes its last.
      requirePlayed("scene", scene, session < table.session.number ? LIMITS.points : table.scene.number);
      const added = { scene, ...(after && { after }), by: senderName(context) };
      // The scene that is being played has no end yet, so a line that was kept at its end would follow all later ones.
      if (
        !after &&
        session === table.session.number &&
        scene === table.scene.number &&
        table.session.phase !== "closed"
      )
        context.emit({ type: "momentAdded", moment: { id: context.id, seat: acting, text } });
      else amend(context, { id: context.id, session, seat: acting, text, added });
    },
  },

  noteSession: {
    kind: "move",
    step: null,
    decide(context, { session, was, ...change }) {
      requireWriter(context);
      requirePlayed("session", session, context.table.session.number);
      const old = byId(context.table.sessionNotes, String(session)) ?? { id: String(session), title: "", summary: "" };
      const [title, summary] = (["title", "summary"] as const).map((field) =>
        change[field] === undefined ? undefined : context.reworded(old[field], change[field], was?.[field]),
      );
      if (title === undefined && summary === undefined) return;
      context.emit({
        type: "sessionNoted",
        note: { ...old, title: title ?? old.title, summary: summary ?? old.summary },
      });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  amended: ({ amendments }, { amendment }) => ({ amendments: withItem(amendments, amendment) }),
  sessionNoted: ({ sessionNotes }, { note }) => ({ sessionNotes: withItem(sessionNotes, note) }),
};

export const pastFeature = { commands, deciders, events, evolvers };
