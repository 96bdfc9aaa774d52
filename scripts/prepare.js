// npm runs this when it packs, links or installs from git, which need a build. It also runs it after a checkout's own
// `npm ci`, which does not: `npm start` and `npm test` build for themselves.
import { spawnSync } from "node:child_process";
import { sep } from "node:path";

const { npm_command: command, npm_config_global: global, INIT_CWD: calledFrom } = process.env;
const inCheckout = `${calledFrom}${sep}`.startsWith(process.cwd() + sep);
const ownInstall = inCheckout && ["ci", "install"].includes(command) && global !== "true";

if (!ownInstall) {
  await import("./require-tools.js");
  // On stderr, because `npm pack` prints the tarball's name on stdout.
  const { status } = spawnSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { stdio: [0, 2, 2] });
  process.exitCode = status ?? 1;
}
