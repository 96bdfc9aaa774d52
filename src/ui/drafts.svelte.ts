import { wholeNumber } from "../text/figures.ts";
import { host } from "./host.ts";

const KEPT = 200;

const stored = host.drafts.read() ?? {};

/** What a player has typed and not yet sent. It outlives redraws and reloads, and every copy of a card shares it. */
export const drafts = $state<Record<string, string | undefined>>(stored);

/** Drafts from before the last reload that no field has taken up yet. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
export const restored = new Set(Object.keys(stored));

export function setDraft(name: string, text?: string): void {
  drafts[name] = text;
  const typed = Object.entries(drafts).filter(([, value]) => value !== undefined);
  host.drafts.write(Object.fromEntries(typed.slice(-KEPT)));
}

export function draftNumber(name: string, otherwise: number): number {
  const text = drafts[name];
  return text === undefined ? otherwise : wholeNumber(text);
}

/** A form's command id stays the same until it is accepted, so sending it twice acts once. */
export async function sendOnce(form: string, submit: (id: string) => Promise<boolean>): Promise<boolean> {
  const name = `${form}.id`;
  const id = drafts[name] ?? host.newId();
  setDraft(name, id);
  const accepted = await submit(id);
  if (accepted) setDraft(name);
  return accepted;
}

/** Empties a field at once for the next line, and gives the text back if it is refused or the page goes first. */
export async function sendLine(name: string, submit: () => Promise<boolean> | boolean): Promise<void> {
  const text = drafts[name];
  const giveBack = (): void => setDraft(name, [text, drafts[name]].filter(Boolean).join("\n"));
  setDraft(name);
  addEventListener("pagehide", giveBack);
  const accepted = await submit();
  removeEventListener("pagehide", giveBack);
  if (!accepted) giveBack();
}
