import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { isFoundryRunning, readJson } from "./foundry-data.ts";
import { codeOf, messageOf, Refusal } from "./refusal.ts";

const Manifest = v.object({ id: v.string(), version: v.optional(v.string(), "0") });
type Manifest = v.InferOutput<typeof Manifest>;

const Paths = v.array(v.object({ path: v.string() }));
const Build = v.object({ ...Manifest.entries, esmodules: v.array(v.string()), languages: Paths, packs: Paths });

/** The manifest of the build in this folder, if that build was finished. */
function readBuild(source: string): Manifest {
  const build = readJson(join(source, "system.json"), Build);
  const declared = [
    ...build.esmodules,
    ...build.languages.map(({ path }) => path),
    ...build.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  const missing = declared.find((path) => !fs.existsSync(join(source, path)));
  if (missing) throw new Refusal(`The build in ${source} has no ${missing}. Run \`npm run build\` and install again.`);
  return build;
}

/** Says what installing would replace, and refuses anything that is not ours to delete. */
function inspectTarget(target: string, ours: Manifest): string | undefined {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return `the link to ${fs.readlinkSync(target)}, and left that folder as it was`;

  const refusal = (cause: string): Refusal =>
    new Refusal(`${target} ${cause}, so it was left alone. Move it out of the systems folder and install again.`);
  if (!stats.isDirectory()) throw refusal("is a file");
  const files = fs.readdirSync(target);
  if (files.length === 0) return undefined;
  if (files.includes(".git") || files.includes("package.json")) throw refusal("is a source checkout");
  if (!files.includes("system.json")) throw refusal("has no system.json");
  const { id, version } = readJson(join(target, "system.json"), Manifest);
  if (id !== ours.id) throw refusal(`holds another system, "${id}"`);
  if (version.localeCompare(ours.version, "en", { numeric: true }) > 0) {
    throw refusal(`holds version ${version}, which is newer than ${ours.version}`);
  }
  return `version ${version}`;
}

/** Copies beside the target and then renames, so the target is always one whole copy. Links are never followed. */
function swapIn(source: string, target: string): void {
  fs.mkdirSync(dirname(target), { recursive: true });
  // One level down, where Foundry does not look for a manifest.
  const staging = fs.mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  const present = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  const discard = (): void => {
    fs.rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    fs.cpSync(source, fresh, { recursive: true, dereference: true });
    if (present(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } catch (error) {
    if (present(old)) fs.renameSync(old, target);
    discard();
    throw error;
  }
  try {
    discard();
  } catch (error) {
    console.warn(`The old copy is still in ${staging}; delete that folder when you can. ${messageOf(error)}`);
  }
}

const ADVICE: Record<string, string> = {
  EACCES: "Run the command as the user who owns that folder.",
  // How Windows refuses to move a folder with open files.
  EPERM: "Close Foundry and anything else that has that folder open, and check that you may write to it.",
  EBUSY: "Close Foundry and anything else that has that folder open.",
  ENOSPC: "The disk is full.",
};

/** Copies the built system into a Foundry data folder, and returns what to tell the user. */
export function install(source: string, dataFolder: string): string {
  const manifest = readBuild(source);
  const target = join(dataFolder, "Data", "systems", manifest.id);
  const replaced = inspectTarget(target, manifest);
  if (replaced && isFoundryRunning(dataFolder)) {
    throw new Refusal(
      `Foundry is running on ${dataFolder} and may have the system's packs open. Close Foundry and install again.`,
    );
  }
  try {
    swapIn(source, target);
  } catch (error) {
    const advice = ADVICE[codeOf(error)] ?? "";
    throw new Refusal(`Could not install into ${target}. ${advice}\n${messageOf(error)}`);
  }
  return [
    `Installed Orbit Table ${manifest.version} in ${target}.`,
    ...(replaced ? [`It replaced ${replaced}.`] : []),
    `Start or restart Foundry, and choose "Orbit Table" as a world's game system.`,
  ].join("\n");
}
