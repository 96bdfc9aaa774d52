import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { symbolFiles } from "../../scripts/symbols.ts";
import { fileFor } from "../../src/art/figures.ts";
import { LISTS, MEANINGS } from "../../src/art/symbols/dictionary.ts";
import { SYMBOL_CREDITS } from "../../src/art/symbols/ids.ts";
import {
  drawSymbol,
  INSTEAD,
  isSymbolId,
  neutralSymbol,
  searchSymbols,
  SYMBOL_INDEX,
  symbolFile,
  symbolFor,
} from "../../src/art/symbols/index.ts";
import { TRANSLATED } from "../../src/art/symbols/words/translations.ts";
import { SKIN_IDS } from "../../src/rules/story/state.ts";
import { fetchBuilt } from "./support/seeds.ts";

const files = symbolFiles();
const index: string[] = JSON.parse(files.get(SYMBOL_INDEX));
const KINDS = ["person", "faction", "thing", "fact"] as const;

/** Each key is a name, with its note after a bar. */
function expectIcons(kind, wanted: Record<string, string | undefined>) {
  const chosen = Object.keys(wanted).map((key) => {
    const [name, note] = key.split("|");
    return [key, symbolFor({ name, note, kind })];
  });
  expect(Object.fromEntries(chosen)).toStrictEqual(wanted);
}
const expectNone = (kind, names: string[]) =>
  expectIcons(kind, Object.fromEntries(names.map((name) => [name, undefined])));

describe("the shipped symbols", () => {
  it("include the icon of every word in every language, and the neutral ones", () => {
    const ids = Object.values(LISTS).flatMap((list) => [...list.values()]);
    ids.push(neutralSymbol("faction"), neutralSymbol("thing"), neutralSymbol("fact"));
    expect(ids.filter((id) => !files.has(symbolFile(id)))).toEqual([]);
    const meanings = Object.values(MEANINGS).flatMap((words) => [...words.values()]);
    expect(meanings.filter((meaning) => !MEANINGS.en.has(meaning))).toEqual([]);
    expect(
      TRANSLATED.trim()
        .split("\n")
        .filter((line) => line.split("|").length !== 6),
    ).toEqual([]);
  });

  it("each have a valid id and an outline that is drawn", () => {
    const isDrawn = (id) =>
      drawSymbol(files.get(symbolFile(id)), { name: "", kind: "thing" }, "noir").includes(
        encodeURIComponent('<path d="'),
      );
    expect(index.filter((id) => !isSymbolId(id) || !isDrawn(id))).toEqual([]);
  });

  it("come with their credits, and reach a world in memory", async () => {
    expect(files.get(SYMBOL_CREDITS)).toMatch(/game-icons\.net.*CC BY 3\.0.*Icons made by Lorc/s);
    expect(await fetchBuilt(symbolFile("key"))).toMatch(/^<svg .*<path /);
  });

  it("have no id that leaves their folder", () => {
    expect(["", "../system", "a/b", "key.svg", "key?x", "key\n"].filter(isSymbolId)).toEqual([]);
  });
});

describe("choosing a symbol", () => {
  it("takes a thing's head noun", () => {
    expectIcons("thing", {
      "The Camel Overcoat": "pirate-coat",
      "Key of the Wolf": "key",
      "Wolf Key": "key",
      "Grandfather’s Pocket Watch": "pocket-watch",
      "Bundle of Letters": "envelope",
      "Wolf pack": "wolf-howl",
      "Rat pack": "rat",
      "Burro cansado": "donkey",
      "Swarm of drones": "delivery-drone",
      "Biscuit|my three-legged terrier": "sitting-dog",
      "The Key|My dog has it.": "key",
      "Silver Tea Service": "teapot",
      "Sword Reforged": "broadsword",
      "Love Potion No. 9": "potion-ball",
      Dragonbone: "crossed-bones",
      "The Camel Thingummy": undefined,
      Kingship: undefined,
    });
  });

  it("reads the other languages", () => {
    expectIcons("thing", {
      Wolfsschlüssel: "key",
      "Die verlorene Schatzkarte": "treasure-map",
      "La llave del lobo": "key",
      "L’épée du roi": "broadsword",
      "Anéis de prata": "diamond-ring",
      狼の鍵: "key",
      小さな真鍮の歯車: "cog",
      日本: undefined,
      フライパン: undefined,
    });
    expectIcons("faction", { "Der Rat der Alten": "round-table", "A Guarda do Porto": "guards", 盗賊ギルド: "robber" });
  });

  it("needs other words to tell which of two false friends is meant", () => {
    expectIcons("thing", {
      "Das Gift": "poison-bottle",
      "The Gift": "present",
      "Gift|Es ist in der Flasche.": "poison-bottle",
      "Altes Boot": "sailboat",
      "Old Boot": "boots",
      "Le pain": "bread",
      "Der Hut": "fedora",
      "The Hut": "hut",
      "The Chat": undefined,
      "The Brief": undefined,
    });
    expectNone("thing", ["Gift", "Boot", "Pain", "Rat", "Hut", "Chat"]);
  });

  it("gives a faction the sign that it is named after, or else that of its sort", () => {
    expectIcons("faction", {
      "Order of the Rose": "rose",
      "The Thieves' Guild": "robber",
      "The Guild": "gear-hammer",
      "City Watch": "guards",
      "The Uncounted": undefined,
    });
  });

  it("finds what a fact is about", () => {
    expectIcons("fact", {
      "Tax Season": "pay-money",
      "Blood Oath": "shaking-hands",
      "The king is dead": "death-skull",
      "The king is not dead": "crown",
      "The bell rings at midnight": "ringing-bell",
      "We owe the guild": "pay-money",
      橋が落ちた: "stone-bridge",
    });
  });

  it("reads a thing's note only if the name does not say what it is", () => {
    expectIcons("thing", {
      "Rosalind|A rifle with a taped stock. It was a gift.": "lee-enfield",
      "Mercy|A thin dagger.": "plain-dagger",
      "The Black Pearl|A pirate ship.": "galleon",
      "The Key|A small bone.": "key",
      "Rosalind|The dog has it.": undefined,
      "Rosalind|Kept in a box.": undefined,
    });
  });

  it("reads a note that is only a label, unless it is a verb's object, a colour or a figure of speech", () => {
    expectIcons("thing", {
      "Nugget|pet hamster": "seated-mouse",
      "Sir Barksalot|corgi": "sitting-dog",
      "The Wandering Star|airship": "zeppelin",
      "The Statue|A lion.": "stone-bust",
      "Rosalind|Needs oil": undefined,
      "Rosalind|silver": undefined,
    });
    expectIcons("person", { "Fenris|werewolf": "werewolf", "Rrax|dragonborn paladin": "lizardman" });
    expectNone("person", ["Sam|night owl", "Sam|troll hunter", "Sam|hates dogs", "Sam|goblin", "Sam|dog trainer"]);
  });

  it("is not misled by a head noun that its neighbour changes", () => {
    expectIcons("thing", {
      "Heat wave": "heat-haze",
      "Swarm of bats": "bat",
      "School of piranhas": "piranha",
      "Meute de loups": "wolf-head",
      "Wheel of cheese": "cheese-wedge",
      "HMS Dauntless": "battleship",
      "Silver plate": "meal",
      "License plate": undefined,
      "Tuning fork": undefined,
      "Poker chips": "token",
      "Ghillie suit": undefined,
    });
    expectIcons("faction", {
      "Street gang": "dark-squad",
      "Goblin raiders": "goblin-head",
      "Vampire hunters": "bowman",
    });
  });

  it("gives animals, monsters and crowds an icon", () => {
    expectIcons("person", {
      "The Mule": "donkey",
      "Angry Mob": "uprising",
      "Old Dragon": "dragon-head",
      "Goblin King": "goblin-head",
      "Bessie the Mule": "donkey",
      "Pack of Wolves": "wolf-head",
      Bandits: "bandit",
      "Sir Reginald's Horse": "horse-head",
      "Trivet|A three-legged dog.": "sitting-dog",
      "Le Chat": "cat",
      "Der alte Wolf": "wolf-head",
      黒猫: "cat",
    });
  });

  it("leaves a face to whoever is only called after one", () => {
    expectNone("person", [
      "Mr Fox",
      "Jack Sparrow",
      "Captain Hook",
      "Rose",
      "Raven",
      "Jimmy the Rat",
      "Dragon Slayer",
      "The Guard",
      "Tom Bullock",
      "Hans Fuchs",
      "Paulo Coelho",
      "Leon",
      "坂本龍馬",
      "The Fox|A masked thief.",
      "Little Wren|orphan, about nine",
      "Boris|A bear of a man.",
      "Ash|A woman who keeps a dog.",
    ]);
  });

  it("gives a shipped icon or none for any text", () => {
    const word = fc.oneof(
      fc.string({ unit: "grapheme", maxLength: 4 }),
      fc.constantFrom("the", "of", "wolf", "'s", "鍵", "たち", ",", "constructor"),
    );
    const text = fc.array(word).map((words) => words.join(" "));
    fc.assert(
      fc.property(text, text, fc.constantFrom(...KINDS), (name, note, kind) => {
        const id = symbolFor({ name, note, kind });
        return id === undefined || files.has(symbolFile(id));
      }),
    );
  });
});

describe("drawing a symbol", () => {
  const key = files.get(symbolFile("key"));

  it("differs by name, kind and skin, and by nothing else", () => {
    const all = () =>
      SKIN_IDS.flatMap((skin) =>
        KINDS.flatMap((kind) => ["One", "Two"].map((name) => drawSymbol(key, { name, kind }, skin))),
      );
    expect(new Set(all()).size).toBe(SKIN_IDS.length * KINDS.length * 2);
    expect(all()).toEqual(all());
  });

  it("leaves an empty frame for a file that is no icon", () => {
    const what = { name: "Key", kind: "thing" } as const;
    expect(drawSymbol("<html><p>Not found", what, "noir")).toBe(drawSymbol("", what, "noir"));
  });
});

describe("searching for a symbol", () => {
  it.each(["key", "Keys", "the key", "Schlüssel", "llave", "clé", "chave", "鍵"])("finds keys for %s", (words) => {
    const found = searchSymbols(words, index, 24);
    expect(found.slice(0, 3)).toContain("key");
    expect(found).toContain("skeleton-key");
  });

  it("finds the start of a word, and no more than are asked for", () => {
    expect(searchSymbols("lanter", index, 24)).toContain("old-lantern");
    expect(searchSymbols("s", index, 5)).toHaveLength(5);
    expect(["", " ?", "zzzz"].flatMap((words) => searchSymbols(words, index, 24))).toEqual([]);
  });

  it("finds a shipped icon by its own name", () => {
    const sample = index.filter((_, at) => at % 150 === 0);
    expect(sample.filter((id) => !searchSymbols(id.replaceAll("-", " "), index, 24).includes(id))).toEqual([]);
  });
});

describe("the sense of a word", () => {
  it("finds a species behind a title or before a trade", () => {
    expectIcons("person", {
      "Duchess|the victim's Persian cat": "cat",
      "Mr. Pricklesworth|a hedgehog postman": "hedgehog",
      "Mrs. Tiggs|a badger washerwoman": "badger",
      "Pockets|raccoon thief": "raccoon-head",
      "Zyx'thal|insectoid ambassador": "alien-bug",
      "Old One-Eye the pike": "salmon",
      "Mr. Prickles the hedgehog": "hedgehog",
      "Raposa Velha": "fox-head",
      "Krr'k|an avian merchant": "eagle-head",
      "The Thing in the Well": "floating-tentacles",
    });
  });

  it("leaves a face to somebody who only deals with an animal", () => {
    const notes = ["a horse trader", "a cat burglar", "a lion tamer", "a rat catcher", "the wolf's servant"];
    expectNone("person", [...notes.map((note) => `Brannoc|${note}`), "Sir Aldric the Dragon", "Christopher Pike"]);
  });

  it("does not take a fact's verb or its setting for a thing", () => {
    expectNone("fact", ["Somebody tails us", "Gravity fails on deck four"]);
    expectIcons("fact", {
      "Nobody crosses the river after dark": "river",
      "The ferry crosses the river": "fishing-boat",
    });
  });

  it("suits an icon to the skin's era, unless somebody chose it", () => {
    const ship = { name: "The Rusty Comet", note: "our freighter", kind: "thing" } as const;
    expect(fileFor(ship, "starship")).toBe(symbolFile("spaceship"));
    expect(fileFor(ship, "noir")).toBe(symbolFile("cargo-ship"));
    expect(fileFor({ ...ship, picture: "symbol:cargo-ship" }, "starship")).toBe(symbolFile("cargo-ship"));
    const ids = Object.values(INSTEAD).flatMap((icons) => Object.entries(icons).flat());
    expect(ids.filter((id) => !files.has(symbolFile(id)))).toEqual([]);
  });
});
