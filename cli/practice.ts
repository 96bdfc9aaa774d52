import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { startPractice } from "../practice/server/index.ts";
import { codeOf, Refusal } from "./refusal.ts";

/** Clear of Foundry's own 30000, so that both can run. */
const DEFAULT_PORT = 30100;

export const PRACTICE_HELP = `  --port <number>   Port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  --data <folder>   Where play is saved
  --foundry 13|14   Which Foundry generation to imitate (default 14)
  --empty           Start a new world with a Gamemaster and four players, discarded unless --data is given`;

export interface PracticeOptions {
  port: number;
  /** Absent for a world that is thrown away. */
  data: string | undefined;
  generation: 13 | 14;
  empty: boolean;
}

export function parsePracticeArgs(args: string[], defaultData: string, cwd = process.cwd()): PracticeOptions {
  const { port, data, foundry, empty } = parseArgs({
    args,
    options: {
      port: { type: "string", default: String(DEFAULT_PORT) },
      data: { type: "string" },
      foundry: { type: "string", default: "14" },
      empty: { type: "boolean", default: false },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Refusal(`--port takes a whole number from 0 to 65535, not "${port}".`);
  }
  if (foundry !== "13" && foundry !== "14") throw new Refusal(`--foundry takes 13 or 14, not "${foundry}".`);
  if (data === "") throw new Refusal("--data needs a folder.");
  const folder = data === undefined ? (empty ? undefined : defaultData) : resolve(cwd, data);
  if (folder && existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new Refusal(`--data needs a folder, but ${folder} is a file.`);
    if (empty && readdirSync(folder).length > 0) {
      throw new Refusal(`--empty needs a new folder, but ${folder} is in use. Leave --empty out to carry on there.`);
    }
  }
  return { port: Number(port), data: folder, generation: foundry === "13" ? 13 : 14, empty };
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
  const { port, generation, empty } = options;
  const table = await startPractice({
    port,
    generation,
    data: options.data ?? throwAwayFolder(),
    system: built.dist,
    client: join(built.lib, "practice"),
    seed: empty ? undefined : (JSON.parse(readFileSync(join(built.lib, "ready-world.json"), "utf8")) as object),
  }).catch((error: unknown) => {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    throw new Refusal(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
  });
  // npm passes Ctrl+C on, so it can arrive twice; the second must not cut the last save short.
  let closing: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      closing ??= table.close().then(() => process.exit());
    });
  }
  console.log(`Practice table: ${table.url}`);
  console.log(options.data ? `Play is saved in ${options.data}.` : "This world is discarded when you stop.");
  console.log("Press Ctrl+C to stop.");
}
