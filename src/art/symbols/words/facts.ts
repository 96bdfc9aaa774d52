/** These are written as in `beings.ts`. A fact is often a sentence, so some of them are verbs. */
export const FACTS = `
pay-money: debt owe owed loan mortgage tax taxes toll tithe rent tribute ransom fee payment bribe bribed bribery arrears iou dowry price unpaid corruption tariff levy fine bail owing owes corrupt
coins-pile: wealth riches inheritance legacy profit greed economy insurance
expense: poverty bankrupt bankruptcy recession penniless shortage scarcity rationing inflation ruined broke
trade: trade commerce business sale auction monopoly
plague-doctor-profile: plague pestilence pox epidemic pandemic cholera
virus: virus infection infected disease contagion outbreak; biohazard: quarantine contamination contaminated
medical-thermometer: fever sickness illness sick ill flu cough malady ailment ague consumption
bleeding-wound: wound wounded injury injured pain hurt bleeding; stitched-wound: scar; poison-bottle: poisoned poisoning
radioactive: radiation fallout meltdown; cursed-star: curse cursed hex jinx malediction geas doomed
magic-swirl: magic spell enchantment enchanted sorcery witchcraft bewitched illusion glamour
pentacle: ritual rite summoning; ghost: haunting haunted; devil-mask: possession possessed exorcism evil hell
crystal-ball: prophecy oracle foretold destiny fate future vision; raven: omen portent
prayer: prayer faith religion blessing blessed miracle pilgrimage worship penance vigil sin salvation redemption atonement baptism sabbath
sacrificial-dagger: sacrifice offering; burning-book: heresy blasphemy censorship; sun-priest: god goddess deity
heaven-gate: heaven paradise afterlife; soul: soul
crossed-swords: war battle conflict feud vendetta fight combat warfare crusade skirmish hostilities brawl campaign
sword-clash: duel rivalry challenge tournament; siege-tower: siege besieged blockade
rally-the-troops: invasion conquest raid attack occupation conscription ambush assault offensive mobilisation mobilization reinforcements draft outnumbered surrounded martial-law
uprising: revolution revolt rebellion uprising mutiny coup unrest protest strike insurrection insurgency sedition riot
peace-dove: peace truce ceasefire armistice amnesty mercy pardon forgiveness
laurels: victory triumph glory honour honor fame reputation pride; tattered-banner: defeat surrender retreat morale
shaking-hands: oath vow promise pledge pact bargain deal alliance accord covenant sworn favour favor friendship loyalty trust duty allegiance fealty obligation arrangement understanding compact hospitality merger
scroll-quill: treaty terms clause; backstab: betrayal betrayed treason treachery traitor double-cross
bloody-sword: revenge vengeance massacre slaughter violence
enrage: grudge anger rage wrath hatred fury hate resentment insult angry furious hates tension tensions
death-skull: death dead died dies dying doom extinction mortality
chalk-outline-murder: murder murdered killed killing assassination homicide; coffin: funeral burial buried
tear-tracks: grief sorrow mourning loss tears regret guilt shame despair tragedy loneliness homesickness
gibbet: execution hanging hanged; drowning: drowned drowning
robber: theft robbery heist burglary stolen stole robbed crime smuggling embezzlement stealing steals
handcuffs: arrest arrested kidnapping kidnapped abduction captured; imprisoned: imprisoned imprisonment captivity
wanted-reward: wanted manhunt; stabbed-note: blackmail blackmailed threat ultimatum extortion
breaking-chain: freedom escape escaped liberty jailbreak; manacles: slavery
gavel: law trial verdict sentence judgment judgement lawsuit ruling inquest rule finding statute ordinance regulation legal illegal prosecution appeal
scales: justice; interdiction: ban banned forbidden taboo embargo prohibition
magnifying-glass: clue evidence investigation inquiry proof search inspection audit alibi case lead
pointing: accusation blame accused; vote: election vote ballot referendum
silence: secret secrecy unspoken hidden secretly
liar: lie lying liar deception fraud hoax forgery lied fake forged cheat
conversation: rumour rumor gossip whisper scandal confession testimony talk meeting negotiation parley argument quarrel interview interrogation dispute debate summit reunion word
cloak-dagger: conspiracy plot intrigue scheme sabotage espionage cover-up infiltration
duality-mask: impostor imposter identity double
uncertainty: mystery question riddle doubt enigma missing vanished disappearance disappeared unknown absence
suspicious: suspicion distrust paranoia trusts suspects suspected mistrust suspicious
all-seeing-eye: truth surveillance witness watched watching spying
open-book: story tale legend myth history lore knowledge tradition custom; encrypted-channel: code cipher password
newspaper: news; quill-ink: name signature poem; speaker: voice sound noise echo; screaming: scream
hearts: love romance affair courtship passion crush elopement loves in-love; broken-heart: heartbreak divorce jealousy
linked-rings: marriage wedding betrothal engagement married engaged; baby-face: birth baby pregnancy pregnant
family-tree: bloodline lineage ancestry heritage succession heir parentage; coronation: coronation abdication
crown: reign; terror: fear terror panic dread horror afraid scared phobia terrified frightened
night-sleep: dream nightmare sleep slumber asleep insomnia exhaustion fatigue exhausted tired sleepless
brain: memory mind amnesia forgotten forgetting; paranoia: madness insanity mad obsession
sunrise: hope dawn morning sunrise daybreak; sunset: dusk sunset twilight evening; clover: luck
rolling-dices: gamble wager bet chance game; idea: idea plan discovery
fizzing-flask: experiment research formula science
hourglass: deadline time countdown hour delay wait late overdue running-out ticking soon
calendar: anniversary birthday; night-sky: night midnight curfew darkness dark pitch-black; two-shadows: shadow
eclipse: eclipse
sun: summer midsummer solstice daylight; sprout: spring; falling-leaf: autumn
snowflake-2: winter midwinter cold frost frozen freeze freezing chill thaw icy slippery
snowing: snow blizzard snowstorm snowfall snowing snowed snowbound
lightning-storm: storm thunderstorm tempest thunder lightning
raining: rain downpour monsoon weather raining drizzle hail; fog: fog mist smog haze smoke; whirlwind: wind gale
tornado: tornado hurricane cyclone typhoon; sandstorm: sandstorm dust-storm; fluffy-cloud: cloud sky
rainbow-star: rainbow
flood: flood flooded flooding deluge; big-wave: tide wave tsunami current surge
desert-skull: drought famine starvation hunger starving thirst hungry thirsty starved; heat-haze: heat heatwave
flame: fire flame blaze inferno burning burned burnt arson ablaze conflagration; wildfires: wildfire
earth-crack: earthquake quake tremor crack breach cracked sinkhole
falling-rocks: avalanche landslide rockfall collapse collapsed cave-in landslip mudslide; eruption: eruption
bright-explosion: explosion blast crash; mushroom-cloud: apocalypse cataclysm catastrophe disaster
dead-wood: blight rot decay rotten; leak: leak leaking spill; sinking-ship: sinking sank sunk
poison-gas: gas miasma pollution toxic fumes
hazard-sign: danger warning hazard emergency accident crisis malfunction failure breakdown unsafe unstable damaged failing overheating dangerous
ringing-alarm: alarm alert lockdown siren
radio-tower: signal broadcast transmission distress-call mayday static interference
unplugged: blackout outage power-cut power-is-out lights-out power-failure; electric: electricity energy power
padlock: locked sealed trapped no-way-out stuck cornered
shield: protection defence defense ward sanctuary
party-flags: festival fair celebration holiday carnival parade party fete jubilee ceremony gala pageant
carnival-mask: masquerade masked-ball ball; meal: feast banquet; ballerina-shoes: dance; drama-masks: play performance
wheat: harvest; hunting-horn: hunt; checkered-flag: race
journey: journey quest voyage expedition mission migration exodus crossing departure arrival homecoming
bindle: exile exiled banishment eviction evacuation foreclosure; barrier: border frontier checkpoint; life-buoy: rescue
medicines: addiction overdose; beer-stein: drunk hangover; barricade: blocked closed
footprint: trail pursuit chase followed hunted pursued; dna1: mutation; rat: infestation; laptop: hack hacked glitch
demolish: demolition; ancient-ruins: destruction destroyed; kneeling: humiliation disgrace; mute: silence hush quiet
thumb-down: bad-reputation infamy notoriety unpopular distrusted; broken-bone: broken-leg broken-arm sprained fracture
compass: lost stranded; moon: full-moon blood-moon
`;
