import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { messageOf, Refusal } from "./refusal.ts";

/** Foundry keeps touching its lock while it runs, so an older lock is a leftover from a crash. */
const LOCK_LIFE_MS = 30_000;

const HINT = `Pass --data with the "User Data Path" shown in Foundry's Application Configuration.`;

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function readJson<Schema extends v.GenericSchema>(file: string, schema: Schema): v.InferOutput<Schema> {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Source: https://foundryvtt.com/article/user-data/ */
export function usualFolders({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, join(home, ".local", "share"), home, "/local"];
  return parents.flatMap((parent) => (parent ? [join(parent, "FoundryVTT")] : []));
}

/** Where the `options.json` in this folder says that the user moved their data. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  const { dataPath } = readJson(file, v.object({ dataPath: v.nullish(v.string()) }));
  if (!dataPath) return undefined;
  const moved = resolve(folder, dataPath);
  if (isFolder(join(moved, "Data"))) return moved;
  throw new Refusal(`${file} puts Foundry's data in ${moved}, but there is no Data folder there. ${HINT}`);
}

function notFoundry(folder: string): never {
  throw new Refusal(`${folder} is not a Foundry data folder: it has no Data folder inside. ${HINT}`);
}

/** A folder that the user names wins over its own `dataPath`, which may be a path inside a container. */
function named(folder: string): string {
  if (!existsSync(folder)) throw new Refusal(`${folder} does not exist. ${HINT}`);
  if (!isFolder(folder)) throw new Refusal(`${folder} is a file, not a folder. ${HINT}`);
  let above = folder;
  for (const name of ["orbit-table", "systems", "data"]) {
    if (isFolder(join(above, "Data"))) break;
    if (basename(above).toLowerCase() === name) above = dirname(above);
  }
  return isFolder(join(above, "Data")) ? above : (movedTo(folder) ?? notFoundry(folder));
}

/** The folder that holds Foundry's `Config` and `Data`: the one named, or the one that Foundry would use. */
export function findDataFolder(
  given: string | undefined,
  machine: Machine = { platform: process.platform, home: homedir(), env: process.env },
): string {
  if (given !== undefined) return named(resolve(given));
  const folders = usualFolders(machine);
  const usual = folders.find((folder) => isFolder(join(folder, "Config")) || isFolder(join(folder, "Data")));
  if (!usual) throw new Refusal(`Found no Foundry data folder in ${folders.join(" or ")}. ${HINT}`);
  return movedTo(usual) ?? named(usual);
}

export function isFoundryRunning(dataFolder: string): boolean {
  const lock = join(dataFolder, "Config", "options.json.lock");
  return existsSync(lock) && Date.now() - statSync(lock).mtimeMs < LOCK_LIFE_MS;
}
