import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { startPractice, type Seed } from "../practice/server/index.ts";
import { UNKIND, type UnkindMode } from "../practice/server/unkind.ts";
import { ROLES } from "../practice/shared/permissions.ts";
import { codeOf, messageOf, Refusal } from "./refusal.ts";

/** Clear of Foundry's own 30000, so that both can run. */
const DEFAULT_PORT = 30100;

const EMPTY_WORLD: Seed = {
  User: [
    { name: "Gamemaster", role: ROLES.GAMEMASTER },
    ...[1, 2, 3, 4].map((number) => ({ name: `Player ${number}`, role: ROLES.PLAYER })),
  ],
};

export const PRACTICE_HELP = `  --port <number>   Port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  --data <folder>   Where play is saved
  --foundry 13|14   Which Foundry generation to imitate (default 14)
  --unkind <mode>   Make one assumption about Foundry false: ${UNKIND.join(", ")}
  --empty           Start a new world with a Gamemaster and four players, discarded unless --data is given`;

export interface PracticeOptions {
  port: number;
  /** Absent for a world that is thrown away. */
  data: string | undefined;
  generation: 13 | 14;
  empty: boolean;
  unkind: UnkindMode | undefined;
}

export function parsePracticeArgs(args: string[], defaultData: string, cwd = process.cwd()): PracticeOptions {
  const { port, data, foundry, empty, unkind } = parseArgs({
    args,
    options: {
      port: { type: "string", default: String(DEFAULT_PORT) },
      data: { type: "string" },
      foundry: { type: "string", default: "14" },
      unkind: { type: "string" },
      empty: { type: "boolean", default: false },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Refusal(`--port takes a whole number from 0 to 65535, not "${port}".`);
  }
  if (foundry !== "13" && foundry !== "14") throw new Refusal(`--foundry takes 13 or 14, not "${foundry}".`);
  const mode = UNKIND.find((each) => each === unkind);
  if (unkind !== mode) throw new Refusal(`--unkind takes one of ${UNKIND.join(", ")}, not "${unkind ?? ""}".`);
  if (data === "") throw new Refusal("--data needs a folder.");
  const folder = data === undefined ? (empty ? undefined : defaultData) : resolve(cwd, data);
  if (folder && existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new Refusal(`--data needs a folder, but ${folder} is a file.`);
    if (empty && readdirSync(folder).length > 0) {
      throw new Refusal(`--empty needs a new folder, but ${folder} is in use. Leave --empty out to carry on there.`);
    }
  }
  return { port: Number(port), data: folder, generation: foundry === "13" ? 13 : 14, empty, unkind: mode };
}

function throwAwayFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "orbit-table-"));
  process.once("exit", () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

/** Serves the practice table until the process is told to stop. */
export async function practice(options: PracticeOptions, built: { dist: string; lib: string }): Promise<void> {
  const { port, generation, empty, unkind } = options;
  const table = await startPractice({
    port,
    generation,
    unkind,
    data: options.data ?? throwAwayFolder(),
    system: built.dist,
    client: join(built.lib, "practice"),
    front: join(built.lib, "page"),
    seed: empty ? EMPTY_WORLD : (JSON.parse(readFileSync(join(built.lib, "ready-world.json"), "utf8")) as Seed),
  }).catch((error: unknown) => {
    const busy = `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
    throw new Refusal(codeOf(error) === "EADDRINUSE" ? busy : `The practice table cannot start. ${messageOf(error)}`);
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => void table.close().then(() => process.exit()));
  }
  // A new world's first visitor is its Gamemaster, so there the user chooses who to be.
  console.log(`Practice table: ${table.url}/${empty ? "join" : ""}`);
  console.log(options.data ? `Play is saved in ${options.data}.` : "This world is discarded when you stop.");
  console.log("Press Ctrl+C to stop.");
}
