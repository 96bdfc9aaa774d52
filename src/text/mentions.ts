// `@Name` in anything that a player writes. It is stored as it was typed, and looked up whenever it is shown.
import { foldForSearch, matchesSearch, searchWords } from "./search.ts";

export interface Named {
  id: string;
  name: string;
  aliases?: readonly string[] | undefined;
  seat?: string;
}

export interface Mention<T> {
  /** As it was typed, without the sign. */
  text: string;
  of: T;
}

const LETTER = /[\p{L}\p{N}]/u;
/** These scripts put no space after a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;
const TYPING = /(?<![A-Za-z\d])[@＠]([^@＠\n]{0,40})$/u;
const SIGN = /(?<![A-Za-z\d])[@＠](?!\w+\[)/gu;

/** Whether a word can end, or begin, at this place in a text. */
export function isWordEdge(text: string, at: number): boolean {
  return [text[at - 1] ?? "", text[at] ?? ""].some((each) => !LETTER.test(each) || UNSPACED.test(each));
}

/** Who can be mentioned. Of two with one name, the later is meant. */
export class Directory<T extends Named> {
  readonly all: readonly T[];
  #absent: readonly string[];
  #byName: Map<string, T | null> | undefined;
  #folded: string[] | undefined;
  #longest = 0;

  /** `absent` are names that lead nowhere yet, and read as plain words. */
  constructor(all: readonly T[], absent: readonly string[] = []) {
    this.all = all;
    this.#absent = absent;
  }

  /** A text, as its mentions and the words between them. The longest name that fits is meant. */
  split(text: string): (string | Mention<T>)[] {
    const parts: (string | Mention<T>)[] = [];
    let from = 0;
    for (const { index } of text.matchAll(SIGN)) {
      const mention = index >= from && this.#mentionAt(text, index + 1);
      if (!mention) continue;
      parts.push(text.slice(from, index), mention.of ? { ...mention, of: mention.of } : mention.text);
      from = index + 1 + mention.text.length;
    }
    return [...parts, text.slice(from)].filter(Boolean);
  }

  mentioned(text: string): T[] {
    return [...new Set(this.split(text).flatMap((part) => (typeof part === "string" ? [] : part.of)))];
  }

  /** For a page that has no links. */
  plain(text: string): string {
    return this.split(text)
      .map((part) => (typeof part === "string" ? part : part.text))
      .join("");
  }

  /** Names that fit what has been typed of one, those that start so first. */
  search(typed: string, most: number): T[] {
    const folded = (this.#folded ??= this.all.map(({ name }) => foldForSearch(name)));
    const [start, words] = [foldForSearch(typed), searchWords(typed)];
    const found = folded.flatMap((name, i) => (matchesSearch(name, words) ? i : [])).reverse();
    const rank = (i: number): number => Number(!folded[i]?.startsWith(start));
    return found
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, most)
      .flatMap((i) => this.all[i] ?? []);
  }

  /** Ways to finish the mention that ends this text, which starts at `at`. None once it is a whole name. */
  completions(text: string, most: number): { at: number; choices: T[] } {
    const match = TYPING.exec(text);
    const typed = match?.[1] ?? " ";
    const [whole, choices] = [foldForSearch(typed), typed.startsWith(" ") ? [] : this.search(typed, most)];
    const isDone = choices.some(({ name }) => foldForSearch(name) === whole.trim());
    // After a space it may be the sentence that goes on, and not the name.
    const fitting = choices.filter(({ name }) => !whole.includes(" ") || foldForSearch(name).includes(whole));
    return { at: (match?.index ?? 0) + 1, choices: isDone ? [] : fitting };
  }

  #mentionAt(text: string, start: number): Mention<T | null> | undefined {
    const names = this.#names();
    for (let end = Math.min(text.length, start + this.#longest); end > start; end--) {
      const typed = text.slice(start, end);
      const of = isWordEdge(text, end) ? names.get(foldForSearch(typed)) : undefined;
      if (of !== undefined) return { text: typed, of };
    }
    return undefined;
  }

  #names(): Map<string, T | null> {
    if (this.#byName) return this.#byName;
    const names = new Map<string, T | null>();
    // One word of a name will do. It stays with a player's character, or else with whoever had it first.
    const holders = [...this.all.filter(({ seat }) => seat), ...this.all];
    for (const each of holders) {
      const words = [each.name, ...(each.aliases ?? [])]
        .join(" ")
        .match(/(?<!\S)(?!(?:The|Der|Die|Das|Les|Los|Las) )\p{Lu}[\p{L}-]{2,}/gu);
      for (const key of words?.map(foldForSearch) ?? []) if (!names.has(key)) names.set(key, each);
    }
    const whole = [
      ...this.#absent.map((name) => [name, null] as const),
      ...this.all.flatMap((each) => (each.aliases ?? []).map((name) => [name, each] as const)),
      ...this.all.map((each) => [each.name, each] as const),
    ];
    for (const [name, each] of whole) {
      names.set(foldForSearch(name), each);
      this.#longest = Math.max(this.#longest, name.length);
    }
    return (this.#byName = names);
  }
}
