import type { HTMLButtonAttributes } from "svelte/elements";
import type { Host } from "../../client/host.ts";
import type { Values } from "../../client/translator.ts";

export interface ButtonProps {
  /** The label is a key in the language files. */
  label: string;
  data?: Values | undefined;
  /** An icon is shown instead of the label, which screen readers still get. */
  icon?: string | undefined;
  /** This is shown on hover, and read out after the label. */
  hint?: string | undefined;
  main?: boolean;
  pressed?: boolean;
  /** Each of several quick clicks counts. */
  repeats?: boolean;
}

/** A button with a `reason` against it is disabled, and gives the reason on hover, to screen readers and on a click. */
export function pressable(
  host: Host,
  act: () => unknown,
  reason: string | undefined,
  title?: string,
): HTMLButtonAttributes {
  if (reason) return { "aria-disabled": true, title: reason, onclick: () => host.warn(reason) };
  return { title, onclick: () => act() };
}
