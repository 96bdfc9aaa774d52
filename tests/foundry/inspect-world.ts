import { type Browser, chromium, type FullConfig } from "@playwright/test";
import { asGamemaster } from "./login.ts";
import { MARK, type Settings, settingsFrom } from "./settings.ts";

/** Runs in the page. The blank characters and the log that a first login makes are no sign of play. */
function signsOfPlay(mark: string) {
  const isPlayed = (actor) => {
    const user = game.users.get(actor.getFlag("orbit-table", "madeFor"));
    return !user || (actor.items.size > 0 && !user.name.startsWith(mark));
  };
  const signs = {
    "seats at the table": game.system.api.table().seats,
    actors: game.actors.filter(isPlayed),
    items: game.items.contents,
    journals: game.journal.filter((journal) => !journal.getFlag("orbit-table", "generation")),
    "users online": game.users.filter((user) => user.active && !user.isSelf),
  };
  return Object.entries(signs).flatMap(([kind, all]) => {
    const names = all.map(({ name }) => name).filter((name) => !name.startsWith(mark));
    return names.length ? `${kind}: ${names.slice(0, 5).join(", ")}` : [];
  });
}

/** Throws if the checks may not play in this world, and otherwise says which world it is. */
export function inspect(browser: Browser, settings: Settings) {
  const { address, gamemaster, replacesCampaign } = settings;
  return asGamemaster(browser, settings, async (page) => {
    const world = await page.evaluate(() => ({
      title: game.world.title,
      core: game.version,
      system: game.system.id,
      version: game.system.version,
      started: "api" in game.system,
      isGamemaster: game.user.hasRole("GAMEMASTER"),
    }));
    if (world.system !== "orbit-table") throw new Error(`"${world.title}" uses ${world.system}, not Orbit Table.`);
    if (!world.started) throw new Error("Orbit Table did not start. The browser's console in that world says why.");
    if (!world.isGamemaster) throw new Error(`"${gamemaster.name}" is not a full Gamemaster. Check FOUNDRY_GM.`);

    const signs = await page.evaluate(signsOfPlay, MARK);
    if (signs.length && !replacesCampaign) {
      throw new Error(
        `"${world.title}" looks like a real campaign (${signs.join("; ")}). Use a new, empty world. ` +
          "FOUNDRY_REPLACE_CAMPAIGN=yes runs here anyway, and puts a new table in place of this one.",
      );
    }
    return `Checking Orbit Table ${world.version} in "${world.title}" (core ${world.core}) at ${address}.`;
  });
}

/** Stops the run before any check has written to a world that is not meant for it. */
export default async function inspectWorld({ projects }: FullConfig) {
  const browser = await chromium.launch(projects[0].use.launchOptions);
  try {
    console.log(await inspect(browser, settingsFrom(process.env)));
  } finally {
    await browser.close();
  }
}
