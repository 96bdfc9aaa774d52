// Finds the hour and the weather in a place's words.
import { lowered, openingOf, phrasesOf, wordsIn, type Place } from "./text.ts";

export type Hour = "dawn" | "day" | "dusk" | "night";
export type Weather = "rain" | "storm" | "snow" | "fog";

export interface Conditions {
  hour: Hour | undefined;
  weather: Weather | undefined;
}

type Signs<T> = readonly [meaning: T, word: RegExp, japanese: RegExp];

/** Each word is a pattern, so that `.*` can stand for the rest of a compound. */
const signs = <T>(meaning: T, words: string, japanese: RegExp): Signs<T> => [
  meaning,
  new RegExp(`^(${words.split(/\s+/).join("|")})$`, "u"),
  japanese,
];

const HOURS = [
  signs<Hour>(
    "dawn",
    `dawn daybreak sunrise sunup cockcrow morgengrauen morgendämmerung morgenröte sonnenaufgang tagesanbruch
    amanecer alba aube amanhecer alvorada alvorecer`,
    /夜明け|明け方|暁|早朝|日の出|朝焼け/u,
  ),
  signs<Hour>(
    "dusk",
    `dusk sunset sundown twilight evening nightfall gloaming abend abends abendrot (abend)?dämmerung sonnenuntergang
    atardecer anochecer ocaso crepúsculo crépuscule soir soirée entardecer anoitecer`,
    /夕暮|夕方|夕焼|夕日|黄昏|日没|日暮/u,
  ),
  signs<Hour>(
    "night",
    `night nights midnight tonight nighttime moonlight moonlit starlight nacht nachts mitternacht mondlicht nächtlich.*
    noche medianoche nocturn[oae] madrugada nuit minuit noite noturn[oa] luar`,
    /夜|月明かり|月光/u,
  ),
  signs<Hour>(
    "day",
    `noon midday morning afternoon daylight daytime sunlit sunny (vor|nach)?mittags? morgens mediodía midi matin manhã`,
    /昼|正午|午後|朝(?!廷)/u,
  ),
];

const WEATHERS = [
  signs<Weather>(
    "snow",
    `snow snows snowing snowy snowfall snowstorm snowbound snowed blizzard sleet schnee.* schneit verschneit.*
    nieve nieva nevad[oa] ventisca neige enneigée? neve nevasca`,
    /雪(?!解)/u,
  ),
  signs<Weather>(
    "storm",
    `storms? stormy thunder thunderstorm lightning tempest gale hurricane squall sturm gewitter unwetter
    tormenta tempestad orage tempête tempestade trovoada`,
    /嵐|雷|台風/u,
  ),
  signs<Weather>(
    "rain",
    `rain rains raining rainy drizzle downpour cloudburst monsoon (niesel|platz|dauer)?regen regnet
    lluvia llueve llovizna aguacero pluie pleut averse chuva chove garoa`,
    /雨/u,
  ),
  signs<Weather>(
    "fog",
    `fog foggy fogbound mists? misty smog (morgen|abend)?nebel neblig.* niebla neblina bruma brouillard brumes? névoa nevoeiro`,
    /霧|靄|霞/u,
  ),
];

function firstOf<T>(table: Signs<T>[], texts: string[], fleeting: boolean): T | undefined {
  for (const text of texts) {
    // It is dry after the rain, but an hour before dawn is near enough to dawn.
    const words = phrasesOf(wordsIn(text.replace(/\bno (?=rain|snow|fog|storm)/giu, "without "))).flatMap(
      ({ link, words }) => (fleeting && link === "without" ? [] : words),
    );
    const unspaced = lowered(text).replace(/.(上がり|の前|の後|のよう)/gu, (found) => (fleeting ? "" : found));
    const [meaning] =
      table.find(([, word, japanese]) => words.some((one) => word.test(one)) || japanese.test(unspaced)) ?? [];
    if (meaning) return meaning;
  }
  return undefined;
}

export function conditionsIn({ name, note }: Place): Conditions {
  const texts = [name, ...openingOf(note)];
  return { hour: firstOf(HOURS, texts, false), weather: firstOf(WEATHERS, texts, true) };
}
