import { foldForSearch } from "../../../rules/core/search.ts";

/** These languages put spaces between words. They are in the order of the columns in `translations.ts`. */
export const LANGUAGES = ["en", "de", "es", "fr", "pt"] as const;
export type Language = (typeof LANGUAGES)[number];

export const setOf = (words: string): ReadonlySet<string> => new Set(foldForSearch(words).match(/\S+/g));

interface Grammar {
  articles: ReadonlySet<string>;
  /** One of these ends the phrase that holds the head noun. */
  breaks: ReadonlySet<string>;
  adjectives: ReadonlySet<string>;
  /** The head noun of a phrase comes before whatever describes it. */
  isHeadFirst: boolean;
  /** Each pair is an ending, and what the dictionary's form of the word has in its place. */
  endings: readonly (readonly [string, string])[];
}

const endings = (pairs: string): Grammar["endings"] =>
  pairs.split(" ").map((pair) => [pair.replace(/>.*/, ""), pair.replace(/^[^>]*>?/, "")]);

export const GRAMMARS: Record<Language, Grammar> = {
  en: {
    articles: setOf("the a an my our your his her their its some this"),
    breaks: setOf(`of in on at from for with without to by under over beneath below above behind beyond between against
      about across through into upon inside outside near after before that which who whose whom where when and or but is
      are was were has have had can cannot must does did as like so than while until not never called named marked made full left found
      worth somebody everybody nobody everyone someone we you they he she it`),
    adjectives:
      setOf(`old young ancient elder big great little small tiny huge black white red grey gray brown green blue
      golden silver pale dark wild mad angry hungry rabid feral stray lame blind loyal faithful lost last first dire
      restless stubborn mangy rusty broken stolen empty heavy lucky wise fat tame pack war guard baby alpha
      sewer carrier homing carrion savage vicious fierce sick dead undead evil holy sacred royal mechanical spectral arctic polar
      mutant escaped prize eyed legged sly clever lone sleepy noisy friendly farm alley house`),
    isHeadFirst: false,
    endings: endings("s es ies>y men>man"),
  },
  de: {
    articles: setOf("der die das ein eine mein meine unser unsere sein seine ihr ihre"),
    breaks: setOf(
      "des der von vom aus mit ohne im in am an auf für zum zur unter über gegen und ist sind hat wird wurde",
    ),
    adjectives: setOf(`alte alter altes junge junger große großer großes kleine kleiner kleines schwarze schwarzer
      schwarzes weiße weißer weißes rote roter rotes graue grauer goldene goldener wilde wilder letzte letzter letztes`),
    isHeadFirst: false,
    endings: endings("e en n er s es"),
  },
  es: {
    articles: setOf("el la los las un una mi su nuestro nuestra"),
    breaks: setOf("de del en con sin para por al que y es está"),
    adjectives: setOf(
      "viejo vieja gran pequeño pequeña negro negra blanco blanca rojo roja último última salvaje hambriento gris",
    ),
    isHeadFirst: true,
    endings: endings("s es ces>z"),
  },
  fr: {
    articles: setOf("le la les l un une mon ma son sa notre"),
    breaks: setOf("de du des d en à au aux avec sans pour sur sous dans qui que et est sont"),
    adjectives: setOf(
      "vieux vieil vieille grand grande petit petite noir noire blanc blanche rouge dernier dernière sauvage affamé gris errant",
    ),
    isHeadFirst: true,
    endings: endings("s x aux>al"),
  },
  pt: {
    articles: setOf("o a os as um uma meu minha seu sua nosso nossa"),
    breaks: setOf("de do da dos das em no na com sem para por que e está"),
    adjectives: setOf(
      "velho velha grande pequeno pequena preto preta negro negra branco branca vermelho vermelha último última selvagem faminto cinzento",
    ),
    isHeadFirst: true,
    endings: endings("s es oes>ao ns>m ais>al"),
  },
};

/** These English words have no icon, and mean something else in another of our languages. */
export const LOOKALIKES = setOf(`chat pain brief fee lame lit main tour sang dent or sale vol arc lance stab
  rat wal mar sol sal mel pa ave mono ver cor ours singe brand fest sage mantel tot tod tee hut falle sino
  die den no as son ma sa con plume bolo pena red mala cola lei pest bund grab tor dados fada`);

/** These are nouns in the lists, but are more often the verb when a fact has one after its first word. */
export const VERBS = setOf(`rings bears flies watches leaves saws plants rules drinks wants needs knows keeps holds
  hides runs falls rises comes goes returns controls hunts marks means will saw rose locks guards books signs trusts
  matches tracks lights passes records reports sails ships stores plans works lives sleeps walks`);

/** In a fact, one of these comes just before the verb. */
export const BEFORE_VERBS = setOf(
  "somebody everybody nobody everyone someone we you they he she cannot must never not",
);

/** These heads say how much there is, so what follows "of" is the thing itself. */
export const MEASURES = setOf(
  "pair set piece bit scrap pile heap bundle bunch stack pack handful lump length copy band swarm flock herd murder coil bottle roll string school pride pod colony nest litter brood gaggle team horde deck wheel sack bag rudel meute nuee essaim troupeau manada jauria enjambre bandada matilha alcateia enxame",
);

export const HERDS = setOf("pack swarm flock herd horde colony nest school");

/** These heads say little, so the word before them is the thing itself, as in "Tea Service". */
export const VAGUE = setOf(`set service collection supply unit system module override part piece fragment cache stash
  replica model copy stock pack reserve head stub handle hilt tip`);

/** A noun before one of these makes it something else, as in "pressure plate", so the pair counts only if it is listed. */
export const SHIFTING = setOf("card duster iron fork plate dish suit flare field bank cell chip tank band bug");

/** Late in a fact, one of these usually says where or when, and its icon has another sense. */
export const ASIDES = setOf("deck spring fall bank board level floor watch post wing yard block");

/** These say where or when a faction is found, so a street gang is a gang and no street. */
export const SETTINGS = setOf("street road chain prison city town village house night river");

/** One of these is named after anything at all, so a note that says what it is outweighs its name. */
export const CHRISTENED =
  setOf(`ship boat freighter tanker liner trawler tug ferry barge galleon frigate schooner sloop yacht
  steamer submarine warship cruiser airship spaceship starship shuttle vessel sword zeppelin car van truck motorcycle`);

/** Each of these may start an English compound, as in "overcoat". So may any noun in the lists. */
export const PREFIXES = setOf(
  "over under out great long short broad black white red grey night day sea sky war death dream hell storm",
);
