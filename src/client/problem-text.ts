import { unspoiled, type Problem } from "../text/playset/problems.ts";
import type { Translator } from "./translator.ts";

export function problemText(problem: Problem, { t }: Translator): string {
  return t("playset.line", { line: problem.line, problem: t(`problem.${problem.code}`, unspoiled(problem)) });
}
