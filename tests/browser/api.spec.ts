import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import {
  expect,
  idOf,
  play,
  queueFaces,
  readyWorld,
  records,
  submit,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import { told } from "./support/sheets.ts";

const manual = readFileSync("docs/api.md", "utf8");
const examples = [...manual.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
const section = (title) => manual.split(/^## /m).find((part) => part.startsWith(title));

/** Each `value; // → expected` line becomes a pair in `shown`. */
const checked = (code) => `const shown = [];\n${code.replace(/^(.*); \/\/ → (.*)$/gm, "shown.push([$1, $2]);")}`;
function expectAsShown(code, shown) {
  expect(shown).toHaveLength(code.split("// →").length - 1);
  for (const [value, expected] of shown) expect(value, code).toEqual(expected);
}

test.use({ seed: readyWorld() });

test("the manual's examples run in the game", async ({ join }) => {
  const north = await join("North");
  const inGame = examples.filter((code) => !code.startsWith("import"));
  expect(inGame).toHaveLength(9);
  for (const code of inGame)
    expectAsShown(code, await north.evaluate(`(async () => {${checked(code)} return shown})()`));

  const calls = section("`game").match(/(?<=^\| `)\w+(?=\()/gm);
  expect((await north.evaluate(() => Object.keys(game.system.api))).sort()).toEqual(calls.sort());
  await north.evaluate(() => game.system.api.openTable());
  await expect(tableWindow(north)).toBeVisible();
});

test("the manual's examples of the rules run in plain Node, against the build", () => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  cpSync("package.json", path.join(folder, "package.json"));
  cpSync(process.env.ORBIT_LIB ?? "lib", path.join(folder, "lib"), { recursive: true });
  symlinkSync(path.resolve("node_modules"), path.join(folder, "node_modules"), "junction");
  const inNode = examples.filter((code) => code.startsWith("import"));
  expect(inNode).toHaveLength(2);
  for (const code of inNode) {
    const script = path.join(folder, "example.js");
    writeFileSync(script, `${checked(code)} console.log(JSON.stringify(shown));`);
    expectAsShown(code, JSON.parse(execFileSync(process.execPath, [script], { encoding: "utf8" })));
  }
});

test("bad input is refused with its cause, and writes nothing", async ({ join, table }) => {
  const north = await join("North");
  const leave = "{ type: 'leave' }";
  const cases = [
    ...["", "null", "'sit'", "7", "[]", "() => {}", "{ n: 1n }", "((a) => (a.a = a))({})"].map((bad) => [
      `submit(${bad})`,
      "badCommand",
      "command",
    ]),
    // A command's own `status` field is not taken for its outcome.
    ["submit({ type: 'dance', status: 'done' })", "badCommand", "type"],
    ...["{}", "{ type: 'dance' }", "{ type: 'toString' }", "{ type: ['sit'] }"].map((bad) => [
      `submit(${bad})`,
      "badCommand",
      "type",
    ]),
    ...["null", "'East'", "[]"].map((bad) => [`submit(${leave}, ${bad})`, "badCommand", "options"]),
    ...["null", "''", "0", "true", "{}", "[game.userId]"].map((bad) => [
      `submit(${leave}, { as: ${bad} })`,
      "badCommand",
      "as",
    ]),
    ...["7", "''", "'a b'"].map((bad) => [`submit(${leave}, { id: ${bad} })`, "badCommand", "id"]),
    [`submit(${leave}, { seat: '${idOf("East")}' })`, "badCommand", "seat"],
    ["submit({ type: 'markAway' })", "badCommand", "seat"],
    ["submit({ type: 'request', text: 'x'.repeat(301) })", "tooLong", "text"],
    ["submit({ type: 'ask', atempt: 'x' })", "badCommand", "atempt"],
    ["roll('fortune', { force: 4 })", "badCommand", "force"],
    ["roll()", "badCommand", "ruleset"],
    ["roll('constructor')", "badCommand", "ruleset"],
    ["roll('orbit', null)", "badCommand", "options"],
    ["roll('orbit', { forse: 2 })", "badCommand", "forse"],
    ["roll('orbit', { force: '2' })", "badNumber", "force"],
    ["roll('fortune', { player: NaN })", "badNumber", "player"],
  ];
  for (const [call, code, field] of cases) {
    expect
      .soft(await north.evaluate(`game.system.api.${call}`), call)
      .toMatchObject({ status: "refused", refusal: { code, details: { field } } });
  }
  const uuids = ["", "null", "7", "'nonsense'", "game.user.uuid"];
  for (const bad of uuids) expect(await north.evaluate(`game.system.api.use(${bad})`), bad).toBe(false);
  expect(await told(north)).toHaveLength(cases.length + uuids.length);
  await north.evaluate(() => game.system.api.table().seats.pop());
  expect((await tableOf(north)).seats).toHaveLength(4);
  expect(table.writes).toEqual([]);
});

test("nobody acts for a seat that is not away, and every client hears the hooks once", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  for (const page of [north, west]) {
    await page.evaluate(() => {
      window.heard = { conflictEnded: [], narratorChanged: [], changed: [] };
      for (const hook in heard) Hooks.on(`orbit-table.${hook}`, (...args) => heard[hook].push(args));
    });
  }
  const refusal = async (command, as) => (await submit(north, command, { as })).refusal;
  for (const command of [{ type: "leave" }, { type: "openConflict" }, { type: "nextScene" }])
    expect(await refusal(command, idOf("West"))).toEqual({ code: "notAway", details: { name: "West" } });
  for (const as of ["West", "__proto__", idOf("Gamemaster")])
    expect(await refusal({ type: "sit" }, as)).toEqual({ code: "noSeat" });

  await play(north, { type: "markAway", seat: idOf("West") });
  await play(north, { type: "openConflict", intention: "Pass" }, { id: "opening" });
  await play(north, { type: "openConflict", intention: "Pass" }, { id: "opening" });
  const bearer = { name: "The Gatekeeper" };
  const as = { as: idOf("West") };
  await play(north, { type: "intend", text: "Stop her" }, as);
  await play(north, { type: "bid", force: 0 }, as);
  await queueFaces(north, 6, 1);
  await play(north, { type: "bid", force: 0, roll: true });
  await play(north, { type: "roll" }, as);
  await play(north, { type: "press", wounds: [{ name: "Flustered", rating: 1, seat: idOf("West"), bearer }] });
  await expect.poll(async () => (await tableOf(west)).wounds).toHaveLength(1);
  await play(west, { type: "giveIn" });
  await expect(records(north).last()).toContainText("wins the conflict");
  expect((await refusal({ type: "nextScene" }, idOf("West"))).code).toBe("notAway");
  await play(west, { type: "moveChair", seat: idOf("North") });

  const members = [
    { seat: idOf("North"), side: 0, intention: "Pass" },
    { seat: idOf("West"), side: 1, intention: "Stop her" },
  ];
  for (const page of [north, west]) {
    await expect
      .poll(() => page.evaluate(() => heard))
      .toMatchObject({
        conflictEnded: [[{ ending: "conceded", winner: 0, rounds: 1, members, wounds: [{ name: "Flustered" }] }]],
        narratorChanged: [[idOf("North"), idOf("West")]],
        changed: Array(9).fill([]),
      });
  }
});
