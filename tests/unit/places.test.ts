import fc from "fast-check";
import { expect, test } from "vitest";
import { LANDSCAPE_IDS } from "../../src/art/places/ids.ts";
import { drawPlace as drawLandscape } from "../../src/art/places/index.ts";
import { landscapeOf as placeIn } from "../../src/art/places/words/place.ts";
import { conditionsIn } from "../../src/art/places/words/conditions.ts";
import { LANGUAGES, UNSPACED } from "../../src/art/places/words/lexicon.ts";
import { SKIN_IDS } from "../../src/rules/story/state.ts";
import { pictureIn } from "../../src/text/playset/values.ts";

const drawPlace = (place, skin, landscape = placeIn(place, skin)) => drawLandscape(place, skin, landscape);

const svgOf = (address: string) => decodeURIComponent(address.slice(address.indexOf(",") + 1));

test("the landscapes that earlier formats stored are kept, and a playset can name every one", () => {
  const stored = ["town", "city", "harbour", "castle", "mountains", "forest", "desert", "hall", "space"];
  expect(LANDSCAPE_IDS).toEqual(expect.arrayContaining(stored));
  for (const id of LANDSCAPE_IDS) expect(pictureIn(`landscape:${id}`, LANDSCAPE_IDS)).toBe(`landscape:${id}`);
});

test.each([...LANDSCAPE_IDS, undefined])("%s is small, varies with the name, and defines all that it uses", (id) => {
  const names = ["Karsk", "Ulm at dawn", "A storm", "Snow by night", "Fog", "Rain at dusk"];
  const pictures = names.map((name, i) => drawPlace({ name }, SKIN_IDS[i % SKIN_IDS.length], id));
  for (const picture of pictures) {
    const svg = svgOf(picture);
    expect(picture.length).toBeLessThan(40_000);
    expect(svg).not.toMatch(/NaN|undefined|Infinity|filter|\d--\d| --\d/);
    const lacking = (used: RegExp, defined: (name: string) => string) =>
      [...svg.matchAll(used)].map(([, name]) => defined(name)).filter((definition) => !svg.includes(definition));
    expect(lacking(/url\(#(\w+)/g, (name) => `id="${name}"`)).toEqual([]);
    expect(lacking(/class="(\w+)/g, (name) => `.${name}{`)).toEqual([]);
    expect(lacking(/var\((--\w+)/g, (name) => `${name}:`)).toEqual([]);
  }
  expect(drawPlace({ name: "Karsk" }, "noir", id)).not.toBe(drawPlace({ name: "Ulm" }, "noir", id));
});

test("any words give the same picture each time, and none of them becomes markup", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("<script>", "constructor", "of of", "\ud800"));
  fc.assert(
    fc.property(text, text, (name, note) => {
      const picture = drawPlace({ name, note }, "moonlit");
      expect(drawPlace({ name, note }, "moonlit")).toBe(picture);
      expect(svgOf(picture)).not.toMatch(/NaN|<script|&/);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("every language has a word for every landscape", () => {
  for (const entries of [...LANGUAGES.map((language) => [...language.entries.values()]), UNSPACED]) {
    expect(LANDSCAPE_IDS.filter((id) => !entries.some(({ landscape }) => landscape === id))).toEqual([]);
  }
});

test.each([
  ["Gallows Ford", "river"],
  ["The Burnt Vestry", "chapel"],
  ["Sawmill Pay Office", "office"],
  ["The harbour gate, an hour before dawn", "harbour"],
  ["Ruins of the Abbey", "ruins"],
  ["The Ship Inn", "tavern"],
  ["A house by the sea", "house"],
  ["The Black Keep", "castle"],
  ["The Drawing Room", "parlour"],
  ["The Libraries", "library"],
  ["The Bridge of the Starship Argo", "starship"],
  ["Tief im Wald", "forest"],
  ["Am See", "lake"],
  ["Dorfkirche", "chapel"],
  ["Hafenviertel", "harbour"],
  ["La cave du château", "cellar"],
  ["The cave", "cave"],
  ["L’auberge du port", "tavern"],
  ["La nave de la iglesia", "chapel"],
  ["Na beira do rio", "river"],
  ["古い城の夜", "castle"],
  ["海賊の酒場", "tavern"],
  ["Bar do Moe", "tavern"],
  ["Ravenholm", "village"],
  ["Silverbrook", "river"],
  ["Ambush at Westport", "harbour"],
  ["Northgate", "castle"],
  ["Drachenfels", "castle"],
  ["The Drunken Dragon", "tavern"],
  ["The Fox & Fiddle", "tavern"],
  ["Zum Goldenen Hirsch", "tavern"],
  ["Hangar bay", "hold"],
  ["Fire station", "warehouse"],
  ["Reactor deck", "engines"],
  ["Orbital dock", "starship"],
  ["Recording studio", "theatre"],
  ["Tournament field", "arena"],
  ["En la azotea", "town"],
])("“%s” is a %s", (name, landscape) => expect(placeIn({ name })).toBe(landscape));

test.each([
  "The report of the Gatekeeper",
  "Vengeance Is Mine",
  "夜の神社",
  "You Shall Not Pass",
  "Promises to Keep",
  "See You Tomorrow",
  "The Villager",
  "The Harbour Master",
  "Dinner with Mr Church",
  "山田の約束",
  "メンバー",
  "The Passport",
  "Skeleton",
  "Investigate",
  "Firewall",
  "Dinner with Ashford",
  "The Red Dragon",
  "The Golden Crown",
  "",
])("“%s” is no place", (name) => expect(placeIn({ name })).toBeUndefined());

test.each([
  ["Three Places Laid", "Rain on the inn's shingles. The widow gives her household as three.", "tavern"],
  ["Upper Karsk", "Forty houses and a bell.", "village"],
  ["The Reckoning", "Candles gutter along the walls of the old chapel.", "chapel"],
  ["The Blue Parrot", "A smoky club on Ninth.", "tavern"],
  ["Ravenholm", "A fortress on a crag.", "castle"],
  ["Engine room", "The heart of the starship.", "engines"],
  ["The Mill", "An inn stood here once.", "mill"],
  ["Old Debts", "She left the farm years ago.", undefined],
  ["Karsk", "Three days from the sea. It smells like a brewery.", undefined],
  ["Karsk", "Nobody comes. Nobody goes. The castle is far off.", undefined],
])("“%s” with the note “%s” is %s", (name, note, landscape) => expect(placeIn({ name, note })).toBe(landscape));

test.each([
  ["The gate, an hour before dawn", "dawn", undefined],
  ["A stormy night", "night", "storm"],
  ["After the rain", undefined, undefined],
  ["No rain since noon", "day", undefined],
  ["The Knight's Train", undefined, undefined],
  ["Schneesturm am Abend", "dusk", "snow"],
  ["Niebla al amanecer", "dawn", "fog"],
  ["雨の夜明け", "dawn", "rain"],
  ["雨上がり", undefined, undefined],
])("“%s” has the hour %s and the weather %s", (name, hour, weather) => {
  expect(conditionsIn({ name })).toEqual({ hour, weather });
});

test("the name's weather comes before the note's", () => {
  expect(conditionsIn({ name: "Fog", note: "Rain at midnight." })).toEqual({ hour: "night", weather: "fog" });
});

test("the theme gives the hour only where no word does", () => {
  const nights = (name: string) => svgOf(drawPlace({ name }, "moonlit")).match(/(?<=--night:)\d/g);
  expect(nights("The ford")).toEqual(["0", "1"]);
  expect(nights("The ford at noon")).toEqual(["0", "0"]);
  expect(nights("The ford at midnight")).toEqual(["1", "1"]);
});

test("a bridge is a starship's in the starship skin, unless one is chosen", () => {
  const place = { name: "The Bridge" };
  expect(drawPlace(place, "starship")).toBe(drawPlace(place, "starship", "starship"));
  expect(drawPlace(place, "starship", "bridge")).not.toBe(drawPlace(place, "starship"));
  expect(drawPlace(place, "noir")).toBe(drawPlace(place, "noir", "bridge"));
});

test.each([
  ["Engine room", "factory"],
  ["Im Maschinenraum", "factory"],
  ["Sala de máquinas", "factory"],
  ["La salle des machines", "factory"],
  ["機関室", "factory"],
  ["Cockpit", "room"],
  ["Cargo bay", "warehouse"],
] as const)("“%s” is a starship's in the starship skin, and a %s in another", (name, landscape) => {
  const aboard = { factory: "engines", warehouse: "hold" }[landscape as string] ?? "starship";
  expect(placeIn({ name }, "starship")).toBe(aboard);
  expect(drawPlace({ name }, "wildwood")).toBe(drawPlace({ name }, "wildwood", landscape));
});

test.each([
  ["The Archmage's study", "moonlit", "study"],
  ["The Archmage's study", "noir", "study"],
  ["The senator's study", "noir", "office"],
  ["Harbourmaster's office", "moonlit", "study"],
  ["Police station", "moonlit", "office"],
  ["O'Malley's Bar", "noir", "diner"],
  ["O'Malley's Bar", "wildwood", "tavern"],
  ["The old tavern", "noir", "tavern"],
  ["Rosie's all-night diner", "moonlit", "diner"],
  ["Jefferson High gym", "noir", "gym"],
  ["Pier 39", "noir", "docks"],
  ["Pier 39", "moonlit", "harbour"],
  ["Medbay", "starship", "clinic"],
  ["Temple infirmary", "moonlit", "bedroom"],
  ["Cargo Hold B", "starship", "hold"],
  ["Hydroponics deck", "starship", "hydroponics"],
  ["Tharsis Colony", "starship", "space"],
  ["Asteroid field", "starship", "asteroids"],
  ["Black market", "starship", undefined],
  ["the beaver dam", "wildwood", "river"],
] as const)("“%s” suits its era in the %s skin: %s", (name, skin, landscape) => {
  expect(placeIn({ name }, skin)).toBe(landscape);
});
