import { unescaped } from "../literal.ts";

interface Remark {
  line: number;
  /** The remark quotes words that will lie face down, and whoever brings a playset may want to play it too. */
  spoils?: true;
}

/** Gives a remark's details as an importer sees them, with an ellipsis for words that would spoil the story. */
export const unspoiled = ({ details, spoils }: Problem | LeftOut): Problem["details"] =>
  spoils ? { ...details, text: "…" } : details;

/** A problem keeps a playset from being imported. Each code names its message in the language files. */
export interface Problem extends Remark {
  code:
    | "tooLarge"
    | "notText"
    | "empty"
    | "section"
    | "sectionMeant"
    | "notAQuestion"
    | "clock"
    | "nameless"
    | "notAList"
    | "label"
    | "unknownLabel"
    | "notPrepared"
    | "unclosed"
    | "twice"
    | "trait"
    | "option"
    | "choice"
    | "picture"
    | "cast"
    | "placeholder"
    | "tooLong"
    | "tooMany";
  details: Record<string, string | number>;
}

/**
 * Describes something in the file that the playset does not hold. Each code names its message in the language files.
 */
export interface LeftOut extends Remark {
  code: "properties" | "picture" | "stored" | "portrait" | "address" | "tag" | "text" | "repeated" | "segments";
  details: { text: string };
}

/**
 * Says where the reader took something as secret or prepared, so that an author can see a wrong guess. The text is the
 * label or the heading, and never the secret. Each code names its message in the language files.
 */
export interface Withheld {
  line: number;
  code: "secret" | "aside" | "prepared" | "divider";
  details: { text: string };
}

const MOST_PROBLEMS = 50;

const shortened = (text: string): string => unescaped(text.slice(0, 200)).slice(0, 60);

/** These quote only a label or a mark. */
const HARMLESS: readonly string[] = ["label", "unknownLabel", "unclosed", "stored"];

/** Marks the remarks that quote a private line. */
export function withSpoilersMarked<R extends Problem | LeftOut>(
  remarks: readonly R[],
  isPrivate: (line: number) => boolean,
): R[] {
  return remarks.map((remark) =>
    "text" in remark.details && !HARMLESS.includes(remark.code) && isPrivate(remark.line)
      ? { ...remark, spoils: true }
      : remark,
  );
}

/** Collects what a reader has to say about a file. */
export class Problems {
  readonly all: Problem[];
  readonly leftOut: LeftOut[];
  readonly withheld: Withheld[] = [];
  /** These lines hold a private clock, which may stand among public lines and have no mark. */
  readonly privateClocks = new Set<number>();

  constructor(earlier?: Problems) {
    this.all = [...(earlier?.all ?? [])];
    this.leftOut = [...(earlier?.leftOut ?? [])];
  }

  add(line: number, code: Problem["code"], details: Problem["details"] = {}): void {
    const short = "text" in details ? { ...details, text: shortened(String(details.text)) } : details;
    if (this.all.length < MOST_PROBLEMS) this.all.push({ line, code, details: short });
  }

  withhold(line: number, code: Withheld["code"], text = ""): void {
    this.withheld.push({ line, code, details: { text: shortened(text) } });
  }

  leaveOut(line: number, code: LeftOut["code"], text: string): void {
    const short = shortened(text);
    this.leftOut.push({
      line,
      code: code === "picture" && text === "data:" ? "stored" : code,
      details: { text: short.length < unescaped(text).length ? `${short}…` : short },
    });
  }
}
