import { host } from "./host.ts";

const KEY = host.storageKey("drafts");
const KEPT = 200;

// Only this module writes the key.
const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "{}") as Record<string, string>;

/** What a player has typed and not yet sent. It outlives redraws and reloads, and every copy of a card shares it. */
export const drafts = $state<Record<string, string | undefined>>(stored);

/** Drafts from before the last reload that no field has taken up yet. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
export const restored = new Set(Object.keys(stored));

export function setDraft(name: string, text?: string): void {
  drafts[name] = text;
  const typed = Object.entries(drafts).filter(([, value]) => value !== undefined);
  sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(typed.slice(-KEPT))));
}

/** NaN for anything but a plain whole number, so that the rules refuse it by name. */
export function draftNumber(name: string, otherwise: number): number {
  const text = drafts[name]?.normalize("NFKC").replace("−", "-").trim();
  if (text === undefined) return otherwise;
  return /^[-+]?\d+$/.test(text) ? Number(text) : NaN;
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
