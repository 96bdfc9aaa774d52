import type { Command } from "../../rules/core/decide.ts";
import type { Conflict } from "../../rules/orbit/state.ts";
import { drafts, sendForm } from "../drafts.svelte.ts";
import { send } from "../live.svelte.ts";

type Ending = Extract<Command, { type: "giveIn" | "proposeEnding" }>;

export const whatHappens = ({ id }: Conflict): string => `${id}.happens`;

/** Ends a conflict, with whatever its player has written of what happens. */
export function endWithWords(conflict: Conflict, command: Ending): Promise<void> {
  const name = whatHappens(conflict);
  const text = drafts[name]?.trim();
  return sendForm([name], () => send({ ...command, ...(text && { text }) }));
}
