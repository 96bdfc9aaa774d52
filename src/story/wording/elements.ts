import type { elementEvents } from "../../rules/cast/element-events.ts";
import { recordOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Line } from "./lines.ts";
import { woundFields } from "./phrases.ts";
import { aside, type Wording } from "./types.ts";

const lines = {
  established: aside("event.established", "element"),
  established_fact: ["event.established", "element"],
  revised: ["event.revised", "element"],
  revised_renamed: ["event.revised_renamed", "element", "name"],
  traitEstablished: aside("event.traitEstablished", "element", "trait", "rating"),
  forgotten: aside("event.forgotten", "element"),
  forgotten_character: ["event.forgotten_character", "element"],
  staged: ["event.staged", "element"],
  staged_out: ["event.staged_out", "element"],
  requested: ["event.requested", "name", "text"],
  answered: aside("event.answered", "text"),
  answered_as: aside("event.answered_as", "text", "element"),
  answered_withdrawn: aside("event.answered_withdrawn", "text"),
  secretTold: ["event.secretTold", "element", "text"],
  status_active: ["event.status_active", "element"],
  status_dead: ["event.status_dead", "element"],
  status_gone: ["event.status_gone", "element"],
  answered_declined: aside("event.answered_declined", "text"),
  wounded: ["event.wounded", "name", "wound", "rating"],
  woundsMoved: ["event.woundsMoved", "name"],
  healed: ["event.healed", "name", "wound"],
} as const;

export const elementWording: Wording<keyof typeof elementEvents, typeof lines> = {
  lines,
  events: {
    requested: {
      told: "none",
      notice: true,
      tell: ({ request: { seat, text } }, _, nameOf) => ({ type: "requested", name: nameOf(seat), text }),
    },
    answered: {
      told: "story",
      ofPlayers: true,
      notice: true,
      tell({ request: { text }, accepted, withdrawn, as }) {
        if (!accepted) return { type: withdrawn ? "answered_withdrawn" : "answered_declined", text };
        return as && as.name !== text ? { type: "answered_as", text, element: as.name } : { type: "answered", text };
      },
    },
    secretTold: {
      told: "story",
      notice: true,
      tell: ({ element, text }) => ({ type: "secretTold", element: element.name, text }),
    },
    established: {
      told: "story",
      // The copy that format 2 made of a character who died or retired needs no introduction.
      tell: ({ element: { name, kind }, copy }) =>
        copy ? [] : { type: kind === "fact" ? "established_fact" : "established", element: name },
    },
    revised: {
      told: "story",
      tell({ element, change: { name = element.name, status } }) {
        const said: Line[] = name === element.name ? [] : [{ type: "revised_renamed", element: element.name, name }];
        if (status) said.push({ type: `status_${status}`, element: name });
        return said.length ? said : { type: "revised", element: name };
      },
    },
    sheetBound: {
      told: "none",
      incidental: true,
      tell: ({ element }, table) => ({ type: "revised", element: recordOf(table, element)?.name ?? "" }),
    },
    forgotten: {
      told: "story",
      tell: ({ element }, { characters }) => ({
        // A player's character cannot be deleted, and only leaves the narrator's hands.
        type: byId(characters, element.id) ? "forgotten_character" : "forgotten",
        element: element.name,
      }),
    },
    traitEstablished: {
      told: "story",
      incidental: true,
      tell: ({ element, trait }) => ({
        type: "traitEstablished",
        element: element.name,
        trait: trait.name,
        rating: trait.rating,
      }),
    },
    staged: {
      told: "none",
      incidental: true,
      tell: ({ element, present }, table) => ({
        type: present ? "staged" : "staged_out",
        element: recordOf(table, element)?.name ?? "",
      }),
    },
    wounded: { told: "story", tell: ({ wound }) => ({ type: "wounded", ...woundFields(wound) }) },
    woundsMoved: { told: "none", incidental: true, tell: ({ to }) => ({ type: "woundsMoved", name: to.name }) },
    healed: { told: "story", tell: ({ wound }) => ({ type: "healed", name: wound.bearer.name, wound: wound.name }) },
  },
};
