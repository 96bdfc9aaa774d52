// Lists every word of a playset that everyone will read, and moves chosen paragraphs into its secrets. The preview and
// `orbit-table check --public` both show this list.
import { LIMITS } from "../../rules/core/values.ts";
import { PROMPT_TABLES, type Playset, type ReadyOption, type ReadyTrait } from "../../rules/setting/playset.ts";
import type { Section } from "./vocabulary.ts";

export type Part = "about" | "groups" | "tables" | Section;

export interface Paragraph {
  /**
   * The key identifies the paragraph in any playset that has it. A paragraph with no key cannot be made secret by
   * itself.
   */
  key?: string;
  /** This is the label that it has in the file, if it has one. */
  label?: string;
  slot?: number;
  text: string;
  traits?: ReadyTrait[];
}

export interface Passage {
  part: Part;
  /** A passage with a key can be made secret as a whole. */
  key?: string;
  name: string;
  paragraphs: Paragraph[];
}

const keyOf = (...path: string[]): string => JSON.stringify(path);
const described = (head: string, text: string): string => (text ? `${head}: ${text}` : head);

export function paragraphText({ label, slot, text, traits }: Paragraph, weakness = "weakness"): string {
  const trait = (each: ReadyTrait): string =>
    described(`${each.name} ${each.rating}${each.weakness ? ` (${weakness})` : ""}`, each.text);
  const head = label && slot !== undefined ? `${label} ${slot}` : label;
  return [head, traits?.map(trait).join(", ") ?? text].filter(Boolean).join(": ");
}

/** Goes through the public words of one entry or list, and keeps back those that are chosen. */
class Sorter {
  readonly paragraphs: Paragraph[] = [];
  #secrets: string[];
  #path: string[];
  #chosen: ReadonlySet<string>;

  constructor(path: string[], chosen: ReadonlySet<string>, secrets: string[] = []) {
    [this.#path, this.#chosen, this.#secrets] = [path, chosen, secrets];
  }

  /** Returns whether the paragraph stays public. */
  stays(paragraph: Paragraph): boolean {
    const words = paragraphText(paragraph);
    const key = keyOf(...this.#path, words);
    // With its label, a paragraph of the greatest length would no longer fit on a line.
    if (this.#chosen.has(key)) this.#secrets.push(words.length > LIMITS.text ? paragraph.text : words);
    else this.paragraphs.push({ ...paragraph, key });
    return !this.#chosen.has(key);
  }

  lines(text: string, label?: string): string {
    return text
      .split("\n")
      .filter((line) => line && this.stays({ text: line, ...(label && { label }) }))
      .join("\n");
  }

  traits(traits: ReadyTrait[]): ReadyTrait[] {
    if (traits.some(({ text }) => text)) return traits.filter((trait) => this.trait(trait));
    return !traits.length || this.stays({ label: "Traits", text: traits.map(({ name }) => name).join(", "), traits })
      ? traits
      : [];
  }

  trait(trait: ReadyTrait): boolean {
    return this.stays({ text: trait.text, traits: [trait] });
  }

  option({ name, slot, text }: ReadyOption): boolean {
    return this.stays({ label: "Option", slot, text: described(name, text) });
  }

  /** Says whether a paragraph stays public, and leaves it to the caller to keep one that does not. */
  shows(text: string): boolean {
    const key = keyOf(...this.#path, text);
    if (!this.#chosen.has(key)) this.paragraphs.push({ text, key });
    return !this.#chosen.has(key);
  }

  /** Lists words that are public, and go with their entry. */
  fixed(label: string, text = ""): void {
    if (text) this.paragraphs.push({ label, text });
  }

  secret(old: string): string {
    return [old, ...this.#secrets].filter(Boolean).join("\n");
  }
}

/**
 * Serves both `publicWords` and `withSecrets`, so that whatever is listed can be made secret, and nothing else is
 * public.
 */
function sorted(playset: Playset, chosen: ReadonlySet<string>): { playset: Playset; passages: Passage[] } {
  const passages: Passage[] = [];
  const general: string[] = [];
  const sorter = (part: Part, name: string, isPublic = true): Sorter => {
    const isEntry = part === "characters" || part === "elements" || part === "scenes";
    const each = new Sorter(part === "about" ? [part] : [part, name], chosen, isEntry ? [] : general);
    const key = part === "elements" || part === "scenes" || part === "tables" ? { key: keyOf(part, name) } : {};
    if (isPublic) passages.push({ part, name, ...key, paragraphs: each.paragraphs });
    return each;
  };
  const prepared = (part: Part, each: { name: string; prepared?: boolean | undefined }): { prepared?: true } =>
    each.prepared || chosen.has(keyOf(part, each.name)) ? { prepared: true } : {};

  const about = sorter("about", playset.title);
  const head = { premise: about.lines(playset.premise), tone: about.lines(playset.tone, "Tone") };
  const asked = sorter("questions", "");
  const questions = playset.questions.filter((text) => asked.stays({ text }));
  const characters = playset.characters.map((each) => {
    const its = sorter("characters", each.name);
    return {
      ...each,
      concept: its.lines(each.concept, "Concept"),
      want: its.lines(each.want, "Want"),
      bonds: its.lines(each.bonds, "Bond"),
      traits: its.traits(each.traits),
      options: each.options.filter((option) => its.option(option)),
      note: its.lines(each.note),
      secret: its.secret(each.secret),
    };
  });
  const elements = playset.elements.map((each) => {
    const hidden = prepared("elements", each);
    const its = sorter("elements", each.name, !hidden.prepared);
    its.fixed("Status", each.status === "active" ? "" : each.status);
    return {
      ...each,
      ...hidden,
      traits: its.traits(each.traits),
      note: its.lines(each.note),
      secret: its.secret(each.secret),
    };
  });
  const scenes = playset.scenes.map((each) => {
    const hidden = prepared("scenes", each);
    const its = sorter("scenes", each.name, !hidden.prepared);
    its.fixed("Cast", each.cast.join(", "));
    return { ...each, ...hidden, text: its.lines(each.text), secret: its.secret(each.secret) };
  });
  // A heading is on the back of whatever lies face down under it.
  const backs = sorter("groups", "");
  const groups = new Set([...elements, ...scenes].flatMap(({ group }) => group ?? []));
  const shown = new Set([...groups].filter((group) => backs.shows(group)));
  const filed = <T extends { group?: string | undefined; secret: string }>(each: T): T =>
    !each.group || shown.has(each.group)
      ? each
      : { ...each, group: undefined, secret: [each.secret, `Group: ${each.group}`].filter(Boolean).join("\n") };
  const [open, running, closing] = [sorter("threads", ""), sorter("clocks", ""), sorter("epilogues", "")];
  const named = playset.tables.flatMap(({ name, rows }) => {
    if (chosen.has(keyOf("tables", name))) {
      general.push(name, ...rows);
      return [];
    }
    const its = sorter("tables", name);
    return { name, rows: rows.filter((text) => its.stays({ text })) };
  });
  const [rated, slotted] = [sorter("traits", ""), sorter("options", "")];
  const tables = new Map(PROMPT_TABLES.map((table) => [table, sorter(table, "")]));
  const lists = {
    threads: playset.threads.filter((text) => open.stays({ text })),
    clocks: playset.clocks.map((each) =>
      each.private || running.shows(`${each.name}: ${each.filled}/${each.size}`) ? each : { ...each, private: true },
    ),
    epilogues: playset.epilogues.filter((text) => closing.stays({ text })),
    tables: named.filter(({ rows }) => rows.length),
    traits: playset.traits.filter((trait) => rated.trait(trait)),
    options: playset.options.filter((option) => slotted.option(option)),
    prompts: playset.prompts.filter(({ table, text }) => tables.get(table)?.stays({ text })),
  };
  return {
    playset: {
      ...playset,
      ...head,
      questions,
      characters,
      elements: elements.map(filed),
      scenes: scenes.map(filed),
      ...lists,
      secret: about.secret(playset.secret),
    },
    passages: passages.filter(({ name, paragraphs }) => name || paragraphs.length),
  };
}

/** Lists the public passages. Pass the result of `additionsTo`, which knows what a table will publish. */
export const publicWords = (added: Playset): Passage[] => sorted(added, new Set()).passages;

/**
 * Moves the paragraphs with these keys into their entry's secret, or the playset's. A chosen element or scene
 * becomes prepared, and a chosen clock private.
 */
export const withSecrets = (playset: Playset, chosen: ReadonlySet<string>): Playset =>
  chosen.size ? sorted(playset, chosen).playset : playset;
