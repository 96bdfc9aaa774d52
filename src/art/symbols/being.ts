import { iconIn, LISTS } from "./dictionary.ts";
import type { Phrase, Reading, Word } from "./phrase.ts";
import { isDefinition } from "./reading.ts";
import { GRAMMARS, MEASURES } from "./words/grammar.ts";
import * as people from "./words/people.ts";

const means = (word: Word | undefined, meanings: ReadonlySet<string>): boolean => meanings.has(word?.meaning ?? "");
const isTitle = (word: Word): boolean => people.TITLES.has(word.text);
const isGivenName = (word: Word | undefined): boolean => people.GIVEN_NAMES.has(word?.text ?? "");
const isHuman = (word: Word): boolean =>
  !word.isPlural && (LISTS.role.has(word.meaning ?? "") || isTitle(word) || people.HUMANS.has(word.text));
const creature = (word: Word | undefined): string | undefined => iconIn(["creature"], word?.meaning);

/** Finds the phrase that says what is meant, which in "Pack of Wolves" is the second. */
function mainOf([first, second]: readonly Phrase[]): Phrase | undefined {
  const isMeasure = second?.after === "of" && MEASURES.has(first?.words[0]?.text ?? "");
  return isMeasure && iconIn(["creature", "role"], second.words[0]?.meaning) ? { ...second, hasArticle: true } : first;
}

/** Returns whether a phrase with no article could be somebody's name, as "Jack Sparrow" is and "Giant Crab" is not. */
function couldBeName([head, ...others]: readonly Word[], language: Reading["language"]): boolean {
  if (language === "ja") return head?.isPart ?? true;
  if (others.some(isTitle) || [head, ...others].some(isGivenName)) return true;
  if (!head?.isPart && !means(head, people.NAMESAKES)) return false;
  if (!others.length) return head?.isPart === true || !(head?.isPlural === true || means(head, people.NICKNAMES));
  const describes = ({ text, meaning }: Word): boolean =>
    GRAMMARS[language].adjectives.has(text) ||
    /\w{3}(ing|ed|ous|[ai]d[oa]|os[oa])$/.test(text) ||
    meaning !== undefined;
  return others.some((word) => !describes(word));
}

function byName({ language, phrases }: Reading): string | undefined {
  const main = mainOf(phrases);
  const [head, next] = main?.words ?? [];
  if (!main || !head) return undefined;
  if (people.RANKS.has(head.meaning ?? head.text) && means(next, people.MONSTROUS)) return creature(next);
  const icon = iconIn(head.isPlural ? ["creature", "crowd", "role"] : ["creature", "crowd"], head.meaning);
  if (icon && (main.hasArticle || main.isOwned || (main.isDescribed && !next) || !couldBeName(main.words, language)))
    return icon;
  if (main.hasArticle && /^(thing|ding)$/.test(head.text)) return iconIn(["creature"], "abomination");
  if (main.hasArticle && !head.isPart && means(head, people.PERSONIFIED))
    return iconIn(["thing", "fact"], head.meaning);
  // In "Bessie the Mule" the second phrase says what she is, but in "Jimmy the Rat" it is a nickname.
  const second = phrases[1];
  const [epithet] = second?.hasArticle && /^(the|,|el|la|le|o|a)$/.test(second.after ?? "") ? second.words : [];
  const isNickname = means(epithet, people.FIGURATIVE) && means(epithet, people.NAMESAKES);
  // "Sir Aldric the Dragon" has earned a name, but nobody earns the name of "Mr. Prickles the hedgehog".
  const isEarned = [people.FIGURATIVE, people.NAMESAKES, people.HERALDIC].some((words) => means(epithet, words));
  return isNickname || (isEarned && main.words.some(isHuman)) ? undefined : creature(epithet);
}

/** A hedgehog postman is a hedgehog, but a troll hunter is no troll, and a horse trader no horse. */
function isSpeciesOf(species: Word, trade: Word): boolean {
  if (!creature(species) || creature(trade) || species.isPart || species.isOwner) return false;
  if (people.HANDLERS.has(trade.text)) return /(folk|born|oid|ian)$/.test(species.text);
  if (means(species, people.FACELESS)) return true;
  const isTrade = isHuman(trade) || (!trade.meaning && /\w{3}(er|or|man|ist|ian|ess|ant)$/.test(trade.text));
  return isTrade && !means(species, people.FACED) && !means(species, people.STOCK);
}

/** Trusts only a sentence that starts by saying what its subject is, such as "A three-legged dog." */
function byNote(note: Reading, named: Word | undefined): string | undefined {
  const [first, second] = note.phrases;
  const [head, next] = first?.words ?? [];
  if (!first || !head || first.after || (head.isPart && creature(head)) || head.isPlural) return undefined;
  if (!isDefinition(note)) return undefined;
  if (people.IDIOMS.has(`${next?.text ?? ""}-${head.text}`)) return undefined;
  const saysNoMore = !second || /^(,|who|from|with|in|at)$/.test(second.after ?? "");
  if (saysNoMore && next && isSpeciesOf(next, head)) return creature(next);
  // An orc or a robot of whom a label says no more is better told from others by a face.
  if (!first.hasArticle && !first.isOwned && means(head, people.FACED)) return undefined;
  // The sentence is about some other creature, or is like "A bear of a man".
  if (/^(is|was|has|had|of|his|her|the|their)$/.test(second?.after ?? "")) return undefined;
  if (first.hasArticle && !second && means(head, people.ANIMATED)) return iconIn(["thing"], head.meaning);
  const isLiteral =
    first.isOwned === true || head.meaning === named?.meaning || first.words.some(({ text }) => people.KEPT.has(text));
  return isLiteral || !means(head, people.FIGURATIVE) ? creature(head) : undefined;
}

/** Returns an icon for a person who is an animal, a monster or a crowd, and nothing for one who has a face. */
export function beingIn(name: Reading, note: Reading): string | undefined {
  const words = name.phrases[0]?.words ?? [];
  const [said] = note.phrases;
  const [what] = said && !said.after ? said.words : [];
  // "The Fox" is a nickname if the note says "A masked thief".
  const isFigure = means(words[0], people.NAMESAKES) || means(words[0], people.FIGURATIVE);
  if (isFigure && what && isHuman(what)) return undefined;
  // A cat may be called Duchess, but a duchess who is a ghost keeps her face.
  const keepsFace = words.some(isHuman) && means(said?.words[0], people.FACED);
  return byName(name) ?? (keepsFace ? undefined : byNote(note, words[0]));
}
