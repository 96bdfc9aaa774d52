// Says what a heading starts: the title, a section, an entry or one of its fields.
import { capitalised, labelled, wordOf } from "../labels.ts";
import { secretHeading } from "../secret-headings.ts";
import { secretIn } from "../secret-marks.ts";
import { changeSecretWords, hasSecretWord } from "../secret-words.ts";
import { BOLD, followsName, ROW, type Block } from "./blocks.ts";
import { fieldOf, type Draft } from "./draft.ts";
import { labelMeant, notASection } from "./fields.ts";
import { sectionMeant, tableLabelled } from "./named-tables.ts";
import { tellsAll } from "./plot-words.ts";
import { hasEntries, labelCalled, LISTS, sectionCalled, SORTS, type Label, type Sort } from "./vocabulary.ts";

export const isHeading = ({ depth }: Block): boolean => depth > 0 && depth < BOLD;

/** Says whether a heading is deeper than that of the entry above it. */
export function isUnderEntry({ section, entry, entryDepth }: Draft, block: Block): boolean {
  return hasEntries(section) && entry !== undefined && isHeading(block) && entryDepth > 0 && block.depth > entryDepth;
}

/** Gives the field that a heading such as `#### Traits` stands for. */
export const fieldHeaded = ({ labels }: Draft, { text }: Block): Label | undefined =>
  text.length < 30 ? labelCalled(wordOf(text), labels) : undefined;

/** In a text that has no `#` marks, a short line with no full stop may be a name. */
export function mayBeName({ marked }: Draft, { depth, starts, text }: Block): boolean {
  return !depth && !marked && starts !== "item" && text.length <= 80 && !labelled(text) && !/[.!?,;:。]$/.test(text);
}

/** Gives the section that a line starts, be it a heading or, in a text that has none, a plain line. */
export function sectionStarted(draft: Draft, { depth, starts, text }: Block): ReturnType<typeof sectionCalled> {
  const inEntries = hasEntries(draft.section);
  const mayBeSection = depth
    ? !draft.marked || !isNameDepth(draft, depth)
    : !draft.marked && starts !== "item" && !(inEntries && text.endsWith(":"));
  return mayBeSection && !tableLabelled(text) ? sectionCalled(text) : undefined;
}

const isNameDepth = ({ section, sectionDepth }: Draft, depth: number): boolean =>
  hasEntries(section) && depth > sectionDepth && (depth !== BOLD || sectionDepth < BOLD);

export function startsEntry(draft: Draft, block: Block, next: Block | undefined): boolean {
  const { entry, entryDepth, open, marked } = draft;
  const { depth, text, starts } = block;
  if (!hasEntries(draft.section)) return false;
  const labelNext = labelCalled(labelled(next?.text ?? "")?.word, draft.labels);
  if (depth === BOLD)
    return !entry || (!fieldHeaded(draft, block) && (followsName(next) || entryDepth === BOLD || !marked));
  // A heading that has nothing under it but deeper ones only groups them.
  if (isUnderEntry(draft, block))
    return (
      !fieldHeaded(draft, block) && (depth === ROW || followsName(next) || !Object.keys(entry?.fields ?? {}).length)
    );
  if (marked || depth || starts === "item") return isNameDepth(draft, depth);
  // With no marks to go by, a name is a short line that a label or a sentence follows.
  if (open?.field.text.endsWith(",") || open?.field.text === "") return false;
  if (mayBeName(draft, block))
    return (
      !entry || Boolean(labelNext) || (!/^\p{Ll}/u.test(text) && /^[^\p{Ll}].*[.!?…”"。]$/u.test(next?.text ?? ""))
    );
  return text.length <= 40 && !labelled(text) && followsName(next) && (labelNext ?? "") in (entry?.fields ?? {});
}

function startSection(draft: Draft, called: Draft["section"] | Sort, block: Block, hidden = false): void {
  const list = LISTS.find((each) => each === called);
  const isSort = called === "factions" || called === "endings";
  draft.section = isSort ? SORTS[called] : called;
  draft.sort = isSort ? called : undefined;
  draft.items = list && (draft.outline.lists[list] ??= []);
  [draft.sectionDepth, draft.heading] = [block.depth, fieldOf(block, block.text)];
  [draft.entry, draft.thread, draft.open] = [undefined, undefined, undefined];
  draft.hiddenBelow = hidden ? -1 : undefined;
}

/** Says whether a line stands where a section's heading would, with a list below it. */
function headsList(draft: Draft, block: Block, next: Block | undefined): boolean {
  const { section, sectionDepth, items } = draft;
  const { depth } = block;
  if (next?.starts !== "item" && !(next?.secret && isHeading(block))) return false;
  if (!isHeading(block)) return items !== undefined && depth === sectionDepth && (depth > 0 || mayBeName(draft, block));
  if (section === "playset") return depth <= 2 && !fieldHeaded(draft, block);
  return section === "prompts" || depth <= (sectionDepth || 2);
}

/** Reads the heading of a section that has none of our names. */
function startOther(draft: Draft, block: Block, isList: boolean): "secret" | "read" {
  const { line, text } = block;
  const meant = sectionMeant(text);
  if (isList && (draft.isPastDivider || tellsAll(text))) {
    startSection(draft, "prompts", block);
    return "secret";
  }
  startSection(draft, isList && !meant ? "table" : "skipped", block);
  if (meant) draft.problems.add(line, "sectionMeant", { text, section: capitalised(meant) });
  else if (!isList) notASection(draft);
  else
    draft.outline.tables.push({
      line,
      name: tableLabelled(text) ?? text.replace(/[:：]$/, ""),
      rows: (draft.items = []),
    });
  return "read";
}

function startEntry(draft: Draft, block: Block, next: Block | undefined): "secret" | "read" {
  const { section } = draft;
  const { line, depth, text } = block;
  const mark = secretIn(text, { exact: true });
  const isGroup = next !== undefined && isHeading(next) && next.depth > depth && !fieldHeaded(draft, next);
  const around = { above: draft.entry?.name, hasFields: followsName(next), isGroup };
  const kind = mark?.secret ? "name" : secretHeading(text, around);
  if (kind === "mark") return "secret";
  const isTagged = mark !== undefined && !mark.open && mark.secret !== "";
  const isHidden = isTagged || kind === "either" || draft.isPastDivider;
  if (!hasEntries(section)) return "read";
  if (depth <= (draft.hiddenBelow ?? -1)) draft.hiddenBelow = undefined;
  // A character cannot be prepared, so one that is hidden is a secret of the playset.
  if (isHidden && section === "characters") {
    draft.entry = undefined;
    return "secret";
  }
  const name = (isTagged ? mark.secret : mark?.open) || text;
  draft.addEntry(section, { line, name, fields: mark?.open ? { secret: [fieldOf(block, mark.secret)] } : {} }, depth);
  if (mark?.open) draft.problems.withhold(line, "secret", mark.label);
  if (isHidden || draft.hiddenBelow !== undefined) draft.hide();
  return "read";
}

/** Gives the section that a heading such as "Hidden scenes" names. */
export const sectionHidden = (text: string): ReturnType<typeof sectionCalled> =>
  sectionCalled(
    secretIn(text)?.secret ||
      changeSecretWords(text, () => "")
        .replace(/^(?:prepared|face[ -]down) /i, "")
        .trim(),
  );

/** Reads a heading that has a word for "secret", and is no entry's name. */
function readSecretHeading(draft: Draft, block: Block, next: Block | undefined): "secret" | "read" {
  if (isUnderEntry(draft, block)) return "secret";
  const section = sectionHidden(block.text);
  if (
    section === "elements" ||
    section === "scenes" ||
    section === "endings" ||
    (section === "factions" && next?.depth)
  ) {
    startSection(draft, section, block, true);
    return "read";
  }
  if (section === "clocks") startSection(draft, section, block);
  else if (block.depth <= draft.sectionDepth) startSection(draft, "prompts", block);
  return "secret";
}

/** Says whether a heading has a word for "secret", even a misspelt one. */
export const headsSecret = (text: string): boolean =>
  hasSecretWord(text) || secretIn(text) !== undefined || labelMeant(wordOf(text.slice(0, 20)), []) !== undefined;

/** Returns `secret` if the line starts one, `read` if it was another kind of heading, and undefined if it is none. */
export function readHeading(draft: Draft, block: Block, next: Block | undefined): "secret" | "read" | undefined {
  const { line, depth, text } = block;
  const { playset } = draft.outline;
  const section = sectionStarted(draft, block);
  const inHead = draft.section === "playset";
  // A file may have a table and no title.
  const isTable = depth === 2 && next?.starts === "item" && !labelCalled(labelled(next.text)?.word, draft.labels);
  const isFirst = inHead && !playset.name && !playset.fields.title && !isTable;
  const mayBeTitle = isFirst && (depth > 0 || (mayBeName(draft, block) && !Object.keys(playset.fields).length));
  const isEntry = !section && startsEntry(draft, block, next);
  const field = depth || (inHead && mayBeName(draft, block)) ? fieldHeaded(draft, block) : undefined;
  const isNamed = isEntry && (!isUnderEntry(draft, block) || followsName(next) || depth === ROW);
  const saysSecret = headsSecret(text);
  if (isHeading(block) || section || isEntry) draft.open = undefined;

  if (section) startSection(draft, section, block);
  else if (mayBeTitle && (depth === 1 || !(secretIn(text) ?? field ?? sectionHidden(text))))
    Object.assign(playset, { line, name: text });
  else if (isNamed) return startEntry(draft, block, next);
  else if (isHeading(block) && (saysSecret || (!field && tellsAll(text)))) return readSecretHeading(draft, block, next);
  else if (isEntry) return startEntry(draft, block, next);
  else if (!saysSecret && headsList(draft, block, next)) return startOther(draft, block, true);
  else if (field && field !== "secret" && draft.entry) draft.add(field, { line, text: "", links: [] });
  else if (isHeading(block) && !isUnderEntry(draft, block)) return startOther(draft, block, false);
  else return undefined;
  return "read";
}
