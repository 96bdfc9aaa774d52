import { existsSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { root, type Output } from "../folders.ts";
import { buildSymbols } from "../symbols.ts";
import { buildSkins } from "./skins.ts";

/** Shipped as they are. `template.json` is left out, since Foundry V14 warns about it. */
export const STATIC = ["system.json", "LICENSE", "CHANGELOG.md", "templates", "lang", "assets"];

export async function buildSystem({ dist }: Output): Promise<void> {
  // Svelte adds its debugging code under any other value, and test runners set one.
  process.env.NODE_ENV = "production";
  const remove = (name: string): Promise<void> => rm(join(dist, name), { recursive: true, force: true });
  // Without its entry script, `orbit-table install` refuses what a failed build leaves behind.
  await Promise.all(["system.mjs", "chunks", "fonts"].map(remove));
  await build({ root, logLevel: "warn", build: { outDir: dist } });
  await Promise.all(STATIC.map(remove));
  for (const name of STATIC.filter((name) => existsSync(join(root, name)))) {
    await cp(join(root, name), join(dist, name), { recursive: true });
  }
  await buildSkins(dist);
  buildSymbols(dist);
}
