import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Playset } from "../src/rules/setting/playset.ts";
import { TRANSLATIONS, type Language } from "../src/text/languages.ts";
import { openingScenes } from "../src/text/playset/contents.ts";
import type { OurPlayset } from "../src/text/playset/ours.ts";
import { readPlayset } from "../src/text/playset/read.ts";

export const STARTER = "the-moon-is-late";

const FOLDER = new URL("../playsets/", import.meta.url);

function read(file: string): Playset & { id: string; file: string } {
  const found = readPlayset(readFileSync(new URL(file, FOLDER), "utf8"));
  if ("problems" in found) throw new Error(`playsets/${file} has problems. Run: orbit-table check playsets/${file}`);
  return { ...found.playset, id: file.replace(/\.md$/, ""), file };
}

/** The starter comes first. */
export const PLAYSETS = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".md"))
  .map(read)
  .sort((a, b) => Number(b.id === STARTER) - Number(a.id === STARTER));

export type OwnPlayset = (typeof PLAYSETS)[number];

type Translation = OwnPlayset & { language: Language };

/** A build asks for each playset's translations many times, and reading them is slow. */
const translations = new Map<string, Translation[]>();

/** A translation has the same file name, in its language's folder. */
export function translationsOf({ file }: OwnPlayset): Translation[] {
  const found =
    translations.get(file) ??
    TRANSLATIONS.filter((language) => existsSync(new URL(`${language}/${file}`, FOLDER))).map((language) => ({
      ...read(`${language}/${file}`),
      language,
    }));
  translations.set(file, found);
  return found;
}

/** What a reader of this language is offered. */
export function playsetIndex(reader: Language): OurPlayset[] {
  return PLAYSETS.map((english) => {
    const original = { ...english, language: "en" };
    const all = [original, ...translationsOf(english)];
    const { file, language, title, tone, picture, skin } = all.find((each) => each.language === reader) ?? original;
    const editions = all.map((each) => ({ file: each.file, scenes: openingScenes(each).map(({ name }) => name) }));
    return { file, language, editions, title, tone, picture, skin };
  });
}
