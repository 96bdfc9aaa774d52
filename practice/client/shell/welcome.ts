import { h, iconButton } from "../core/dom.ts";
import { preferences } from "../core/page.ts";
import { world } from "../documents/world.ts";

const STEPS = [
  ["Click a trait", " on your sheet. A conflict opens in chat."],
  ["State your intention", " on the card and press Enter."],
  ["Switch to the narrator (◉)", " in the top bar. Cite the scene's traits on the card, and answer."],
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
  await world.user.character?.sheet?.render({ force: true });
}
