// Plays at the practice table and saves the pictures that the README and the manual show.
import { Refusal, runCommand } from "../cli/refusal.ts";
import { cards } from "./screenshots/cards.ts";
import { evening } from "./screenshots/evening.ts";
import { film } from "./screenshots/film.ts";
import { homeMade } from "./screenshots/home-made.ts";
import { requireWebp } from "./screenshots/webp.ts";

const SETS = new Map(Object.entries({ film, evening, cards, "home-made": homeMade }));
const NAMES = [...SETS.keys()];

await runCommand(
  async (names) => {
    const chosen = (names.length ? names : NAMES).map((name) => {
      const set = SETS.get(name);
      if (!set) throw new Refusal(`There is no set of pictures called “${name}”. The sets are ${NAMES.join(", ")}.`);
      return set;
    });
    await requireWebp();
    for (const take of chosen) await take();
  },
  `npm run screenshots -- [${NAMES.join("] [")}]\nRetakes these sets of pictures in docs/images, or else all of them.`,
);
