import { ask } from "../apps/prompt.ts";
import { h } from "../core/dom.ts";
import { preferences, seat } from "../core/page.ts";
import type { Die } from "./terms.ts";

const key = `manual-dice.${seat?.id ?? ""}`;

/** This user's choice to roll physical dice. */
export const manualDice = {
  get on(): boolean {
    return preferences.get(key) === "true";
  },
  set on(value: boolean) {
    preferences.set(key, String(value));
  },
};

/** Evaluation waits on this prompt (types: client/applications/dice/roll-resolver). Blanks, or closing it, roll the dice. */
export async function askForFaces(dice: Die[]): Promise<(number | undefined)[][]> {
  let count = 0;
  const inputs = dice.map(({ number, faces }) =>
    Array.from({ length: number }, () =>
      h("input", {
        type: "number",
        min: "1",
        max: String(faces),
        placeholder: `d${String(faces)}`,
        "aria-label": `Die ${String(++count)}`,
      }),
    ),
  );
  const rows = dice.map(({ expression }, i) =>
    h("div", { class: "pt-faces" }, h("b", {}, expression), ...(inputs[i] ?? [])),
  );
  if (!(await ask("Enter your dice", "Use these faces", rows, "roll-resolver"))) return [];
  return inputs.map((row) => row.map(({ value }) => (value ? Number(value) : undefined)));
}
