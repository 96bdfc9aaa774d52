// Writes a playset so that it reads back the same. Each secret comes last in its entry, with its label on every line.
import { isSame } from "../../rules/core/edits.ts";
import { isSameName } from "../../rules/core/names.ts";
import {
  PROMPT_TABLES,
  type Playset,
  type ReadyClock,
  type ReadyOption,
  type ReadyTrait,
} from "../../rules/setting/playset.ts";
import { capitalised, labelled as labelIn, wordOf } from "../labels.ts";
import { splitLines, tidy } from "../lines.ts";
import { withLiterals } from "../literal.ts";
import { secretHeading } from "../secret-headings.ts";
import { secretIn } from "../secret-marks.ts";
import { changeSecretWords, hasSecretWord } from "../secret-words.ts";
import { readLabel, vocabularyOf } from "../vocabulary.ts";
import { clockLabelled } from "./clocks.ts";
import { headsSecret } from "./headings.ts";
import { wordsOf } from "./inline.ts";
import { sectionMeant } from "./named-tables.ts";
import { tellsAll, truthLabelled } from "./plot-words.ts";
import { listsTraits, traitsIn } from "./values.ts";
import { ALL_LABELS, labelCalled, NO, sectionCalled, YES } from "./vocabulary.ts";

const STARTS_A_BLOCK = /^[-+>=•●○■□◆◦▪▫‣⁃·・–—]|(?<=^\d+)[.)]/g;
const INLINE = /[\\*`~<[|]|(?<![\p{L}\d])_|_(?![\p{L}\d])|(?<!\S)#|\{(?=#)|%(?=%)|=(?==)|(?<=>)!|&(?=#?\w+;)/gu;

/** Spells one letter as a character reference, which a Markdown viewer shows as usual and no mark is made of. */
const disguised = (word: string): string => word.replace(/^./u, (letter) => `&#${letter.codePointAt(0) ?? 0};`);

const isMarked = (typed: string, exact = false): boolean =>
  typed.includes("\\#") || secretIn(wordsOf(withLiterals(typed)).text, { exact }) !== undefined;

/**
 * Disguises the words for "secret" in a line of traits or an option, whose parts may mark a secret only once joined.
 */
const unmarked = (typed: string): string =>
  hasSecretWord(typed) && isMarked(typed, true) ? changeSecretWords(typed, disguised) : typed;

/** Keeps what a player wrote from being read back as a heading, a bullet, a label, emphasis or a secret. */
function escaped(text: string, followsLabel = false): string {
  let typed = text.replace(INLINE, "\\$&").replace(STARTS_A_BLOCK, "\\$&");
  typed = typed
    .replace(/[🔒🔐🤫㊙]/gu, (lock) => `&#${lock.codePointAt(0) ?? 0};`)
    .replace(/(?<!\S)\^(?=\w{6}$)/, "&#94;");
  if (followsLabel ? /^[:：]/.test(text) : labelIn(text) !== undefined || /^(?:created|last edited)/i.test(text))
    typed = typed.replace(/[:：]/, "\\$&");
  if (clockLabelled(text) ?? truthLabelled(text)) typed = typed.replace(/(?<!\\)[:：]/g, "\\$&");
  if (!hasSecretWord(text)) return typed;
  return (
    [typed, typed.replace(/(?<!\\)[:：]/g, "\\$&")].find((each) => !isMarked(each)) ??
    changeSecretWords(typed, disguised)
  );
}

const linesOf = (text: string): string[] =>
  splitLines(text)
    .map((line) => tidy(line).replaceAll("\t", " "))
    .filter(Boolean);
const oneLine = (text: string): string => linesOf(text).join(" ");
/** Escapes these marks too, unless they are escaped already or end a character reference. */
const literally = (typed: string, marks: RegExp): string =>
  typed.replace(/\\.|&#\d+;|./gu, (each) => (each.length === 1 && marks.test(each) ? `\\${each}` : each));
/** Escapes a name that is followed by more text on its line. */
const name = (text: string): string => literally(escaped(oneLine(text)), /[:：,;(]/);

const labelled = (label: string, text = ""): string[] =>
  linesOf(text).map((line) => `${label}: ${escaped(line, true)}`);
const paragraphs = (text: string): string[] => linesOf(text).map((line) => escaped(line));
/** A secret that is only "yes" or "no" is disguised, since `Secret: yes` would hide the whole entry. */
const secretLines = (secret: string): string =>
  linesOf(secret)
    .map((line) => `Secret: ${YES.test(line) || NO.test(line) ? disguised(line) : escaped(line, true)}`)
    .join("\n");
const followed = (head: string, text: string): string => [head, ...(text ? [escaped(oneLine(text))] : [])].join(": ");
const option = (each: ReadyOption): string => unmarked(followed(name(each.name), each.text));

const usual = ({ name: called, rating, weakness }: ReadyTrait): string =>
  weakness && rating === 1 ? `${called} (weakness)` : `${called} ${rating}`;
const isPlain = (text: string): boolean => !/[:\\]/.test(text) && escaped(text) === text;

function trait(each: ReadyTrait): string {
  const { name: called, rating, weakness, text } = each;
  const plain = followed(usual(each), text);
  const wanted = [{ name: called, rating, weakness, text: oneLine(text) }];
  if (isPlain(usual(each)) && isSame(traitsIn(wordsOf(withLiterals(plain)).text), wanted)) return unmarked(plain);
  // Before a colon, a name such as "Good" would rate what follows.
  const typed = text && readLabel(called, vocabularyOf()) ? disguised(name(called).replace(/^\\/, "")) : name(called);
  const head = `${typed} (${rating}${weakness ? ", weakness" : ""})`;
  return unmarked(text ? `${head}: ${name(text)}` : head);
}

function traitLines(traits: readonly ReadyTrait[]): string[] {
  const together = traits.map(usual);
  return together.length && together.every(isPlain) && isSame(traitsIn(together.join(", ")), traits)
    ? [`Traits: ${unmarked(together.join(", "))}`]
    : traits.map((each) => `Trait: ${trait(each)}`);
}

/** Before a colon, the word "clock" or any word for "secret" in a clock's name could be read as a label. */
function clock({ name: called, filled, size }: ReadyClock, isMarked: boolean): string {
  const typed = literally(changeSecretWords(name(called), disguised), /[（]/).replace(/^clocks?\b/i, disguised);
  return `${typed}: ${filled ? `${filled}/` : ""}${size}${isMarked ? " (secret)" : ""}`;
}

const clocksOf = ({ clocks }: Playset, kind: string, owner: string): ReadyClock[] =>
  clocks.filter(({ about }) => about?.kind === kind && isSameName(about.name, owner));

/** Returns the lines of the public clocks, and those of the private ones, which start a secret and so come last. */
function clockLines(clocks: readonly ReadyClock[], needMarks = true): [string[], string[]] {
  const lines = (isMarked: boolean): string[] =>
    clocks.flatMap((each) =>
      (needMarks && each.private === true) === isMarked ? `Clock: ${clock(each, isMarked)}` : [],
    );
  return [lines(false), lines(true)];
}

function entry(
  heading: string,
  fields: string[],
  prose: string[],
  secret: string,
  [open, kept] = clockLines([]),
): string[] {
  return [heading, [...fields, ...open].join("\n"), ...prose, ...kept, secretLines(secret)];
}

function section(title: string, blocks: string[]): string[] {
  return blocks.some(Boolean) ? [`## ${capitalised(title)}`, ...blocks] : [];
}

const list = (title: string, items: string[]): string[] =>
  section(title, [items.map((item) => `- ${item}`).join("\n")]);
/** Disguises a name such as "The Secret", which would be read back as a secret or as prepared. */
function heading(text: string, above: string): string {
  const typed = escaped(oneLine(text));
  const isName = secretHeading(wordsOf(withLiterals(typed)).text, { above }) === "name";
  return `### ${isName ? typed : changeSecretWords(typed, disguised)}`;
}

const sentence = (text: string): string => escaped(oneLine(text));

/** `Table:` goes before a name that could be taken for anything else, such as a section or a label. */
function table({ name: called, rows }: Playset["tables"][number]): string[] {
  const isOther = [sectionCalled, sectionMeant, headsSecret, tellsAll].some((reads) => reads(called));
  const isClear = !isOther && /^\p{Lu}[\p{L} ]*$/u.test(called) && !labelCalled(wordOf(called), ALL_LABELS);
  return list(isClear ? called : `Table: ${changeSecretWords(sentence(called), disguised)}`, rows.map(sentence));
}

function thread(playset: Playset, text: string, i: number): string {
  const isFirst = playset.threads.findIndex((each) => isSameName(each, text)) === i;
  const clocks = clockLines(isFirst ? clocksOf(playset, "thread", text) : []).flat();
  // An item that speaks of a secret and has others under it could be a toggle.
  return [clocks.length ? changeSecretWords(sentence(text), disguised) : sentence(text), ...clocks].join("\n  - ");
}

function sceneEntries(playset: Playset, endings: boolean): string[] {
  const scenes = playset.scenes.filter(({ ending = false }) => ending === endings);
  return scenes.flatMap(({ name: called, cast, picture, text, prepared, group, secret }, i) =>
    entry(
      heading(called, scenes[i - 1]?.name ?? ""),
      [
        ...labelled("Cast", cast.map(oneLine).join(cast.some((each) => /[,;]/.test(each)) ? "\n" : ", ")),
        ...labelled("Prepared", prepared && !endings ? "yes" : ""),
        ...labelled("Group", group && oneLine(group)),
        ...labelled("Picture", picture),
      ],
      paragraphs(text),
      secret,
      clockLines(clocksOf(playset, "scene", called), false),
    ),
  );
}

/** `i` is the element's place in the playset. */
export function writeElement(playset: Playset, each: Playset["elements"][number], i: number): string[] {
  return entry(
    heading(each.name, playset.elements[i - 1]?.name ?? ""),
    [
      ...labelled("Kind", each.kind),
      ...labelled("Status", each.status),
      ...traitLines(each.traits),
      ...labelled("Prepared", each.prepared ? "yes" : ""),
      ...labelled("Group", each.group && oneLine(each.group)),
      ...labelled("Picture", each.picture),
    ],
    paragraphs(each.note),
    each.secret,
    clockLines(clocksOf(playset, "element", each.name), !each.prepared),
  );
}

/** A long story's `elements` can be written beforehand, a few at a time. */
export function writePlayset(
  playset: Playset,
  elements = playset.elements.map((each, i) => writeElement(playset, each, i)),
): string {
  const { title, skin, tone, picture, premise, characters, prompts } = playset;
  const blocks = [
    // With no heading at all, the first line of a premise could pass for a title.
    ...entry(
      sectionCalled(title) ? `#\nTitle: ${sentence(title)}` : `# ${sentence(title)}`.trim(),
      [...labelled("Skin", skin), ...labelled("Tone", tone), ...labelled("Picture", picture)],
      paragraphs(premise),
      playset.secret,
    ),
    ...list("questions", playset.questions.map(sentence)),
    ...section(
      "characters",
      characters.flatMap((each, i) =>
        entry(
          heading(each.name, characters[i - 1]?.name ?? ""),
          [
            ...labelled("Concept", each.concept),
            ...labelled("Want", each.want),
            ...labelled("Bond", each.bonds),
            ...traitLines(each.traits),
            ...each.options.map((one) => `Option ${one.slot}: ${option(one)}`),
            ...labelled("Picture", each.picture),
          ],
          linesOf(each.note).map((line) => (listsTraits(line) ? `Note: ${escaped(line, true)}` : escaped(line))),
          each.secret,
        ),
      ),
    ),
    ...section("elements", elements.flat()),
    ...section("scenes", sceneEntries(playset, false)),
    ...section("endings", sceneEntries(playset, true)),
    ...list(
      "threads",
      playset.threads.map((text, i) => thread(playset, text, i)),
    ),
    ...list(
      "clocks",
      playset.clocks.flatMap((each) => (each.about ? [] : clock(each, each.private === true))),
    ),
    ...list("epilogues", playset.epilogues.map(sentence)),
    ...playset.tables.flatMap(table),
    ...list("traits", playset.traits.map(trait)),
    ...list(
      "options",
      playset.options.map((each) => `${each.slot}: ${option(each)}`),
    ),
    ...PROMPT_TABLES.flatMap((table) =>
      list(
        table,
        prompts.flatMap((each) => (each.table === table ? sentence(each.text) : [])),
      ),
    ),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
