import { h, iconButton } from "../core/dom.ts";
import { preferences } from "../core/page.ts";
import { panels } from "./sidebar.ts";

const TITLE = "Your first scene";
const STEPS = [
  ["Write a line", " below the story, and press Enter."],
  ["Open a conflict", " with the button there. On its card, click the traits that help, and say what you want."],
  ["Switch to the narrator", ", whom the card names, under Seat in the top bar. Cite the scene's traits, and answer."],
  ["Bid, roll and choose", " in turn. The card says whom it waits for, and ends as a line of the story."],
];

/** Shows the hint until it is dismissed. It stands above the chat log, since the stage keeps clear of the sidebar. */
export function welcome(): void {
  if (preferences.get("hint") === "dismissed") return;
  const onclick = (): void => {
    preferences.set("hint", "dismissed");
    hint.remove();
  };
  const hint = h(
    "section",
    { class: "pt-hint", "aria-label": TITLE, lang: "en" },
    h("h2", {}, TITLE),
    iconButton("close", "Dismiss hint", { onclick }),
    h("ol", {}, ...STEPS.map(([lead, rest]) => h("li", {}, h("b", {}, lead), rest))),
  );
  panels.chat.prepend(hint);
}
