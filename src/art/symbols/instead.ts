import type { Era } from "../eras.ts";

/** Gives the icon that is drawn instead of one that does not suit an era. */
export const INSTEAD: Record<Era, Partial<Record<string, string>>> = {
  old: { "brodie-helmet": "swordman", fedora: "robber", briefcase: "trade" },
  modern: { galleon: "cargo-ship", swordman: "dark-squad" },
  future: {
    galleon: "spaceship",
    "cargo-ship": "spaceship",
    battleship: "spaceship",
    "fishing-boat": "space-shuttle",
    "ship-wreck": "spaceship",
    "ship-bow": "spaceship",
    "pistol-gun": "ray-gun",
    "brodie-helmet": "astronaut-helmet",
    swordman: "ray-gun",
    anchor: "spaceship",
    guards: "shield",
  },
};
