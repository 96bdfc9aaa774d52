// The data files in the system's folder, in this player's language where there is one.
import * as v from "valibot";
import { Wordings, WORDINGS_FILE } from "../sheets/wordings.ts";
import { fileIn, languageFor } from "../text/languages.ts";
import { OUR_PLAYSETS, OurPlayset } from "../text/playset/ours.ts";
import type { Client } from "./client.ts";
import { systemPath } from "./system.ts";

const fetched = new WeakMap<Client, Map<string, Promise<string>>>();

async function fetchText(path: string): Promise<string> {
  const response = await fetch(systemPath(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** Each file loads on first use, and again after a failure. */
export async function ourFile(client: Client, path: string): Promise<string> {
  const files = fetched.get(client) ?? new Map<string, Promise<string>>();
  const text = files.get(path) ?? fetchText(path);
  fetched.set(client, files.set(path, text));
  try {
    return await text;
  } catch (error) {
    files.delete(path);
    throw error;
  }
}

/** None in English, which the packs are in. */
export async function ourWordings(client: Client): Promise<Wordings | undefined> {
  const language = languageFor(game.i18n.lang);
  if (language === "en") return undefined;
  return v.parse(Wordings, JSON.parse(await ourFile(client, fileIn(language, WORDINGS_FILE))));
}

export async function ourPlaysets(client: Client): Promise<OurPlayset[]> {
  const text = await ourFile(client, fileIn(languageFor(game.i18n.lang), OUR_PLAYSETS));
  return v.parse(v.array(OurPlayset), JSON.parse(text));
}
