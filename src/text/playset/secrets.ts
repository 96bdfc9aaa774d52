// The ways in which people mark a secret. Read as a note, it would be shown to everyone.
const WORD =
  "secrets?|secretos?|segredos?|geheimnis(?:se)?|秘密|spoilers?|hidden|private|[gd]m(?:[ -](?:notes?|only|secrets?))?";
const MARK = String.raw`[*_]{0,2}(?:(?:his|her|their|its|the|for the) )?(?:${WORD})[*_]{0,2}(?: ?\([^)]*\))?[*_]{0,2}`;

const LABEL = new RegExp(
  String.raw`^(?:\p{Extended_Pictographic}\ufe0f? ?)?${MARK}(?: ?[:：]| [-–—] )[*_]{0,2} ?(.*)$`,
  "iu",
);
const HEADING = new RegExp(`^${MARK}:?$`, "iu");
const AFTER_NAME = new RegExp(String.raw`(?<!\\)[([](?:${WORD})[)\]]$`, "iu");
const WITHIN = new RegExp(
  String.raw`(?:^|[.!?…] |[(\[]|\p{So} ?)${MARK}(?: ?[:：]| [-–—] )|(?<!\\)(?:\|\||<!--)`,
  "iu",
);
const BREAKS = new RegExp(
  String.raw`(?<=(?:${WORD})[*_]{0,2}(?: ?\([^)]*\))?[*_]{0,2} ?)[-–—:：]|\|(?=\|)|(?<=\|)\||(?<=<)!(?=--)`,
  "giu",
);

/** What follows a label such as `GM note:` at the start of a line. */
export const labelledSecret = (line: string): string | undefined => LABEL.exec(line)?.[1];
export const headsSecret = (heading: string): boolean => HEADING.test(heading);
/** As in `Bob (secret)`. */
export const isMarkedSecret = (name: string): boolean => AFTER_NAME.test(name);
export const mayHoldSecret = (text: string): boolean => WITHIN.test(text);

/** So that text which only speaks of a secret is not taken for one. */
export const unmarked = (text: string): string => text.replace(BREAKS, "\\$&").replace(AFTER_NAME, "\\$&");

/** One letter or two astray. */
export const isMisspeltSecret = (word: string): boolean =>
  /^s[ecrt]{3,6}$/.test(word) && !/^(se[ct]t?|stree?t)$/.test(word);
