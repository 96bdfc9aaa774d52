import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./folders.ts";

/** Runs a script from `node_modules` in the checkout. Through Node, because Windows cannot spawn npm's shims. */
export function runTool(script: string, args: string[]): void {
  const { status } = spawnSync(process.execPath, [join(root, "node_modules", script), ...args], {
    cwd: root,
    stdio: "inherit",
  });
  if (status !== 0) throw new Error(`${[script, ...args].join(" ")} failed.`);
}
