// Reads a clock as it is typed, such as `The flood: 2/6`.

export interface TypedClock {
  name: string;
  filled: number;
  size: number;
  /** This is the size as it was typed. */
  figure: string;
}

const NUMBER = String.raw`[\d０-９]{1,3}(?:[,. ]\d{3}){1,3}|[\d０-９]{1,12}`;
const FILL = String.raw`(?:(?<filled>${NUMBER}) ?(?:[/／]|(?:out )?of) ?)?`;
const UNIT = String.raw`(?<unit>[ -]?(?:segments?|ticks?|steps?|boxes))?`;
const JOINER = String.raw`(?<joiner>[:：|(（[=–—]|(?<= )-(?= )|,(?= )| (?![ (（[]))`;
const CLOCK = new RegExp(
  String.raw`^(?<name>.{1,600}?) ?${JOINER} ?${FILL}(?<figure>${NUMBER})${UNIT}[)）\]]?[.。]?$`,
  "iu",
);

const numberOf = (typed: string): number => Number(typed.normalize("NFKC").replace(/\D/g, ""));

const [FULL, EMPTY] = ["☑☒■●◼⬛", "☐□○◯◻⬜"];
const BOXES = new RegExp(String.raw` ?(?:[${FULL}${EMPTY}]\uFE0F? ?){2,40}$`, "u");

/** A clock may be drawn, as in `The flood ■■□□□□`, which is read as `2/6`. */
const counted = (text: string): string =>
  text.replace(BOXES, (row) => {
    const count = (kind: string): number => row.match(new RegExp(`[${kind}]`, "gu"))?.length ?? 0;
    return ` ${count(FULL)}/${count(FULL + EMPTY)}`;
  });

export function clockIn(text: string): TypedClock | undefined {
  const { name = "", joiner, filled, figure, unit } = CLOCK.exec(counted(text))?.groups ?? {};
  // The number in "Platform 9" is part of the name, and the one in "Dawn: -6" is no size.
  if (!figure || (joiner === " " && !filled && !unit) || !name.trim()) return undefined;
  return { name: name.replace(/[ :：,|]+$/, ""), filled: numberOf(filled ?? "0"), size: numberOf(figure), figure };
}
