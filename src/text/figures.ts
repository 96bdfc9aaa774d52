// Numbers as people type them, in a field or after a chat command.

export interface TypedRoll {
  /** What is no whole number stays text, so that it can be refused by name. */
  figures: (number | string)[];
  /** What follows a "#", as in a chat roll. */
  flavor?: string;
}

/** A number, whole or not, or a dice formula. */
const FIGURE = /^[-+]?[.d]?\d[-+\d.d/]*$/;

const plain = (text: string): string => text.normalize("NFKC").replace(/[−–]/g, "-").trim();

/** NaN for anything but a plain whole number, so that the rules refuse it by name. */
export function wholeNumber(text: string): number {
  const digits = plain(text);
  return /^[-+]?\d+$/.test(digits) ? Number(digits) : NaN;
}

function isRoll(words: string[], announced: boolean): boolean {
  const isFigure = words.map((word) => FIGURE.test(word));
  const figures = isFigure.filter(Boolean).length;
  if (figures === words.length) return announced || figures > 0;
  // A slip in a roll is better refused than posted as a sentence: "roll 2 x", "roll 4 for the trap".
  const goesOn = isFigure[0] === true && (isFigure[1] === true || words[1] === "for" || words[1] === "to");
  return announced && figures > 0 && (words.length === 2 || goesOn);
}

/**
 * The figures of "roll", "roll +3", "4 vs 2" and the like. Nothing for a sentence, even "Roll over". With
 * `countsDice`, the figures are numbers of dice, so "4d6" is 4.
 */
export function readRoll(text: string, { countsDice = false } = {}): TypedRoll | undefined {
  const [formula = "", ...comment] = text.split(/[#＃]/);
  const words = plain(formula)
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/([-+]) /g, "$1")
    .split(/(?<=\dd?) ?(?:vs?\.?|versus|against) ?(?=[-+\d]|d\d)|[ ,、]/)
    .filter(Boolean);
  const announced = words[0] === "roll";
  const rest = words.slice(Number(announced));
  if (!isRoll(rest, announced)) return undefined;
  const figures = rest.map((word) => {
    const number = wholeNumber(countsDice ? word.replace(/^d6$/, "1").replace(/d6?$/, "") : word);
    return Number.isNaN(number) ? word : number;
  });
  const flavor = comment.join("#").trim();
  return flavor ? { figures, flavor } : { figures };
}
