import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const INSTALL_TIMEOUT = 600_000;
const { version, dependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const env = { ...process.env, ORBIT_DIST: "", ORBIT_LIB: "" };

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env });
const node = (cwd, ...args) => run(cwd, process.execPath, ...args);
// Windows cannot spawn npm's shim, so use the script of the npm that started the tests.
const npm = (cwd, ...args) => (env.npm_execpath ? node(cwd, env.npm_execpath, ...args) : run(cwd, "npm", ...args));

let temp;
/** The texts of the declarations that have passed a full check. */
const soundDeclarations = new Set<string>();

/** The working tree as a fresh clone would have it, uncommitted changes included. */
function copyOfCheckout(name) {
  const ignored = [".git", ...fs.readFileSync(".gitignore", "utf8").split(/\/?\r?\n/)];
  fs.cpSync(resolve(), join(temp, name), {
    recursive: true,
    filter: (path) => !ignored.includes(relative("", path) || "."),
  });
  return join(temp, name);
}

function textsUnder(folder) {
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  return JSON.stringify(files.sort().map((file) => [file, fs.readFileSync(join(folder, file), "utf8")]));
}

async function installInto(name, spec) {
  const project = join(temp, name);
  fs.mkdirSync(project);
  fs.writeFileSync(join(project, "package.json"), '{"type": "module"}');
  await npm(project, "install", "--prefer-offline", "--no-audit", "--no-fund", spec);
  return project;
}

const ROUTES = {
  async tarball() {
    const checkout = copyOfCheckout("packed");
    fs.symlinkSync(resolve("node_modules"), join(checkout, "node_modules"), "junction");
    await npm(checkout, "pack", "--pack-destination", temp);
    fs.rmSync(checkout, { recursive: true });
    return join(temp, `orbit-table-${version}.tgz`);
  },
  async git() {
    const checkout = copyOfCheckout("repository");
    const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"];
    await run(checkout, "git", "init");
    await run(checkout, "git", "add", ".");
    await run(checkout, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-qm", "Test");
    return `git+${pathToFileURL(checkout)}`;
  },
};

beforeAll(() => {
  temp = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "orbit-routes-")));
});
afterAll(() => fs.rmSync(temp, { recursive: true }));

describe.each(Object.keys(ROUTES))("installed from %s", (route) => {
  let project, installed;
  const command = (...args) => node(project, join(installed, "cli/bin.js"), ...args);

  beforeAll(async () => {
    project = await installInto(route, await ROUTES[route]());
    installed = join(project, "node_modules/orbit-table");
  }, INSTALL_TIMEOUT);

  test("answers --version and --help, and names a mistake without a stack trace", async () => {
    // One call through npm shows that it linked the command. The others save npm's start-up.
    expect((await npm(project, "exec", "--no", "--", "orbit-table", "--version")).stdout.trim()).toBe(version);
    expect((await command("install", "--help")).stdout).toContain("orbit-table practice");
    await expect(command("instal")).rejects.toThrow('There is no command "instal"');
    const { code, stderr } = await command("install", "--data", "typo").catch((error) => error);
    expect(code).toBe(1);
    expect(stderr).toContain("typo does not exist");
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("installs the whole system", async () => {
    fs.mkdirSync(join(project, "foundry/Data"), { recursive: true });
    await command("install", "--data", "foundry");
    const system = join(project, "foundry/Data/systems/orbit-table");
    const { esmodules, styles, packs } = JSON.parse(fs.readFileSync(join(system, "system.json"), "utf8"));
    for (const file of [...esmodules, styles[0].src, ...packs.map(({ path }) => `${path}/CURRENT`)]) {
      expect(fs.statSync(join(system, file)).size, file).toBeGreaterThan(0);
    }
  });

  test("serves the practice table, names a busy port, and stops when asked", async () => {
    const args = [join(installed, "cli/bin.js"), "practice", "--port", "0", "--data", "saved"];
    const table = spawn(process.execPath, args, { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void table.kill());
    const { value: line } = await createInterface(table.stdout)[Symbol.asyncIterator]().next();
    const url = new URL(line.match(/http:\S+/)[0]);

    expect(await (await fetch(url)).text()).toMatch(/<script/);
    const bundle = await fetch(new URL("systems/orbit-table/system.mjs", url));
    expect(await bundle.text()).toBe(fs.readFileSync(join(installed, "dist/system.mjs"), "utf8"));
    const busy = await command("practice", "--port", url.port, "--data", "other").catch((error) => error);
    expect(busy.stderr).toContain(`Port ${url.port} is in use`);

    table.kill();
    await once(table, "exit");
    expect(fs.readdirSync(join(project, "saved"))).not.toEqual([]);
  });

  test("exports the rules to plain Node, with types", async () => {
    const use = 'import { conflictOdds } from "orbit-table/rules"; const odds = conflictOdds(0);';
    const { stdout } = await node(project, "--input-type=module", "-e", `${use} console.log(odds)`);
    expect(Number(stdout)).toBeCloseTo(0.5);

    fs.writeFileSync(join(project, "use.ts"), `${use}\n// @ts-expect-error\nconst wrong: string = odds;`);
    // The installed declarations are checked, unless the other route installed the very same ones.
    const declarations = textsUnder(join(installed, "lib/types"));
    const trusted = soundDeclarations.has(declarations) ? "--skipLibCheck" : "--skipDefaultLibCheck";
    const options = ["--noEmit", "--strict", trusted, "--module", "nodenext"];
    const tsc = [resolve("node_modules/typescript/bin/tsc"), ...options, "use.ts"];
    expect((await node(project, ...tsc).catch((error) => error)).stdout).toBe("");
    soundDeclarations.add(declarations);
  });

  test("depends on exactly the packages that it imports", () => {
    const packages = ["lib/cli.mjs", "lib/rules.js"]
      .flatMap((file) => ts.preProcessFile(fs.readFileSync(join(installed, file), "utf8")).importedFiles)
      .map(({ fileName }) => fileName)
      .filter((name) => !isBuiltin(name))
      .map((name) => name.match(/^(@[^/]+\/)?[^/]+/)[0]);
    expect(new Set(packages)).toEqual(new Set(Object.keys(dependencies)));
  });
});

test("a copy that was never built or installed says what to run", async () => {
  const checkout = copyOfCheckout("bare");
  expect((await node(checkout, "cli/bin.js", "install").catch((error) => error)).stderr).toContain("npm run build");
  expect((await npm(checkout, "start").catch((error) => error)).stderr).toContain("npm ci");
});
