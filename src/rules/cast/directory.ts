// Reads `@Name` in anything that a player writes.
import { splitStored, withoutMarks, writeLink, type StoredLink } from "../core/links.ts";
import { isSameName } from "../core/names.ts";
import { DIRECTION_MARKS, foldForSearch, matchesSearch, searchText, searchWords } from "../core/search.ts";

export interface Mentionable {
  id: string;
  formerIds?: readonly string[] | undefined;
  name: string;
  aliases?: readonly string[] | undefined;
  seat?: string;
}

export interface Mention<T> {
  /** The name as it was typed, without the sign. */
  text: string;
  of: T;
}

const LETTER = /[\p{L}\p{N}]/u;
/** These scripts put no space after a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;
const TYPING = /(?<![A-Za-z\d])[@＠]([^@＠\n]{0,40})$/u;
const SIGN = /(?<![A-Za-z\d])[@＠](?!\w+\[)/gu;

/** Returns whether a word can end or begin at this place in a text. */
export function isWordEdge(text: string, at: number): boolean {
  return [text[at - 1] ?? "", text[at] ?? ""].some((each) => !LETTER.test(each) || UNSPACED.test(each));
}

/** After one word of a longer name, the next word may be the rest of a name that nobody has yet. */
const NAME_GOES_ON = /^ \p{Lu}/u;

/**
 * Says whom a name means when several have had it. Newly typed text means whoever has the name `now`, and the later one
 * if two share it. A stored mention with no id was written before anyone had that name, or in format 2, so it means
 * whoever had the name `first`.
 */
type Holder = "now" | "first";

/** Finds the characters and elements that `@` mentions refer to. */
export class Directory<T extends Mentionable> {
  readonly all: readonly T[];
  #absent: readonly string[];
  #byName: Partial<Record<Holder, Map<string, T | null>>> = {};
  #byId: Map<string, T> | undefined;
  #folded: string[] | undefined;
  #longest = 0;

  /** `absent` are names that lead nowhere yet, and read as plain words. */
  constructor(all: readonly T[], absent: readonly string[] = []) {
    this.all = all;
    this.#absent = absent;
  }

  /** Finds someone by their id, or by one that they had before. */
  get(id: string): T | undefined {
    this.#byId ??= new Map(this.all.flatMap((each) => [each.id, ...(each.formerIds ?? [])].map((one) => [one, each])));
    return this.#byId.get(id);
  }

  /** Splits stored text into its mentions and the words between them. A link to someone who is gone is plain words. */
  split(text: string): (string | Mention<T>)[] {
    return this.#read(text, "first").map((part) => {
      if (typeof part === "string") return part;
      const of = this.get(part.id);
      return of ? { text: part.typed.slice(1), of } : part.typed.slice(1);
    });
  }

  /**
   * Gives each mention that has no id the id of whoever has that name now. If the text is an edit of an `old` one, a name
   * that stood there keeps the target that it had.
   */
  link(text: string, old = ""): string {
    const kept = this.#read(old, "first").flatMap((part) =>
      typeof part === "string" || !part.id ? [] : { id: part.id, name: part.typed.slice(1) },
    );
    const earlier = new Directory(kept);
    return splitStored(text)
      .map((part) => (typeof part === "string" ? this.#linkPlain(part, earlier) : writeLink(part)))
      .join("");
  }

  /** Keeps the links whose words are a name of their target. Any other was pasted or forged, and becomes plain text. */
  checked(text: string): string {
    const isTrue = ({ typed, id }: StoredLink): boolean => {
      const of = /^[@＠]/.test(typed) ? this.get(id) : undefined;
      return of !== undefined && new Directory([of]).#mentionAt(typed, 0, "now")?.typed === typed;
    };
    const kept = (part: string | StoredLink): string => {
      if (typeof part === "string") return withoutMarks(part);
      if (isTrue(part)) return writeLink(part);
      // A link that was copied from stored prose may have outlived its target.
      return /^[@＠]/.test(part.typed) && /^[\w.~-]{1,100}$/.test(part.id) ? part.typed : part.typed + part.id;
    };
    return splitStored(text).map(kept).join("");
  }

  /** Links the mentions in a text whose ids were stored beside it, and not in it. */
  linkAmong(ids: readonly string[], text: string): string {
    return new Directory(ids.flatMap((id) => this.get(id) ?? [])).link(withoutMarks(text));
  }

  /** Spells each link so that it finds the same target in a file that has no ids. `renamed` has any new names, by id. */
  portable(text: string, renamed?: ReadonlyMap<string, string>): string {
    const spelling = ({ typed, id }: StoredLink): string => {
      const of = this.get(id);
      if (renamed?.has(id)) return typed.slice(0, 1) + (renamed.get(id) ?? "");
      const stillFits = !of || (this.#mentionAt(typed, 0, "now")?.id === of.id && !of.aliases?.length);
      return stillFits ? typed : typed.slice(0, 1) + of.name;
    };
    return this.#read(text, "first")
      .map((part) => (typeof part === "string" ? part : spelling(part)))
      .join("");
  }

  mentioned(text: string): T[] {
    return [...new Set(this.split(text).flatMap((part) => (typeof part === "string" ? [] : part.of)))];
  }

  /** Returns the text as it reads on a page that has no links. */
  plain(text: string): string {
    return this.split(text)
      .map((part) => (typeof part === "string" ? part : part.text))
      .join("");
  }

  /** Finds those whose present or earlier names fit what has been typed. Names that start with it come first. */
  search(typed: string, most: number): T[] {
    const folded = (this.#folded ??= this.all.map(({ name, aliases = [] }) => searchText([name, ...aliases])));
    const [start, words] = [foldForSearch(typed), searchWords(typed)];
    const found = folded.flatMap((name, i) => (matchesSearch(name, words) ? i : [])).reverse();
    const rank = (i: number): number => Number(!folded[i]?.startsWith(start));
    return found
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, most)
      .flatMap((i) => this.all[i] ?? []);
  }

  /** Lists ways to finish the mention that ends this text and starts at `at`. There are none once it is a whole name. */
  completions(text: string, most: number): { at: number; choices: T[] } {
    const match = TYPING.exec(text);
    const typed = match?.[1] ?? " ";
    const [whole, choices] = [foldForSearch(typed), typed.startsWith(" ") ? [] : this.search(typed, most)];
    const isDone = choices.some(({ name }) => foldForSearch(name) === whole.trim());
    // The words after a space may be the rest of the sentence, so they must match the name as one phrase.
    const fitting = choices.filter(({ name }) => !whole.includes(" ") || foldForSearch(name).includes(whole));
    return { at: (match?.index ?? 0) + 1, choices: isDone ? [] : fitting };
  }

  /** Returns the longest known name that follows the `@` at `sign`. Its id is empty if the name is an absent one. */
  #mentionAt(text: string, sign: number, holder: Holder): StoredLink | undefined {
    const names = (this.#byName[holder] ??= this.#names(holder));
    for (let end = Math.min(text.length, sign + 1 + this.#longest); end > sign + 1; end--) {
      // A direction mark after a name closes one before the sign, so it must stay when the link is renamed.
      if (text.charAt(end - 1).search(DIRECTION_MARKS) === 0) continue;
      const of = isWordEdge(text, end) ? names.get(foldForSearch(text.slice(sign + 1, end))) : undefined;
      if (of !== undefined) return { typed: text.slice(sign, end), id: of?.id ?? "" };
    }
    return undefined;
  }

  #read(text: string, holder: Holder): (string | StoredLink)[] {
    return splitStored(text).flatMap((part) =>
      typeof part === "string" ? splitAtSigns(part, (sign) => this.#mentionAt(part, sign, holder)) : part,
    );
  }

  /** Writes the id into each mention of plain text that `earlier` knows, or that someone answers to now. */
  #linkPlain(text: string, earlier: Directory<Mentionable>): string {
    const mentionAt = (sign: number): StoredLink | undefined => {
      const [now, old] = [this.#mentionAt(text, sign, "now"), earlier.#mentionAt(text, sign, "now")];
      if (old && old.typed.length >= (now?.typed.length ?? 0)) return old;
      const of = now && this.get(now.id);
      if (!of) return undefined;
      const isWhole = [of.name, ...(of.aliases ?? [])].some((name) => isSameName(name, now.typed.slice(1)));
      return isWhole || !NAME_GOES_ON.test(text.slice(sign + now.typed.length)) ? now : undefined;
    };
    return splitAtSigns(text, mentionAt)
      .map((part) => (typeof part === "string" ? part : writeLink(part)))
      .join("");
  }

  #names(holder: Holder): Map<string, T | null> {
    const names = new Map<string, T | null>();
    // One word of a name is enough to mention someone. If several share the word, it means a player's character, or
    // else whoever comes first in the list.
    for (const each of [...this.all.filter(({ seat }) => seat), ...this.all]) {
      const words = [each.name, ...(each.aliases ?? [])]
        .join(" ")
        .match(/(?<!\S)(?!(?:The|Der|Die|Das|Les|Los|Las) )\p{Lu}[\p{L}-]{2,}/gu);
      for (const key of words?.map(foldForSearch) ?? []) if (!names.has(key)) names.set(key, each);
    }
    const former = this.all.flatMap((each) => (each.aliases ?? []).map((name) => [name, each] as const));
    const present = this.all.map((each) => [each.name, each] as const);
    // Of two entries for one name, the later in this list wins.
    const whole = holder === "now" ? [...former, ...present] : [...former, ...present].reverse();
    for (const [name, each] of [...this.#absent.map((absent) => [absent, null] as const), ...whole]) {
      names.set(foldForSearch(name), each);
      this.#longest = Math.max(this.#longest, name.length);
    }
    return names;
  }
}

function splitAtSigns(text: string, mentionAt: (sign: number) => StoredLink | undefined): (string | StoredLink)[] {
  const parts: (string | StoredLink)[] = [];
  let from = 0;
  for (const { index } of text.matchAll(SIGN)) {
    const mention = index >= from && mentionAt(index);
    if (!mention) continue;
    parts.push(text.slice(from, index), mention);
    from = index + mention.typed.length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}
