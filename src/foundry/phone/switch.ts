import { t } from "../strings.ts";
import { SWITCH, type Layout } from "./choice.ts";

/** Loads the page again, since core decides only then whether to build its canvas. */
export function switchTo(layout: Layout): void {
  const address = new URL(location.href);
  address.searchParams.set(SWITCH, layout);
  location.replace(address);
}

/** Puts the way back to the phone screen over Foundry's own interface, whose own controls may be off the screen. */
export function offerPhone(): void {
  const holder = Object.assign(document.createElement("div"), { className: "ot ot-to-phone" });
  const button = { type: "button", className: "ot-button ot-main", textContent: t("phone.enter") };
  holder.append(Object.assign(document.createElement("button"), button, { onclick: () => switchTo("phone") }));
  document.body.append(holder);
}
