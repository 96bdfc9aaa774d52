import type { Vocabulary } from "./vocabulary.ts";

export const ENGLISH: Vocabulary = {
  village: `village hamlet houses cottages huts ~settlement ~outpost village_green ~?well ~commune ~parish
    ~?green ~thorpe ~steading`,
  town: `town township rooftop borough suburb ~roofs ~quarter ~district old_town ~?roof ghost_town boomtown
    ~outskirts`,
  city: `city downtown uptown skyscraper metropolis skyline megacity ~?capital london paris berlin chicago manhattan
    tokyo vienna new_york petersburg pittsburgh ~sprawl arcology ~capitol megacorp_tower office_tower tower_block
    high-rise helipad rome venice shanghai hong_kong cairo moscow los_angeles seattle boston san_francisco
    new_orleans`,
  street: `street alley alleyway avenue boulevard backstreet slum tenement mews sidewalk pavement lane ~?square
    plaza piazza ~courtyard car_park parking_lot bus_stop ghetto ~?yard ~?corner ~neighbourhood ~neighborhood
    thoroughfare ~sidestreet ~crosswalk ~intersection ~promenade chinatown shantytown cul-de-sac ~stoop ~parade
    ~gutter ~projects undercity trailer_park ~forum`,
  market: `market marketplace bazaar souk fairground ?fair carnival stalls ~festival market_square amusement_park
    theme_park ferris_wheel funfair`,
  station: `engine_shed ~station railway railroad ?train ~platform terminus ?halt ~?junction ~sidings locomotive
    railyard railway_station train_station signal_box train_yard rail_yard dining_car sleeping_car ~?express ~metro
    ~tram train_compartment train_car train_carriage boxcar caboose subway_station subway_platform subway_car
    bus_station ~terminal monorail`,
  factory: `factory foundry refinery ~works ironworks steelworks gasworks brickworks sawmill smelter brewery
    distillery tannery cannery power_plant power_station cotton_mill steel_mill paper_mill junkyard scrapyard
    boiler_room ~furnace ~kiln slaughterhouse abattoir dyeworks waterworks processing_plant oil_rig ^engine_room
    ~^engineering machine_room pump_room assembly_line landfill ~dump industrial ~construction building_site
    sweatshop ^reactor oil_platform ~dam water_tower pumping_station cooling_tower`,
  castle: `castle ?keep fort fortress citadel stronghold palace rampart battlement bastion gatehouse garrison
    barracks drawbridge ~gate ~walls bailey barbican portcullis parapet donjon`,
  tower: "tower watchtower belfry spire turret observatory",
  manor: `manor mansion villa ~estate chateau manor_house country_house embassy ~hotel ~academy ~college ~university
    ~museum town_hall city_hall ~asylum ~orphanage ~consulate ~residence ~guesthouse boarding_house ~campus ~resort
    plantation_house townhouse brownstone ~sanitarium ~palazzo hunting_lodge ~fraternity country_club`,
  temple: "temple shrine ~sanctuary ~sanctum pantheon acropolis ~oracle pagoda ziggurat mosque synagogue",
  ruins: "ruin rubble ~wreckage standing_stones stone_circle ~ruined ~henge stonehenge",
  graveyard: `graveyard cemetery churchyard ?grave graves graveside gravestone headstone tombstone necropolis
    boneyard burial_ground ~funeral ~burial ~gallows ~gibbet gravedigger lychgate`,
  garden: `garden orchard ?park greenhouse glasshouse conservatory arbour arbor lawn ~fountain ~maze ~terrace
    allotment hives apiary ~hedge flowerbed rosebed ~gazebo playground ~zoo ~picnic backyard back_yard ~patio
    arboretum ~pavilion golf_course ~menagerie ~bower`,
  farm: `farm farmstead farmyard farmhouse farmland ~field cornfield wheatfield hayfield ranch vineyard plantation
    paddock croft smallholding ~harvest grange pigsty henhouse dairy ~paddy ~barley ~wheat ~patch`,
  mill: "mill windmill watermill gristmill",
  road: `road highway crossroads crossroad roadside ~trail ~path ~?track turnpike tollgate causeway milestone
    motorway wayside byway ~checkpoint ~?way country_lane gas_station petrol_station service_station ~?drive
    ~stagecoach ~milepost ~tollhouse ~border ~frontier freeway interstate expressway ~route ~convoy ~roadblock
    rest_stop toll_booth border_crossing airstrip airfield runway ~waystation`,
  camp: `camp campsite campfire encampment tent campground ~picket yurt ~tipi ~bivouac ~wagons army_base
    military_base ~?base`,
  battlefield: `battlefield battleground ~battle trenches ~trench ~siege front_line no_man's_land barricade foxhole
    enemy_lines minefield`,
  mine: `?mine mines mineshaft colliery quarry ~pit pithead diggings goldmine coalmine mining ~shaft saltmine
    ~excavation`,
  forest: `forest -wood woodland grove glade ?clearing thicket copse pines ~trees weald taiga ~oak ~tree greenwood
    wildwood ~wilds ~wilderness ~hollow spinney coppice ~undergrowth treehouse tree_house treetops ~canopy
    ~timberland redwoods`,
  jungle: "jungle rainforest",
  moor: `-moor moorland heath ?plain plains prairie steppe grassland meadow pasture ~hill hillside hilltop
    ?downs ~valley ~vale ~dale ~glen highlands savanna savannah ~common barrow ~fell ~cairn ~ridgeway
    ~countryside sheepfold ~lea uplands ~stile wold hillock knoll`,
  marsh: `-marsh marshland swamp bog fen fenland -mire bayou wetland mudflat morass quagmire mangrove reeds
    saltmarsh peat ~swampland everglades`,
  mountains: `mountain mountainside peak ~summit ridge crag alps volcano foothills mount highland eyrie mountaintop
    caldera ~plateau ~slopes ~ledge ~heights ~precipice ~lava himalayas`,
  pass: "?pass gorge canyon ravine gulch chasm ~?gap gully",
  snowfield: `snowfield glacier tundra icefield ~ice ~snows floe arctic ~snowdrift ice_shelf ice_field
    frozen_wastes`,
  desert: `desert dune ~sands oasis badlands wasteland ~wastes salt_flats ~caravan pyramid salt_pan mesa outback
    dust_bowl ~barrens sahara ~scrubland`,
  space: `mars_colony lunar_colony ~?space planet asteroid ~crater moonbase nebula moon_base lunar_base ?mars ~orbit
    spaceport starport launch_pad launchpad ~galaxy ~wormhole hyperspace lunar martian asteroid_belt deep_space`,
  river: `river ford riverbank riverside stream brook creek rapids waterfall ?falls weir ferry ~crossing
    ~shallows stepping_stones ~delta estuary canal towpath millrace ~levee ~?lock ferryman`,
  bridge: "bridge footbridge viaduct aqueduct overpass",
  lake: "lake lakeside lakeshore loch pond millpond tarn lagoon reservoir ?mere boathouse ~?pool ~?springs",
  coast: `coast coastline ~shore seashore seaside beach cliff clifftop cove headland ?cape reef ?strand ~tide
    seafront boardwalk fjord saltings tideline rockpool ~bay`,
  lighthouse: "lighthouse",
  island: "island isle islet atoll archipelago",
  sea: `sea ocean strait gulf ~waves shipwreck ~wreck open_water seabed ~underwater underwater_city ~undersea
    ocean_floor sea_floor ~depths ~deeps ~maelstrom ~whirlpool`,
  harbour: `harbour harbor port seaport dockside dockyard docklands pier quay quayside wharf wharves jetty marina
    waterfront shipyard breakwater slipway moorings boatyard ~landing ^dock drydock dry_dock ~haven anchorage
    fishing_village`,
  deck: `ship quarterdeck forecastle galleon frigate schooner ~boat barge ~aboard flagship steamer whaler sloop
    crow's_nest captain's_cabin ~vessel ~liner yacht trawler ~raft rigging riverboat longship ~gangplank airship
    ^flight_deck zeppelin dirigible caravel warship battleship cruise_ship lifeboat houseboat steamboat steamship
    ~helm gun_deck ~freighter ~deck slave_galley war_galley`,
  tavern: `ale bar_fight bar_brawl barroom jazz_club tavern inn pub ?bar alehouse taproom saloon taphouse roadhouse
    speakeasy nightclub ~club café cafe diner restaurant canteen cantina teahouse coffeehouse public_house
    common_room tea_room mess_hall ~?arms king's_head queen's_head red_lion white_hart ~tankard ~flagon innkeeper
    barkeep ~?mess ~?tap gambling_den hostelry wineshop ~lunchroom ~bistro ~brothel ~bordello tea_house tea_shop
    coffee_shop coffee_house pizzeria pizza_place pizza_parlor burger_joint noodle_shop noodle_stand food_court
    trattoria taverna izakaya eatery steakhouse ~grill ~deli opium_den gambling_hall gambling_house beer_hall
    beer_garden mead_hall pool_hall dance_hall cocktail_lounge ~disco discotheque ~karaoke ~dive ~joint caravanserai
    watering_hole truck_stop cafeteria casino ~poker`,
  kitchen: "kitchen cottage scullery pantry larder bakery bakehouse ~hearth fireside ~galley",
  parlour: `parlour parlor lounge ~salon apartment ~?flat penthouse drawing_room sitting_room living_room
    dining_room front_room ~lobby ~foyer vicarage rectory parsonage dressing_room ~?solar sunroom morning_room
    smoking_room billiard_room ~condo family_room funeral_home funeral_parlor funeral_parlour nursing_home`,
  bedroom: `bedroom bedchamber sickroom bedside deathbed sickbed ~bed ?ward infirmary hospital hospice clinic
    dormitory nursery ~attic garret sanatorium sickbay medbay hotel_room motel_room guest_room ~motel ~lodgings
    ~?suite surgery ~bunkhouse ~bunk med_bay sick_bay medical_bay emergency_room intensive_care dorm dorm_room
    boudoir bridal_suite ~hostel ~berth sleeping_quarters servants'_quarters ripperdoc field_hospital`,
  barn: `barn stable stables hayloft granary cowshed byre ~shed ~loft cowhouse cattle_shed coach_house ~coop
    chicken_coop kennel ~corral livery dovecote ~aviary pigpen`,
  shop: `shop store emporium pawnshop pawnbroker apothecary pharmacy grocer grocery boutique trading_post chandlery
    ~?mall supermarket butcher ~tailor barber barbershop chemist drugstore general_store ~kiosk ~?stall newsagent
    haberdashery milliner laundromat launderette ~arcade bodega florist jeweller jeweler ~outfitter gunsmith
    herbalist ~dealership ~showroom hair_salon beauty_salon nail_salon tattoo_parlor tattoo_parlour ~mart`,
  office: `office ?study bureau headquarters precinct newsroom boardroom registry ministry agency ~?bank ~desk
    police_station counting_house customs_house ~customs guardroom guardhouse post_office ~treasury ~chancery
    ~exchange ~counter ~reception consulting_room tollbooth war_room situation_room briefing_room conference_room
    meeting_room break_room staff_room map_room command_center command_centre command_post cubicle ~hq call_center
    radio_station dispatch stock_exchange law_firm`,
  library: `library archive scriptorium bookshop bookstore ~stacks reading_room records_room ~bookshelves
    bookseller`,
  classroom: "classroom school schoolroom schoolhouse lecture_hall kindergarten ~seminar ~?class ~homeroom ~exam",
  workshop: `workshop ?forge smithy blacksmith armoury armory garage atelier art_studio artist's_studio chop_shop
    machine_shop repair_shop body_shop print_shop printing_press ~pottery ~workbench ~workroom cooperage ~mechanic`,
  laboratory: `laboratory lab morgue mortuary research_station ~alchemist server_room data_center data_centre
    clean_room ~forensics autopsy ~facility operating_theatre operating_theater operating_room dentist's_office
    weather_station`,
  warehouse: `warehouse storehouse storeroom stockroom depot hangar ?hold cargo_hold loading_bay ~stores ~silo
    ~?storage ^cargo_bay parking_garage loading_dock storage_unit evidence_room stockpile ~freezer meat_locker
    ~airport airport_lounge airport_terminal fire_station firehouse ^launch_bay ^repair_bay`,
  hall: `~hall ballroom throne guildhall refectory great_hall throne_room council_chamber banquet ~?court ~gallery
    ~corridor senate parliament ~auction ~assembly ~?guild longhouse auction_house dojo gym gymnasium training_hall
    ~masquerade masked_ball ~gala ~feast ~coronation ~atrium ~rotunda audience_chamber ~exhibition community_center
    community_centre ice_rink bowling_alley`,
  chapel: `chapel church cathedral vestry sacristy abbey monastery convent priory nunnery cloister ?nave altar
    basilica minster confessional pews pulpit ~?mass chantry oratory meeting_house chancel friary ~wedding ~seminary
    ~baptistery reliquary`,
  courtroom: `courtroom courthouse tribunal assizes ~trial ~inquest high_court supreme_court magistrate's_court
    court_martial`,
  theatre: `theatre theater playhouse opera ~?stage backstage auditorium cinema music_hall concert_hall ~circus
    big_top recording_studio tv_studio television_studio film_studio soundstage film_set movie_set ~concert cabaret
    vaudeville ~rehearsal green_room drive-in circus_tent planetarium`,
  starship: `starship spaceship spacecraft airlock ~orbital space_station orbital_station command_deck docking_bay
    shuttle_bay cryo_bay hydroponics cryo cryobay escape_pod life_support mothership ~shuttle holodeck
    stasis_chamber teleporter transporter_room space_dock spacedock starbase generation_ship colony_ship
    docking_ring`,
  cell: `cell prison jail gaol dungeon ?brig lockup oubliette penitentiary cellblock jailhouse ~stockade ~?cage
    holding_cell torture_chamber interrogation_room detention death_row ~solitary gulag ~stocks`,
  cellar: "cellar basement undercroft ~vault",
  crypt: "crypt tomb catacomb mausoleum ossuary sepulchre",
  tunnel: `tunnel sewer ~drain culvert underpass subway ~passage ~underground bunker crawlway crawlspace ~duct
    passageway ~shelter bomb_shelter fallout_shelter air_duct ~vents ~labyrinth ~conduit maintenance_shaft
    elevator_shaft ventilation_shaft`,
  cave: "~warren ~burrow cave cavern grotto ~lair underdark ~sinkhole ~hive ~nest ~hoard",
  house: `~house ~home ~hut ~cabin ~shack ~hovel ~lodge homestead bungalow chalet hermitage safehouse ~porch
    ~doorstep log_cabin ~trailer ~dacha ~igloo ~cabana ~dwelling safe_house ranger_station`,
  room: `~room ~chamber backroom anteroom antechamber ~hideout waiting_room interview_room wardroom cloakroom
    ~closet ~cupboard ~vestibule ~hallway ~stairwell ~staircase ~stairs ^control_room ^cockpit ^observation_deck
    ~^quarters elevator locker_room changing_room ~hideaway ~booth ~cubby submarine ~den`,
  arena: `arena colosseum coliseum amphitheatre amphitheater stadium bullring racecourse hippodrome fighting_pit
    tournament tournament_field jousting ~joust tiltyard tourney racetrack race_track speedway ballpark
    football_field soccer_field baseball_field football_pitch boxing_ring training_ground training_yard ~rodeo
    basketball_court tennis_court`,
  baths: `baths bathhouse bathroom ~bath spa sauna hammam cistern ~laundry washhouse swimming_pool hot_springs`,
};
