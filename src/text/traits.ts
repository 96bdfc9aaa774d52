// Reads traits as people type them. Whatever is in doubt comes back as unread: a rating is never guessed.

export interface TypedTrait {
  name: string;
  rating: 1 | 2 | 3;
  weakness: boolean;
}

/** The interface language's words, understood beside the English ones. */
export type RatingWords = Record<1 | 2 | 3 | "weakness" | "name" | "concept", string[]>;

export interface TypedTraits {
  traits: TypedTrait[];
  /** Lines count from 1. */
  unread: { line: number; text: string }[];
}

export interface TypedCharacter extends TypedTraits {
  name?: string;
  concept?: string;
}

/** What is said about a trait beside its name: ratings (any number typed, in range or not) and weakness. */
type Tag = number | "weakness";
type Grammar = Record<
  "tag" | "onlyTags" | "field" | "clause" | "label" | "bracketed" | "suffix" | "number" | "implied",
  RegExp
>;

/** Longer entries are unread, which also bounds the work of the patterns that are not anchored. */
const LONGEST_ENTRY = 300;
const NUMBER = "[-+–−]?\\d{1,9}(?:[.,]\\d{1,9})?";
const BULLET = /^(?:(?![-+]\d)[-*+>•◦▪‣·・–—]+ ?|(?:#+|[a-z]\)|\[[ x]\]) |\(?\d{1,3}(?:[.)](?!\d)|: | - ) ?){0,4}/;

/** Full-width forms become ASCII one for one, so a position in the result is a position in what was typed. */
const fold = (text: string): string => text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).replace(/、/g, ",");

const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/\*\*|__|[\u200b\ufeff]/g, "")
    .replace(/(?<![\p{L}\d])([*_])([^*_\s][^*_]*)\1(?![\p{L}\d])/gu, "$2")
    .replace(/\s+/g, (gap) => (gap.includes("\t") ? "\t" : " "))
    .trim();

const unlisted = (text: string): string => text.slice(BULLET.exec(fold(text))?.[0].length).trim();

function grammar(words?: RatingWords): Grammar {
  const any = (english: string, key: keyof RatingWords): string =>
    (words?.[key] ?? [])
      .map((word) => fold(tidy(word)).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
      .concat(english)
      .join("|");
  const re = (source: string): RegExp => new RegExp(source, "iu");
  const rated = [any("average|defining", 1), any("good|powerful", 2), any("great|integral", 3)];
  const weak = any("weakness(?:es)?|flaws?", "weakness");
  const [name, concept] = [any("name", "name"), any("concept", "concept")];
  const word = `(?:${rated.join("|")}|${weak}|traits?)`;
  const more = `(?:[ ,/(]{1,2}(?:${word}|${NUMBER})\\)?){0,3}`;
  const tags = `(?:${word}|${NUMBER})${more}`;
  return {
    tag: new RegExp(`(?:(${rated.join(")|(")})|(${weak}))(?!\\p{L})|${NUMBER}`, "giu"),
    onlyTags: re(`^${tags}\\.?$`),
    field: re(`^(?:(${name})|${concept}) ?[:=\t]`),
    clause: re(`(?<=[,;，；、|])(?=\\s?(?:${name}|${concept}|${word}${more}) ?[:：])`),
    label: re(`^(?:${word}${more}(?: ?[:=—]| [-–] |$)|[([]${word}${more}[)\\]])`),
    bracketed: re(`[([] ?${tags} ?[)\\]]`),
    suffix: re(`(?:[([] ?${tags} ?[)\\]]|(?:[:=,—]| [-–](?= |\\p{L})) ?${tags})\\.?$`),
    // A lone number of two digits or more belongs to the name: "Catch 22".
    number: re(`(?<=[ \u3040-\u9fff])(?!\\d{2,}\\.?$)${NUMBER}\\.?$`),
    implied: re(`^(?!.* \\d+$)${word}(?: ${word})? |(?<!\\b(?:the|no|for|of|and|a)) ${word}$`),
  };
}

function tagsIn(text: string, g: Grammar): Tag[] {
  return [...text.matchAll(g.tag)].map((found) => {
    const kind = found.slice(1).findIndex(Boolean) + 1;
    return kind > 3 ? "weakness" : kind || Number(found[0]);
  });
}

/** Splits at separators outside brackets, quotes and numbers. "Soldier, Great" stays one entry. */
function entries(text: string, g: Grammar): string[] {
  const masked = fold(text).replace(/\([^()]*\)|(?<!\S)"[^"]*"|\d,\d/g, (kept) => "_".repeat(kept.length));
  const list: string[] = [];
  for (const { 0: part, index } of masked.matchAll(/[^,;|\t•]+/g)) {
    const entry = text.slice(index, index + part.length).trim();
    if (list.length && g.onlyTags.test(fold(entry))) list.push(`${list.pop() ?? ""}, ${entry}`);
    else if (unlisted(entry)) list.push(unlisted(entry));
  }
  return list;
}

/** A trait; false when its rating is out of range or in doubt; undefined when it has none. */
function readTrait(entry: string, carried: Tag[], labelled: boolean, g: Grammar): TypedTrait | false | undefined {
  if (entry.length > LONGEST_ENTRY) return false;
  let name = entry;
  const tags: Tag[] = [];
  const ratings = (): Tag[] => tags.filter((tag) => tag !== "weakness");
  for (let peeled = 0; peeled < 3; peeled++) {
    const plain = fold(name);
    const bare = ratings().length ? null : g.number.exec(plain);
    const end = g.suffix.exec(plain) ?? bare;
    if (!end) break;
    // "Soldier 3 Thief 2" is two traits with no separator, not one with a long name.
    if (end[0] === bare?.[0] && / [1-3] \D/.test(plain)) return false;
    tags.push(...tagsIn(end[0], g));
    name = name.slice(0, end.index).trim();
  }
  // A trait's own rating wins over one carried from earlier in the list, but must agree with its own label.
  if (labelled || !ratings().length) tags.push(...carried);
  const word = tags.length ? null : g.implied.exec(fold(name));
  if (word) {
    tags.push(...tagsIn(word[0], g));
    const rest = word.index ? name.slice(0, word.index) : name.slice(word[0].length);
    if (!/^(?:with|at|in|of|to|for|and) /i.test(rest)) name = rest;
  }
  if (!tags.length) return g.bracketed.test(fold(name)) ? false : undefined;
  const [rating = 1, other] = new Set(ratings());
  if (!name || other !== undefined || g.bracketed.test(fold(name))) return false;
  const weakness = [...tags, ...carried].includes("weakness");
  return (rating === 1 || rating === 2 || rating === 3) && { name, rating, weakness };
}

/** The title is the first line, when that holds nothing like a rating and so may be a name. */
function scan(text: string, g: Grammar, fields: boolean): [read: TypedCharacter, title: string, line: number] {
  const read: TypedCharacter = { traits: [], unread: [] };
  let [title, titleLine] = ["", 0];
  let heading: Tag[] = [];
  let bareLabel = false;
  text.split(/\r\n|[\n\r\v\u2028\u2029]/).forEach((typed, index) => {
    const line = index + 1;
    const whole = tidy(typed);
    // A rating alone on its line heads the lines below, up to the next gap or label.
    if (!whole && !bareLabel) heading = [];
    if (!unlisted(whole)) return;
    if (!titleLine) [title, titleLine] = [unlisted(whole), line];
    const notTitle = (): void => {
      if (line === titleLine) title = "";
    };
    let carried = heading;
    for (const clause of whole.split(g.clause).map((part) => unlisted(part.trim()))) {
      const field = g.field.exec(fold(clause));
      if (field) {
        const key = field[1] ? "name" : "concept";
        const value = clause.slice(field[0].length).replace(/[,;，；、|]$/, "");
        if (!fields || read[key]) read.unread.push({ line, text: clause });
        else if (value.trim()) read[key] = value.trim();
        [carried, heading, bareLabel] = [[], [], false];
        notTitle();
        continue;
      }
      // Past a semicolon, a trait that gives its own rating has left the list.
      const loose = /[;；]./.test(clause);
      for (const entry of entries(clause, g)) {
        const label = g.label.exec(fold(entry))?.[0] ?? "";
        if (label) [carried, heading] = [tagsIn(label, g), []];
        const rest = entry.slice(label.length).trim();
        const own = loose && !label ? readTrait(rest, [], false, g) : undefined;
        const trait = own ?? (!!rest && readTrait(rest, carried, !!label, g));
        // A label with nothing after it counts as unread until something turns up under it.
        if (bareLabel && !label && carried.length) read.unread.pop();
        bareLabel = !rest && carried.length > 0;
        if (trait) read.traits.push(trait);
        else if (rest || bareLabel) read.unread.push({ line, text: entry });
        if (!rest && clause === entry) heading = carried;
        if (trait !== undefined) notTitle();
      }
    }
  });
  return [read, title, titleLine];
}

export function readTraits(text: string, words?: RatingWords): TypedTraits {
  return scan(text, grammar(words), false)[0];
}

/** Traits, with a name and concept from labelled lines. Failing a label, an unrated first line is the name. */
export function readCharacter(text: string, words?: RatingWords): TypedCharacter {
  const [read, title, titleLine] = scan(text, grammar(words), true);
  // A first line that is a list item, or ends in a number, is a trait that went wrong.
  if (read.name || !title || /^[-*+•\d]/.test(fold(tidy(text))) || / \d+$/.test(fold(title))) return read;
  return { ...read, name: title.replace(/[:：]$/, ""), unread: read.unread.filter(({ line }) => line !== titleLine) };
}

/** A story element in one line: "Name: traits", one rated trait that names the element too, or just a name. */
export function readElement(line: string, words?: RatingWords): TypedTraits & { name: string } {
  const g = grammar(words);
  const text = unlisted(tidy(line.trim().replace(/[\r\n]+/g, "; ")));
  const colon = fold(text).search(/(?<!\d):|:(?!\d)/);
  const [head, tail] = [text.slice(0, colon).trim(), text.slice(colon + 1)];
  // In "good: Thief" and "Thief: good" the colon joins a trait to its rating.
  const joins = [head.split(/[,;]/).pop(), entries(tail, g)[0]].some((part = "") => g.onlyTags.test(fold(part).trim()));
  if (colon > 0 && !joins) return { name: head, ...scan(tail, g, false)[0] };
  const [read, title] = scan(text, g, false);
  if (title) return { name: title, traits: [], unread: [] };
  const first = read.traits[0]?.name ?? text;
  // "Great Hall" keeps its whole name, though its trait is Hall.
  return { name: text.endsWith(` ${first}`) && !g.label.test(fold(text)) ? text : first, ...read };
}
