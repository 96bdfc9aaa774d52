import fs from "node:fs";
import { join } from "node:path";
import { messageOf } from "../shared/objects.ts";
import type { Change } from "../shared/protocol.ts";
import { type Pack, type Snapshot, World } from "./world.ts";

type Line = { change: Change } | { pack: Pack };

export interface Store {
  world: World;
  /** Puts the line on disk, then into the world. */
  commit(line: Line): void;
  close(): void;
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function apply(world: World, line: Line): void {
  if ("change" in line) world.apply(line.change);
  else world.stored.packs.push(line.pack);
}

function read(file: string, systemPacks: Pack[]): World {
  // What follows the last newline is a write that was cut off, and so never confirmed.
  const [snapshot = "", ...lines] = fs.readFileSync(file, "utf8").split("\n").slice(0, -1);
  try {
    const world = new World(JSON.parse(snapshot) as Snapshot, systemPacks);
    for (const line of lines) apply(world, JSON.parse(line) as Line);
    return world;
  } catch (cause) {
    throw new Error(`The practice world in ${file} is damaged (${messageOf(cause)}). Move it away to start afresh.`, {
      cause,
    });
  }
}

/** The world is one file: a snapshot, then a line for each write. Opening folds the lines into the snapshot. */
export function openStore(folder: string, systemPacks: Pack[], seed: () => Snapshot): Store {
  const file = join(folder, "world.jsonl");
  const lock = join(folder, "world.lock");
  fs.mkdirSync(folder, { recursive: true });
  if (fs.existsSync(lock) && isRunning(Number(fs.readFileSync(lock, "utf8")))) {
    throw new Error(`Another practice table is using ${folder}. Stop it, or delete ${lock} if there is none.`);
  }
  const world = fs.existsSync(file) ? read(file, systemPacks) : new World(seed(), systemPacks);
  fs.writeFileSync(lock, String(process.pid));
  fs.writeFileSync(`${file}.new`, `${JSON.stringify(world.stored)}\n`, { flush: true });
  fs.renameSync(`${file}.new`, file);
  const handle = fs.openSync(file, "a");
  return {
    world,
    commit(line: Line): void {
      fs.appendFileSync(handle, `${JSON.stringify(line)}\n`);
      apply(world, line);
    },
    close(): void {
      fs.closeSync(handle);
      fs.rmSync(lock, { force: true });
    },
  };
}
