import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "chokidar";
import { PRACTICE_HELP } from "../cli/practice.ts";
import { runCommand } from "../cli/refusal.ts";
import type { Step } from "./build/steps.ts";
import { STATIC } from "./build/system.ts";
import { root } from "./folders.ts";
import { buildAndServe } from "./serve.ts";

/** Packs are rebuilt only for their own sources, because a linked Foundry holds them open while a world runs. */
const WATCHED: Record<string, Step> = {
  ...Object.fromEntries(["src", ...STATIC].map((name) => [name, "system"] as const)),
  packs: "packs",
  playsets: "packs",
  "docs/rules": "packs",
  practice: "practice",
};

/** Saving several files at once makes one build. */
const SETTLE_MS = 100;

function rebuildOnChange(): void {
  const stale = new Set<Step>();
  let queue = Promise.resolve();

  async function rebuild(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    // The front page has its own bundle of the same source.
    const steps = [...stale, ...(stale.has("system") ? ["site"] : [])];
    stale.clear();
    // In a new process, which reads changed build code afresh and whose failure leaves the table running.
    const args = ["--import", "tsx", "scripts/build.ts", ...steps];
    await once(spawn(process.execPath, args, { cwd: root, stdio: "inherit" }), "exit");
  }

  for (const [path, step] of Object.entries(WATCHED)) {
    watch(path, { cwd: root, ignoreInitial: true }).on("all", () => {
      if (stale.size === 0) queue = queue.then(rebuild);
      stale.add(step);
    });
  }
}

await runCommand(async (args) => {
  await buildAndServe(args);
  rebuildOnChange();
  console.log("Watching for changes. Reload the page after each build.");
}, `npm run dev -- [options]\n${PRACTICE_HELP}`);
