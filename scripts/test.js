// `npm test`. The checks run side by side, so that no core stands idle, and it fails if any of them does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import { text } from "node:stream/consumers";
import "./lean-node.cjs";

const start = (args, stdio = "inherit") => spawn(process.execPath, args, { stdio });
const script = (name) => [process.env.npm_execpath, "run", name];

async function finished(child) {
  const [code] = await once(child, "close");
  process.exitCode ||= code ?? 1;
  return code === 0;
}

/** The linter has no time limit to miss, so it takes the time that the tests leave while they wait. */
async function lint() {
  const child = start(script("lint"), ["ignore", "pipe", "inherit"]);
  // Only root may raise a priority that is lower already.
  setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const [report] = await Promise.all([text(child.stdout), finished(child)]);
  return report;
}

const linted = lint();
const passed = await Promise.all(
  ["typecheck", "test:unit", "pretest:browser"].map((name) => finished(start(script(name)))),
);
if (passed.every(Boolean))
  await finished(start(["node_modules/@playwright/test/cli.js", "test", ...process.argv.slice(2)]));
// The report comes last, since Playwright redraws the lines above its own.
process.stdout.write(await linted);
