// A secret runs to the next heading, whatever is inside it.
import { labelled, meantBy } from "../labels.ts";
import { secretIn } from "../secret-marks.ts";
import { BOLD, followsName, joined, ROW, type Block } from "./blocks.ts";
import { isPrivateClock, keepClock } from "./clocks.ts";
import { fieldOf, runOn, type Draft, type Field } from "./draft.ts";
import { fieldHeaded, isHeading, isUnderEntry, sectionStarted, startsEntry } from "./headings.ts";
import { labelCalled, YES } from "./vocabulary.ts";

/** Adds a line to the secret of the present entry, or else to that of the playset. */
export function keepSecret(draft: Draft, block: Block): void {
  if (block.pictures.includes("data:")) draft.problems.leaveOut(block.line, "picture", "data:");
  if (keepClock(draft, block)) return;
  // What is nested under a secret thread does not belong to the thread above it.
  if (block.nest <= 1) draft.thread = undefined;
  const addresses = [...block.pictures, ...block.addresses].filter(
    (each) => each !== "data:" && !block.text.includes(each),
  );
  const lines = ((draft.entry ?? draft.outline.playset).fields.secret ??= []);
  const last = lines.at(-1);
  // A label that is given again starts another line of the same secret.
  const mark = secretIn(block.text, { exact: true });
  const isLabelled = mark?.by === "label" && !mark.open;
  const text = [isLabelled ? mark.secret : block.text, ...addresses].join(" ").trim();
  if (!text) return;
  if (last && !block.starts && !isLabelled && !labelled(text) && (draft.marked || /^\p{Ll}/u.test(text)))
    runOn(last, { ...block, text });
  else lines.push(fieldOf(block, isLabelled ? text : joined("", { ...block, text })));
}

export class OpenSecret {
  #draft: Draft;
  /** This is the depth of the heading that opened it, if one did. */
  #depth: number;
  /** The secret was opened inside an item of a list of threads or prompts, and ends with that item. */
  #inItem: boolean;
  /** The secret so far has only a label, or paragraphs under a label that stood alone. */
  #bare = true;
  #empty = true;
  #endsInColon = false;
  /** No public paragraph came before the secret, so its writer may have put the public text after it. */
  #mayBeFollowed: boolean;
  #doubt: Field | undefined;
  #endsAtNames = true;

  constructor(draft: Draft, { depth = 0, inItem = false } = {}) {
    [this.#draft, this.#depth, this.#inItem] = [draft, depth < BOLD ? depth : 0, inItem];
    this.#mayBeFollowed = !draft.entry?.fields[draft.prose]?.some(({ text }) => text);
    draft.open = undefined;
  }

  /** Takes the words that follow the mark on its own line. */
  begin(block: Block, text: string): void {
    keepSecret(this.#draft, { ...block, text, starts: "paragraph" });
    if (this.#doubt && !labelled(this.#doubt.text)) this.#mayBeFollowed = false;
    [this.#bare, this.#doubt, this.#endsInColon] = [!text, undefined, text.endsWith(":")];
    this.#empty &&= !text;
  }

  /**
   * Adds a line to the secret, or returns false if the secret has ended. With `endsInDoubt`, a possible end counts as
   * one.
   */
  take(block: Block, next: Block | undefined, endsInDoubt: boolean): boolean {
    if (!block.secret && this.#endsAt(block, next)) return false;
    const mark = secretIn(block.text, { exact: true });
    const isClock = isPrivateClock(this.#draft, block);
    if (isClock || (mark?.by === "label" && !mark.open)) {
      this.begin(block, isClock ? block.text : (mark?.secret ?? ""));
      return true;
    }
    if (block.secret) this.#doubt = undefined;
    else if (this.#doubt ?? this.#mayEndAt(block, next)) {
      if (endsInDoubt) return false;
      if (this.#doubt && !block.starts && !labelled(block.text)) runOn(this.#doubt, block);
      else this.#draft.outline.doubts.push((this.#doubt = fieldOf(block, block.text)));
    }
    keepSecret(this.#draft, this.#empty && !block.starts ? { ...block, starts: "paragraph" } : block);
    this.#bare &&= !block.nest;
    [this.#empty, this.#endsInColon] = [false, block.text.endsWith(":")];
    return true;
  }

  /** Says whether a line inside the secret is a misspelt `Prepared: yes`, which was meant to hide the whole entry. */
  static isSlip({ text }: Block): boolean {
    const found = labelled(text);
    return found !== undefined && YES.test(found.rest) && meantBy(found.word, ["prepared"]) !== undefined;
  }

  #endsAt(block: Block, next: Block | undefined): boolean {
    const draft = this.#draft;
    if (isHeading(block)) {
      // A heading inside a toggle or a quotation is part of it, and so is a table.
      if (block.nest) return false;
      if (this.#depth) return block.depth <= this.#depth;
      if (block.depth === ROW) return draft.entryDepth === ROW;
      return !isUnderEntry(draft, block) || followsName(next) || fieldHeaded(draft, block) !== undefined;
    }
    if (this.#depth) return false;
    if (this.#inItem && block.starts === "item" && block.nest <= 1) return true;
    if (!draft.marked && !block.text.endsWith(":") && sectionStarted(draft, block)) return true;
    if (!this.#mayBeName(block, next) || !followsName(next)) return false;
    // Names straight after a line such as "GM only" are what it hides.
    this.#endsAtNames &&= !this.#empty;
    return this.#endsAtNames;
  }

  /** Where names are only bold or plain lines, nothing tells one from a line of the secret. */
  #mayBeName(block: Block, next: Block | undefined): boolean {
    const { marked, entryDepth } = this.#draft;
    return (!marked || entryDepth === BOLD) && startsEntry(this.#draft, block, next);
  }

  #mayEndAt(block: Block, next: Block | undefined): boolean {
    const { entry, labels, marked } = this.#draft;
    const { starts, nest, text } = block;
    if (this.#depth || this.#empty) return false;
    if (this.#mayBeName(block, next)) return true;
    if (!entry) return starts === "item" && nest <= 1 && !this.#bare;
    if (!this.#mayBeFollowed || nest || starts === "item") return false;
    if (labelCalled(labelled(text)?.word, labels)) return true;
    return !this.#bare && !this.#endsInColon && (starts !== undefined || (!marked && !/^\p{Ll}/u.test(text)));
  }
}
