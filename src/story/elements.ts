import { byId } from "../rules/core/lists.ts";
import type { storyEvents } from "../rules/table/story-events.ts";
import { woundFields } from "./phrases.ts";
import type { Words } from "./words.ts";

const lines = {
  established: ["event.established", "element"],
  revised: ["event.revised", "element"],
  revised_renamed: ["event.revised_renamed", "element", "name"],
  traitEstablished: ["event.traitEstablished", "element", "trait", "rating"],
  forgotten: ["event.forgotten", "element"],
  staged: ["event.staged", "element"],
  staged_out: ["event.staged_out", "element"],
  requested: ["event.requested", "name", "text"],
  answered: ["event.answered", "text"],
  answered_declined: ["event.answered_declined", "text"],
  wounded: ["event.wounded", "name", "wound", "rating"],
  woundsMoved: ["event.woundsMoved", "name"],
  healed: ["event.healed", "name", "wound"],
} as const;

export const elementWords: Words<typeof storyEvents, typeof lines> = {
  lines,
  wordings: {
    established: ({ element }) => ({ type: "established", element: element.name }),
    revised: ({ element, change: { name = element.name } }) =>
      name === element.name
        ? { type: "revised", element: name }
        : { type: "revised_renamed", element: element.name, name },
    actorLinked: ({ element }, { elements }) => ({ type: "revised", element: byId(elements, element)?.name ?? "" }),
    forgotten: ({ element }) => ({ type: "forgotten", element: element.name }),
    traitEstablished: ({ element, trait }) => ({
      type: "traitEstablished",
      element: element.name,
      trait: trait.name,
      rating: trait.rating,
    }),
    staged: ({ element, present }, { elements }) => ({
      type: present ? "staged" : "staged_out",
      element: byId(elements, element)?.name ?? "",
    }),
    requested: ({ request: { seat, text } }, _, nameOf) => ({ type: "requested", name: nameOf(seat), text }),
    answered: ({ request: { text }, accepted }) => ({ type: accepted ? "answered" : "answered_declined", text }),
    wounded: ({ wound }) => ({ type: "wounded", ...woundFields(wound) }),
    woundsMoved: ({ to }) => ({ type: "woundsMoved", name: to.name }),
    healed: ({ wound }) => ({ type: "healed", name: wound.bearer.name, wound: wound.name }),
  },
  inRecap: ["established", "revised", "forgotten", "traitEstablished", "wounded", "healed"],
  notices: ["requested"],
  incidental: ["staged", "traitEstablished", "actorLinked", "woundsMoved"],
  rolls: [],
};
