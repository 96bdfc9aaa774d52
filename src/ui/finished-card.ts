import { roleFace } from "../client/faces.ts";
import type { Host } from "../client/host.ts";
import { asTyped } from "../rules/core/links.ts";
import { RATINGS } from "../rules/core/values.ts";
import { RULESETS } from "../rules/rulesets.ts";
import type { CardRecord, Part } from "../story/cards/record.ts";
import type { Line } from "../story/wording/lines.ts";
import { signed } from "../story/wording/phrases.ts";

/** A first line with more characters than this, such as a secret that is revealed, is prose and no headline. */
const HEADLINE = 90;

const isNarrators = ({ note }: Pick<Part, "note">): boolean => note?.type === "table_narrator";

/** A finished card is drawn once, so its faces must be ready first. */
export async function loadFaces(host: Host, { boxes = [] }: CardRecord): Promise<void> {
  const parts = boxes.flatMap((box) => box.parts ?? []);
  await Promise.all(
    parts.map((part) => host.pictures.load(roleFace(host.view(), part.seat, part.role, isNarrators(part)))),
  );
}

/** Puts a stored card into this player's language, for templates/card.hbs. `dice` are its rolls as HTML. */
export function finishedCard(
  host: Host,
  { kind, round, lines, boxes = [], ...rest }: CardRecord,
  dice: readonly string[],
): object {
  const view = host.view();
  const { ratingName, say, sayLinked, t } = host.translator;
  const inWords = (some: readonly Line[] = []): { type: string; text: string }[] =>
    some.map((line) => ({ type: line.type, text: sayLinked(line) }));
  // The record does not say which way a wound counted.
  const worthOf = (stored: number, as: string): string => {
    const rating = RATINGS.find((each) => each === stored);
    const worth =
      rating && (!as || as === "hinders") && RULESETS[rest.ruleset].worth?.({ rating, hinders: Boolean(as) });
    return worth ? signed(worth) : "";
  };
  const partInWords = ({ note, traits, slot, role, roll = -1, ...part }: Part): object => {
    const narrates = isNarrators({ note });
    const face = roleFace(view, part.seat, role, narrates);
    // A card that names no role was told in its players' names.
    const name = role || narrates ? face.name : part.name;
    return {
      ...part,
      detail: part.detail && asTyped(host.translator.unlinked(part.detail)),
      name,
      player: name === part.name ? "" : part.name,
      img: host.pictures.source(face),
      note: note && !narrates ? say(note) : "",
      slot: slot?.toString(),
      roll: dice[roll],
      traits: traits?.map(([trait, rating, as, owner]) => ({
        name: trait,
        rating,
        as,
        owner: owner === name ? "" : owner,
        worth: worthOf(rating, as),
        label: ratingName(rating, rest.ruleset),
        note: as && t(`trait.${as}`),
      })),
    };
  };
  const [verdict, ...others] = inWords(lines);
  return {
    ...rest,
    title: kind && t(`card.${kind}`),
    round: round && t("card.round", { round }),
    verdict,
    isProse: lines.slice(0, 1).some((line) => say(line).length > HEADLINE),
    lines: others,
    boxes: boxes
      .map(({ title, parts = [], lines: own, won, roll = -1 }) => ({
        title: title && say(title),
        won,
        parts: parts.map(partInWords),
        lines: inWords(own),
        roll: dice[roll],
      }))
      .filter((box) => box.roll ?? box.parts.length + box.lines.length),
  };
}

export { linkMentions } from "./mentions.ts";
