// Writes docs/images with libwebp's programs. GitHub shows WebP inline, and it is a fraction of the size of PNG or GIF.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { codeOf, Refusal } from "../../cli/refusal.ts";
import { root } from "../folders.ts";

export interface Frame {
  png: Buffer;
  milliseconds: number;
}

const run = promisify(execFile);
const fileOf = (name: string): string => join(root, "docs", "images", `${name}.webp`);

export async function requireWebp(): Promise<void> {
  try {
    for (const program of ["cwebp", "img2webp"]) await run(program, ["-version"]);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    throw new Refusal("The pictures need cwebp and img2webp. Install the package webp, with apt or Homebrew.");
  }
}

export async function saveStill(name: string, png: Buffer): Promise<void> {
  const encoding = run("cwebp", ["-quiet", "-q", "85", "-sharp_yuv", "-o", fileOf(name), "--", "-"]);
  encoding.child.stdin?.end(png);
  await encoding;
}

export async function saveFilm(name: string, frames: Frame[]): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "orbit-film-"));
  try {
    const inputs = await Promise.all(
      frames.map(async ({ png, milliseconds }, i) => {
        await writeFile(join(folder, `${i}.png`), png);
        return ["-d", String(milliseconds), `${i}.png`];
      }),
    );
    // Lossy frames would leave ghosts of earlier text on the stage's flat colours.
    await run("img2webp", ["-kmax", "0", "-lossless", ...inputs.flat(), "-o", fileOf(name)], { cwd: folder });
  } finally {
    await rm(folder, { recursive: true });
  }
}
