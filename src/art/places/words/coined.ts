// Reads the names that are made up by a pattern, such as "Ravenholm" and "The Drunken Dragon".
import { LANDSCAPE_IDS, type Landscape } from "../ids.ts";
import { setOf, wordsIn } from "./text.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** An ending with `?` also ends ordinary words, such as "passport" and "skeleton", so it needs a known beginning. */
const ENDINGS: Vocabulary = {
  village: "holm holme ?haven thorpe ?stead ?ham ?wick shire hollow heim hausen ?rode ?au ?well ?rest ?hill",
  town: "?ton town bury borough burgh ville chester caster ?cross",
  city: "polis ?grad",
  castle: "?gate ?hold keep ?guard ?gard ?wall ?fort ?helm ?stein ?fels ?hall castle",
  tower: "?watch ?spire tower",
  workshop: "forge",
  garden: "garden",
  farm: "field croft",
  forest: "grove weald ?holt ?den ?hurst ?glade",
  moor: "dale vale ?dell glen ?fell heath meadow ?tal",
  marsh: "?fen ?bog",
  mountains: "?peak crag ?ridge mount ?mont ?berg ?horn ?top",
  river: "?ford bach brook ?water ?falls ?run creek ?beck",
  bridge: "bridge",
  lake: "?mere lake ?pool",
  coast: "cliff cliffe ?bay shore cove ?point ?reef",
  harbour: "?port ?mouth harbor harbour",
};

const BEGINNINGS = `north south east west high low far new old deep long black white grey gray red green blue gold silver
  iron copper stone rock salt sand mud ash oak elm thorn briar willow alder birch pine maple rose apple raven crow wolf
  fox hawk eagle dragon wyrm stag bear swan ox frost winter summer snow ice cold storm thunder wind mist rain sun moon
  star sky dawn dusk night shadow dark bright fair clear still ember fire blood bone skull grim dread king queen mill
  hollow river sea brook bridge marsh moss free hammer
  raben falken drachen adler bären eichen linden eisen silber schwarz weiß grau hohen sturm nebel sonnen rosen`;
const BEGINNING = new RegExp(`^(${BEGINNINGS.split(/\s+/).join("|")})(s|en)?$`, "u");

/** These fit the pattern without being names. */
const ORDINARY = setOf("firewall seawater rainwater forcefield nightwatch newton");

function byEnding(word: string): Landscape | undefined {
  const fits = (marked: string): boolean => {
    const ending = marked.replace("?", "");
    const start = word.slice(0, -ending.length);
    return word.endsWith(ending) && (ending === marked ? start.length > 2 : BEGINNING.test(start));
  };
  if (ORDINARY.has(word)) return undefined;
  return LANDSCAPE_IDS.find((landscape) => ENDINGS[landscape]?.split(" ").some(fits));
}

/** These describe what is on an inn's sign. "Red" and "black" do not count, since a red dragon may be a real one. */
const JOLLY = setOf(`drunken drunk tipsy thirsty merry jolly laughing dancing prancing singing whistling winking
  grinning smiling yawning sleepy lazy leaky salty rusty crooked lucky gilded tattered wobbly limping soggy`);
const PAINTED = setOf("golden silver green blue copper brass fat sleeping wandering flying");
const EMBLEMS = setOf(`goose goat pony boar pig hog stag hart fox hound hare badger otter swan duck cock rooster hen
  bull ox ram lamb cat dog frog toad rat eel crab parrot griffin unicorn mermaid lion anchor barrel kettle mug cup
  goblet jug lantern fiddle whistle plough thistle`);
const BESIDE_EMBLEMS = setOf(
  "bear dragon crown rose bell horse sailor monk giant goblin kraken wyvern raven crow owl nail",
);

function isInnSign([article, first = "", ...rest]: string[]): boolean {
  if (/^zu[mr]$/.test(article ?? ""))
    return rest.length === 1 && /^(alt|wild|golden|grün|rot|schwarz|weiß|\p{L}+end)en$/u.test(first);
  const last = rest.at(-1) ?? "";
  const isEmblem = (word: string): boolean => EMBLEMS.has(word) || BESIDE_EMBLEMS.has(word);
  if (article !== "the" || !isEmblem(last)) return false;
  if (rest.length === 2) return rest[0] === "and" && isEmblem(first);
  return rest.length === 1 && (JOLLY.has(first) || (PAINTED.has(first) && EMBLEMS.has(last)));
}

/** Returns the landscape that a made-up name suggests. Any word that names a place outright is better evidence. */
export function coinedIn(name: string): Landscape | undefined {
  const words = wordsIn(name.replace("&", "and"));
  if (isInnSign(words)) return "tavern";
  // In a longer name, such as "Dinner with Ashford", the word is as likely to be a person's.
  const [last = "", before = "in"] = words.toReversed();
  return /^(in|at|of|the|old|new|upper|lower|little|great)$/.test(before) ? byEnding(last) : undefined;
}
