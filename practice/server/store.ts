import fs from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { WORLD_KINDS } from "../shared/kinds.ts";
import { asData, messageOf } from "../shared/objects.ts";
import type { Change } from "../shared/protocol.ts";
import { WriteRequest } from "./requests.ts";
import { type Pack, type Snapshot, World } from "./world.ts";

type Line = { change: Change } | { pack: Pack } | { dropPack: string };

const Documents = v.array(v.object({ _id: v.string() }));
const StoredPack = v.object({
  metadata: v.object({ id: v.string(), type: v.picklist(WORLD_KINDS) }),
  documents: Documents,
  folders: Documents,
});
const StoredWorld = v.object({
  documents: v.object(
    v.entriesFromList(
      WORLD_KINDS,
      v.optional(Documents, () => []),
    ),
  ),
  packs: v.array(StoredPack),
});
const PackLine = v.object({ pack: StoredPack });
const ChangeLine = v.object({ change: v.object({ ...WriteRequest.entries, data: Documents }) });
const DropLine = v.object({ dropPack: v.string() });

function lineSchema(data: unknown): v.GenericSchema {
  const { pack, dropPack, change } = asData(data);
  if (dropPack) return DropLine;
  return pack && !change ? PackLine : ChangeLine;
}

export interface Store {
  world: World;
  /** The folder that holds uploaded files. */
  files: string;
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
  else if ("pack" in line) world.stored.packs.push(line.pack);
  else world.stored.packs = world.stored.packs.filter(({ metadata }) => metadata.id !== line.dropPack);
}

/** Checks the shape, and returns the data as it was stored. */
function parse(text: string, schemaFor: (data: unknown) => v.GenericSchema, what: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not JSON (${messageOf(cause)})`, { cause });
  }
  const [issue] = v.safeParse(schemaFor(data), data, { abortEarly: true }).issues ?? [];
  if (!issue) return data;
  const field = v.getDotPath(issue);
  throw new Error(`it is not ${what}${field ? ` ("${field}" is missing or invalid)` : ""}`);
}

function read(file: string, systemPacks: Pack[]): World {
  const lines = new TextDecoder().decode(fs.readFileSync(file)).split("\n");
  let world: World | undefined;
  for (const [index, text] of lines.entries()) {
    // A write with no newline after it was cut off, and so never confirmed. The snapshot is always written whole.
    if (!text.trim() || (world && index === lines.length - 1)) continue;
    try {
      if (world) apply(world, parse(text, lineSchema, "a write") as Line);
      else {
        const stored = parse(text, () => StoredWorld, "a world") as Snapshot;
        // An older world lacks the kinds that came later.
        const none = v.parse(StoredWorld.entries.documents, {});
        world = new World({ ...stored, documents: { ...none, ...stored.documents } }, systemPacks);
      }
    } catch (cause) {
      const fault = `is damaged at line ${index + 1}: ${messageOf(cause).replace(/[.!]$/, "")}`;
      throw new Error(
        `The practice world in ${file} ${fault}. Mend that line, or move the file away to start afresh.`,
        {
          cause,
        },
      );
    }
  }
  if (!world) throw new Error(`The practice world in ${file} is empty. Move the file away to start afresh.`);
  return world;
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
    files: join(folder, "files"),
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
