import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import { output, root } from "../scripts/folders.ts";
import { median, ms, repeat, timed, type Row } from "./harness.ts";

async function timeInstall(): Promise<number> {
  const data = await mkdtemp(joinPath(tmpdir(), "orbit-bench-"));
  await mkdir(joinPath(data, "Data", "systems"), { recursive: true });
  const install = (): Promise<unknown> =>
    promisify(execFile)(process.execPath, [joinPath(output.lib, "cli.mjs"), "install", "--data", data]);
  const samples = await repeat(5, () => timed(install));
  await rm(data, { recursive: true });
  return median(samples);
}

async function timeCheck(text: string): Promise<string> {
  const folder = await mkdtemp(joinPath(tmpdir(), "orbit-bench-"));
  const file = joinPath(folder, "playset.md");
  await writeFile(file, text);
  const check = (): Promise<unknown> =>
    promisify(execFile)(process.execPath, [joinPath(output.lib, "cli.mjs"), "check", file]);
  const samples = await repeat(5, () => timed(check));
  await rm(folder, { recursive: true });
  return ms(median(samples));
}

function largestPlayset(): string {
  const note = "A paragraph of ordinary length about it. ".repeat(9);
  const element = (i: number): string => `### Element ${i}\n\nTraits: Old 2, Vast 3\nSecret: Not ${i}.\n\n${note}\n`;
  return ["## Elements", ...Array.from({ length: 2000 }, (_, i) => element(i))].join("\n");
}

export async function command(): Promise<Row[]> {
  const ours = await readFile(joinPath(root, "playsets", "say-again.md"), "utf8");
  return [
    ["`orbit-table install`", "", ms(await timeInstall())],
    [
      "`orbit-table check`, on one of ours and on 870 KB",
      "",
      `${await timeCheck(ours)} and ${await timeCheck(largestPlayset())}`,
    ],
  ];
}
