// Reads the public lines of a playset into an entry's fields, or into a list.
import { capitalised, labelled, meantBy, type Labelled } from "../labels.ts";
import { saysSecret } from "../secret-marks.ts";
import { hasSecretWord } from "../secret-words.ts";
import { readLabel, vocabularyOf } from "../vocabulary.ts";
import { joined, type Block } from "./blocks.ts";
import { clockLabelled } from "./clocks.ts";
import { fieldOf, runOn, type Draft, type Field } from "./draft.ts";
import { labelCalled, NO, SECTIONS, YES, type Label } from "./vocabulary.ts";

/** These fields hold a few words or an address, so the next line is never part of them. */
const SHORT: readonly string[] = [
  "title",
  "skin",
  "picture",
  "kind",
  "status",
  "prepared",
  "group",
  "clock",
] satisfies Label[];
/** Notion saves a page's properties as lines under its title. */
const PROPERTY = /^(?:tags?|aliases|owner|created(?: by| time)?|updated|last edited(?: by| time)?|visibility)::? /i;
const SECRET_LABELS = ["secret", "hidden", "private", "spoiler", "narrator", "geheimnis", "segredo"];

/** Says whether a line says that its whole entry is secret, as `Prepared: yes` and `Tags: spoiler` do. */
export function hidesEntry(text: string): boolean {
  const { word = "", rest = "" } = labelled(text) ?? {};
  // A label of several words, such as `GM only`, is answered in the same way.
  const [, label = "", answer = ""] = /^([^:：]{1,30})[:：] ?(.+)$/.exec(text) ?? [];
  if (YES.test(answer) && saysSecret(label)) return true;
  if (/^(?:tag|visibility|visible|acces)$/.test(word) && hasSecretWord(rest)) return true;
  if (/^(?:public|visible|revealed|known)$/.test(word)) return NO.test(rest);
  return YES.test(rest) && (hasSecretWord(word) || labelCalled(word, ["prepared"]) !== undefined);
}

/** Finds the label that was meant by one that is misspelt. */
export function labelMeant(word: string, labels: readonly Label[]): Label | undefined {
  return meantBy(word, labels) ?? (meantBy(word, SECRET_LABELS) ? "secret" : undefined);
}

export function misspelt({ problems }: Draft, { line, text }: Block, label: Label): void {
  problems.add(line, "label", { text: text.split(/[:：]/)[0] ?? "", label: capitalised(label) });
}

/** Refuses the present section, whose name is none of ours, since it is no list either. */
export function notASection(draft: Draft): void {
  const { line, text } = draft.heading;
  draft.problems.add(line, "section", { text, known: SECTIONS.join(", ") });
  [draft.section, draft.items] = ["skipped", undefined];
}

/** A line such as `Weakness: Proud` or `Good: Liar` lists traits. */
function labelOf({ section }: Draft, text: string): Labelled | undefined {
  const found = labelled(text);
  const marks = found?.rest && readLabel(text.split(/[:：]/)[0]?.trim() ?? "", vocabularyOf());
  if (!marks || !(marks.includes("weakness") || (marks.length && section === "characters"))) return found;
  return { word: "trait", slot: undefined, rest: text.replace(/\.$/, "") };
}

function runsOn({ open, marked }: Draft, { starts, text }: Block): boolean {
  if (!open || starts || SHORT.includes(open.label)) return false;
  const { label, field } = open;
  // A sentence under a cast is the scene, unless the list is plainly unfinished.
  if (label === "cast" && /^\P{Ll}.* .* .*[.!?…”"]$/u.test(text) && !/(^|,| and)$/.test(field.text)) return false;
  // A word processor wraps nothing, so there each line is its own paragraph.
  return marked && (label === "traits" || field.loose ? !/[\d)]$/.test(field.text) || /^\p{Ll}/u.test(text) : true);
}

/** Reports a label that this entry cannot have, where reading it as prose could publish or lose something. */
function isWrongLabel(draft: Draft, block: Block, { word }: Labelled): boolean {
  const { open, labels, problems } = draft;
  const { line, text, starts } = block;
  const meant = labelMeant(word, labels);
  const isWrapped =
    !starts && open?.label === draft.prose && /^\p{Ll}/u.test(text) && meant !== "secret" && meant !== "prepared";
  const isAmongFields = !starts && open && open.label !== draft.prose && /^\p{Lu}/u.test(text);
  if (!meant && meantBy(word, ["prepared"])) problems.add(line, "notPrepared", { text });
  else if (meant && !isWrapped) misspelt(draft, block, meant);
  else if (isAmongFields)
    problems.add(line, "unknownLabel", { text: text.split(/[:：]/)[0] ?? "", known: labels.join(", ") });
  else return false;
  return true;
}

export function readField(draft: Draft, block: Block): void {
  const { entry, open, problems, labels } = draft;
  const { line, text, starts } = block;
  const found = labelOf(draft, text);
  const label = labelCalled(found?.word, labels);
  const isListed = open?.bare && (starts === "item" || (!starts && ["traits", "option"].includes(open.label)));
  if (!entry) {
    if (!open) problems.add(line, "nameless", { text });
    draft.open = { field: { line, text }, label: "note" };
  } else if (found && label) draft.add(label, { ...fieldOf(block, found.rest), slot: found.slot });
  else if (PROPERTY.test(text) || (draft.section === "playset" && found?.word === "statu"))
    problems.leaveOut(line, "properties", text);
  else if (open && isListed && open.label !== "item" && open.label !== draft.prose) {
    // A list under a bare label gives that label to each of its items.
    const field = fieldOf(block, text);
    draft.add(open.label, field);
    draft.open = { ...open, field };
  } else if (found && isWrongLabel(draft, block, found)) return;
  else if (open && ((!open.field.text && starts !== "item") || runsOn(draft, block))) runOn(open.field, block);
  else draft.add(draft.prose, { ...fieldOf(block, joined("", block)), loose: true });
}

/** An entry whose heading lacks a `#` may list its fields, and is no table for that. */
const isRow = ({ starts, text }: Block): boolean =>
  starts === "item" && !labelCalled(labelled(text)?.word, ["kind", "concept", "cast", "traits"]);

export function readItem(draft: Draft, block: Block, items: Field[]): void {
  const { section, open, thread, outline } = draft;
  const { line, text, starts } = block;
  const clock = section === "threads" || section === "clocks" ? clockLabelled(text) : undefined;
  if (clock) {
    const field = { ...fieldOf(block, clock.rest), hidden: clock.isPrivate, thread };
    (outline.lists.clocks ??= []).push(field);
    draft.open = { field, label: "clock" };
  } else if (!starts && open) runOn(open.field, block);
  else if (section === "table" && !isRow(block)) notASection(draft);
  // A paragraph under "Epilogue" is more likely to tell how the story ends than to ask.
  else if (section === "epilogues" && starts !== "item" && !/[?？]/.test(text))
    draft.problems.add(line, "notAQuestion", { text });
  else if (section === "names" && starts !== "item")
    items.push(...text.split(/[,;、] ?/).flatMap((name) => (name ? { line, text: name } : [])));
  else {
    // Without its bullets, a list is one item on each line.
    const field = fieldOf(block, text);
    items.push(field);
    draft.open = starts === "item" ? { field, label: "item" } : undefined;
    if (section === "threads") draft.thread = field;
  }
}
