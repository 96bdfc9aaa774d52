/** These are written as in `beings.ts`. */
export const THINGS = `
broadsword: sword blade longsword broadsword greatsword claymore falchion excalibur
crossed-sabres: sabre saber cutlass scimitar rapier; katana: katana; light-sabers: lightsaber
plain-dagger: dagger dirk stiletto; bowie-knife: knife knives penknife shiv; switchblade: switchblade; machete: machete
meat-cleaver: cleaver; razor: razor; scalpel: scalpel; battle-axe: axe ax battleaxe; hatchet: hatchet tomahawk
flanged-mace: mace morningstar morning-star; wood-club: club cudgel truncheon cosh; baseball-bat: bat; flail: flail
warhammer: warhammer maul
barbed-spear: spear lance javelin pike; halberd: halberd glaive; trident: trident
harpoon-chain: harpoon harpoon-gun speargun; bow-arrow: bow longbow; crossbow: crossbow; broadhead-arrow: arrow
quiver: quiver; dart: dart; slingshot: sling slingshot; whip: whip lash riding-crop reins leash; shuriken: shuriken
boomerang: boomerang; brass-knuckles: knuckles knuckleduster; scabbard: scabbard sheath
pistol-gun: glock beretta walther gun pistol handgun sidearm firearm luger derringer; revolver: snub-nosed snubnose magnum peacemaker revolver six-shooter
lee-enfield: rifle carbine; musket: musket flintlock; blunderbuss: blunderbuss; sawed-off-shotgun: shotgun
thompson-m1928: machine-gun tommy-gun uzi smg minigun gatling
ray-gun: blaster laser raygun phaser ray-gun plasma-rifle laser-rifle laser-pistol plasma-pistol railgun disruptor
flamethrower: flamethrower
bullets: bullet ammunition ammo cartridge; cannon: cannon artillery cannonball; catapult: catapult trebuchet
ballista: ballista; siege-ram: battering-ram; unlit-bomb: bomb explosive; dynamite: dynamite; grenade: grenade
land-mine: landmine; torpedo: torpedo; incoming-rocket: missile warhead bazooka; nuclear-bomb: nuke
detonator: detonator
powder-bag: gunpowder powder-keg; crossed-swords: weapon arsenal armoury armory; wolf-trap: trap snare pressure-plate
firework-rocket: firework flare signal-flare road-flare; round-shield: shield buckler
breastplate: armour armor breastplate cuirass suit-of-armour suit-of-armor mail-coat plate-mail
chain-mail: chainmail chain-mail hauberk; visored-helm: helmet helm; gauntlet: gauntlet
pirate-coat: coat overcoat greatcoat raincoat trenchcoat uniform duster mackintosh tailcoat
moncler-jacket: jacket parka anorak blazer; cloak: cloak cape mantle shawl; robe: robe cassock vestment shroud
hood: hood cowl veil; dress: dress gown frock nightgown nightdress petticoat sari; kimono: kimono
shirt: shirt blouse tunic sweater jumper cardigan jersey pullover nightshirt pyjamas
leather-vest: vest waistcoat jerkin; corset: corset; clothes: clothes clothing costume outfit laundry
tie: suit tie necktie tuxedo business-suit; trousers: trousers pants breeches jeans; skirt: skirt kilt apron
belt: belt sash girdle
boots: boot; running-shoe: shoe sneaker; high-heel: heels; slippers: slipper; sandal: sandal; socks: sock stocking
gloves: glove mitten; bandana: scarf scarves bandana kerchief; fedora: hat fedora trilby; top-hat: top-hat bowler
billed-cap: cap beret bonnet; turban: turban; domino-mask: mask disguise; gas-mask: gas-mask respirator
space-suit: spacesuit space-suit pressure-suit vac-suit exosuit; spectacles: spectacles glasses eyeglasses monocle
sunglasses: sunglasses; steampunk-goggles: goggles; eyepatch: eyepatch; umbrella: umbrella parasol; handheld-fan: fan
crown: crown coronet; tiara: tiara diadem circlet; stone-throne: throne; winged-scepter: sceptre scepter regalia
diamond-ring: ring wedding-band; necklace: necklace torc choker collar
gem-pendant: amulet pendant locket talisman charm medallion brooch cameo keepsake memento trinket phylactery
pearl-necklace: pearls beads; oyster-pearl: pearl; earrings: earring; bracer: bracelet bangle bracer
cut-diamond: diamond gem jewel gemstone ruby sapphire opal moonstone garnet topaz onyx bloodstone; emerald: emerald jade
gems: jewellery jewelry jewels; crystal-cluster: crystal shard quartz amethyst obsidian geode soulstone
amber-mosquito: amber
medal: medal; law-star: badge insignia; trophy-cup: trophy prize award; bow-tie-ribbon: ribbon
shirt-button: button cufflink; safety-pin: pin hairpin; comb: comb hairbrush; lipstick: lipstick
perfume-bottle: perfume scent
two-coins: coin penny pennies shilling doubloon ducat florin sovereign silver sixpence farthing guinea dime nickel credit peso
money-stack: money cash dollar funds payroll wages savings; banknote: banknote cheque
gold-bar: gold ingot bullion gold-bar platinum; gold-nuggets: nugget
open-treasure-chest: treasure hoard loot booty plunder; shiny-purse: purse pouch; wallet: wallet
piggy-bank: piggy-bank moneybox; key: key passkey latchkey; keyring: keys keyring
key-card: keycard key-card access-card
padlock: lock padlock latch deadbolt door-bolt; lockpicks: lockpick picklock thieves-tools
manacles: manacle shackle fetter
handcuffs: handcuff; crossed-chains: chain; bird-cage: cage birdcage; rope-coil: rope cord; lasso: lasso
slipknot: noose; gibbet: gallows gibbet scaffold; guillotine: guillotine; knot: knot; fishing-net: net
chest: chest trunk coffer casket footlocker; strongbox: safe strongbox vault lockbox cashbox till
cardboard-box-closed: box parcel package packet carton case shoebox hatbox
wooden-crate: crate cargo shipment freight supplies goods contraband merchandise wares; barrel: barrel cask keg vat tub
swap-bag: bag sack bundle duffel carpetbag kitbag; knapsack: backpack rucksack knapsack pack satchel haversack saddlebag
hand-bag: handbag; suitcase: suitcase luggage baggage valise; briefcase: briefcase; basket: basket hamper
present: gift present; full-wood-bucket-handle: bucket pail basin trough; mason-jar: jar preserves pickle
jug: jug pitcher ewer; amphora: urn amphora; porcelain-vase: vase porcelain; cargo-crate: container
book-cover: book tome volume novel textbook handbook manual guidebook almanac dictionary encyclopedia album primer bestiary paperback treatise edition folio booklet
open-book: ledger register registry chronicle annals logbook log catalogue catalog accounts daybook casebook cookbook yearbook guestbook roll lexicon
spell-book: grimoire spellbook codex necronomicon; white-book: bible scripture gospel psalter hymnal
notebook: notebook diary journal sketchbook memoir; bookshelf: library bookshelf bookcase archive shelf
scroll-unfurled: scroll parchment manuscript decree edict proclamation charter writ treaty constitution manifesto orders
tied-scroll: deed testament will
scroll-quill: contract lease agreement warrant affidavit policy bond share promissory-note; diploma: diploma certificate
envelope: letter envelope mail correspondence invitation postcard telegram message dispatch summons missive epistle email birthday-card
love-letter: love-letter valentine
folded-paper: note page paper receipt memo slip invoice bill recipe prescription chit docket label tag flyer ransom-note eviction-notice
papers: papers document paperwork form report transcript script draft thesis statement minutes sheet petition essay dissertation obituary testimony paper-trail printout readout notes
full-folder: file dossier folder records
checklist: list manifest inventory roster census schedule timetable roll-call menu tide-table tax-roll questionnaire itinerary rota tally index
newspaper: newspaper gazette magazine headline article pamphlet leaflet; wanted-reward: poster bounty reward
passport: passport visa
id-card: permit licence license pass id identity-card business-card credentials calling-card library-card press-card ration-card nametag dog-tag
ticket: ticket voucher coupon; treasure-map: map chart atlas; armor-blueprint: blueprint schematic plans
wax-seal: seal signet sigil; stamper: stamp; post-stamp: postage-stamp; quill-ink: quill ink inkwell signature autograph
fountain-pen: pen fountain-pen; pencil: pencil chalk crayon; keyboard: typewriter keyboard
stone-tablet: tablet inscription slab; rune-stone: rune runestone glyph; calendar: calendar
portrait: portrait photograph photo picture snapshot; mona-lisa: painting masterpiece fresco mural
palette: paint palette; paint-brush: brush paintbrush; easel: easel canvas sketch drawing
stone-bust: statue bust statuette sculpture figurine effigy; totem-head: idol; totem: totem; obelisk: obelisk monument
menhir: monolith menhir standing-stone; poker-hand: card deck playing-card
tarot-17-the-star: tarot tarot-card tarot-deck
rolling-dices: dice
chess-knight: chess chessboard chess-set chess-piece; chess-pawn: pawn; domino-tiles: domino; puzzle: puzzle jigsaw
token: token chip poker-chip casino-chip; voodoo-doll: doll poppet mannequin dummy; puppet: puppet marionette
spinning-top: toy rattle
bear-face: teddy teddy-bear; kite: kite; balloons: balloon; soccer-ball: ball football; marbles: marble
claw-hammer: hammer mallet sledgehammer; anvil: anvil forge smithy; hand-saw: saw hacksaw; chainsaw: chainsaw
chisel: chisel; drill: drill; spanner: spanner wrench; screwdriver: screwdriver; pincers: pliers tongs pincers
toolbox: tool toolbox toolkit kit equipment; crowbar: crowbar; spade: spade shovel; war-pick: pickaxe ice-pick
pitchfork: pitchfork; rake: rake hoe; scythe: scythe; sickle: sickle; plow: plough plow; wheelbarrow: wheelbarrow
nails: nail; screw: screw; hook: hook; grapple: grapnel grappling-hook; fishing-pole: fishing-rod fishing-line tackle
ladder: ladder fire-escape stepladder; broom: broom broomstick mop; scissors: scissors; shears: shears
sewing-needle: needle thimble sewing-kit; sewing-string: thread string twine spool; wool: wool yarn fleece
spinning-wheel: loom spindle spinning-wheel
rolled-cloth: cloth silk linen fabric carpet rug tapestry handkerchief napkin tablecloth rag lace velvet magic-carpet
animal-hide: pelt hide fur leather; sewing-machine: sewing-machine; bellows: bellows; magnet: magnet lodestone
lever: lever switch; scales: scales balance; abacus: abacus; calculator: calculator; compass: compass
sextant: sextant theodolite quadrant; astrolabe: astrolabe; orrery: orrery; globe: globe; spyglass: spyglass
telescope: telescope; binoculars: binoculars; microscope: microscope; magnifying-glass: magnifying-glass lens
prism: prism; thermometer-scale: thermometer barometer; speedometer: gauge meter dial geiger-counter altimeter
alarm-clock: clock; pocket-watch: watch timepiece chronometer; stopwatch: stopwatch timer; hourglass: hourglass
sundial: sundial; pendulum-swing: pendulum; old-lantern: lantern lamp; candle-light: candle taper
candle-holder: candlestick; lit-candelabra: candelabra chandelier; torch: torch; flashlight: flashlight
light-bulb: bulb lightbulb light; street-light: streetlight lamppost
matchbox: match matchbox matchbook tinderbox box-of-matches
lighter: lighter; campfire: campfire bonfire; fireplace: fireplace hearth; furnace: furnace kiln boiler oven
gas-stove: stove; brasero: brazier; coal-pile: coal charcoal; wood-pile: firewood timber lumber wood
burning-embers: ember ash cinder; mirror-mirror: mirror looking-glass
bed: bed cot cradle hammock mattress bunk crib pram stretcher; pillow: pillow cushion; blanket: blanket quilt
wooden-chair: chair stool seat wheelchair; armchair: armchair; sofa: sofa couch; park-bench: bench pew; table: table
desk: desk bureau lectern workbench; lockers: locker cabinet cupboard wardrobe dresser drawer closet chest-of-drawers
bathtub: bath bathtub; soap: soap; towel: towel; theater-curtains: curtain; wooden-door: door doorway
floor-hatch: trapdoor hatch; airtight-hatch: airlock bulkhead; window: window; gate: gate; portculis: portcullis
stairs: stair staircase steps; elevator: elevator lift; brick-wall: wall; wooden-fence: fence
barricade: barricade roadblock barrier; barbed-wire: barbed-wire
wooden-sign: sign signpost signboard notice plaque billboard noticeboard blackboard chalkboard
flying-flag: flag pennant; vertical-banner: banner standard; checked-shield: crest coat-of-arms emblem
mailbox: mailbox postbox; trash-can: rubbish trash garbage bin; cauldron: cauldron
cooking-pot: pot stew soup broth casserole curry gruel chowder crock; saucepan: pan saucepan skillet
teapot: teapot kettle tea samovar tea-set; coffee-cup: cup teacup coffee; coffee-mug: mug
jeweled-chalice: chalice goblet; holy-grail: grail; bowl-of-rice: bowl rice porridge; spoon: spoon teaspoon
ladle: ladle; knife-fork: fork cutlery silverware
meal: meal dinner supper breakfast lunch food plate dish ration provisions tray platter saucer china picnic leftovers snack groceries dinner-plate
opened-food-can: tin tinned-food; corkscrew: corkscrew; pestle-mortar: mortar pestle
fridge: fridge freezer refrigerator; bread: bread loaf loaves bun baguette toast sourdough scone crust pancake
croissant: croissant pastry; cake-slice: cake pudding dessert; pie-slice: pie tart
cookie: biscuit cookie gingerbread cracker wafer; sandwich: sandwich; hamburger: burger; full-pizza: pizza
noodles: noodle pasta ramen; dumpling: dumpling; cheese-wedge: cheese; butter: butter; big-egg: egg
meat: meat beef venison mutton steak; ham-shank: ham pork; bacon: bacon; sausage: sausage
honey-jar: honey jam marmalade; salt-shaker: salt salt-cellar; hot-spices: spice pepper saffron; sugar-cane: sugar
flour: flour; chocolate-bar: chocolate; wrapped-sweet: sweet candy toffee; ice-cream-cone: ice-cream; shiny-apple: apple
pear: pear; peach: peach; plum: plum; cherry: cherry; grapes: grape vineyard; lemon: lemon lime; orange: orange
banana: banana; strawberry: strawberry; berries-bowl: berry; watermelon: melon watermelon; pineapple: pineapple
coconuts: coconut; fruit-bowl: fruit pomegranate fig; olive: olive; potato: potato; carrot: carrot vegetable
raddish: turnip radish; cabbage: cabbage lettuce; garlic: garlic onion; tomato: tomato; pumpkin: pumpkin
corn: corn maize; peas: pea bean; acorn: acorn nut walnut chestnut hazelnut
mushroom-gills: mushroom toadstool fungus fungi spore truffle; wheat: wheat grain barley oat rye crop
round-straw-bale: hay straw haystack; wine-bottle: wine bottle champagne vintage claret; wine-glass: glass
beer-stein: beer ale mead cider tankard flagon pint
brandy-bottle: brandy whisky whiskey rum gin vodka liquor bourbon moonshine decanter sherry cognac absinthe scotch grog schnapps
martini: cocktail drink martini; milk-carton: milk; water-drop: water; waterskin: waterskin wineskin canteen
water-flask: flask thermos; smoking-pipe: pipe tobacco hookah snuffbox; cigarette: cigarette cigarette-case ashtray vape
cigar: cigar; potion-ball: potion elixir philtre tonic brew draught tincture concoction philter
vial: vial phial ampoule sample specimen test-tube smelling-salts; poison-bottle: poison venom toxin arsenic cyanide
acid: acid; medicine-pills: medicine remedy antidote cure ointment salve laudanum
medicines: pill drug opium painkiller antibiotic aspirin sedative stim stimpack narcotic cocaine heroin
syringe: syringe serum vaccine injection morphine; bandage-roll: bandage duct-tape gauze
first-aid-kit: medkit first-aid-kit medical-kit medpack; stethoscope: stethoscope
herbs-bundle: herb sage lavender mint thyme rosemary wolfsbane nightshade hemlock mistletoe nettle weed
wooden-pegleg: pegleg wooden-leg; fairy-wand: wand; wizard-staff: staff rod stave quarterstaff
wood-stick: stick cane crutch pole baton poker; shepherds-crook: crook crozier; crystal-ball: orb crystal-ball sphere
magic-portal: portal rift gateway wormhole; glowing-artifact: artifact artefact relic reliquary heirloom curio antique
magic-lamp: magic-lamp; pentacle: pentagram pentacle chalk-circle magic-circle summoning-circle ouija-board
crucifix: crucifix cross; prayer-beads: rosary prayer-wheel; holy-water: holy-water; incense: incense censer
star-altar: altar shrine; coffin: coffin; sarcophagus: sarcophagus; tombstone: grave tombstone gravestone headstone
crypt-entrance: tomb crypt mausoleum catacomb; graveyard: graveyard cemetery; death-skull: skull
crossed-bones: bone remains; chalk-outline-murder: corpse body cadaver; heart-organ: heart; brain: brain
eyeball: eye evil-eye
human-ear: ear hearing-aid; hand: hand finger; fist: fist; tooth: tooth teeth; fangs: fang; claw: claw talon
tongue: tongue; lips: mouth lips kiss; blood: blood; hair-strands: hair wig braid lock-of-hair toupee; beard: beard
mustache: moustache mustache; feather: feather plume feather-boa; feathered-wing: wing; ivory-tusks: tusk ivory
stag-head: antler hunting-trophy; spiral-shell: shell conch seashell; fossil: fossil; curled-tentacle: tentacle
footprint: footprint track; finger-print: fingerprint; spider-web: web cobweb; nest-eggs: nest; beehive: hive beehive
ringing-bell: bell doorbell handbell chime; gong: gong; whistle: whistle; hunting-horn: horn; trumpet: trumpet bugle
drum: drum; flute: flute fife; pan-flute: panpipes; bagpipes: bagpipe; harp: harp zither; lyre: lyre
violin: violin fiddle cello; guitar: guitar; banjo: banjo lute mandolin; grand-piano: piano harpsichord
pipe-organ: organ; accordion: accordion concertina; saxophone: saxophone; tambourine: tambourine
musical-notes: music-box music song tune melody ballad lullaby hymn anthem; musical-score: sheet-music symphony opera
compact-disc: record disc disk gramophone phonograph
audio-cassette: tape cassette recording recorder black-box flight-recorder dictaphone voicemail wax-cylinder
vhs: videotape video; film-spool: film reel footage negative; film-projector: projector; photo-camera: camera
cctv-camera: cctv security-camera; old-microphone: microphone; megaphone: megaphone loudspeaker
headphones: headphones headset; pocket-radio: radio wireless receiver intercom telegraph
walkie-talkie: walkie-talkie communicator transceiver commlink baby-monitor
radio-tower: transmitter antenna beacon mast transponder channel frequency relay jammer aerial radio-station
radar-dish: array satellite-dish
radar-sweep: radar scanner sensor sonar detector tracker tricorder locator tracking-device
rotary-phone: telephone phone; smartphone: smartphone cellphone mobile-phone burner-phone cell-phone pager
tv: television tv screen monitor
pc: computer terminal console workstation; laptop: laptop cyberdeck; tablet: datapad ipad; server-rack: server mainframe
database: database data; usb-key: usb usb-stick memory-stick flash-drive thumb-drive hard-drive dongle
microchip: microchip implant processor datachip data-chip computer-chip memory-chip memory-card sim-card
circuitry: circuit software program algorithm motherboard circuit-board; holosphere: hologram
mechanical-arm: prosthetic prosthesis; cryo-chamber: cryopod stasis-pod cryo-pod; life-support: life-support
scuba-tanks: oxygen oxygen-tank air-tank; diving-helmet: diving-suit diving-bell
gears: machine engine mechanism device contraption machinery apparatus gadget motor invention prototype press printing-press gizmo widget compressor fabricator replicator synthesizer appliance instrument
cog: cog gear; clockwork: clockwork; power-generator: generator dynamo; reactor: reactor core
battery-pack: battery power-cell fuel-cell energy-cell; turbine: turbine; valve: valve; manual-water-pump: pump
wire-coil: wire cable coil; pipes: pipeline plumbing coupling conduit duct vent; crane: crane; pulley-hook: pulley winch
jerrycan: fuel petrol gasoline diesel; oil-drum: oil; chemical-tank: canister cylinder gas-tank propane-tank
water-tank: cistern water-tank fuel-tank; rocket-thruster: thruster hyperdrive warp-drive jump-drive drive booster
jetpack: jetpack; sentry-gun: turret; solar-power: solar-panel; fire-extinguisher: extinguisher
vending-machine: vending-machine; slot-machine: slot-machine jukebox roulette; washing-machine: washing-machine
galleon: ship galleon frigate vessel flagship brig clipper merchantman caravel carrack barque brigantine corvette
sailboat: boat sailboat yacht sloop schooner skiff dinghy ketch sail catamaran dhow
fishing-boat: trawler tug ferry barge lifeboat narrowboat houseboat; drakkar: longship longboat; trireme: galley trireme
canoe: canoe kayak rowboat gondola punt coracle; raft: raft; paddle-steamer: steamer steamboat steamship riverboat
cargo-ship: freighter tanker liner; battleship: battleship warship destroyer cruiser gunboat dreadnought
submarine: submarine u-boat; speed-boat: speedboat motorboat; ship-wreck: wreck shipwreck derelict hulk wreckage
anchor: anchor; ship-wheel: rudder tiller; paddles: oar paddle; buoy: buoy; life-buoy: lifebelt; figurehead: figurehead
city-car: chevy chevrolet cadillac buick packard studebaker pontiac bentley porsche ferrari toyota volvo volkswagen car automobile sedan taxi cab limousine vehicle coupe motorcar hatchback roadster limo hovercar speeder convertible jalopy suv minivan station-wagon hotrod hot-rod
police-car: police-car; jeep: jeep rover buggy golf-cart; truck: truck lorry pickup semi rig big-rig; surfer-van: van
bus: bus
ambulance: ambulance; farm-tractor: tractor; bulldozer: bulldozer; battle-tank: tank battle-tank
dutch-bike: bicycle bike
scooter: scooter moped
old-wagon: wagon cart carriage coach stagecoach handcart hearse wain trolley dray rickshaw caravan sleigh sled
chariot: chariot
cartwheel: wheel axle; tyre: tyre tire; saddle: saddle bridle harness; horseshoe: horseshoe; skis: ski
skateboard: skateboard; steam-locomotive: train locomotive express; subway-train: tram subway metro
railway: railway railroad; airplane: plane aeroplane airplane aircraft; biplane: biplane crop-duster; jet-fighter: jet
helicopter: helicopter; zeppelin: airship zeppelin dirigible blimp; air-balloon: hot-air-balloon; parachute: parachute
hang-glider: glider; rocket: rocket; spaceship: spaceship starship spacecraft starcruiser mothership
space-shuttle: shuttle dropship
apollo-capsule: pod capsule; lunar-module: lander; satellite: satellite probe space-station; ufo: ufo flying-saucer
house: house home cottage farmhouse; spooky-house: manor mansion estate; hut: hut shack hovel; wood-cabin: cabin
camping-tent: tent camp; castle: castle fortress fort citadel stronghold palace; stone-tower: tower spire
clock-tower: clocktower clock-tower belfry; lighthouse: lighthouse; church: church chapel cathedral
greek-temple: temple museum; great-pyramid: pyramid; ancient-ruins: ruin; windmill: mill windmill
barn: barn farm stable ranch; granary: granary silo; factory: factory foundry; warehouse: warehouse
shop: shop store market stall; tavern-sign: tavern inn pub saloon; bank: bank treasury; hospital: hospital clinic
imprisoned: prison jail gaol dungeon cell; theater: theatre theater; observatory: observatory; greenhouse: greenhouse
gold-mine: mine quarry; village: village town hamlet; modern-city: city skyscraper hotel; stone-bridge: bridge
drawbridge: drawbridge; dam: dam dyke; well: well; fountain: fountain; road: road highway street path route
crossroad: crossroads; cave-entrance: cave cavern tunnel passage; maze: maze labyrinth
harbor-dock: harbour harbor dock pier port; ionic-column: pillar column; chimney: chimney; bunker: bunker
carousel: carousel; oak: tree oak elm yew; pine-tree: pine fir; willow-tree: willow; palm-tree: palm
forest: forest woods grove; fruit-tree: orchard; tree-branch: branch twig bough; tree-roots: root mandrake
oak-leaf: leaf leaves; thorny-vine: thorn bramble briar; vines: vine ivy; sprout: plant sapling seedling
plant-seed: seed; cactus: cactus; fern: fern moss; reed: reed; high-grass: grass meadow field; bamboo: bamboo
clover: clover; rose: rose; flowers: flower bouquet blossom garden orchid tulip violet jasmine marigold petal posy bloom
lotus-flower: lotus lily; daisy: daisy; poppy: poppy; sunflower: sunflower; laurel-crown: wreath garland laurel
rock: stone rock boulder pebble; stone-stack: cairn; ore: ore mineral; metal-bar: iron steel copper metal
brick-pile: brick; powder: powder dust sand; mountains: mountain peak; hills: hill; volcano: volcano lava
island: island isle; river: river stream ford canal; waterfall: waterfall; waves: sea ocean lake
swamp: swamp marsh bog fen; desert: desert dune; sea-cliff: cliff; iceberg: iceberg glacier; ice-cube: ice
hole: hole pit; sun: sun solar-flare; moon: moon; polar-star: star; ringed-planet: planet; world: world earth
asteroid: asteroid
burning-meteor: comet meteor meteorite meteor-shower; galaxy: galaxy nebula
vortex: vortex whirlpool maelstrom black-hole anomaly void
circular-saw: plasma-cutter buzzsaw laser-cutter cutter grinder
bolt-cutter: bolt-cutter wire-cutter; nuclear: fuel-rod uranium plutonium isotope
settings-knobs: control-panel controls dashboard switchboard; tv-remote: remote remote-control
fishing-hook: fishhook bait lure; water-diviner-stick: dowsing-rod divining-rod; vote: ballot-box; lungs: lung
barefoot: foot feet; leg: leg; arm: arm; paw: paw; hoof: hoof hooves; fox-tail: tail; nose-side: nose
fish-scales: scale; ribcage: rib; jawbone: jawbone jaw; computer-fan: scrubber ventilator air-filter
electrical-socket: socket plug; spark-plug: fuse spark-plug; batteries: capacitor; tesla-coil: tesla-coil
energy-shield: forcefield force-field shield-generator; earbuds: earpiece; vr-headset: visor
gamepad: controller game-console video-game
teleport: teleporter; time-trap: time-machine; stun-grenade: taser stunner stun-baton stun-gun flashbang
laser-sparks: welder blowtorch welding-torch cutting-torch
price-tag: price-tag; bookmark: bookmark; swipe-card: credit-card credstick credit-chip; lab-coat: lab-coat overalls
poncho: poncho
hoodie: hoodie; hazmat-suit: hazmat-suit; kevlar-vest: bulletproof-vest; wooden-clogs: clog
pirate-hat: tricorn tricorne; western-hat: stetson; bow-tie: bow-tie cravat; belt-buckles: buckle clasp
cowboy-holster: holster; life-jacket: lifejacket life-jacket; balaclava: balaclava; blindfold: blindfold
ice-skate: skate; fizzing-flask: beaker alembic retort chemical reagent laboratory lab; watering-can: watering-can
wok: wok; dough-roller: rolling-pin; toaster: toaster; whisk: whisk; chopsticks: chopstick; barbecue: grill barbecue
roast-chicken: roast; cupcake: muffin cupcake; donut: doughnut donut; pretzel: pretzel; sushis: sushi; sake-bottle: sake
soda-bottle: soda lemonade juice; spiral-lollipop: lollipop; beet: beet beetroot; leek: leek; chili-pepper: chilli chili
peanut: peanut; almond: almond; tangerine: tangerine apricot mango; algae: seaweed kelp algae; coral: coral reef
berry-bush: bush hedge shrub; beanstalk: beanstalk; birch-trees: birch; dead-wood: driftwood stump; planks: plank
cotton-flower: cotton; rocking-chair: rocking-chair; sleeping-bag: bedroll sleeping-bag; door-handle: doorknob handle
door-ring-handle: knocker; windchimes: wind-chime; cuckoo-clock: cuckoo-clock; metronome: metronome
snow-bottle: snow-globe; toothbrush: toothbrush; clothesline: clothesline; tap: tap faucet; shower: shower
vacuum-cleaner: vacuum-cleaner; flint-spark: flint; measure-tape: ruler tape-measure measuring-tape; trowel: trowel
weight: weight
bindle: belongings; spiked-collar: dog-collar muzzle; stake-hammer: stake; bayonet: bayonet; caltrops: caltrop
nunchaku: nunchaku; molotov: molotov molotov-cocktail; gavel: gavel; dream-catcher: dreamcatcher; ankh: ankh
holy-symbol: holy-symbol icon; matryoshka-dolls: matryoshka; horse-head: rocking-horse; snowman: snowman
tennis-racket: racket racquet; golf-flag: golf-club; clarinet: clarinet oboe; trombone: trombone; tuba: tuba
ocarina: ocarina harmonica; speaker: speaker amplifier; rooster: weathervane; mine-wagon: minecart
caravan: trailer camper; forklift: forklift; periscope: periscope; boat-propeller: propeller
steering-wheel: steering-wheel; ship-bow: hull prow; starfighter: starfighter; bomber: bomber
water-mill: waterwheel watermill millstone; water-tower: water-tower reservoir; aqueduct: aqueduct; oil-rig: oil-rig
watchtower: watchtower outpost; pagoda: pagoda; dolmen: dolmen barrow stone-circle; oasis: oasis; jungle: jungle
valley: valley canyon gorge; cellar-barrels: cellar; habitat-dome: dome colony; traffic-lights-red: traffic-light
dna1: dna gene; slime: goo sludge; fluffy-swirl: essence; aerosol: spray pepper-spray spray-paint
pope-crown: mitre miter; tripwire: tripwire
water-recycling: purifier water-filter recycler; plague-doctor-profile: plague-mask
full-motorcycle-helmet: motorcycle motorbike hoverbike hover-bike dirt-bike snowmobile speeder-bike
electric: emitter; skeleton-key: skeleton-key master-key; defibrilate: defibrillator
encrypted-channel: cipher-wheel decoder; arrowhead: arrowhead spearhead
battle-mech: mech-suit power-armor power-armour exoskeleton; hand-grip: dumbbell; basketball-ball: basketball
hockey: hockey-stick; cyber-eye: cybernetic-eye bionic-eye
carnivorous-plant: carnivorous-plant
`;
