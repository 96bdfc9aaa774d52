import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { LISTS, MEANINGS } from "../src/art/symbols/dictionary.ts";
import { NEUTRAL, SYMBOL_CREDITS, SYMBOL_INDEX, symbolFile, SYMBOLS_FOLDER } from "../src/art/symbols/ids.ts";
import { root } from "./folders.ts";

const SOURCE = join(root, "node_modules/@iconify-json/game-icons/icons.json");
const IconSet = v.object({ icons: v.record(v.string(), v.object({ body: v.string() })) });

/** The set does not say who drew which icon, so all of its authors are named. */
const CREDITS = `The icons in this folder are from https://game-icons.net, by way of the package @iconify-json/game-icons.
They are licensed under Creative Commons Attribution 3.0 (CC BY 3.0): https://creativecommons.org/licenses/by/3.0/
Orbit Table colours and frames them when it shows them. Its own licence does not cover them.

Icons made by Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast,
Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl,
Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu,
Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion and SeregaCthtuf.
The site names the author of each icon, and https://github.com/game-icons/icons/blob/master/license.txt links to them.
`;

/** The search offers this many icons that end in a noun of the lists, such as "heart-key", beside the noun's own. */
const ALTERNATIVES = 2;

/** The whole set would double the time that packing and installing take, and much of it is for video games. */
function shipped(all: string[]): string[] {
  const ids = new Set<string>([
    ...Object.values(NEUTRAL),
    ...Object.values(LISTS).flatMap((list) => [...list.values()]),
  ]);
  const counts = new Map<string, number>();
  for (const id of all.filter((id) => !ids.has(id)).sort((a, b) => a.length - b.length)) {
    const noun = id.replace(/.*-/, "");
    const count = counts.get(noun) ?? 0;
    if (MEANINGS.en.has(noun) && count < ALTERNATIVES) ids.add(id);
    counts.set(noun, count + 1);
  }
  return [...ids].sort();
}

/** Returns the text of each file, by its path in the system's folder. */
export function symbolFiles(): Map<string, string> {
  const { icons } = v.parse(IconSet, JSON.parse(readFileSync(SOURCE, "utf8")));
  const ids = shipped(Object.keys(icons));
  const missing = ids.filter((id) => !icons[id]);
  if (missing.length) throw new Error(`The game-icons set has no icon named ${missing.join(", ")}.`);
  const svg = (id: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icons[id]?.body ?? ""}</svg>`;
  return new Map([
    ...ids.map((id) => [symbolFile(id), svg(id)] as const),
    [SYMBOL_INDEX, JSON.stringify(ids)],
    [SYMBOL_CREDITS, CREDITS],
  ]);
}

export function buildSymbols(dist: string): void {
  rmSync(join(dist, SYMBOLS_FOLDER), { recursive: true, force: true });
  mkdirSync(join(dist, SYMBOLS_FOLDER), { recursive: true });
  for (const [path, text] of symbolFiles()) writeFileSync(join(dist, path), text);
}
