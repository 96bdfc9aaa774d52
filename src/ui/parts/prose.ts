import { directoryOf } from "../../client/directory.ts";
import type { Mention } from "../../rules/cast/directory.ts";
import type { Someone } from "../../rules/cast/mentions.ts";
import { splitAtLinks, type Link } from "../../text/links.ts";
import type { Live } from "../live.svelte.ts";

type Part = string | Link | Mention<Someone>;

/** Splits a text into words, links and mentions. Only a text with an `@` follows the view. */
export function partsOf(live: Live, text: string): Part[] {
  return splitAtLinks(text).flatMap((part): Part[] =>
    typeof part === "string" && /[@＠]/.test(part) ? directoryOf(live.view).split(part) : [part],
  );
}
