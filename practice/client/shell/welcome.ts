import { h, iconButton } from "../core/dom.ts";
import { preferences } from "../core/page.ts";
import { world } from "../documents/world.ts";

const GAP = 12;
const NARROWEST = 320;

const STEPS = [
  ["Click a trait", " on your sheet. A conflict opens in chat."],
  ["State your intention", " on the card and press Enter."],
  ["Switch to the narrator", ", whom the card names, in the top bar. Cite the scene's traits, and answer."],
  ["Bid, roll and choose", " in turn. The card always says whom it waits for."],
];

/** The root address leads here: the seat's sheet, and until dismissed a hint. */
export async function welcome(): Promise<void> {
  if (preferences.get("hint") !== "dismissed") {
    const onclick = (): void => {
      preferences.set("hint", "dismissed");
      hint.remove();
    };
    const hint = h(
      "section",
      { class: "pt-hint", "aria-label": "Your first conflict", lang: "en" },
      h("h2", {}, "Your first conflict"),
      iconButton("close", "Dismiss hint", { onclick }),
      h("ol", {}, ...STEPS.map(([lead, rest]) => h("li", {}, h("b", {}, lead), rest))),
    );
    document.querySelector("#ui-right-column-1")?.prepend(hint);
  }
  const sheet = world.user.character?.sheet;
  await sheet?.render({ force: true });
  // The hint is about the sheet, so the sheet makes room for it wherever both can be read.
  const room = (stage.querySelector(".pt-hint")?.getBoundingClientRect().left ?? 0) - 2 * GAP;
  if (sheet && room >= NARROWEST && sheet.element.offsetWidth > room) sheet.setPosition({ left: GAP, width: room });
}
