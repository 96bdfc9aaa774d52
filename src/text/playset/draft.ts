// Holds the outline of a playset while it is being read, and the place in it that the reader has reached.
import { joined, type Block } from "./blocks.ts";
import type { Link } from "./inline.ts";
import type { Problems } from "./problems.ts";
import {
  hasEntries,
  LABELS,
  type EntrySection,
  type Label,
  type LISTS,
  type Section,
  type Sort,
} from "./vocabulary.ts";

export interface Field {
  line: number;
  text: string;
  /** This is the number in `Option 3:`. */
  slot?: string | undefined;
  links?: Link[];
  /** The field is prose that had no label. */
  loose?: boolean;
  /** The field is a private clock. */
  hidden?: boolean;
  /** The field is a clock that stands under this thread. */
  thread?: Field | undefined;
}

export interface Entry {
  line: number;
  name: string;
  fields: Partial<Record<Label, Field[]>>;
  /** These pictures stand in the entry's public text. */
  pictures: Field[];
  /** Its heading or a tag says that it is secret as a whole. */
  hidden?: boolean;
  sort?: Sort | undefined;
}

export interface Outline {
  playset: Entry;
  entries: Record<EntrySection, Entry[]>;
  lists: Partial<Record<(typeof LISTS)[number], Field[]>>;
  /** These tables have names of their own. */
  tables: { line: number; name: string; rows: Field[] }[];
  /** These lines follow a secret, and may have been meant for everyone. */
  doubts: Field[];
  /** Says of each line that was read which entry it stands in, and whether it is part of a secret. */
  lines: { line: number; entry: Entry | undefined; isSecret: boolean }[];
}

export const fieldOf = ({ line, links }: Block, text: string): Field => ({ line, text, links: [...links] });

export function runOn(field: Field, { text, links }: Block): void {
  field.text = joined(field.text, { text, starts: undefined });
  field.links?.push(...links);
}

export class Draft {
  readonly outline: Outline = {
    playset: { line: 1, name: "", fields: {}, pictures: [] },
    entries: { characters: [], elements: [], scenes: [] },
    lists: {},
    tables: [],
    doubts: [],
    lines: [],
  };
  readonly problems: Problems;
  /** Says whether the text has kept its `#` headings, which a word processor drops. */
  readonly marked: boolean;
  /** `skipped` is under a heading that is not known, and `prompts` under one that only groups others. */
  section: Section | "playset" | "skipped" | "prompts" | "table" = "playset";
  sectionDepth = 0;
  /** This is the line that started the present section. */
  heading: Field = { line: 1, text: "" };
  sort: Sort | undefined;
  /** These are the items of the present section, if it is a list. */
  items: Field[] | undefined;
  /** A clock that is read now belongs to this thread. */
  thread: Field | undefined;
  entry: Entry | undefined = this.outline.playset;
  entryDepth = 0;
  /** Every entry under a heading of this depth is hidden. */
  hiddenBelow: number | undefined;
  /** A line such as "GM only below" has been read, so nothing more is public. */
  isPastDivider = false;
  /** This is the field that the next line may run on from. A `bare` label stood alone on its line. */
  open: { field: Field; label: Label | "item"; bare?: boolean } | undefined;

  constructor(problems: Problems, marked: boolean) {
    [this.problems, this.marked] = [problems, marked];
  }

  get labels(): readonly Label[] {
    return this.section === "playset" || hasEntries(this.section) ? LABELS[this.section] : [];
  }

  /** Returns the label that an entry's plain paragraphs have. */
  get prose(): Label {
    return this.section === "playset" ? "premise" : "note";
  }

  add(label: Label, field: Field): void {
    if (this.entry) (this.entry.fields[label] ??= []).push(field);
    this.open = { field, label, bare: !field.text };
  }

  addEntry(section: EntrySection, entry: Pick<Entry, "line" | "name" | "fields">, depth: number): void {
    this.entry = { ...entry, pictures: [], sort: this.sort, hidden: this.sort === "endings" };
    this.entryDepth = depth;
    this.outline.entries[section].push(this.entry);
  }

  /** Makes the present entry come in face down. Returns false if it is no element or scene. */
  hide(): boolean {
    if (!this.entry || !this.labels.includes("prepared")) return false;
    this.entry.hidden = true;
    this.hiddenBelow ??= this.entryDepth;
    return true;
  }
}
