import fs from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import * as v from "valibot";
import { isFoundryRunning, readJson } from "./foundry-data.ts";
import { codeOf, messageOf, Refusal } from "./refusal.ts";

const Manifest = v.object({ id: v.string(), version: v.optional(v.string(), "0") });
type Manifest = v.InferOutput<typeof Manifest>;

const Paths = v.array(v.object({ path: v.string() }));
const Build = v.object({ ...Manifest.entries, esmodules: v.array(v.string()), languages: Paths, packs: Paths });

/** What an installed manifest declares. It may come from any earlier release. */
const Installed = v.object({
  esmodules: v.fallback(v.array(v.string()), []),
  styles: v.fallback(v.array(v.union([v.string(), v.object({ src: v.string() })])), []),
  languages: v.fallback(Paths, []),
  packs: v.fallback(Paths, []),
});

const CHUNK = /^chunks\/[^/]+-[\w-]{8}\.mjs(\.map)?$/;
/** LevelDB renames its files as Foundry uses a pack, and old ones would spoil the new pack. */
const PACK_FILE = /^(CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|\d+\.(log|ldb|sst|dbtmp))$/;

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

/** Every file and link under a folder, with forward slashes. */
function filesIn(folder: string, within = ""): string[] {
  return fs.readdirSync(join(folder, within), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(within, entry.name);
    return entry.isDirectory() ? filesIn(folder, path) : path;
  });
}

/** The files of an installed copy that the new build does not replace. Any that may be the user's is among them. */
function filesToKeep(source: string, target: string): string[] {
  if (fs.lstatSync(target).isSymbolicLink()) return [];
  const { esmodules, styles, languages, packs } = readJson(join(target, "system.json"), Installed);
  const declared = [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...languages.map(({ path }) => path),
  ];
  const shipped = filesIn(source);
  const isShipped = new Set(shipped);
  const inPack = (file: string): boolean =>
    PACK_FILE.test(posix.basename(file)) && packs.some(({ path }) => path === posix.dirname(file));
  const kept = filesIn(target).filter(
    (file) => !(isShipped.has(file) || declared.includes(file) || CHUNK.test(file) || inPack(file)),
  );
  const inTheWay = kept.find((file) =>
    shipped.some((ours) => ours.startsWith(`${file}/`) || file.startsWith(`${ours}/`)),
  );
  if (inTheWay) {
    throw new Refusal(`${join(target, inTheWay)} is in the way of this release's files. Move it and install again.`);
  }
  return kept;
}

function describeKept(kept: string[]): string {
  const more = kept.length > 10 ? `, and ${kept.length - 10} more` : "";
  return `It kept what is no part of this release: ${kept.slice(0, 10).join(", ")}${more}.`;
}

/** Copies beside the target and then renames, so the target is always one whole copy. Links are never followed. */
function swapIn(source: string, target: string, kept: string[]): void {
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
    for (const file of kept) {
      // Not `force`: where names ignore case, a kept file must not overwrite one of ours.
      const options = { force: false, errorOnExist: true, verbatimSymlinks: true, preserveTimestamps: true };
      fs.cpSync(join(target, file), join(fresh, file), options);
    }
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
  const kept = replaced ? filesToKeep(source, target) : [];
  try {
    swapIn(source, target, kept);
  } catch (error) {
    const advice = ADVICE[codeOf(error)] ?? "";
    throw new Refusal(`Could not install into ${target}. ${advice}\n${messageOf(error)}`);
  }
  return [
    `Installed Orbit Table ${manifest.version} in ${target}.`,
    ...(replaced ? [`It replaced ${replaced}.`] : []),
    ...(kept.length > 0 ? [describeKept(kept)] : []),
    `Start or restart Foundry, and choose "Orbit Table" as a world's game system.`,
  ].join("\n");
}
