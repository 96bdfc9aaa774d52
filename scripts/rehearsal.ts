import * as v from "valibot";
import { parse } from "yaml";
import { Script } from "../src/rehearsal/script.ts";
import { fileIn, type Language } from "../src/text/languages.ts";
import { starterIn } from "./offers.ts";
import { read } from "./pack-journals.ts";

/** Returns packs/rehearsal.yaml as the system loads it, with its cast from the starter playset. */
export function rehearsalScript(language: Language): Script {
  const { characters } = starterIn(language);
  // A character's portrait is the same in every language. The schema drops their secrets, so the starter is not spoiled.
  const character = (portrait: string): unknown =>
    characters.find(({ picture }) => picture.endsWith(`/${portrait}.svg`));
  const cast = {
    choices: ["odile-marrow", "pip-farthing", "bram-oxley"].map(character),
    narrator: character("granny-nettle"),
    companion: character("tock"),
  };
  return v.parse(Script, {
    ...v.parse(v.looseObject({}), parse(read(fileIn(language, "packs/rehearsal.yaml")))),
    cast,
  });
}
