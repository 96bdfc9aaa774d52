/* eslint-disable no-console -- the one place that writes to it */
const PREFIX = "Orbit Table |";

export function note(text: string): void {
  console.info(PREFIX, text);
}

/** Every caught error goes through here, so that a copy of the console is enough to work from. */
export function report(what: string, cause: unknown): void {
  console.error(PREFIX, `${what}:`, cause);
}

/** For a promise whose failure stops nothing. */
export function reporting(what: string): (cause: unknown) => undefined {
  return (cause): undefined => {
    report(what, cause);
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
