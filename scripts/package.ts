import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { runCommand } from "../cli/refusal.ts";
import { build } from "./build/steps.ts";
import { calledFrom, output, root } from "./folders.ts";
import { parseReleaseArgs, writeRelease } from "./release.ts";

const HELP = `npm run package -- [options]
  --repository <owner/name>          Take the addresses from this GitHub repository's releases
  --manifest <url> --download <url>  Or say where system.json and the zip will be hosted
  --tag <tag>                        Refuse unless the tag matches the manifest's version
  --out <folder>                     Where to write (default release)`;

await runCommand(async (args) => {
  const { addresses, out } = parseReleaseArgs(args);
  const folder = out ? resolve(calledFrom, out) : join(root, "release");
  // A build of its own, so that nothing a linked Foundry wrote into dist is shipped.
  const dist = mkdtempSync(join(tmpdir(), "orbit-table-release-"));
  try {
    await build(["system", "packs"], { ...output, dist });
    writeRelease(dist, addresses, folder);
  } finally {
    rmSync(dist, { recursive: true, force: true });
  }
  console.log(`Wrote orbit-table.zip and system.json to ${folder}.`);
  if (!addresses.download) {
    console.log("They name no address. For Foundry's installer, pass --repository, or --manifest and --download.");
  }
}, HELP);
