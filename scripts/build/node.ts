import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { root, type Output } from "../folders.ts";
import { runTool } from "../tools.ts";

/** Bundles our own code into one file. Packages stay imports, so each must be listed in `dependencies`. */
export async function bundleForNode(entry: string, { lib }: Output, file: string): Promise<void> {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ssr: { external: true },
    build: {
      ssr: entry,
      target: "node20",
      outDir: lib,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: file, codeSplitting: false } },
    },
  });
}

export async function buildRules(output: Output): Promise<void> {
  await bundleForNode("src/library.ts", output, "rules.js");
  const types = join(output.lib, "types");
  await rm(types, { recursive: true, force: true });
  runTool("typescript/bin/tsc", ["-p", "tsconfig.rules.json", "--outDir", types]);
}
