import { beingIn } from "./being.ts";
import { iconIn, LISTS, type List } from "./dictionary.ts";
import type { Kind } from "./ids.ts";
import type { Phrase, Reading, Word } from "./phrase.ts";
import { firstSentence, isDefinition, read } from "./reading.ts";
import { ASIDES, CHRISTENED, GRAMMARS, HERDS, MEASURES, setOf, SETTINGS, SHIFTING, VAGUE } from "./words/grammar.ts";
import { KEPT, MONSTROUS } from "./words/people.ts";

/** A word that is in several lists has the sense that suits the element's kind. */
const SENSES = {
  thing: ["thing", "creature", "fact", "crowd", "body", "role"],
  faction: ["body", "crowd", "role", "creature", "thing", "fact"],
  fact: ["fact", "thing", "creature", "crowd", "body", "role", "group"],
} as const;

const firstIcon = (lists: readonly List[], words: readonly (Word | undefined)[]): string | undefined =>
  words.map((word) => iconIn(lists, word?.meaning)).find(Boolean);
const allWords = (phrases: readonly Phrase[]): Word[] => phrases.flatMap(({ words }) => words);

const describes = ({ text }: Word): boolean => GRAMMARS.en.adjectives.has(text) || /\w{3}(ed|y)$/.test(text);

/** A thing is only ever its head noun, since a camel overcoat is no camel. */
function thingIn([first, second]: readonly Phrase[], lists: readonly List[] = SENSES.thing): string | undefined {
  const [head, next] = first?.words ?? [];
  const contents = /^(of|de|d)$/.test(second?.after ?? "") ? second?.words[0] : undefined;
  const noun = head?.text.replace(/s$/, "") ?? "";
  if (contents && (MEASURES.has(noun) || VAGUE.has(noun)))
    return (
      iconIn(HERDS.has(noun) ? ["creature", "thing"] : ["thing", "creature"], contents.meaning) ??
      firstIcon(lists, [head, contents])
    );
  // A wolf pack is wolves.
  const animals = HERDS.has(noun) ? iconIn(["creature"], next?.meaning) : undefined;
  if (animals) return animals;
  if (SHIFTING.has(noun) && next && !describes(next)) return undefined;
  // What follows "of" with no article is what the thing is made of or holds, as in "Bolt of Silk".
  const stuff = second?.hasArticle ? undefined : iconIn(["thing"], contents?.meaning);
  return firstIcon(lists, VAGUE.has(noun) ? [head, next] : [head]) ?? stuff;
}

/** A faction's sign may be anything that it is named after, as the Order of the Rose has a rose. */
function factionIn(phrases: readonly Phrase[]): string | undefined {
  const words = allWords(phrases);
  const telling = words.filter(({ meaning = "" }) => !LISTS.group.has(meaning) && !SETTINGS.has(meaning));
  // Goblin raiders are goblins before they are raiders.
  const monsters = phrases[0]?.words.filter(({ meaning = "" }) => MONSTROUS.has(meaning)) ?? [];
  const isHunted = /^(hunter|slayer|killer)$/.test(words[0]?.meaning ?? "");
  return (
    firstIcon(["creature"], isHunted ? [] : monsters) ??
    firstIcon(SENSES.faction, telling) ??
    firstIcon(["group"], words) ??
    firstIcon(SENSES.faction, words)
  );
}

/** A fact is about whatever has happened, or else about its subject. */
function factIn(all: readonly Phrase[]): string | undefined {
  const phrases = all.filter(({ words }, at) => !at || !ASIDES.has(words[0]?.text ?? ""));
  const heads = phrases.map(({ words }) => words[0]);
  const said = phrases.filter(({ after }) => /^(is|are|was|were|has|have|ist|wurde|esta|est)$/.test(after ?? ""));
  const isDenied = phrases.some(({ after }) => /^(not|never)$/.test(after ?? ""));
  return (
    firstIcon(["fact"], isDenied ? [] : allWords(said)) ??
    firstIcon(SENSES.fact, heads.slice(0, 1)) ??
    firstIcon(["fact"], allWords(phrases.slice(0, 1))) ??
    firstIcon(SENSES.fact, [...allWords(phrases.slice(0, 1)), ...heads, ...allWords(phrases)])
  );
}

/** Trusts only a sentence that starts by saying what its subject is, such as "A rusty freighter." */
function noted(note: Reading, kind: keyof typeof SENSES): string | undefined {
  const { phrases } = note;
  const [first, second] = phrases;
  if (!first || first.after || (kind !== "faction" && !isDefinition(note))) return undefined;
  // A sentence with a verb, such as "The dog has it", is about something else.
  const hasVerb = /^(is|are|was|were|has|have)$/.test(second?.after ?? "");
  if (kind === "thing") return hasVerb ? undefined : thingIn(phrases, ["thing"]);
  return firstIcon(kind === "fact" ? ["fact"] : ["body", "crowd", "role", "group"], first.words.slice(0, 1));
}

/** A thing may be only called after something, as a ship is "The Black Pearl" and a knife "Mercy". */
function isProperName(name: Reading, note: Reading): boolean {
  const [called = "", what = ""] = [name, note].map(({ phrases }) => phrases[0]?.words[0]?.meaning);
  return CHRISTENED.has(what) || (LISTS.thing.has(what) && !LISTS.thing.has(called));
}

/** Returns whether a note speaks of its animal as somebody's own. */
function isKept(sentence: string, { phrases: [first] }: Reading): boolean {
  const isOwned = /^(my|our|his|her|their|meine?|unsere?|mi|mon|ma|notre|meu|minha) /i.test(sentence);
  return (
    isOwned ||
    first?.isOwned === true ||
    allWords(first ? [first] : []).some(
      ({ text, meaning }) => KEPT.has(text) || PETS.has(iconIn(["creature"], meaning) ?? ""),
    )
  );
}

const PETS = setOf("sitting-dog hound cat horse-head donkey seated-mouse parrot-head tropical-fish flat-paw-print");
const SHIP_PREFIX = /^([Tt]he )?(HMS|USS|RMS|SMS) /;

const CHOOSERS = { thing: thingIn, faction: factionIn, fact: factIn };

/**
 * Returns the id of the icon that fits. Nothing is returned for a person who should have a face, or where no icon is
 * known to fit.
 */
export function symbolFor(what: { name: string; note?: string | undefined; kind: Kind }): string | undefined {
  const { name, note = "", kind } = what;
  const sentence = firstSentence(note);
  const named = read(name, sentence, kind === "fact");
  if (kind === "person") return beingIn(named, read(sentence));
  const said = read(sentence);
  const [byName, byNote] = [CHOOSERS[kind](named.phrases), noted(said, kind)];
  // A dog may be called Biscuit, but "A lion" may be what a statue shows.
  const pet = kind === "thing" && (!byName || isKept(sentence, said)) && beingIn(read(""), said);
  if (pet) return pet;
  if (kind === "thing" && SHIP_PREFIX.test(name)) return byNote ?? "battleship";
  return kind === "thing" && isProperName(named, said) ? (byNote ?? byName) : (byName ?? byNote);
}
