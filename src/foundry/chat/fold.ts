import type { Procedure } from "../../rules/core/procedures.ts";
import type { View } from "../../client/host.ts";
import { t } from "../strings.ts";

function lineFor({ table, me }: View, { kind, waitsFor }: Procedure): string {
  const state = table[kind];
  const name = t(`card.${kind}`);
  const card = state && "round" in state ? t("card.inRound", { card: name, round: state.round }) : name;
  return t(waitsFor.includes(me) ? "card.yourMoveOnStage" : "card.onStage", { card });
}

/** The button's `aria-expanded` is all that says whether the card is folded. */
function addButton(holder: HTMLElement): HTMLElement {
  const line = Object.assign(holder.ownerDocument.createElement("div"), { className: "ot ot-fold" });
  const button = line.appendChild(holder.ownerDocument.createElement("button"));
  button.type = "button";
  // A card is not taken from under the hands of someone who is typing in it.
  button.ariaExpanded = String(holder.querySelector("input:focus, textarea:focus") !== null);
  button.onclick = () => (button.ariaExpanded = String(button.ariaExpanded !== "true"));
  holder.prepend(line);
  return button;
}

/** Folds the live card in this element to one line, which the player can unfold. */
export function fold(holder: HTMLElement, view: View, procedure: Procedure): void {
  const button = holder.querySelector(".ot-fold > button") ?? addButton(holder);
  const line = lineFor(view, procedure);
  if (button.textContent !== line) button.textContent = line;
}

export function makeWhole(holder: HTMLElement): void {
  holder.querySelector(".ot-fold")?.remove();
}
