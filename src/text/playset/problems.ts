/** Each code names its message in the language files. */
export interface Problem {
  line: number;
  code:
    | "tooLarge"
    | "notText"
    | "empty"
    | "section"
    | "nameless"
    | "notAList"
    | "label"
    | "secret"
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

const MOST_PROBLEMS = 50;

export class Problems {
  readonly all: Problem[] = [];

  add(line: number, code: Problem["code"], details: Problem["details"] = {}): void {
    const short = Object.entries(details).map(
      ([key, value]) => [key, key === "text" ? String(value).slice(0, 60) : value] as const,
    );
    if (this.all.length < MOST_PROBLEMS) this.all.push({ line, code, details: Object.fromEntries(short) });
  }
}
