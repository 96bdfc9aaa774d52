// Sorts a playset's lines into its sections, their entries and those entries' fields and secrets.
import { labelled } from "../labels.ts";
import { emphasisIn, isDivider, labelsSecret, saysSecret, secretIn, type SecretMark } from "../secret-marks.ts";
import { hasSecretWord, withoutRank } from "../secret-words.ts";
import { BOLD, type Block } from "./blocks.ts";
import { isPrivateClock, withClockLabel } from "./clocks.ts";
import { Draft, type Outline } from "./draft.ts";
import { hidesEntry, misspelt, readField, readItem } from "./fields.ts";
import { isHeading, mayBeName, readHeading, sectionHidden, startsEntry } from "./headings.ts";
import { tellsTruth, truthLabelled } from "./plot-words.ts";
import type { Problems } from "./problems.ts";
import { keepSecret, OpenSecret } from "./secret.ts";
import { hasEntries, NO } from "./vocabulary.ts";

/** Obsidian's tags and its ids for blocks stand at the end of a line. */
const TAGS = /(?:^| )#\p{L}[\p{L}\d/_-]*(?: #\p{L}[\p{L}\d/_-]*){0,20}$| \^[a-z\d]{6}$/u;

class Outliner {
  #draft: Draft;
  #endsInDoubt: boolean;
  #secret: OpenSecret | undefined;
  #isInAside = false;

  constructor(draft: Draft, endsInDoubt: boolean) {
    [this.#draft, this.#endsInDoubt] = [draft, endsInDoubt];
  }

  read(block: Block, next: Block | undefined): void {
    const draft = this.#draft;
    this.#sort(block, next);
    const isSecret = Boolean(this.#secret ?? block.secret) || draft.isPastDivider || draft.hiddenBelow === -1;
    draft.outline.lines.push({ line: block.line, entry: draft.entry, isSecret });
  }

  #sort(typed: Block, next: Block | undefined): void {
    const draft = this.#draft;
    const block = withClockLabel(draft, typed);
    if (block.secret && !this.#secret && !this.#isInAside) draft.problems.withhold(block.line, "aside");
    this.#isInAside = block.secret !== undefined;
    if (isDivider(block.text)) this.#readDivider(block);
    else if (block.secret === "opens") (this.#secret ??= new OpenSecret(draft)).begin(block, "");
    else if (block.secret && !this.#secret) keepSecret(draft, block);
    else if (!block.secret && this.#readHiding(block)) return;
    else if (!this.#secret?.take(block, next, this.#endsInDoubt)) {
      this.#secret = undefined;
      this.#readOpen(block, next);
    }
  }

  #readDivider(block: Block): void {
    const draft = this.#draft;
    draft.isPastDivider = true;
    draft.problems.withhold(block.line, "divider", block.text);
    this.#secret ??= new OpenSecret(draft);
    this.#secret.begin(block, saysSecret(block.text) ? "" : block.text);
  }

  /** A line that hides its whole entry counts wherever it stands, even inside a secret. */
  #readHiding(block: Block): boolean {
    const draft = this.#draft;
    const { line, text, depth } = block;
    const isUnderClock =
      (draft.section === "clocks" || draft.open?.label === "clock") && (block.nest > 1 || !block.starts);
    if (!draft.entry && draft.open && isUnderClock && (hidesEntry(text) || saysSecret(text))) {
      draft.problems.withhold(line, "secret", text);
      draft.open.field.hidden = true;
      return true;
    }
    if (depth || !draft.entry) return false;
    const found = labelled(text);
    if (hidesEntry(text)) {
      if (draft.hide()) draft.open = undefined;
      else if (draft.section === "playset" && found?.word === "tag") draft.problems.leaveOut(line, "properties", text);
      else draft.problems.add(line, "notPrepared", { text });
    } else if (this.#secret && OpenSecret.isSlip(block)) misspelt(draft, block, "prepared");
    else return !this.#secret && found !== undefined && hasSecretWord(found.word) && NO.test(found.rest);
    return true;
  }

  #readOpen(typed: Block, next: Block | undefined): void {
    const draft = this.#draft;
    const mark = this.#markIn(typed, next);
    const block = mark ? typed : this.#withoutTags(typed);
    // A plain line with a label or a lone tag is never a name, whatever its shape.
    const isPlain = !isHeading(block) && (!block.text || (mark && !(mark.by === "tag" && mark.secret)));
    const heading = isPlain ? undefined : readHeading(draft, block, next);
    // An ending that has no heading of its own goes by its section's.
    if (!heading && !draft.entry && draft.sort === "endings")
      draft.addEntry("scenes", { line: draft.heading.line, name: draft.heading.text, fields: {} }, 0);
    if (heading === "secret") {
      draft.problems.withhold(block.line, "secret", mark?.by === "tag" ? block.text : (mark?.label ?? block.text));
      this.#secret = new OpenSecret(draft, { depth: block.depth });
      const saysNoMore =
        saysSecret(block.text) || (draft.section === "clocks" && sectionHidden(block.text) === "clocks");
      this.#secret.begin(block, saysNoMore ? "" : block.text);
    } else if (heading) this.#noteAddresses(block);
    else if (mark) this.#readMarked(block, mark, next);
    else if (draft.isPastDivider && !draft.entry?.hidden) keepSecret(draft, block);
    else this.#readPublic(block);
  }

  #markIn(block: Block, next: Block | undefined): SecretMark | undefined {
    const { text, depth, starts, emphasised } = block;
    const { section, open, entry } = this.#draft;
    const listed = open?.bare && starts === "item" ? open.label : undefined;
    const word = labelled(text)?.word;
    const isOption = word === "option" || ((section === "options" || listed === "option") && /^\d/.test(text));
    const isQuestion = !entry && /[?？]$/.test(text);
    const exact = isOption || isQuestion || word === "trait" || section === "traits" || listed === "traits";
    // An option may be called "Hidden".
    const from = isOption ? (/^[^:：]*[:：][^:：]*[:：]/.exec(text)?.[0].length ?? 0) : 0;
    const plain = secretIn(text, { exact, from });
    const isKnown = plain?.open === "" && plain.secret !== text;
    const stressed = emphasised && !from && !isKnown ? emphasisIn(text, emphasised, exact) : undefined;
    const mark = stressed && (!plain || stressed.open.length <= plain.open.length) ? stressed : plain;
    // In a list of roles or names, "a narrator" is one of them.
    if (!entry && starts === "item" && mark?.by === "label" && !mark.secret && !/[:：]$/.test(text)) return undefined;
    const isBoldLabel =
      depth === BOLD &&
      this.#draft.entryDepth !== BOLD &&
      this.#draft.marked &&
      labelsSecret(startsEntry(this.#draft, block, next) ? withoutRank(text) : text);
    if (mark) return mark;
    if (isBoldLabel) return { open: "", secret: `${text}:`, label: text, by: "label" };
    return exact ? undefined : this.#truthIn(block, next);
  }

  /** Finds a label such as `The truth:`, or the same words on a line that stands for a heading and is no name. */
  #truthIn(block: Block, next: Block | undefined): SecretMark | undefined {
    const draft = this.#draft;
    const { text, depth } = block;
    if (isHeading(block) || draft.section === "clocks") return undefined;
    const label = truthLabelled(text);
    if (label) return { open: "", secret: text, label, by: "label" };
    const mayBeTitle = draft.section === "playset" && !draft.outline.playset.name;
    const isAlone =
      (depth === BOLD || mayBeName(draft, block)) &&
      !mayBeTitle &&
      tellsTruth(text) &&
      !startsEntry(draft, block, next);
    return isAlone ? { open: "", secret: `${text}:`, label: text, by: "label" } : undefined;
  }

  #withoutTags(block: Block): Block {
    const [tags] = TAGS.exec(block.text) ?? [];
    if (tags) this.#draft.problems.leaveOut(block.line, "tag", tags.trim());
    return tags ? { ...block, text: block.text.slice(0, -tags.length) } : block;
  }

  #readMarked(block: Block, { open, secret, label, by }: SecretMark, next: Block | undefined): void {
    const draft = this.#draft;
    if (by === "tag" && this.#readTag(block, secret, next)) return;
    draft.problems.withhold(block.line, "secret", label);
    // A link in the secret must not say whom the same words mean in the public part.
    const links = block.links.filter(({ words }) => !secret.includes(words));
    const rest = { ...block, text: open, links, pictures: [], addresses: [], depth: 0, emphasised: undefined };
    if (open) this.#readOpen(rest, undefined);
    const item = !draft.entry && (open || block.nest > 1) ? draft.open?.field.text : undefined;
    const isClock = isPrivateClock(draft, block);
    const text = item && secret && !isClock ? `${item} — ${secret}` : secret;
    if (by === "bracket") {
      keepSecret(draft, { ...block, text, starts: "paragraph" });
      return;
    }
    const inItem =
      !draft.entry && (isClock || item !== undefined || (by === "tag" && block.starts === "item" && secret !== ""));
    this.#secret ??= new OpenSecret(draft, { inItem });
    this.#secret.begin(block, text);
  }

  /** A tag also applies to the text before it. Returns true if the tag has hidden the whole entry. */
  #readTag(block: Block, words: string, next: Block | undefined): boolean {
    const draft = this.#draft;
    const { entry, open, prose } = draft;
    const isLast = !words && (!next || isHeading(next));
    const continues = !block.starts && open && !labelled(block.text) && (words || open.label === prose || !entry);
    const isAtTop = !words && !entry?.fields[prose] && (!open || !block.starts);
    if (!continues && (isAtTop || isLast) && draft.hide()) return true;
    if (open && (continues || isLast)) {
      const own = open.label === "item" ? draft.items : entry?.fields[open.label];
      const fields = open.label === "clock" && !entry ? draft.outline.lists.clocks : own;
      if (fields?.at(-1) === open.field) fields.pop();
      keepSecret(draft, { ...block, ...open.field, links: open.field.links ?? [], starts: "paragraph", pictures: [] });
    }
    return false;
  }

  #noteAddresses({ line, text: words, pictures, addresses }: Block): void {
    const { entry, problems } = this.#draft;
    for (const address of addresses) if (!words.includes(address)) problems.leaveOut(line, "address", address);
    for (const text of pictures) {
      if (entry) entry.pictures.push({ line, text });
      else problems.leaveOut(line, "picture", text);
    }
  }

  #readPublic(block: Block): void {
    const draft = this.#draft;
    const { section, problems } = draft;
    const { line, text } = block;
    const [address] = [...block.pictures, ...block.addresses];
    if (address && draft.entry && /^(?:picture|image|portrait)$/.test(labelled(text)?.word ?? "")) {
      draft.add("picture", { line, text: address });
      this.#noteAddresses({ ...block, pictures: block.pictures.slice(1), addresses: [] });
      return;
    }
    this.#noteAddresses(block);
    if (!text) return;
    if (section === "playset" || hasEntries(section)) readField(draft, block);
    else if (section === "prompts") problems.add(line, "notAList", { text });
    else if (draft.items) readItem(draft, block, draft.items);
  }
}

/** With `endsInDoubt`, what follows a secret is public wherever it may have been meant so. */
export function* outlineOf(
  blocks: readonly Block[],
  problems: Problems,
  endsInDoubt: boolean,
): Generator<void, Outline> {
  const draft = new Draft(
    problems,
    blocks.some((block) => isHeading(block) && !block.secret),
  );
  const outliner = new Outliner(draft, endsInDoubt);
  for (const [i, block] of blocks.entries()) {
    yield;
    outliner.read(block, blocks[i + 1]);
  }
  return draft.outline;
}
