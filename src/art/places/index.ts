import type { SkinId } from "../../rules/story/state.ts";
import { seededBy } from "../random.ts";
import { SKINS } from "../skins.ts";
import { asAddress } from "../svg.ts";
import type { Landscape } from "./ids.ts";
import { GRADIENTS, styleOf } from "./light.ts";
import { COUNTRY } from "./scenes/country.ts";
import { HALLS } from "./scenes/halls.ts";
import { HOMES } from "./scenes/homes.ts";
import { LANDMARKS } from "./scenes/landmarks.ts";
import { MODERN } from "./scenes/modern.ts";
import { neutral } from "./scenes/neutral.ts";
import { SPACEFARING } from "./scenes/spacefaring.ts";
import { TOWNS } from "./scenes/towns.ts";
import { TRADES } from "./scenes/trades.ts";
import { UNDERGROUND } from "./scenes/underground.ts";
import { WATERS } from "./scenes/waters.ts";
import { WILDS } from "./scenes/wilds.ts";
import type { Scene } from "./sky.ts";
import { conditionsIn } from "./words/conditions.ts";
import type { Place } from "./words/text.ts";

const SCENES: Record<Landscape, Scene> = {
  ...TOWNS,
  ...LANDMARKS,
  ...COUNTRY,
  ...WILDS,
  ...WATERS,
  ...HOMES,
  ...TRADES,
  ...HALLS,
  ...UNDERGROUND,
  ...MODERN,
  ...SPACEFARING,
};

/** Draws a place as a data URL. Its name seeds it, and its words give the hour and the weather. */
export function drawPlace(place: Place, skin: SkinId, landscape: Landscape | undefined): string {
  const conditions = conditionsIn(place);
  const shapes = (landscape ? SCENES[landscape] : neutral)(seededBy(place.name), conditions);
  const shortened = shapes.replace(/(\.\d\d)\d+/g, "$1").replaceAll(' opacity="1"', "");
  return asAddress(1200, 480, styleOf(SKINS[skin], conditions, landscape === "snowfield"), GRADIENTS + shortened);
}
