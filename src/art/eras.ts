// Says when a subject is set, so that it is drawn with no candle on a starship and no filing cabinet in a wizard's tower.
import type { SkinId } from "../rules/story/state.ts";

export type Era = "old" | "modern" | "future";

const SKIN_ERAS: Record<SkinId, Era> = { moonlit: "old", wildwood: "old", noir: "modern", starship: "future" };

const anyOf = (words: string, unspaced: string): RegExp =>
  new RegExp(`(?<!\\p{L})(${words.trim().split(/\s+/).join("|")})s?(?!\\p{L})|${unspaced}`, "iu");

const FUTURE = anyOf(
  `(star|space)(ship|craft|port) orbit(al)? cryo\\w* airlock docking shuttle hydroponic asteroid hyperspace warp raumschiff\\w* espacial spatiale?`,
  "宇宙",
);
const OLD = anyOf(
  `wizard (arch)?mage sorcerer sorceress witch alchemist dwarven elven medieval throne castle tavern inn alehouse mead saloon
  pawnshop pawnbroker antique ballroom galleon longship schooner sailing viking blacksmith smithy forge apothecary dungeon cottage great.hall general.store
  taverne taberna schmiede thronsaal trono trône`,
  "酒場|玉座|鍛冶",
);
const MODERN = anyOf(
  `police precinct newsroom boardroom headquarters hq agency ministry bureau bank conference meeting briefing radio
  school motel hotel hospital casino airport container corporate community
  comisaría commissariat delegacia polizei\\w+ krankenhaus hôpital`,
  "警察|会議|病院|オフィス",
);

/** Words outweigh the skin, except that a starship has its own offices and clinics. */
export function eraOf(words: string, skin?: SkinId): Era | undefined {
  const era = skin && SKIN_ERAS[skin];
  if (FUTURE.test(words)) return "future";
  if (OLD.test(words)) return "old";
  return era !== "future" && MODERN.test(words) ? "modern" : era;
}
