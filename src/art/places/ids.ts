/** These ids are stored, so none may be renamed or removed. The picker shows them in this order. */
// prettier-ignore
export const LANDSCAPE_IDS = [
  "village", "town", "city", "street", "market", "station", "factory",
  "castle", "tower", "manor", "house", "temple", "arena", "ruins", "graveyard", "garden",
  "farm", "mill", "road", "camp", "battlefield", "mine",
  "forest", "jungle", "moor", "marsh", "mountains", "pass", "snowfield", "desert", "space",
  "river", "bridge", "lake", "coast", "lighthouse", "island", "sea", "harbour", "deck",
  "tavern", "kitchen", "parlour", "bedroom", "room", "barn",
  "shop", "office", "library", "classroom", "workshop", "laboratory", "warehouse",
  "hall", "chapel", "courtroom", "theatre", "baths", "starship",
  "study", "diner", "clinic", "gym", "lobby", "store", "garage", "docks",
  "asteroids", "corridor", "quarters", "engines", "hold", "hydroponics",
  "cell", "cellar", "crypt", "tunnel", "cave",
] as const;

export type Landscape = (typeof LANDSCAPE_IDS)[number];
