import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { Refusal } from "../cli/refusal.ts";
import manifest from "../system.json" with { type: "json" };

const ZIP = `${manifest.id}.zip`;

/** LevelDB's own lock and diary, which differ from build to build. */
const DATABASE_LITTER = /^packs\/[^/]+\/(LOCK|LOG|LOG\.old)$/;

export interface Addresses {
  url?: string;
  manifest?: string;
  download?: string;
}

function onGitHub(repository: string): Addresses {
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) throw new Refusal(`--repository takes owner/name, not "${repository}".`);
  const url = `https://github.com/${repository}`;
  return {
    url,
    // Foundry polls `manifest` for updates, so it follows the latest release; `download` is this version for good.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${manifest.version}/${ZIP}`,
  };
}

export function parseReleaseArgs(args: string[]): { addresses: Addresses; out: string | undefined } {
  const text = { type: "string" } as const;
  const { repository, tag, out, ...given } = parseArgs({
    args,
    options: { repository: text, manifest: text, download: text, tag: text, out: text },
  }).values;
  if (tag !== undefined && tag !== `v${manifest.version}`) {
    throw new Refusal(`The tag is ${tag}, but system.json has version ${manifest.version}: tag v${manifest.version}.`);
  }
  for (const [name, address] of Object.entries(given)) {
    if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
      throw new Refusal(`--${name} takes an http or https address, not "${address}".`);
    }
  }
  const addresses = { ...(repository === undefined ? {} : onGitHub(repository)), ...given };
  if (!addresses.manifest !== !addresses.download) throw new Refusal("Give --manifest and --download together.");
  return { addresses, out };
}

/** Writes the zip and its manifest. The same build always gives the same bytes. */
export function writeRelease(dist: string, addresses: Addresses, out: string): void {
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => statSync(join(dist, path)).isFile() && !DATABASE_LITTER.test(path))
    .sort();
  const released = Buffer.from(`${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`);
  const contents = Object.fromEntries(files.map((path) => [path, readFileSync(join(dist, path))]));
  mkdirSync(out, { recursive: true });
  writeFileSync(
    join(out, ZIP),
    zipSync({ ...contents, "system.json": released }, { level: 9, mtime: new Date(2000, 0) }),
  );
  writeFileSync(join(out, "system.json"), released);
}
