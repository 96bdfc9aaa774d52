// Our traits, options, characters and ready opponents in another language, from packs/offers.<language>.yaml and the starter.
import * as v from "valibot";
import { parse } from "yaml";
import type { Opponent } from "../src/rules/cast/opponents.ts";
import type { Wordings } from "../src/sheets/wordings.ts";
import { fileIn, type Language } from "../src/text/languages.ts";
import { read } from "./pack-journals.ts";
import { idOf, opponents } from "./packs-sources.ts";
import { PLAYSETS, translationsOf, type OwnPlayset } from "./playsets.ts";

const text = v.string();
const Line = v.pipe(
  text,
  v.transform((line) => line.split(" | ")),
  v.strictTuple([text, text]),
  v.transform(([name, rest]) => ({ name, text: rest })),
);
const Source = v.strictObject({
  traits: v.record(text, Line),
  options: v.record(text, Line),
  npcs: v.record(
    text,
    v.strictObject({ name: text, concept: text, traits: v.array(text), notes: text, secret: v.optional(text, "") }),
  ),
});

const sourceIn = (language: Language): v.InferOutput<typeof Source> =>
  v.parse(Source, parse(read(fileIn(language, "packs/offers.yaml"))));

export function starterIn(language: Language): OwnPlayset {
  const [english] = PLAYSETS;
  const found =
    language === "en" ? english : english && translationsOf(english).find((each) => each.language === language);
  if (!found) throw new Error(`playsets/${language} has no starter.`);
  return found;
}

export function wordingsIn(language: Language): Wordings {
  const { traits, options } = sourceIn(language);
  const english = starterIn("en").characters.flatMap((each) => each.options);
  // Any player's gallery is made from these.
  const characters = starterIn(language).characters.map((each) => ({ ...each, secret: "" }));
  const inStarter = characters
    .flatMap((each) => each.options)
    .map(({ name, text }, at) => [english[at]?.name ?? "", { name, text }] as const);
  return { traits, options: { ...Object.fromEntries(inStarter), ...options }, characters };
}

/** Under the same ids as in English, so that narrators in two languages bring in the same opponent. */
export function opponentsIn(language: Language): Opponent[] {
  const words = new Map(Object.entries(sourceIn(language).npcs));
  for (const { name, picture, note, traits } of starterIn(language).elements) {
    const [concept = "", ...rest] = note.split("\n");
    words.set(idOf({ picture }), {
      name,
      concept,
      notes: rest.join("\n"),
      secret: "",
      traits: traits.map((each) => each.name),
    });
  }
  return opponents().map((english) => {
    const found = words.get(idOf({ picture: english.img }));
    if (found?.traits.length !== english.traits.length || !found.secret !== !english.secret)
      throw new Error(`${english.name} differs in ${language}.`);
    return {
      ...english,
      ...found,
      traits: english.traits.map((each, at) => ({ ...each, name: found.traits[at] ?? "" })),
    };
  });
}
