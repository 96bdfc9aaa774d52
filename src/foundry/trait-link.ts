import { readCitedTraits } from "../text/traits.ts";
import { allRead, ratingWords } from "../ui/typed.ts";
import { ratingName, t } from "../ui/words.ts";
import { cite } from "./citing.ts";
import type { Client } from "./client.ts";
import { notify } from "./notify.ts";

/** One trait is drawn like a chip. Anything else shows as it was written. */
export function drawLink(text: string, label: string | undefined): HTMLElement {
  const { traits, unread } = readCitedTraits(text, ratingWords());
  const trait = traits.length + unread.length === 1 ? traits[0] : undefined;
  const link = document.createElement("a");
  Object.assign(link, { className: "ot-trait-link", role: "button", tabIndex: 0, title: t("card.cite") });
  link.dataset.traits = text;
  if (trait) {
    const pips = link.appendChild(document.createElement("span"));
    Object.assign(pips, { className: "ot-pips", role: "img", ariaLabel: ratingName(trait.rating) });
    pips.dataset.rating = String(trait.rating);
  }
  link.append(label ?? trait?.name ?? text);
  return link;
}

/** The narrator makes the traits part of the story; an actor cites their own of the same names. */
export async function citeWritten(client: Client, text: string): Promise<void> {
  const element = readCitedTraits(text, ratingWords());
  const { name, traits: written } = element;
  const { table, players, me } = client.view;
  const narrates = me === table.narrator;
  // An actor's own trait has its rating on their sheet.
  if ((narrates || written.length) && !allRead(element)) return;
  const names = (written.length ? written : [element]).map((each) => each.name.toLowerCase());
  const traits = narrates
    ? written.map((trait) => ({ ...trait, owner: { name } }))
    : players.get(me)?.character?.traits.filter((own) => names.includes(own.name.toLowerCase()));
  if (traits?.length) await cite(client, traits);
  else notify("warn", narrates ? "trait.unread" : "refusal.notYourTrait", { text });
}
