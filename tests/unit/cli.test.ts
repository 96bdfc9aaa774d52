import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { findDataFolder, usualFolders } from "../../cli/foundry-data.ts";
import { install } from "../../cli/install.ts";
import { parsePracticeArgs } from "../../cli/practice.ts";

let temp, source, data, target;

function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Every file and folder, so that a leftover shows up as well as a change. */
function tree(folder) {
  return Object.fromEntries(
    fs.readdirSync(folder, { recursive: true }).map((path) => {
      const file = join(folder, path);
      return [path, fs.lstatSync(file).isFile() ? fs.readFileSync(file, "utf8") : null];
    }),
  );
}

const manifest = (version, id = "orbit-table", declared = {}) =>
  JSON.stringify({ id, version, esmodules: [], languages: [], packs: [{ path: "packs/traits" }], ...declared });
const oldCopy = () =>
  write(target, {
    "system.json": manifest("0.9.0", "orbit-table", {
      esmodules: ["gone.mjs"],
      styles: [{ src: "gone.css" }],
      languages: [{ path: "lang/gone.json" }],
      packs: [{ path: "packs/traits" }, { path: "packs/gone" }],
    }),
    "gone.mjs": "old",
    "gone.css": "old",
    "lang/gone.json": "old",
    "chunks/main-C-3iS6rj.mjs": "old",
    "packs/traits/CURRENT": "old",
    "packs/traits/000009.ldb": "old",
    "packs/gone/MANIFEST-000002": "old",
  });
const failure = (code) => Object.assign(new Error(code), { code });

beforeEach(() => {
  temp = fs.mkdtempSync(join(tmpdir(), "orbit-cli-"));
  source = write(join(temp, "dist"), { "system.json": manifest("0.10.0"), "packs/traits/CURRENT": "new" });
  data = write(join(temp, "Zoë's Foundry"), {
    "Config/options.json": "{}",
    "Data/worlds/ours/world.json": "world",
    "Data/systems/other/system.json": "other",
  });
  target = join(data, "Data/systems/orbit-table");
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(temp, { recursive: true });
});

describe("finding the data folder", () => {
  const linux = () => ({ platform: "linux", home: temp, env: {} });
  const usual = (options) =>
    write(join(temp, ".local/share/FoundryVTT"), { "Config/options.json": options, "Data/readme": "" });

  test("knows each platform's usual place", () => {
    const first = (platform, env = {}) => usualFolders({ platform, home: "home", env })[0];
    expect(first("win32", { LOCALAPPDATA: "local" })).toBe(join("local", "FoundryVTT"));
    expect(first("darwin")).toBe(join("home/Library/Application Support/FoundryVTT"));
    expect(first("linux")).toBe(join("home/.local/share/FoundryVTT"));
    expect(first("linux", { XDG_DATA_HOME: "xdg" })).toBe(join("xdg/FoundryVTT"));
  });

  test("uses the usual place when the data was never moved", () => {
    const folder = usual('{"dataPath": null}');
    expect(findDataFolder(undefined, linux())).toBe(folder);
  });

  test("follows dataPath, also in a file that an editor saved again", () => {
    usual(`\uFEFF{\r\n"dataPath": ${JSON.stringify(data)}\r\n}`);
    expect(findDataFolder(undefined, linux())).toBe(data);
  });

  test("does not fall back on the usual place when dataPath is out of reach or unreadable", () => {
    usual(JSON.stringify({ dataPath: join(temp, "unplugged") }));
    expect(() => findDataFolder(undefined, linux())).toThrow(/options\.json puts Foundry's data in .*unplugged/);
    usual('{"dataPath": ');
    expect(() => findDataFolder(undefined, linux())).toThrow(/Cannot read .*options\.json/);
  });

  test("says where it looked", () => {
    expect(() => findDataFolder(undefined, { ...linux(), platform: "darwin" })).toThrow(/Application Support.*--data/);
  });

  test.each(["", "Data", "Data/", "Data/systems", "Data/systems/orbit-table"])(
    "accepts --data <folder>/%s",
    (inside) => {
      oldCopy();
      expect(findDataFolder(join(data, inside))).toBe(data);
    },
  );

  test("takes a named folder over its dataPath, unless it holds only Config", () => {
    const options = JSON.stringify({ dataPath: data });
    const folder = usual(options);
    expect(findDataFolder(folder)).toBe(folder);
    expect(findDataFolder(write(join(temp, "moved"), { "Config/options.json": options }))).toBe(data);
  });

  test("names what is wrong with a folder", () => {
    expect(() => findDataFolder(join(temp, "typo"))).toThrow(/typo does not exist/);
    expect(() => findDataFolder(join(data, "Config/options.json"))).toThrow(/is a file/);
    expect(() => findDataFolder(source)).toThrow(/no Data folder inside/);
  });
});

describe("installing", () => {
  function expectRefusal(message) {
    const before = tree(temp);
    expect(() => install(source, data)).toThrow(message);
    expect(tree(temp)).toEqual(before);
  }

  test("replaces an older copy whole, and touches nothing else", () => {
    const others = tree(data);
    oldCopy();
    expect(install(source, data)).toMatch(/Installed Orbit Table 0\.10\.0.*\nIt replaced version 0\.9\.0\.\nStart/);
    expect(tree(target)).toEqual(tree(source));
    fs.rmSync(target, { recursive: true });
    expect(tree(data)).toEqual(others);
  });

  test("keeps and names the user's own files, wherever they are, while stale ones of ours go", () => {
    const own = {
      "assets/our map.png": "map",
      "chunks/notes.txt": "notes",
      "lang/nl.json": "Dutch",
      "packs/mine/CURRENT": "pack",
      "packs/traits/ideas.txt": "ideas",
    };
    write(oldCopy(), own);
    expect(install(source, data)).toContain(`It kept what is no part of this release: ${Object.keys(own).join(", ")}.`);
    expect(tree(target)).toEqual({ ...tree(write(join(temp, "own"), own)), ...tree(source) });
  });

  test("keeps the user's link as a link, and names only the first of many files", () => {
    const art = write(join(temp, "art"), { "map.png": "map" });
    fs.symlinkSync(art, join(oldCopy(), "art"), "junction");
    write(target, Object.fromEntries(Array.from({ length: 11 }, (_, i) => [`tokens/${i}.png`, ""])));
    expect(install(source, data)).toMatch(/release: art, tokens.*, and 2 more\./);
    expect(fs.realpathSync(join(target, "art"))).toBe(fs.realpathSync(art));
    expect([tree(art), fs.readdirSync(join(target, "tokens")).length]).toEqual([{ "map.png": "map" }, 11]);
  });

  test.each(["fonts", "fonts/display.woff2/mine.txt"])("refuses when the user's %s is in the way", (file) => {
    write(source, { "fonts/display.woff2": "new" });
    write(oldCopy(), { [file]: "mine" });
    expectRefusal(`${join(target, file)} is in the way`);
  });

  test("makes the systems folder, and installs the same version again", () => {
    fs.rmSync(dirname(target), { recursive: true });
    install(source, data);
    install(source, data);
    expect(tree(target)).toEqual(tree(source));
  });

  test.each(["checkout", "dist", "nowhere"])("replaces a link to %s without writing through it", (name) => {
    const checkout = write(join(temp, "checkout"), { "system.json": manifest("0.9.0"), "work.ts": "unsaved" });
    const before = [tree(checkout), tree(source)];
    fs.symlinkSync(join(temp, name), target, "junction");
    expect(install(source, data)).toMatch(/replaced the link/);
    expect(fs.lstatSync(target).isDirectory()).toBe(true);
    expect(tree(target)).toEqual(tree(source));
    expect([tree(checkout), tree(source)]).toEqual(before);
  });

  test.each([
    [{ "system.json": manifest("0.9.0"), ".git/HEAD": "" }, /source checkout/],
    [{ "system.json": manifest("0.9.0", "other") }, /another system, "other"/],
    [{ "system.json": manifest("0.11.0") }, /newer than 0\.10\.0/],
    [{ "system.json": "{" }, /Cannot read .*system\.json/],
    [{ "portrait.png": "" }, /no system\.json/],
  ])("leaves alone a folder holding %j", (files, message) => {
    write(target, files);
    expectRefusal(message);
  });

  test("does not replace a working copy with an unfinished build", () => {
    oldCopy();
    fs.rmSync(join(source, "packs"), { recursive: true });
    expectRefusal(/has no packs\/traits.*npm run build/);
  });

  test("waits for a running Foundry, but not for a crashed one's lock", () => {
    const lock = join(data, "Config/options.json.lock");
    fs.mkdirSync(lock);
    expect(install(source, data)).toMatch(/restart Foundry/);
    expectRefusal(/Foundry is running/);
    fs.utimesSync(lock, 0, 0);
    expect(install(source, data)).toMatch(/replaced version/);
  });

  test("keeps the old copy when the disk fills halfway", () => {
    oldCopy();
    vi.spyOn(fs, "cpSync").mockImplementation((_from, to) => {
      write(to, { "system.json": "{" });
      throw failure("ENOSPC");
    });
    expectRefusal(/disk is full/);
  });

  test.each([1, 2])("keeps the old copy when locked files stop rename %i", (failing) => {
    oldCopy();
    const rename = fs.renameSync;
    let calls = 0;
    vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
      if (++calls === failing) throw failure("EBUSY");
      rename(from, to);
    });
    expectRefusal(/Close Foundry/);
  });
});

describe("practice options", () => {
  const parse = (...args) => parsePracticeArgs(args, "usual", temp);

  test("have defaults, and read --data from where the user stands", () => {
    expect(parse()).toEqual({ port: 30100, data: "usual", generation: 14, empty: false });
    expect(parse("--port=0", "--data", "saved", "--foundry", "13")).toMatchObject({
      port: 0,
      data: join(temp, "saved"),
      generation: 13,
    });
  });

  test.each(["", "abc", "-1", "2.5", "99999", "0x50"])("refuse --port=%s", (port) => {
    expect(() => parse(`--port=${port}`)).toThrow(`from 0 to 65535, not "${port}"`);
  });

  test("name other mistakes", () => {
    expect(() => parse("--foundry", "12")).toThrow("13 or 14");
    expect(() => parse("--data=")).toThrow("needs a folder");
    expect(() => parse("--data", "dist/system.json")).toThrow("is a file");
    expect(() => parse("--prot", "1")).toThrow("--prot");
  });

  test("keep an empty world away from saved play", () => {
    expect(parse("--empty").data).toBeUndefined();
    expect(() => parse("--empty", "--data", data)).toThrow("is in use");
  });
});
