import { setOf } from "./grammar.ts";

/** A person who has one of these before their name is no animal, whatever follows. */
export const TITLES = setOf(`mr mrs ms miss mister master mistress madam madame sir dame lord lady dr doctor professor
  captain major colonel general sergeant lieutenant corporal private commander admiral inspector detective constable
  officer agent sheriff judge mayor father mother brother sister uncle aunt auntie granny grandma grandpa widow reverend saint
  king queen prince princess duke duchess count countess baron chief man herr frau kapitän hauptmann señor señora don doña
  capitán monsieur mademoiselle capitaine senhor senhora dona dom capitão`);

/** People are often called after these creatures, as a given name, a surname or a nickname. */
export const NAMESAKES = setOf(`fox wolf bear lion tiger bull hawk falcon eagle raven crow rook sparrow wren robin lark
  starling finch swallow swan dove heron crane nightingale magpie kestrel phoenix griffin drake hart stag doe fawn colt
  lamb hare bunny badger weasel ferret marten mole rat mouse snake viper cobra shark fish salmon herring cod crab bee
  cricket moth cat tabby angel fay fae ai roc newt toad panther jaguar lynx jackal moose buffalo ox chick duck goose ram
  bird wight sprite pixie leech vulture ant pet ibis mustang pony canary shrew vixen bullock steed pigeon leopard gander beaver otter trout hog elk
  deer kitten gull jay partridge quail grouse sturgeon shade brownie siren people folk hunter farmer knight rabbit pike perch bass`);

/** A people of monsters keeps its icon before a rank, as in "Goblin King". */
export const MONSTROUS = setOf(
  "goblin hobgoblin kobold orc ogre troll skeleton zombie undead ghoul demon robot alien gnoll lich vampire rat ghost",
);
export const RANKS = setOf(
  "king queen lord chief chieftain warlord boss warrior soldier archer shaman scout raider guard sentry knight butler servant child captain pirate priest",
);

/** These are among the namesakes, but one of them alone is more often the animal. */
export const NICKNAMES = setOf(
  "rat cat snake shark goose crab toad bear tiger lion eagle ox bull duck vulture rabbit pigeon otter kitten leopard",
);

/** Whoever calls someone one of these is likely to be giving an opinion of them. */
export const FIGURATIVE =
  setOf(`fox wolf snake viper cobra rat weasel ferret shark vulture leech pig swine worm toad shrew
  vixen lamb bear bull ox lion tiger hawk eagle jackal fish monster beast creature animal predator giant titan ogre angel
  devil fiend spirit dinosaur harpy siren parasite mole pet`);

/** One of these shows that an animal is meant literally. */
export const KEPT = setOf("pet tame trained talking wild dancing performing");

/** These would otherwise pass for words that describe an animal. */
export const GIVEN_NAMES =
  setOf(`rose lily daisy poppy ivy ruby pearl jade amber will bill penny hope dawn faith ash reed
  cliff rod chip olive fern willow hunter mason alfred mildred jared manfred winifred irving
  sterling crystal summer autumn destiny sherry brandy candy pierre luna rosa sol mercy leon leo jack john tom sam ben bob joe jim max gus ned
  ada ann anna anne mary jane kate emma sarah lucy nina mia eva james peter paul david george henry harry frank`);

/** These mean a human being, as the roles and titles do. */
export const HUMANS = setOf(
  "woman boy girl fence boss gentleman owner ambassador diplomat envoy butler barkeep bartender matriarch mann hombre mujer homme femme homem mulher",
);

/** One of these that is made a character, such as "The Moon", is shown as itself. */
export const PERSONIFIED =
  setOf(`moon sun sea ocean storm tide flood fire plague winter fog river mountain forest tree oak
  machine ship statue doll puppet house wind blizzard volcano orrery`);

/** A person whose note says that they are one of these has come to life, and is shown as that. */
export const ANIMATED = setOf("tree oak statue doll puppet mushroom sword skull book teapot snowman");

/** A face can be drawn as one of these. */
export const FACED = setOf(
  "orc goblin hobgoblin kobold ogre fairy robot android droid bot automaton ghost skeleton lich",
);

/** No face can be drawn as one of these peoples. */
export const FACELESS = setOf(
  "lizardfolk dragonborn gnoll minotaur centaur troll merfolk naga harpy alien insectoid avian aarakocra catfolk amphibian cephalopod reptilian mermaid tabaxi kenku",
);

/** After an animal, one of these is somebody who deals with it. */
export const HANDLERS =
  setOf(`hunter slayer killer expert farmer rancher herder shepherd drover poacher trapper catcher tamer
  trainer handler keeper breeder rider wrangler charmer whisperer wrestler lover fancier watcher collector owner researcher
  scientist worshipper cultist summoner`);

/** Before a trade, one of these says what it deals in or what sort it is, as in "horse trader" and "cat burglar". */
export const STOCK =
  setOf(`horse pony mule camel cattle cow sheep goat pig chicken poultry livestock fish salmon oyster crab shrimp
  whale dog cat bird bull bee computer ai drone spirit death animal pet monster beast giant familiar horror fly seal cricket crane cub
  construct elemental mutant dragon demon vampire zombie mech`);

/** A person with a title may be named after one of these. */
export const HERALDIC = setOf(
  "dragon wyrm boar hound mastiff bulldog dog scorpion spider owl unicorn demon ghost reaper death kraken",
);

/** Each of these is a sort of person, and no animal. */
export const IDIOMS = setOf(`night-owl early-bird social-butterfly black-sheep dark-horse scaredy-cat fat-cat queen-bee
  lounge-lizard stool-pigeon old-goat sea-dog top-dog speed-demon`);
