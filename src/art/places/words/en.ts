import type { Vocabulary } from "./vocabulary.ts";

export const ENGLISH: Vocabulary = {
  village: "village hamlet houses cottages huts ~settlement ~outpost village_green ~?well ~commune ~homestead",
  town: "town township rooftop borough suburb ~roofs ~quarter ~district old_town",
  city: "city downtown uptown skyscraper metropolis skyline megacity ~?capital",
  street: `street alley alleyway avenue boulevard backstreet slum tenement mews sidewalk pavement ~?row lane
    ~?square plaza piazza ~courtyard`,
  market: "market marketplace bazaar souk fairground ?fair carnival stalls ~festival market_square",
  station: `~station railway railroad ?train ~platform terminus ?halt ~?junction ~sidings locomotive railyard
    railway_station train_station signal_box`,
  factory: `factory foundry refinery ~works ironworks steelworks gasworks brickworks sawmill smelter brewery
    distillery tannery cannery power_plant power_station cotton_mill steel_mill paper_mill`,
  castle: `castle ?keep fort fortress citadel stronghold palace rampart battlement bastion gatehouse garrison
    barracks drawbridge ~gate ~walls`,
  tower: "tower watchtower belfry spire turret observatory",
  manor: `manor mansion villa ~estate chateau manor_house country_house embassy ~hotel ~academy ~college
    ~university ~museum town_hall city_hall`,
  temple: "temple shrine ~sanctuary ~sanctum pantheon acropolis ~oracle",
  ruins: "ruin rubble ~wreckage standing_stones stone_circle",
  graveyard: `graveyard cemetery churchyard ?grave graves graveside gravestone headstone tombstone necropolis
    boneyard burial_ground ~funeral ~burial`,
  garden: `garden orchard ?park greenhouse glasshouse conservatory arbour arbor lawn ~fountain ~maze ~terrace
    allotment`,
  farm: `farm farmstead farmyard farmhouse farmland ~field cornfield wheatfield hayfield ranch vineyard
    plantation paddock croft smallholding ~harvest grange`,
  mill: "mill windmill watermill gristmill",
  road: `road highway crossroads crossroad roadside ~trail ~path ~?track turnpike tollgate causeway milestone
    motorway wayside byway ~checkpoint ~?way country_lane`,
  camp: "camp campsite campfire encampment bivouac tent campground",
  battlefield: "battlefield battleground ~battle trenches ~trench ~siege front_line no_man's_land barricade",
  mine: "?mine mines mineshaft colliery quarry ~pit pithead diggings goldmine coalmine",
  forest: "forest -wood woodland grove glade ?clearing thicket copse pines ~trees weald taiga",
  jungle: "jungle rainforest",
  moor: `-moor moorland heath ?plain plains prairie steppe grassland meadow pasture ~hill hillside hilltop
    ?downs ~valley ~vale ~dale ~glen highlands savanna savannah ~common barrow`,
  marsh: "-marsh marshland swamp bog fen fenland -mire bayou wetland mudflat morass quagmire mangrove reeds",
  mountains: "mountain mountainside ?mount peak ~summit ridge crag alps volcano foothills",
  pass: "?pass gorge canyon ravine gulch chasm ~?gap gully",
  snowfield: `snowfield glacier tundra icefield ~ice ~snows floe arctic ~snowdrift ice_shelf ice_field
    frozen_wastes`,
  desert: "desert dune ~sands oasis badlands wasteland ~wastes salt_flats ~caravan",
  space: "~?space planet asteroid ~crater moonbase nebula moon_base lunar_base ?mars",
  river: `river ford riverbank riverside stream brook creek rapids waterfall ?falls weir ferry ~crossing
    ~shallows stepping_stones ~delta estuary canal`,
  bridge: "bridge footbridge viaduct aqueduct overpass",
  lake: "lake lakeside lakeshore loch pond millpond tarn lagoon reservoir ~pool ?mere boathouse",
  coast: "coast coastline ~shore seashore seaside beach cliff clifftop cove bay headland ?cape reef ?strand",
  lighthouse: "lighthouse",
  island: "island isle islet atoll archipelago",
  sea: "sea ocean strait gulf ~waves ~tide shipwreck ~wreck open_water",
  harbour: `harbour harbor port seaport dock dockside dockyard docklands pier quay quayside wharf wharves jetty
    marina waterfront shipyard`,
  deck: `deck ship quarterdeck forecastle galleon frigate schooner ~boat barge ~aboard flagship steamer
    whaler sloop crow's_nest`,
  tavern: `tavern inn pub ?bar alehouse taproom saloon taphouse roadhouse speakeasy nightclub ~club café cafe
    diner restaurant canteen cantina teahouse coffeehouse public_house common_room tea_room mess_hall
    ~?arms`,
  kitchen: `kitchen cottage scullery pantry larder bakery bakehouse ~hut ~cabin ~shack ~hovel ~hearth fireside
    ~galley`,
  parlour: `parlour parlor lounge salon apartment ~?flat penthouse drawing_room sitting_room living_room
    dining_room front_room ~lobby ~foyer vicarage rectory parsonage`,
  bedroom: `bedroom bedchamber sickroom bedside deathbed sickbed ~bed ?ward infirmary hospital hospice clinic
    dormitory nursery ~attic garret sanatorium sickbay medbay hotel_room motel_room guest_room ~motel
    ~lodgings ~?suite`,
  barn: "barn stable stables hayloft granary cowshed byre ~shed ~loft",
  shop: `shop store emporium pawnshop pawnbroker apothecary pharmacy grocer grocery boutique trading_post
    chandlery`,
  office: `office ?study bureau headquarters precinct newsroom boardroom registry ministry agency ~?bank ~desk
    police_station counting_house customs_house`,
  library: "library archive scriptorium bookshop bookstore ~stacks reading_room records_room",
  classroom: "classroom school schoolroom schoolhouse lecture_hall",
  workshop: "workshop ?forge smithy blacksmith armoury armory garage ~studio atelier",
  laboratory: "laboratory lab morgue mortuary",
  warehouse: "warehouse storehouse storeroom stockroom depot hangar ?hold cargo_hold loading_bay",
  hall: `~hall ballroom throne guildhall refectory great_hall throne_room council_chamber banquet ~?court
    ~gallery ~corridor senate parliament`,
  chapel: `chapel church cathedral vestry sacristy abbey monastery convent priory nunnery cloister ?nave altar
    basilica minster confessional`,
  courtroom: `courtroom courthouse tribunal assizes ~trial ~inquest high_court supreme_court magistrate's_court
    court_martial`,
  theatre: "theatre theater playhouse opera ~?stage backstage auditorium cinema music_hall concert_hall",
  starship: `starship spaceship spacecraft airlock cockpit shuttle ~reactor ~orbital ~freighter space_station
    orbital_station control_room engine_room command_deck observation_deck flight_deck docking_bay
    cargo_bay shuttle_bay cryo_bay hydroponics`,
  cell: "cell prison jail gaol dungeon ?brig lockup oubliette penitentiary cellblock jailhouse",
  cellar: "cellar basement undercroft ~vault",
  crypt: "crypt tomb catacomb mausoleum ossuary sepulchre",
  tunnel: "tunnel sewer ~drain culvert underpass subway ~passage ~underground bunker",
  cave: "cave cavern grotto ~lair",
};
