import type { Problem } from "../../text/playset/problems.ts";
import { t } from "../words.ts";

export function problemText({ line, code, details }: Problem): string {
  return t("playset.line", { line, problem: t(`problem.${code}`, details) });
}
