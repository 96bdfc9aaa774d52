import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, onTestFinished, test } from "vitest";
import { buildPacks, PACK_NAMES, packDocuments, packFolders } from "../../scripts/packs.ts";
import { packId } from "../../src/foundry/pack-ids.ts";
import { RULESET_IDS, RULESETS } from "../../src/rules/rulesets.ts";

const manifest = JSON.parse(readFileSync("system.json", "utf8"));
const packs = Object.fromEntries(PACK_NAMES.map((name) => [name, packDocuments(name)]));
const everything = PACK_NAMES.flatMap((name) => [...packs[name], ...packFolders(name)]).flatMap((each) => [
  each,
  ...(each.items ?? each.pages ?? each.results ?? []),
]);
const systems = (actor, type) => actor.items.filter((item) => item.type === type).map((item) => item.system);
const content = (entry) => entry.pages.map((page) => page.text.content).join("\n");

test("the packs are those of the manifest, at their full size", () => {
  expect(PACK_NAMES.toSorted()).toEqual(manifest.packs.map((pack) => pack.name).toSorted());
  expect(PACK_NAMES.map((name) => packs[name].length)).toEqual([60, 36, 8, 12, 30, 1, 8, 34, 4]);
});

test("every document has its own id and a core version", () => {
  expect(new Set(everything.map((each) => each._id)).size).toBe(everything.length);
  for (const each of everything) {
    expect(each._id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(each._stats).toEqual({ coreVersion: "13.341", systemId: manifest.id, systemVersion: manifest.version });
  }
});

test("ids stay the same, since worlds link to them", () => {
  expect(packs.characters[0]).toMatchObject({ name: "Odile Marrow", _id: "ab5fd0a5e6f6a578" });
});

test("every image exists and every link leads to a pack document", () => {
  const all = JSON.stringify(packs);
  const images = new Set(all.match(/(?<=systems\/orbit-table\/)[^"]+/g));
  expect(images.size).toBeGreaterThan(40);
  expect([...images].filter((path) => !existsSync(path))).toEqual([]);
  const uuids = manifest.packs.flatMap(({ name, type }) =>
    packs[name].map(({ _id }) => `Compendium.orbit-table.${name}.${type}.${_id}`),
  );
  const links = all.match(/(?<=@UUID\[)[^\]]+/g);
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((link) => !uuids.includes(link))).toEqual([]);
});

test("a quarter of the traits are weaknesses, and each trait is filed under a genre", () => {
  const weaknesses = packs.traits.filter((trait) => trait.system.weakness);
  expect(weaknesses.map((trait) => trait.system.rating)).toEqual(Array(15).fill(1));
  expect(new Set(packs.traits.map((trait) => trait.folder))).toEqual(new Set(packFolders("traits").map((f) => f._id)));
});

test("there are six options for each slot", () => {
  expect(packs.options.map((option) => option.system.slot).join("")).toBe("000000111111222222333333444444555555");
});

test.each(packs.characters)("$name is ready to play", (actor) => {
  const traits = systems(actor, "trait").map(({ rating, weakness }) => `${rating}${weakness ? " weakness" : ""}`);
  expect(traits).toEqual(["3", "2", "2", "1 weakness"]);
  expect(systems(actor, "option").map((option) => option.slot)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(actor.prototypeToken).toMatchObject({ actorLink: true, texture: { src: actor.img } });
  expect(actor.system.concept).not.toBe("");
});

test("narrator characters have traits and unlinked tokens", () => {
  for (const npc of packs.npcs) {
    expect(systems(npc, "trait").length).toBeGreaterThan(2);
    expect(npc.prototypeToken.actorLink).toBe(false);
  }
});

test("traits, options and characters name no ruleset", () => {
  const said = JSON.stringify([packs.traits, packs.options, packs.characters, packs.npcs]).replaceAll(
    "orbit-table",
    "",
  );
  expect(said).not.toMatch(/orbit|karma|fortune|\bflow\b|story point/i);
});

test("the starter situation casts the first four characters and uses each ruleset", () => {
  for (const { _id } of [...packs.characters.slice(0, 4), ...packs.rules.slice(0, 4)]) {
    expect(content(packs.starter[0])).toContain(_id);
  }
});

test.each(["table", "orbit", "fortune", "flow", "house-rules"].map((file, at) => [file, packs.rules[at]]))(
  "the %s journal credits its source and marks the same rulings as the manual",
  (file, entry) => {
    const manual = readFileSync(`docs/rules/${file}.md`, "utf8");
    expect(manual.startsWith(`# ${entry.name}`)).toBe(true);
    expect(content(entry).match(/†/g)).toEqual(manual.match(/†/g));
    expect(content(entry)).toMatch(
      /href="https?:\/\/(indie-rpgs|www\.dreamsdragons)\.com[^]*not\s+endorsed[^]*our ruling/,
    );
  },
);

test("each macro makes one call to the API", async () => {
  const calls = [];
  const api = new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...args) =>
          calls.push([method, ...args]),
    },
  );
  for (const { command } of packs.macros) {
    await new Function("game", `return (async () => { ${command} })()`)({ system: { api } });
  }
  expect(calls).toEqual([
    ["openTable"],
    ["undo"],
    ["submit", { type: "openConflict" }],
    ["submit", { type: "ask", attempt: "" }],
    ["submit", { type: "startFlow", scene: "" }],
    ["roll", "orbit", { force: 0 }],
    ["roll", "fortune", { player: 1, against: 0 }],
    ["roll", "flow"],
  ]);
});

test("the compiled packs give back their sources", { timeout: 30_000 }, async () => {
  const folder = mkdtempSync(join(tmpdir(), "orbit-packs-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await buildPacks(join(folder, "packs"));
  const byId = (list) => Object.fromEntries(list.map((each) => [each._id, each]));
  for (const name of PACK_NAMES) {
    await extractPack(join(folder, "packs", name), join(folder, name));
    const stored = readdirSync(join(folder, name)).map((file) =>
      JSON.parse(readFileSync(join(folder, name, file), "utf8"), (key, value) => (key === "_key" ? undefined : value)),
    );
    expect(byId(stored)).toMatchObject(byId([...packs[name], ...packFolders(name)]));
  }
});

test("every stage of every card leads to a page of the rules, and has its lesson", async () => {
  const { lesson } = JSON.parse(readFileSync("lang/en.json", "utf8")).ORBIT;
  const pages = packs.rules.flatMap((entry) => entry.pages.map(({ _id }) => _id));
  for (const [folder, stages] of [...RULESET_IDS.map((id) => [id, RULESETS[id].stages]), ["cards", ["vote"]]]) {
    const { RULE_PAGES } = await import(`../../src/ui/${folder}/rule-pages.ts`);
    for (const stage of stages) {
      expect(pages, stage).toContain(packId(`rules/${RULE_PAGES[stage]}`));
      expect(lesson).toHaveProperty(stage);
    }
  }
});
