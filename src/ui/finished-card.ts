import type { Line } from "../story/lines.ts";
import type { CardRecord, Part } from "../story/record.ts";
import { host } from "./host.ts";
import { ratingName, say, t } from "./words.ts";

function inWords(lines: readonly Line[] = []): object[] {
  return lines.map((line) => ({ type: line.type, text: say(line) }));
}

/** A stored card in this player's language, for templates/card.hbs. `dice` are its rolls as HTML. */
export function finishedCard({ kind, round, lines, boxes = [], ...rest }: CardRecord, dice: readonly string[]): object {
  const partInWords = ({ note, traits, slot, ...part }: Part): object => ({
    ...part,
    img: host.view().players.get(part.seat)?.img,
    note: note && say(note),
    slot: slot?.toString(),
    traits: traits?.map(([name, rating, as]) => ({
      name,
      rating,
      as,
      label: ratingName(rating, rest.ruleset),
      note: as && t(`trait.${as}`),
    })),
  });
  const [verdict, ...others] = inWords(lines);
  return {
    ...rest,
    title: kind && t(`card.${kind}`),
    round: round && t("card.round", { round }),
    verdict,
    lines: others,
    boxes: boxes
      .map(({ parts = [], lines: own, won, roll = -1 }) => ({
        won,
        parts: parts.map(partInWords),
        lines: inWords(own),
        roll: dice[roll],
      }))
      .filter((box) => box.roll ?? box.parts.length + box.lines.length),
  };
}
