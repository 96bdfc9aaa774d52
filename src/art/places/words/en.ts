import type { Vocabulary } from "./vocabulary.ts";

export const ENGLISH: Vocabulary = {
  village: `village hamlet houses cottages huts ~settlement ~outpost village_green ~?well ~commune ~parish
    ~?green ~thorpe ~steading`,
  town: "town township rooftop borough suburb ~roofs ~quarter ~district old_town",
  city: `city downtown uptown skyscraper metropolis skyline megacity ~?capital london paris berlin chicago
    manhattan tokyo vienna new_york petersburg pittsburgh ~sprawl arcology`,
  street: `street alley alleyway avenue boulevard backstreet slum tenement mews sidewalk pavement lane ~?square
    plaza piazza ~courtyard car_park parking_lot bus_stop ghetto ~?yard ~?corner ~neighbourhood
    ~neighborhood thoroughfare`,
  market: "market marketplace bazaar souk fairground ?fair carnival stalls ~festival market_square",
  station: `engine_shed ~station railway railroad ?train ~platform terminus ?halt ~?junction ~sidings locomotive
    railyard railway_station train_station signal_box train_yard rail_yard dining_car sleeping_car
    ~?express ~metro ~tram`,
  factory: `factory foundry refinery ~works ironworks steelworks gasworks brickworks sawmill smelter brewery
    distillery tannery cannery power_plant power_station cotton_mill steel_mill paper_mill junkyard
    scrapyard boiler_room ~furnace ~kiln slaughterhouse abattoir dyeworks waterworks processing_plant
    oil_rig`,
  castle: `castle ?keep fort fortress citadel stronghold palace rampart battlement bastion gatehouse garrison
    barracks drawbridge ~gate ~walls bailey barbican portcullis parapet donjon`,
  tower: "tower watchtower belfry spire turret observatory",
  manor: `manor mansion villa ~estate chateau manor_house country_house embassy ~hotel ~academy ~college
    ~university ~museum town_hall city_hall ~asylum ~orphanage ~consulate ~residence ~guesthouse
    boarding_house`,
  temple: "temple shrine ~sanctuary ~sanctum pantheon acropolis ~oracle pagoda ziggurat mosque synagogue",
  ruins: "ruin rubble ~wreckage standing_stones stone_circle ~ruined ~henge stonehenge",
  graveyard: `graveyard cemetery churchyard ?grave graves graveside gravestone headstone tombstone necropolis
    boneyard burial_ground ~funeral ~burial ~gallows ~gibbet gravedigger lychgate`,
  garden: `garden orchard ?park greenhouse glasshouse conservatory arbour arbor lawn ~fountain ~maze ~terrace
    allotment hives apiary ~hedge flowerbed rosebed ~gazebo`,
  farm: `farm farmstead farmyard farmhouse farmland ~field cornfield wheatfield hayfield ranch vineyard
    plantation paddock croft smallholding ~harvest grange pigsty henhouse dairy ~paddy ~barley ~wheat`,
  mill: "mill windmill watermill gristmill",
  road: `road highway crossroads crossroad roadside ~trail ~path ~?track turnpike tollgate causeway milestone
    motorway wayside byway ~checkpoint ~?way country_lane gas_station petrol_station service_station
    ~?drive ~stagecoach ~milepost ~tollhouse ~border ~frontier`,
  camp: "camp campsite campfire encampment bivouac tent campground ~picket",
  battlefield: "battlefield battleground ~battle trenches ~trench ~siege front_line no_man's_land barricade",
  mine: `?mine mines mineshaft colliery quarry ~pit pithead diggings goldmine coalmine mining ~shaft saltmine
    ~excavation`,
  forest: `forest -wood woodland grove glade ?clearing thicket copse pines ~trees weald taiga ~oak ~tree
    greenwood wildwood ~wilds ~wilderness ~hollow spinney coppice ~undergrowth`,
  jungle: "jungle rainforest",
  moor: `-moor moorland heath ?plain plains prairie steppe grassland meadow pasture ~hill hillside hilltop
    ?downs ~valley ~vale ~dale ~glen highlands savanna savannah ~common barrow ~fell ~cairn ~ridgeway
    ~countryside sheepfold ~lea uplands ~stile wold hillock knoll`,
  marsh: `-marsh marshland swamp bog fen fenland -mire bayou wetland mudflat morass quagmire mangrove reeds
    saltmarsh peat ~swampland everglades`,
  mountains: `mountain mountainside peak ~summit ridge crag alps volcano foothills mount highland eyrie
    mountaintop`,
  pass: "?pass gorge canyon ravine gulch chasm ~?gap gully",
  snowfield: `snowfield glacier tundra icefield ~ice ~snows floe arctic ~snowdrift ice_shelf ice_field
    frozen_wastes`,
  desert: "desert dune ~sands oasis badlands wasteland ~wastes salt_flats ~caravan pyramid salt_pan",
  space: `mars_colony lunar_colony ~?space planet asteroid ~crater moonbase nebula moon_base lunar_base ?mars
    ~orbit`,
  river: `river ford riverbank riverside stream brook creek rapids waterfall ?falls weir ferry ~crossing
    ~shallows stepping_stones ~delta estuary canal towpath millrace ~levee ~?lock ferryman`,
  bridge: "bridge footbridge viaduct aqueduct overpass",
  lake: "lake lakeside lakeshore loch pond millpond tarn lagoon reservoir ?mere boathouse ~?pool ~?springs",
  coast: `coast coastline ~shore seashore seaside beach cliff clifftop cove bay headland ?cape reef ?strand
    ~tide seafront promenade boardwalk fjord saltings tideline rockpool`,
  lighthouse: "lighthouse",
  island: "island isle islet atoll archipelago",
  sea: "sea ocean strait gulf ~waves shipwreck ~wreck open_water seabed",
  harbour: `harbour harbor port seaport dock dockside dockyard docklands pier quay quayside wharf wharves jetty
    marina waterfront shipyard breakwater slipway moorings boatyard ~landing`,
  deck: `deck ship quarterdeck forecastle galleon frigate schooner ~boat barge ~aboard flagship steamer
    whaler sloop crow's_nest captain's_cabin ~vessel ~liner yacht trawler ~raft rigging riverboat
    longship ~gangplank airship`,
  tavern: `ale bar_fight bar_brawl barroom jazz_club tavern inn pub ?bar alehouse taproom saloon taphouse
    roadhouse speakeasy nightclub ~club café cafe diner restaurant canteen cantina teahouse coffeehouse
    public_house common_room tea_room mess_hall ~?arms king's_head queen's_head red_lion white_hart
    ~tankard ~flagon innkeeper barkeep ~casino ~hostel ~cafeteria ~?mess ~?tap gambling_den hostelry
    wineshop ~lunchroom ~bistro ~brothel ~bordello`,
  kitchen: "kitchen cottage scullery pantry larder bakery bakehouse ~hearth fireside ~galley",
  parlour: `parlour parlor lounge ~salon apartment ~?flat penthouse drawing_room sitting_room living_room
    dining_room front_room ~lobby ~foyer vicarage rectory parsonage ~?den dressing_room`,
  bedroom: `bedroom bedchamber sickroom bedside deathbed sickbed ~bed ?ward infirmary hospital hospice clinic
    dormitory nursery ~attic garret sanatorium sickbay medbay hotel_room motel_room guest_room ~motel
    ~lodgings ~?suite surgery ~bunkhouse ~bunk operating_theatre operating_room med_bay sick_bay
    medical_bay`,
  barn: "barn stable stables hayloft granary cowshed byre ~shed ~loft cowhouse cattle_shed coach_house",
  shop: `shop store emporium pawnshop pawnbroker apothecary pharmacy grocer grocery boutique trading_post
    chandlery ~?mall supermarket butcher ~tailor barber barbershop chemist drugstore general_store
    ~kiosk ~?stall newsagent haberdashery milliner`,
  office: `office ?study bureau headquarters precinct newsroom boardroom registry ministry agency ~?bank ~desk
    police_station counting_house customs_house ~customs guardroom guardhouse post_office ~treasury
    ~chancery ~exchange ~counter ~reception consulting_room tollbooth`,
  library: `library archive scriptorium bookshop bookstore ~stacks reading_room records_room ~bookshelves
    bookseller`,
  classroom: "classroom school schoolroom schoolhouse lecture_hall",
  workshop: "workshop ?forge smithy blacksmith armoury armory garage ~studio atelier",
  laboratory: "laboratory lab morgue mortuary research_station ~alchemist",
  warehouse: `warehouse storehouse storeroom stockroom depot hangar ?hold cargo_hold loading_bay ~stores ~silo
    ~?storage`,
  hall: `~hall ballroom throne guildhall refectory great_hall throne_room council_chamber banquet ~?court
    ~gallery ~corridor senate parliament ~auction ~assembly ~?guild longhouse`,
  chapel: `chapel church cathedral vestry sacristy abbey monastery convent priory nunnery cloister ?nave altar
    basilica minster confessional pews pulpit ~?mass chantry oratory meeting_house chancel friary`,
  courtroom: `courtroom courthouse tribunal assizes ~trial ~inquest high_court supreme_court magistrate's_court
    court_martial`,
  theatre: `theatre theater playhouse opera ~?stage backstage auditorium cinema music_hall concert_hall ~circus
    big_top`,
  starship: `starship spaceship spacecraft airlock cockpit shuttle ~reactor ~orbital ~freighter space_station
    orbital_station control_room engine_room command_deck observation_deck flight_deck docking_bay
    cargo_bay shuttle_bay cryo_bay hydroponics cryo cryobay ~engineering ~habitat ~hull escape_pod
    life_support mothership`,
  cell: `cell prison jail gaol dungeon ?brig lockup oubliette penitentiary cellblock jailhouse ~stockade
    ~?cage holding_cell`,
  cellar: "cellar basement undercroft ~vault",
  crypt: "crypt tomb catacomb mausoleum ossuary sepulchre",
  tunnel: `tunnel sewer ~drain culvert underpass subway ~passage ~underground bunker crawlway crawlspace ~duct
    passageway`,
  cave: "~warren ~burrow cave cavern grotto ~lair",
  house: `~house ~home ~hut ~cabin ~shack ~hovel ~lodge homestead bungalow chalet hermitage safehouse ~porch
    ~doorstep log_cabin`,
  room: `~room ~chamber ~quarters backroom anteroom antechamber ~hideout waiting_room interrogation_room
    interview_room wardroom cloakroom ~closet ~cupboard ~vestibule ~hallway ~stairwell ~staircase
    ~stairs`,
  arena: `arena colosseum coliseum amphitheatre amphitheater stadium bullring racecourse hippodrome
    fighting_pit`,
  baths: `baths bathhouse bathroom ~bath spa sauna hammam cistern ~laundry washhouse swimming_pool hot_springs`,
};
