// Lists the words with which people say that something is secret, in English, German, Spanish, French, Portuguese and
// Japanese.
const anyOf = (...lists: string[]): string => lists.join(" ").replaceAll(" ", "|").replaceAll("~", "[ -]?");

/** These are hardly ever part of an ordinary name. */
const JARGON = anyOf(
  "gms? dms? [gd]\\.m\\. players~(?:do~not|don['’]t|must~not)~(?:know|see|read) sl mj dj spoilers? game~masters? dungeon~masters? gm(?:only|notes?) divulg[aâ]ch\\p{L}+",
  "spielleit\\p{L}+ meister(?:info\\p{L}*|wissen) directora?~de(?:l)?~juego (?:ma[iî]tre|meneur)~d[eu]~jeu",
  "mestre~d[eo]~jogo not~for~(?:the~)?players (?:do~not|don['’]t)~(?:read|tell|reveal|show)",
  "players,?~stop~(?:reading|here) nicht~(?:vorlesen|verraten) ne~pas~(?:lire|r[ée]v[ée]ler) n(?:o|ão)~(?:leer|ler|leia|revelar)",
);
const NARRATOR = anyOf(
  "narrators? erz(?:ä|ae?)hler\\p{L}* erzählperson erzählleitung narrador(?:a|es)? narrat(?:eur|rice)s?",
);
const SECRET = anyOf(
  "secrets? hidden private confiden[tc]ial",
  NARRATOR,
  "geheim(?:e[mnrs]?|nis(?:se)?|notiz(?:en)?|infos?|wissen)? (?:versteckt|verborgen|privat|vertraulich)(?:e[mnrs]?)?",
  "secret[oa]s? secretitos? segred(?:inh)?os? ocult[oa]s? escondid[oa]s? privad[oa]s? sigilos[oa]s?",
  "secr[eè]tes? cachée?s? priv[eé]e?s? confidentiel(?:le)?s?",
);
const JAPANESE_NARRATOR = anyOf("ゲームマスター ナレーター 語り手 進行役");
const JAPANESE = anyOf(
  "秘密 ひみつ 秘匿 内緒 機密 極秘 非公開 非表示 隠し 裏設定 ネタバレ シークレット プライベート",
  JAPANESE_NARRATOR,
);
/**
 * These also name people or start a sentence, so they count only with another word such as "only", or before a colon.
 */
const TITLES = /^(?:m[aá]ster|mestre|meister|meneur|conteur|conteuse|keeper|referee|storyteller|secretly)$/u;

const ARTICLES = anyOf("the der die das el la los las le les l o a os as");
const JAPANESE_FILLERS = anyOf("専用 向け のみ 限定 だけ メモ ノート 情報 設定 事項 注意 彼女 彼 用 の へ");
const FILLERS = anyOf(
  ARTICLES,
  JAPANESE_FILLERS,
  "s his her their its my your for from to of and or about on only just top eyes notes? info information section text",
  "stuff alert warning ahead below players? what knows? keep this is tips? advice reminders?",
  "tipps? anmerkung(?:en)? consejos? observaci[oó]n remarques? conseils? dicas? observa[cç](?:ão|ões) lembretes?",
  "nur für fuer den dem des von vor und sein seine ihr ihre notiz(?:en)? infos informationen hinweise? wissen spielern?",
  "s[oó]lo solamente para del de al y sus? notas? informaci[oó]n jugadores",
  "pour du au et sa son ses seulement uniquement r[ée]serv[ée]e?s? informations joueurs aux",
  "s[oó] somente apenas do da dos ao e seus? suas? dele dela anota[cç](?:ão|ões) informa[cç](?:ão|ões) jogadores",
);
/**
 * These words name what a secret is often about. With one of these, a heading may as well be a name: "The Hidden
 * Truth".
 */
const TOPICS = anyOf(
  "motives? agendas? truths? history past identity plots? plans? backstory background details? knowledge lore twists?",
  "goals? traits? dark real true big wahrheit motiv verdad motivos? v[ée]rit[ée] verdade",
  "endings? finale? solution clues? weakness wants? bonds? fears? thoughts? life wish desire shame grudge plan aim",
  "npcs? villains? enemies allies characters? nscs? pnjs? ende 真相 結末 エンディング 正体",
);

const whole = (words: string): RegExp => new RegExp(`^(?:${words})$`, "u");
const [IS_FILLER, IS_TOPIC, IS_ARTICLE] = [whole(FILLERS), whole(TOPICS), whole(ARTICLES)];
// A literal character counts as a letter, so that it can break up a word.
const EDGE = String.raw`[\p{sc=Latin}\u{100000}-\u{10ffff}]`;
const bounded = (words: string): string => `(?<!${EDGE})(?:${words})(?!${EDGE})`;
/** German joins its words, as in "Familiengeheimnis" and "Geheimtür". */
const COMPOUND = `geheimnis(?:se)?(?!${EDGE})|(?<!${EDGE})geheim(?!nis)`;
const SECRET_WORD = new RegExp(`${bounded(`${JARGON}|${SECRET}`)}|${COMPOUND}|${JAPANESE}`, "giu");
const ANY_WORD = new RegExp(`${SECRET_WORD.source}|${bounded(TITLES.source.slice(1, -1))}`, "giu");
const HAS_JARGON = new RegExp(`${bounded(JARGON)}|ネタバレ`, "iu");
const HAS_NARRATOR = new RegExp(`${bounded(NARRATOR)}|${JAPANESE_NARRATOR}`, "iu");
/** A title means the narrator where something is addressed to it. */
const ADDRESSED = new RegExp(
  bounded(
    `(?:[Ff]or the|[Pp]ara (?:o|el)|[Pp]our l[ea]|[Ff]ür den|do|du|del) (?:${TITLES.source.slice(1, -1)})|[Pp]ara (?:o Mestre|el M[aá]ster)`,
  ),
  "gu",
);
/** In these, the word is part of an idiom or is quoted from a sign. */
const IDIOM =
  /\b(?:(?:an open|is no) secret|private eyes?(?! only)|(?:sign|door|plaque|notice|label)\b[^.:]{0,30} (?:says|reads|said|marked) ["“']?(?:private|confidential|(?:top )?secret))\b/gi;
const RANKED = /\b(?:Private|DJ) (\p{Lu}\p{Ll}+)/gu;
const COMMON_NOUN = /(?:s|ion|ment|ity|ing|ship|[ae]nce|ive|ure|ry)$/;

/**
 * Drops "Private" or "DJ" where it seems to stand before a surname. This is a guess, so it is only for text that stands
 * where a name does. As a label, "Private Ryan" cannot be told from "Private Dossier".
 */
export function withoutRank(name: string): string {
  const isSurname = (word: string): boolean =>
    ![IS_FILLER, IS_TOPIC, COMMON_NOUN].some((kind) => kind.test(word)) && !hasSecretWord(word);
  return name.replace(RANKED, (both, word: string) => (isSurname(word.toLowerCase()) ? word : both));
}

const TAG = /[#＃][\p{L}\d/_-]+/gu;
/** A tag has no spaces, so its words may be told apart only by their capitals, as in `#secretPlan`. */
export const wordsOfTag = (tag: string): string => tag.replace(/(?<=\p{Ll})\p{Lu}/gu, " $&");

/** Serves as a quick first check, since it is cheap and is false for nearly every line. */
export const hasSecretWord = (text: string): boolean =>
  text
    .normalize("NFKC")
    .replace(TAG, (tag) => `${wordsOfTag(tag)} ${tag}`)
    .search(ANY_WORD) >= 0;

export const changeSecretWords = (text: string, change: (word: string) => string): string =>
  text.replace(TAG, (tag) => wordsOfTag(tag).replace(ANY_WORD, change).replaceAll(" ", "")).replace(ANY_WORD, change);

export interface Phrase {
  /** Counts the phrase's words beside those that say "secret" and the small words around them. */
  others: number;
  /** Counts those of the `others` that are a usual subject of a secret. */
  topics: number;
  /** The small words do not count as the start or the end. */
  startsWithSecret: boolean;
  endsInSecret: boolean;
  hasArticle: boolean;
  hasJargon: boolean;
  /** The phrase has jargon, or a word for the narrator. */
  hasRole: boolean;
  /** The phrase is a title and no more, such as "The Master". */
  isTitle: boolean;
}

/** Weighs a short phrase. Returns undefined if no word of it says "secret". Words of `name` are not counted. */
export function secretPhrase(text: string, name = ""): Phrase | undefined {
  if (text.length > 120 || !hasSecretWord(text)) return undefined;
  const wordsOf = (phrase: string): string[] => phrase.toLowerCase().match(/§|[\p{L}\u{100000}-\u{10ffff}]+/gu) ?? [];
  const meant = text.normalize("NFKC").replace(IDIOM, "x");
  const spaced = meant.replace(ADDRESSED, " § ").replace(SECRET_WORD, " § ");
  const words = wordsOf(spaced.replace(new RegExp(JAPANESE_FILLERS, "gu"), " $& "));
  const named = wordsOf(name);
  const others = words.filter((word) => word !== "§" && !TITLES.test(word) && !IS_FILLER.test(word));
  const unnamed = others.filter((word) => !named.includes(word));
  if (!words.includes("§") && (unnamed.length || !words.some((word) => TITLES.test(word)))) return undefined;
  return {
    others: unnamed.length,
    topics: unnamed.filter((word) => IS_TOPIC.test(word)).length,
    startsWithSecret: words.find((word) => !IS_FILLER.test(word)) === "§",
    endsInSecret: words.findLast((word) => !IS_FILLER.test(word)) === "§",
    hasArticle: IS_ARTICLE.test(words[0] ?? ""),
    hasJargon: HAS_JARGON.test(meant),
    hasRole: HAS_JARGON.test(meant) || HAS_NARRATOR.test(meant) || meant.search(ADDRESSED) >= 0,
    isTitle: words.every((word) => TITLES.test(word) || IS_ARTICLE.test(word)),
  };
}
