import type { Vocabulary } from "./vocabulary.ts";

export const ENGLISH: Vocabulary = {
  village: `village hamlet houses cottages huts ~settlement ~outpost village_green ~?well ~commune ~parish ~?green
    ~thorpe ~steading ~colony`,
  town: `town township rooftop borough suburb ~roofs ~quarter ~district old_town ~?roof ghost_town boomtown
    ~outskirts`,
  city: `city downtown uptown skyscraper metropolis skyline megacity ~?capital london paris berlin chicago manhattan
    tokyo vienna new_york petersburg pittsburgh ~sprawl arcology ~capitol megacorp_tower office_tower tower_block
    high-rise helipad rome venice shanghai hong_kong cairo moscow los_angeles seattle boston san_francisco
    new_orleans lagos`,
  street: `street alley alleyway avenue boulevard backstreet slum tenement mews sidewalk pavement lane ~?square
    plaza piazza ~courtyard car_park parking_lot bus_stop ghetto ~?yard ~?corner ~neighbourhood ~neighborhood
    thoroughfare ~sidestreet ~crosswalk ~intersection ~promenade chinatown shantytown cul-de-sac ~stoop ~parade
    ~gutter ~projects undercity trailer_park ~forum ~?row`,
  market: `marketplace bazaar souk fairground ?fair carnival stalls ~festival market_square amusement_park
    theme_park ferris_wheel funfair saltmarket -market`,
  station: `engine_shed ~station railway railroad ?train ~platform terminus ?halt ~?junction ~sidings locomotive
    railyard railway_station train_station signal_box train_yard rail_yard dining_car sleeping_car ~?express ~metro
    ~tram train_compartment train_car train_carriage boxcar caboose subway_station subway_platform subway_car
    bus_station ~terminal monorail`,
  factory: `factory foundry refinery ~works ironworks steelworks gasworks brickworks sawmill smelter brewery
    distillery tannery cannery power_plant power_station cotton_mill steel_mill paper_mill junkyard scrapyard
    boiler_room ~furnace ~kiln slaughterhouse abattoir dyeworks waterworks processing_plant oil_rig machine_room
    pump_room assembly_line landfill ~dump industrial ~construction building_site sweatshop oil_platform water_tower
    pumping_station cooling_tower hydroelectric_dam`,
  castle: `castle ?keep fort fortress citadel stronghold palace rampart battlement bastion gatehouse garrison
    barracks drawbridge ~gate ~walls bailey barbican portcullis parapet donjon`,
  tower: "tower watchtower belfry spire turret observatory ~lookout",
  manor: `manor mansion villa ~estate chateau manor_house country_house embassy ~hotel ~academy ~college ~university
    ~museum town_hall city_hall ~asylum ~orphanage ~consulate ~residence ~guesthouse boarding_house ~campus ~resort
    plantation_house townhouse brownstone ~sanitarium ~palazzo hunting_lodge ~fraternity country_club`,
  temple: "temple shrine ~sanctuary pantheon acropolis ~oracle pagoda ziggurat mosque synagogue",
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
    ~timberland redwoods mushroom_ring fairy_ring`,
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
    dust_bowl ~barrens sahara ~scrubland dry_gulch`,
  space: `mars_colony lunar_colony ~?space planet ~crater moonbase moon_base lunar_base ?mars spaceport starport
    launch_pad launchpad lunar martian biodome mining_colony`,
  river: `river ford riverbank riverside stream brook creek rapids waterfall ?falls weir ferry ~crossing ~shallows
    stepping_stones ~delta estuary canal towpath millrace ~levee ~?lock ferryman beaver_dam beaver_lodge ~dam`,
  bridge: "bridge footbridge viaduct aqueduct overpass",
  lake: `lake lakeside lakeshore loch pond millpond tarn lagoon reservoir ?mere boathouse ~?pool ~?springs
    swimming_hole fishing_hole`,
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
    crow's_nest captain's_cabin ~vessel yacht trawler ~raft rigging riverboat longship ~gangplank airship
    ^flight_deck zeppelin dirigible caravel warship battleship lifeboat houseboat steamboat steamship ~helm gun_deck
    ~deck slave_galley war_galley`,
  tavern: `ale bar_fight bar_brawl barroom tavern inn pub ?bar alehouse taproom saloon taphouse roadhouse ~club
    restaurant cantina teahouse coffeehouse public_house common_room tea_room mess_hall ~?arms king's_head
    queen's_head red_lion white_hart ~tankard ~flagon innkeeper barkeep ~?mess ~?tap gambling_den hostelry wineshop
    ~bistro ~brothel ~bordello tea_house tea_shop coffee_house trattoria taverna izakaya eatery steakhouse ~grill
    opium_den gambling_hall gambling_house beer_hall beer_garden mead_hall pool_hall dance_hall ~dive ~joint
    caravanserai watering_hole casino ~poker`,
  kitchen: "kitchen cottage scullery pantry larder bakery bakehouse ~hearth fireside ~galley",
  parlour: `parlour parlor lounge ~salon apartment ~?flat penthouse drawing_room sitting_room living_room
    dining_room front_room vicarage rectory parsonage dressing_room ~?solar sunroom morning_room smoking_room
    billiard_room ~condo family_room funeral_home funeral_parlor funeral_parlour nursing_home`,
  bedroom: `bedroom bedchamber sickroom bedside deathbed sickbed ~bed dormitory nursery ~attic garret sanatorium
    hotel_room motel_room guest_room ~lodgings ~?suite ~bunkhouse ~bunk dorm dorm_room boudoir bridal_suite ~hostel
    ~berth servants'_quarters field_hospital motel`,
  barn: `barn stable stables hayloft granary cowshed byre ~shed ~loft cowhouse cattle_shed coach_house ~coop
    chicken_coop kennel ~corral livery dovecote ~aviary pigpen`,
  shop: `shop store emporium pawnshop pawnbroker apothecary pharmacy grocer grocery boutique trading_post chandlery
    butcher ~tailor barber barbershop chemist general_store ~kiosk ~?stall newsagent haberdashery milliner ~arcade
    bodega florist jeweller jeweler ~outfitter gunsmith herbalist ~showroom hair_salon beauty_salon nail_salon
    tattoo_parlor tattoo_parlour`,
  office: `office bureau headquarters precinct newsroom boardroom registry ministry agency ~?bank ~desk
    police_station customs_house ~customs guardroom guardhouse post_office ~treasury ~exchange ~counter
    consulting_room tollbooth war_room situation_room briefing_room conference_room meeting_room break_room
    staff_room command_center command_centre command_post cubicle ~hq call_center radio_station dispatch
    stock_exchange law_firm`,
  library: `library archive scriptorium bookshop bookstore ~stacks reading_room records_room ~bookshelves
    bookseller`,
  classroom: "classroom school schoolroom schoolhouse lecture_hall kindergarten ~seminar ~?class ~homeroom ~exam",
  workshop: `workshop ?forge smithy blacksmith armoury armory atelier art_studio artist's_studio machine_shop
    repair_shop print_shop printing_press ~pottery ~workbench ~workroom cooperage`,
  laboratory: `laboratory lab research_station ~alchemist server_room data_center data_centre clean_room ~forensics
    ~facility weather_station`,
  warehouse: `warehouse storehouse storeroom stockroom depot hangar loading_bay ~stores ~silo ~?storage loading_dock
    storage_unit evidence_room stockpile ~freezer meat_locker fire_station firehouse`,
  hall: `~hall ballroom throne guildhall refectory great_hall throne_room council_chamber banquet ~?court ~gallery
    senate parliament ~auction ~assembly ~?guild longhouse auction_house dojo training_hall ~masquerade masked_ball
    ~gala ~feast ~coronation ~rotunda audience_chamber ~exhibition`,
  chapel: `chapel church cathedral vestry sacristy abbey monastery convent priory nunnery cloister ?nave altar
    basilica minster confessional pews pulpit ~?mass chantry oratory meeting_house chancel friary ~wedding ~seminary
    ~baptistery reliquary`,
  courtroom: `courtroom courthouse tribunal assizes ~trial ~inquest high_court supreme_court magistrate's_court
    court_martial`,
  theatre: `theatre theater playhouse opera ~?stage backstage auditorium cinema music_hall concert_hall ~circus
    big_top recording_studio tv_studio television_studio film_studio soundstage film_set movie_set ~concert cabaret
    vaudeville ~rehearsal green_room drive-in circus_tent planetarium`,
  starship: `starship spaceship spacecraft ~orbital space_station orbital_station command_deck cryo_bay cryo cryobay
    escape_pod life_support mothership ~shuttle holodeck stasis_chamber teleporter transporter_room space_dock
    spacedock starbase generation_ship colony_ship docking_ring observation_lounge`,
  cell: `cell prison jail gaol dungeon ?brig lockup oubliette penitentiary cellblock jailhouse ~stockade ~?cage
    holding_cell torture_chamber interrogation_room detention death_row ~solitary gulag ~stocks`,
  cellar: "cellar basement undercroft ~vault",
  crypt: "crypt tomb catacomb mausoleum ossuary sepulchre",
  tunnel: `tunnel sewer ~drain culvert underpass subway ~passage ~underground bunker crawlway crawlspace ~duct
    passageway ~shelter bomb_shelter fallout_shelter air_duct ~vents ~labyrinth ~conduit maintenance_shaft
    elevator_shaft ventilation_shaft`,
  cave: `~warren ~burrow cave cavern grotto ~lair underdark ~sinkhole ~hive ~hoard bear_den wolf_den fox_den ~nest
    fox's_den wolf's_den bear's_den dragon's_den lion's_den sett`,
  house: `~house ~home ~hut ~cabin ~shack ~hovel ~lodge homestead bungalow chalet hermitage safehouse ~porch
    ~doorstep log_cabin ~trailer ~dacha ~igloo ~cabana ~dwelling safe_house ranger_station`,
  room: `~room ~chamber backroom anteroom antechamber ~hideout waiting_room interview_room wardroom cloakroom
    ~closet ~cupboard ~vestibule ~stairwell ~staircase ~stairs ^control_room ^cockpit ^observation_deck elevator
    locker_room changing_room ~hideaway ~booth ~cubby submarine ~den ready_room`,
  arena: `arena colosseum coliseum amphitheatre amphitheater stadium bullring racecourse hippodrome fighting_pit
    tournament tournament_field jousting ~joust tiltyard tourney racetrack race_track speedway ballpark
    football_field soccer_field baseball_field football_pitch boxing_ring training_ground training_yard ~rodeo
    tennis_court`,
  baths: "baths bathhouse bathroom ~bath spa sauna hammam cistern washhouse swimming_pool hot_springs",
  study: "?study ~sanctum counting_house ~chancery map_room ?chambers",
  diner: `diner café cafe cafeteria canteen coffee_shop pizzeria pizza_place pizza_parlor burger_joint noodle_shop
    noodle_stand noodle_bar food_court nightclub jazz_club speakeasy cocktail_lounge ~disco discotheque ~karaoke
    truck_stop ~deli ~lunchroom ice_cream_parlor drive-thru`,
  clinic: `?ward infirmary hospital hospice clinic sickbay medbay med_bay sick_bay medical_bay medlab emergency_room
    intensive_care ripperdoc surgery operating_theatre operating_theater operating_room dentist's_office
    doctor's_office morgue mortuary autopsy icu`,
  gym: "gym gymnasium sports_hall basketball_court fitness_center",
  lobby: `~lobby ~foyer ~reception hotel_lobby ~atrium community_center community_centre airport_lounge
    airport_terminal ~airport bowling_alley ice_rink`,
  store: "supermarket ?mall ~mart convenience_store liquor_store drugstore department_store grocery_store",
  garage: "garage chop_shop body_shop parking_garage ~mechanic ~dealership auto_repair auto_shop car_wash",
  docks: `container_port container_terminal cargo_ship ~liner ~freighter cruise_ship oil_tanker ferry_terminal
    car_ferry`,
  asteroids: `asteroid asteroid_belt asteroid_field debris_field nebula deep_space open_space outer_space ~wormhole
    hyperspace ~galaxy ~orbit`,
  corridor: "~corridor ~hallway airlock",
  quarters: "~quarters crew_quarters sleeping_quarters stateroom",
  engines: "engine_room ~engineering reactor reactor_core warp_core drive_core engineering_deck",
  hold: `?hold cargo_hold cargo_bay cargo_deck launch_bay repair_bay docking_bay shuttle_bay hangar_bay
    hangar_deck`,
  hydroponics: "hydroponics hydroponics_deck hydroponics_bay hydroponic_garden algae_farm",
};
