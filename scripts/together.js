// Runs these npm scripts side by side, and fails if any of them does.
import { spawn } from "node:child_process";
import "./lean-node.cjs";

for (const name of process.argv.slice(2)) {
  const run = spawn(process.execPath, [process.env.npm_execpath, "run", name], { stdio: "inherit" });
  run.on("exit", (code) => (process.exitCode ||= code ?? 1));
}
