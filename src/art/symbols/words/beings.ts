// Each entry is an icon's id, a colon and the English words that lead to it. A hyphen joins the words of a phrase.

/** These act on their own, so an element of the kind "person" may be one. */
export const CREATURES = `
sitting-dog: dog puppy pup mutt mongrel cur terrier spaniel collie sheepdog poodle lapdog retriever corgi pug lurcher beagle dachshund husky labrador whippet alsatian doberman chihuahua dalmatian pitbull schnauzer german-shepherd pooch
hound: hound mastiff bloodhound wolfhound greyhound hellhound watchdog bulldog rottweiler
cat: tabaxi siamese cat kitten tomcat tabby kitty moggy
horse-head: horse mare stallion pony steed colt foal gelding nag charger warhorse packhorse mustang zebra racehorse carthorse filly destrier palfrey kelpie
donkey: donkey mule burro; cow: cow cattle calf calves heifer livestock; bull: bull ox oxen bullock aurochs
bison: bison buffalo yak; pig: pig sow hog piglet swine porker; boar: boar warthog; sheep: sheep lamb ewe
ram-profile: ram; goat: goat ibex; chicken: chicken hen chick poultry turkey cockatrice peacock
rooster: rooster cockerel
duck: duck duckling mallard; goose: goose geese gander; swan: swan; camel: camel dromedary llama alpaca
elephant: elephant; mammoth: mammoth; wolf-head: wolf wolves direwolf coyote jackal warg; fox-head: fox vixen kitsune
bear-head: bear grizzly owlbear; polar-bear: polar-bear; panda: panda; lion: lion lioness manticore chimera
tiger-head: tiger tigress; feline: feline catfolk panther leopard jaguar cougar puma cheetah; lynx-head: lynx wildcat bobcat
hyena-head: hyena gnoll; deer: deer doe fawn antelope gazelle; stag-head: stag hart elk moose reindeer caribou
rabbit: rabbit hare bunny; rat: rat vermin rodent
seated-mouse: mouse mice hamster dormouse shrew vole gerbil guinea-pig chinchilla
squirrel: squirrel chipmunk; badger: badger wolverine skunk possum; beaver: beaver
flat-paw-print: weasel stoat ferret ermine mink otter marten mongoose animal pet cub; hedgehog: hedgehog
porcupine: porcupine; mole: mole; raccoon-head: raccoon tanuki; bat: bat; sloth: sloth
monkey: monkey chimp chimpanzee baboon lemur; gorilla: gorilla ape orangutan; kangaroo: kangaroo; koala: koala
armadillo: armadillo; rhinoceros-horn: rhino rhinoceros; capybara: capybara
raven: kenku raven crow rook jackdaw magpie blackbird; owl: owl; eagle-head: avian aarakocra eagle; hawk-emblem: hawk falcon kestrel osprey
vulture: vulture buzzard condor
sparrow: bird sparrow wren robin lark starling thrush nightingale songbird cuckoo warbler woodpecker kingfisher jay pheasant partridge quail grouse swallow
finch: finch canary; dove: dove pigeon; seagull: gull seagull albatross tern cormorant puffin petrel
parrot-head: parrot macaw cockatoo budgie parakeet cockatiel; heron: heron stork egret crane; ibis: ibis
flamingo: flamingo; ostrich: ostrich emu
penguin: penguin; toucan: toucan; eating-pelican: pelican; hummingbird: hummingbird; dodo: dodo
condor-emblem: phoenix firebird roc thunderbird; snake: snake serpent viper adder python boa asp basilisk anaconda
cobra: cobra naga; rattlesnake: rattlesnake; gecko: lizard gecko iguana chameleon; salamander: salamander newt
croc-jaws: crocodile alligator; frog: amphibian frog toad; tortoise: tortoise; sea-turtle: turtle
salmon: fish pike perch bass minnow salmon trout carp cod herring tuna koi catfish mackerel sturgeon swordfish barracuda
tropical-fish: goldfish; piranha: piranha; eel: eel; shark-jaws: shark; sperm-whale: whale leviathan orca narwhal
dolphin: dolphin porpoise; juggling-seal: seal sea-lion selkie; walrus-head: walrus; octopus: cephalopod octopus; squid: squid
giant-squid: kraken; jellyfish: jellyfish; crab: crab; shrimp: shrimp prawn lobster crayfish; seahorse: seahorse
sea-star: starfish; manta-ray: stingray manta; oyster: oyster clam; snail: snail slug; earth-worm: worm
leeching-worm: leech parasite; maggot: maggot larva grub; worm-mouth: sandworm; long-legged-spider: spider tarantula
scorpion: scorpion; ant: ant termite; bee: bee bumblebee wasp hornet; butterfly: butterfly moth; dragonfly: dragonfly
fly: fly firefly mosquito gnat; scarab-beetle: beetle scarab; long-antennae-bug: insect bug cockroach roach
cricket: cricket locust grasshopper; praying-mantis: mantis; centipede: centipede; caterpillar: caterpillar
ladybug: ladybird ladybug; mite: flea louse lice mite; dinosaur-rex: dinosaur tyrannosaurus t-rex; velociraptor: raptor
dragon-head: dragon wyrm drake dragonling; wyvern: wyvern; hydra: hydra; sea-serpent: sea-serpent sea-monster
unicorn: unicorn; pegasus: pegasus; griffin-symbol: griffin gryphon griffon hippogriff; greek-sphinx: sphinx
centaur: centaur; minotaur: minotaur; harpy: harpy; medusa-head: gorgon medusa; mermaid: mermaid merman merfolk siren
cyclops: cyclops; giant: giant giantess titan colossus; ogre: ogre; troll: troll
goblin-head: goblin hobgoblin kobold gremlin boggart redcap; orc-head: orc bugbear
lizardman: reptilian saurian lizardman lizardfolk dragonborn troglodyte
imp: imp familiar homunculus; devil-mask: devil demon fiend daemon succubus tiefling cambion incubus; oni: oni
angel-wings: angel seraph archangel; fairy: fairy faerie fae fey pixie sprite nymph leprechaun brownie
djinn: djinn genie jinn; ifrit: ifrit elemental; ghost: ghost phantom spirit spook poltergeist apparition
spectre: spectre specter wraith banshee wight bogeyman boogeyman hollow-man shadow-man headless-horseman revenant shade; skeleton: skeleton; crowned-skull: lich
shambling-zombie: zombie ghoul undead draugr ghast; mummy-head: mummy; vampire-dracula: vampire
werewolf: werewolf werewolves
grim-reaper: reaper death; gargoyle: gargoyle; scarecrow: scarecrow; rock-golem: golem construct
tree-face: treant ent dryad; slime: slime ooze blob gelatinous-cube; mimic-chest: mimic
sasquatch: yeti sasquatch bigfoot wendigo
bestial-fangs: monster beast creature predator behemoth horror
floating-tentacles: abomination monstrosity shoggoth aberration beholder mind-flayer mutant; spark-spirit: wisp gas-cloud energy-being
alien-stare: alien martian extraterrestrial
alien-bug: xenomorph insectoid; vintage-robot: robot automaton automata droid bot android cyborg warforged
battle-mech: mech mecha
delivery-drone: drone; artificial-intelligence: hologram ai artificial-intelligence; pc: computer mainframe
angler-fish: anglerfish; anteater: anteater; tadpole: tadpole; carnivorous-plant: triffid
microchip: nanite nanobot
`;

/** A person who is named for one of these is many people. */
export const CROWDS = `
uprising: mob riot rioters rebels resistance insurgents revolutionaries protesters partisans strikers picket-line
three-friends: crowd throng people townsfolk townspeople villagers citizens populace public locals folk audience residents children kids mourners spectators crowds neighbours neighbors refugees survivors passengers settlers colonists tenants congregation onlookers guests bystanders tourists commuters customers patrons fans partygoers shoppers
rally-the-troops: army legion regiment battalion troops infantry militia horde warband platoon brigade military vanguard
dark-squad: gang squad posse thugs henchmen goons crew vigilantes bullies hooligans; minions: minions
cavalry: cavalry riders horsemen hussars lancers
guards: guards patrol garrison sentries watchmen city-watch night-watch town-watch harbour-watch harbor-watch city-guard town-guard security-guards
police-badge: police constabulary cops precinct; tribunal-jury: jury tribunal; round-table: council committee elders
sing: choir chorus; ants: swarm; wolf-howl: wolfpack; cow: herd; sheep: flock; school-of-fish: shoal; old-wagon: caravan
`;

/** These name a faction, or a crowd when they are plural. One of them alone has a face. */
export const ROLES = `
crown: king queen monarch emperor empress prince princess royal royalist sultan regent loyalist monarchist
jewel-crown: noble lord lady duke duchess baron aristocrat landlord landowner elite; black-knight-helm: knight paladin
templar-shield: templar crusader
swordman: warrior fighter mercenary sellsword swordsman duellist champion hero defender gladiator slayer musketeer
brodie-helmet: soldier veteran marine trooper conscript deserter sergeant fusilier grenadier dragoon commando rifleman
guards: guard guardian sentry sentinel warden watchman bodyguard
bowman: archer ranger hunter poacher scout bounty-hunter
samurai-helmet: samurai ronin; ninja-head: ninja; viking-helmet: viking raider barbarian marauder reaver
pirate-flag: pirate buccaneer corsair privateer; bandit: bandit outlaw brigand highwayman robber rustler
robber: thief thieves burglar smuggler pickpocket criminal crook looter scavenger salvager bootlegger
hooded-assassin: assassin killer murderer; fedora: gangster mobster racketeer loan-shark
spy: spy agent informer spymaster operative; sherlock-holmes: detective investigator inspector
police-badge: policeman constable officer cop; law-star: sheriff marshal deputy; western-hat: cowboy rancher gunslinger
warlock-hood: cultist acolyte zealot fanatic disciple heretic; monk-face: monk friar; nun-face: nun
pope-crown: priest bishop cleric inquisitor cardinal
prayer: pilgrim believer faithful saint missionary worshipper preacher prophet
pointy-hat: wizard mage sorcerer magician warlock magi necromancer summoner enchanter; witch-flight: witch hag
holy-oak: druid
fizzing-flask: alchemist chemist scientist; caduceus: doctor physician healer nurse surgeon medic
apothecary: apothecary; graduate-cap: scholar student professor teacher researcher librarian
quill-ink: scribe clerk writer poet journalist reporter archivist; gavel: judge lawyer magistrate
trade: merchant trader dealer pedlar shopkeeper vendor grocer
coins-pile: banker moneylender creditor investor collector; farmer: farmer peasant serf
shepherds-crook: shepherd herder drover; fishing-boat: fisherman fisher whaler fisherfolk
anchor: sailor mariner docker seaman dockworker ferryman boatman longshoreman stevedore; mining-helmet: miner digger
anvil: smith blacksmith
gear-hammer: worker engineer mechanic labourer laborer builder artisan workman craftsman carpenter technician operator
trowel: mason; bread: baker; meat-cleaver: butcher; beer-stein: brewer innkeeper; spinning-wheel: weaver
chef-toque: cook chef; wood-axe: woodcutter logger; lyre: bard minstrel musician singer; drama-masks: actor player
jester-hat: jester fool clown; bindle: beggar vagrant nomad wanderer traveller traveler exile outcast
prisoner: prisoner convict captive hostage slave; astronaut-helmet: astronaut spacer; plane-pilot: pilot; laptop: hacker
elf-ear: elf elves; dwarf-face: dwarf dwarves gnome; hobbit-door: halfling hobbit
three-friends: children kid orphan urchin friend twin; cowled: stranger hermit watcher; full-motorcycle-helmet: biker
lantern: lamplighter; graveyard: gravedigger; treasure-map: explorer adventurer cartographer
capitol: politician senator minister councillor official; wheat: harvester gleaner
truck: trucker driver teamster haulier; envelope: courier messenger postman; fire-axe: fireman firefighter
ballerina-shoes: dancer; palette: artist painter; sewing-needle: tailor seamstress
fist: anarchist radical separatist activist reformer; magnifying-glass: auditor
photo-camera: paparazzi photographer
`;

/** These name a faction by what it does. */
export const BODIES = `
church: church clergy parish priesthood diocese abbey monastery convent inquisition synod temple
warlock-hood: cult sect cabal
cauldron: coven; guards: watch guard; anchor: navy admiralty coastguard coast-guard; galleon: fleet armada flotilla
fedora: mafia syndicate cartel underworld yakuza triad crime-family
capitol: government parliament senate congress republic state ministry administration authorities regime junta dictatorship council-of-state
crown: court monarchy throne kingdom royalty; imperial-crown: empire imperium dominion
jewel-crown: nobility aristocracy gentry
stamper: bureau bureaucracy customs department office directorate secretariat revenue
modern-city: corporation corp megacorp conglomerate inc ltd industries holdings enterprises technologies incorporated gmbh llc
fist: union rebellion underground opposition; newspaper: press media
graduate-cap: university college academy school institute faculty student-body fraternity sorority pta
spy: intelligence secret-police secret-service cia kgb mi5 stasi nsa mi6; drama-masks: troupe circus
magnifying-glass: fbi interpol; round-table: board commission; law-star: law; biceps: gym
fire-axe: fire-brigade fire-department; trumpet: brass-band marching-band; violin: orchestra quartet
gavel: judiciary high-court supreme-court; envelope: post-office; soccer-ball: football-club
police-badge: police-department police-force swat; shield: security; mining-helmet: mining; cargo-ship: shipping
trade: trading; wool: knitting; fishing-boat: fishing whaling; coins-pile: banking
fizzing-flask: labs laboratories pharmaceuticals biotech; ringed-planet: starfleet
`;

/** These say only that a faction is a group, so any other word of its name says more. */
export const GROUPS = `
gear-hammer: guild; vertical-banner: order faction house side movement front party force host
shaking-hands: alliance league coalition federation confederacy consortium
laurels: society circle club association fellowship brotherhood sisterhood lodge assembly collective commune cooperative community ring conclave combine chapter cell network
family-tree: family clan dynasty kin brother sister son daughter heir cousin; totem: tribe
briefcase: company firm agency trust foundation authority service co
dark-squad: gang crew band team boys men pack corps unit
three-friends: people folk children follower keeper friend group shift staff women ladies mothers widows
round-table: body
`;
