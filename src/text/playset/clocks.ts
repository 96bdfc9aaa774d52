// Reads the labels of a playset's clocks, and the marks that make one private.
import { clockIn } from "../clock.ts";
import { emphasisIn, saysSecret, secretIn } from "../secret-marks.ts";
import type { Block } from "./blocks.ts";
import { fieldOf, type Draft } from "./draft.ts";

const LABEL = /^([^:：]{0,30}?)\bclocks?\b([^:：]{0,30})[:：]+ ?(.+)$/i;
const PRIVATE_LABEL = "Secret clock: ";

/** Reads `Clock:`, and a label such as `Private clock:` or `Clock (GM only):`. */
export function clockLabelled(text: string): { rest: string; isPrivate: boolean } | undefined {
  const [, before = "", after = "", rest] = LABEL.exec(text) ?? [];
  const around = `${before} ${after}`.trim();
  return rest && (!around || saysSecret(around)) ? { rest, isPrivate: around !== "" } : undefined;
}

/** Gives the words of a line that stands where a clock may: after its label, or in a list of clocks. */
function clockLine({ section, labels, open }: Draft, { text, starts }: Block): ReturnType<typeof clockLabelled> {
  const isListed = section === "clocks" || (open?.label === "clock" && open.bare && starts === "item");
  const found = isListed || section === "threads" || labels.includes("clock") ? clockLabelled(text) : undefined;
  return found ?? (isListed ? { rest: text, isPrivate: false } : undefined);
}

/** Takes the word out of `(6, secret)`, `(secret, 6)` and `6, secret`. */
const withoutSecretWord = (text: string): string =>
  text.replace(/[,;] ?([^,;()\d]+?)(?=\)?\.?$)|(?<=\()([^,;()\d]+)[,;] ?/, (all, last?: string, first?: string) =>
    saysSecret(last ?? first ?? "") ? "" : all,
  );

/** Gives a private clock one label, whichever way it was marked, so that it starts a secret as any such label does. */
export function withClockLabel(draft: Draft, block: Block): Block {
  const line = block.depth ? undefined : clockLine(draft, block);
  if (!line) return block;
  const text = withoutSecretWord(line.rest);
  const mark = (block.emphasised && emphasisIn(text, block.emphasised, false)) || secretIn(text);
  // A paragraph that starts with `Secret:` hides the lines below it too.
  const runsOn = mark?.by === "label" && line.rest === block.text && block.starts !== "item";
  if (mark ? mark.open || runsOn : !line.isPrivate && text === line.rest) return block;
  const clock = [mark?.secret ?? "", text].find(clockIn);
  return clock ? { ...block, text: PRIVATE_LABEL + clock, emphasised: undefined } : block;
}

export const isPrivateClock = (draft: Draft, block: Block): boolean =>
  block.text.startsWith(PRIVATE_LABEL) && clockIn(clockLine(draft, block)?.rest ?? "") !== undefined;

/** Keeps a line of a secret as a private clock. Returns false if the line is no clock. */
export function keepClock(draft: Draft, block: Block): boolean {
  const { rest = "" } = clockLine(draft, block) ?? {};
  if (!clockIn(rest)) return false;
  const field = { ...fieldOf(block, rest), hidden: true, thread: draft.thread };
  (draft.entry ? (draft.entry.fields.clock ??= []) : (draft.outline.lists.clocks ??= [])).push(field);
  return true;
}
