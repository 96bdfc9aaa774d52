import { tick } from "svelte";
import type { Host } from "../../client/host.ts";
import { lazy } from "../../client/lazy.ts";
import { uiFor } from "../context.ts";
import { turnTo } from "../places.ts";

const CONTROL = ":is(textarea, input, button)";

/** The keyboard goes to the first of these that is on the stage. */
const TARGETS = {
  writing: [".ot-writer textarea", ".ot-story"],
  action: [
    '.ot-controls .ot-main:not([aria-disabled="true"])',
    // The main button is still disabled, so the card wants some words first.
    ".ot-dock.ot-on .ot-controls textarea",
    ".ot-card .ot-lead-in textarea",
    ".ot-card .ot-option",
    `.ot-controls ${CONTROL}`,
    ".ot-card",
    ".ot-business .ot-main",
    ".ot-main",
    `.ot-business ${CONTROL}`,
    ".ot-writer textarea",
    ".ot-story",
  ],
};

export type JumpTarget = keyof typeof TARGETS;

/** Turns to the story, and moves the keyboard to the place to write or to the main action. It presses nothing. */
export async function jumpTo(host: Host, table: Element, target: JumpTarget): Promise<void> {
  turnTo(uiFor(host).drafts, "story");
  await tick();
  // A stage that has just been drawn is still fetching its card.
  if (target === "action") await lazy(import("../cards/Card.svelte"));
  await new Promise((resolve) => setTimeout(resolve));
  // Ready can be pressed without an intention, so the first space that a player typed there would press it.
  const question = table.querySelector<HTMLTextAreaElement>(".ot-controls .ot-lead-in textarea");
  const found =
    target === "action" && question?.value === ""
      ? question
      : TARGETS[target].map((selector) => table.querySelector<HTMLElement>(selector)).find(Boolean);
  found?.focus();
  // A control that has the keyboard already is not scrolled to by that.
  found?.scrollIntoView({ block: "nearest" });
}
