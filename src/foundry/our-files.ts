// The data files in the system's folder, in this player's language where there is one.
import * as v from "valibot";
import { Wordings, WORDINGS_FILE } from "../sheets/wordings.ts";
import { fileIn, languageFor } from "../text/languages.ts";
import { OUR_PLAYSETS, OurPlayset } from "../text/playset/ours.ts";
import { systemPath } from "./system.ts";

export async function fetchOurs(path: string): Promise<string> {
  const response = await fetch(systemPath(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** None in English, which the packs are in. */
export async function ourWordings(): Promise<Wordings | undefined> {
  const language = languageFor(game.i18n.lang);
  return language === "en"
    ? undefined
    : v.parse(Wordings, JSON.parse(await fetchOurs(fileIn(language, WORDINGS_FILE))));
}

export async function ourPlaysets(read = fetchOurs): Promise<OurPlayset[]> {
  return v.parse(v.array(OurPlayset), JSON.parse(await read(fileIn(languageFor(game.i18n.lang), OUR_PLAYSETS))));
}
