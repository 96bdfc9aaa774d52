// The data files in the system's folder, in this player's language where there is one.
import * as v from "valibot";
import { Wordings, WORDINGS_FILE } from "../sheets/wordings.ts";
import { fileIn, languageFor } from "../text/languages.ts";
import { OUR_PLAYSETS, OurPlayset } from "../text/playset/ours.ts";
import type { Client } from "./client.ts";
import { memoize } from "./memoize.ts";

const fetchedBy = memoize<Client, Map<string, Promise<string>>>(() => new Map());

/** Each file loads on first use, and again after a failure. */
export async function ourFile(client: Client, path: string): Promise<string> {
  const files = fetchedBy(client);
  const text = files.get(path) ?? client.ports.files.fetch(path);
  files.set(path, text);
  try {
    return await text;
  } catch (error) {
    files.delete(path);
    throw error;
  }
}

/** Resolves to the translation of our packs, or to undefined in English, which the packs are written in. */
export async function ourWordings(client: Client): Promise<Wordings | undefined> {
  const language = languageFor(client.translator.language());
  if (language === "en") return undefined;
  return v.parse(Wordings, JSON.parse(await ourFile(client, fileIn(language, WORDINGS_FILE))));
}

export async function ourPlaysets(client: Client): Promise<OurPlayset[]> {
  const text = await ourFile(client, fileIn(languageFor(client.translator.language()), OUR_PLAYSETS));
  return v.parse(v.array(OurPlayset), JSON.parse(text));
}
