import type { CardRecord, Part } from "../../ui/story/record.ts";
import { ratingName, say, t, type Line } from "../../ui/words.ts";
import { currentView } from "../table/view.ts";

function said(lines: readonly Line[] = []): object[] {
  return lines.map((line) => ({ key: line.key, text: say(line) }));
}

/** A stored card in this player's language, for templates/card.hbs. `dice` are its rolls as HTML. */
export function worded({ kind, round, lines, boxes = [], ...rest }: CardRecord, dice: readonly string[]): object {
  const wordedPart = ({ note, traits, slot, ...part }: Part): object => ({
    ...part,
    img: currentView().players.get(part.seat)?.img,
    note: note && t(note),
    slot: slot?.toString(),
    traits: traits?.map(([name, rating, as]) => ({
      name,
      rating,
      as,
      label: ratingName(rating, kind === "conflict" ? "orbit" : "fortune"),
      note: as && t(`trait.${as}`),
    })),
  });
  const [verdict, ...others] = said(lines);
  return {
    ...rest,
    title: kind && t(`card.${kind}`),
    round: round && t("card.round", { round }),
    verdict,
    lines: others,
    boxes: boxes
      .map(({ parts = [], lines: own, won, roll = -1 }) => ({
        won,
        parts: parts.map(wordedPart),
        lines: said(own),
        roll: dice[roll],
      }))
      .filter((box) => box.roll ?? box.parts.length + box.lines.length),
  };
}
