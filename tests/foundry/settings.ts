const USAGE = `These checks play on a running Foundry world, and change it. They need:

  FOUNDRY_URL        The address of a launched, throw-away world that uses Orbit Table. There is no default.
  FOUNDRY_GM         A full Gamemaster who is not logged in. Default: Gamemaster.
  FOUNDRY_PASSWORD   That user's password, if there is one.

They create their own players. See docs/foundry.md.`;

/** Keeps a route prefix, and drops the page from an address that was copied out of a browser. */
function worldAddress(text = "") {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return url.origin + url.pathname.replace(/(\/(game|join))?\/*$/, "");
}

/** Says which world to check and how to get in, or throws if no world is named. */
export function settingsFrom(env: NodeJS.ProcessEnv) {
  const address = worldAddress(env.FOUNDRY_URL?.trim());
  if (!address)
    throw new Error(
      `FOUNDRY_URL ${env.FOUNDRY_URL ? "must start with http:// or https://" : "is not set"}.\n\n${USAGE}`,
    );
  return {
    address,
    gamemaster: { name: env.FOUNDRY_GM || "Gamemaster", password: env.FOUNDRY_PASSWORD ?? "" },
    replacesCampaign: env.FOUNDRY_REPLACE_CAMPAIGN === "yes",
  };
}

export type Settings = ReturnType<typeof settingsFrom>;

/** Starts the name of the users and the journal that the checks make. Only what is theirs is ever deleted. */
export const MARK = "Orbit check: ";
export const PLAYERS = ["North", "East", "West"].map((name) => MARK + name);

export const VIEWPORT = { width: 1600, height: 1000 };
