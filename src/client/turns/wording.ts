import { reveals, type Link } from "../../log/chapter.ts";
import { asTyped } from "../../rules/core/links.ts";
import { REASONS } from "../../story/feed/alerts.ts";
import { splitAtLinks, wordsOf } from "../../text/links.ts";
import type { Ports, UserData } from "../ports.ts";
import type { Translator } from "../translator.ts";

export function wordsIn({ t }: Translator): Record<string, string> {
  return Object.fromEntries(REASONS.map((reason) => [reason, t(`turns.reason.${reason}`)]));
}

/** A channel can serve several players, and a topic several worlds. */
export function titleFor({ server }: Ports, { name }: UserData): string {
  return `${name} · ${server.worldTitle()}`;
}

/** Returns the line that an entry added to the scene. A reveal can be taken back and a notice cannot, so it gives none. */
export function quoteOf({ entry }: Link): string {
  const line = entry.events?.findLast((event) => event.type === "momentAdded")?.moment;
  if (!line || reveals(entry)) return "";
  // The name of a linked document is left out, since the sender may be the only one who can see it.
  const parts = splitAtLinks(line.text).map((part) => (typeof part === "string" ? part : wordsOf(part, () => "…")));
  return asTyped([line.role, parts.join("")].filter(Boolean).join(": "));
}
