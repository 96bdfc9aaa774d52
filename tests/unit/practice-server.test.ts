import { once } from "node:events";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { startPractice } from "../../practice/server/index.ts";
import { buildTinySystem, id, tinySeed } from "../browser/support/tiny-system.ts";

const system = await buildTinySystem();
let data, table, sockets;

const start = async () => (table = await startPractice({ data, system, client: system, seed: tinySeed }));
const write = (user, action, kind, source, more = {}) =>
  table.write(user, { action, kind, data: [source], ...more })[0];
const flag = (changes) => ({
  action: "update",
  kind: "JournalEntry",
  data: [{ _id: id("log"), flags: { tiny: changes } }],
});
const flags = () => table.documents("JournalEntry")[0].flags.tiny;

function connect(user, extraHeaders = {}) {
  const socket = io(table.url, { query: { user }, transports: ["websocket"], reconnection: false, extraHeaders });
  sockets.push(socket);
  return new Promise((resolve, reject) => socket.on("connect", () => resolve(socket)).on("connect_error", reject));
}

async function fetchRaw(path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: new URL(table.url).port, path, headers }), "response");
  return response.resume();
}

beforeEach(async () => {
  data = mkdtempSync(join(tmpdir(), "practice-data-"));
  sockets = [];
  await start();
});
afterEach(async () => {
  for (const socket of sockets) socket.close();
  await table.close();
  rmSync(data, { recursive: true });
});
afterAll(() => rmSync(system, { recursive: true }));

describe("permissions", () => {
  const inside = (parentUuid) => ({ parentUuid });
  test.each([
    ["create", "Actor", { name: "New", type: "hero" }],
    ["delete", "Actor", { _id: id("knight") }],
    ["update", "Actor", { _id: id("wolf"), name: "Pup" }],
    ["update", "Actor", { _id: id("knight"), "ownership.default": 3 }],
    ["create", "Item", { name: "New", type: "gear" }],
    ["create", "Item", { name: "New", type: "gear" }, inside(`Actor.${id("wolf")}`)],
    ["create", "JournalEntry", { name: "New" }],
    ["create", "Setting", { key: "tiny.x", value: "1" }],
    ["create", "ChatMessage", { author: id("b") }],
    ["update", "User", { _id: id("a"), role: 4 }],
    ["update", "User", { _id: id("b"), name: "C" }],
  ])("a player may not %s %s %j", (action, kind, source, more) => {
    expect(() => write("A", action, kind, source, more)).toThrow("lacks permission");
    expect(table.writes).toEqual([]);
  });

  test("a player may write what they own, and what is inside it", () => {
    write("A", "create", "Item", { name: "Shield", type: "gear" }, inside(`Actor.${id("knight")}`));
    write("B", "update", "JournalEntryPage", { _id: id("page"), name: "Mine" }, inside(`JournalEntry.${id("log")}`));
    expect(table.documents("Actor")[0].items).toHaveLength(3);
    expect(table.documents("JournalEntry")[0].pages[0].name).toBe("Mine");
  });

  test("only its author or a Gamemaster changes a message", () => {
    const { _id } = write("A", "create", "ChatMessage", { author: id("a") });
    expect(() => write("B", "update", "ChatMessage", { _id, content: "x" })).toThrow("lacks permission");
    write("A", "update", "ChatMessage", { _id, content: "x" });
    write("GM", "delete", "ChatMessage", { _id });
    expect(table.documents("ChatMessage")).toEqual([]);
  });
});

test("an upload needs the permission and a folder of the world's, and replaces an image of the same name", async () => {
  const [player, gamemaster] = [
    await connect(id("a")),
    await connect(table.documents("User").find(({ role }) => role === 4)._id),
  ];
  const folder = { source: "data", target: "worlds/practice/art" };
  const upload = (socket, text, more = {}) =>
    socket.emitWithAck("upload", { ...folder, name: "a.png", bytes: Buffer.from(text), ...more });
  expect((await upload(gamemaster, "one")).error).toMatch("does not exist");
  await gamemaster.emitWithAck("createDirectory", folder);
  expect((await gamemaster.emitWithAck("createDirectory", folder)).error).toMatch("EEXIST");
  expect((await upload(player, "one")).error).toMatch("may not upload");
  expect((await upload(gamemaster, "one", { name: "../a.png" })).error).toMatch("only WebP");
  expect((await upload(gamemaster, "one", { target: "worlds/practice/.." })).error).toMatch("only in a folder");
  await upload(gamemaster, "one");
  const { result } = await upload(gamemaster, "two");
  expect(await (await fetch(`${table.url}/${result.path}`)).text()).toBe("two");
});

describe("writes", () => {
  test("objects merge in arrival order, arrays are replaced, and a dot is a path", () => {
    table.write("A", flag({ z: 1, list: [1, 2], gone: 1 }));
    table.write("B", flag({ "a.b": 2, list: [3], "-=gone": null }));
    expect(JSON.stringify(flags())).toBe('{"z":1,"list":[3],"a":{"b":2}}');
  });

  test("only declared HTML is sanitised, and the server owns _stats", () => {
    const html = "<b onclick='x()'>a</b><script>x()</script><svg></svg>";
    write("A", "update", "Actor", {
      _id: id("knight"),
      system: { notes: html, other: html },
      "_stats.lastModifiedBy": id("b"),
    });
    expect(table.documents("Actor")[0]).toMatchObject({
      system: { notes: "<b>a</b>", other: html },
      _stats: { lastModifiedBy: id("a") },
    });
    expect(write("A", "create", "ChatMessage", { author: id("a"), content: html }).content).toBe("<b>a</b>");
  });

  test("an undeclared subtype refuses the whole write", () => {
    const both = [
      { name: "Fine", type: "hero" },
      { name: "Odd", type: "ship" },
    ];
    expect(() => table.write("GM", { action: "create", kind: "Actor", data: both })).toThrow(
      '"ship" is not a valid type',
    );
    expect(table.documents("Actor")).toHaveLength(2);
  });

  test("a compiled pack is read whole, and is locked", () => {
    expect(table.documents("Actor", "tiny.heroes")).toMatchObject([{ name: "Scout", items: [{ name: "Map" }] }]);
    expect(() => write("GM", "delete", "Actor", { _id: id("scout") }, { pack: "tiny.heroes" })).toThrow("locked");
  });
});

describe("storage", () => {
  test("a write appends only itself, and survives a restart after a torn write", async () => {
    const file = join(data, "world.jsonl");
    table.write("A", flag({ big: "x".repeat(100_000) }));
    const before = statSync(file).size;
    table.write("A", flag({ small: 1 }));
    expect(statSync(file).size - before).toBeLessThan(500);
    const stored = table.documents("JournalEntry");
    await table.close();
    appendFileSync(file, '{"change":{"act');
    await start();
    expect(table.documents("JournalEntry")).toEqual(stored);
  });

  test("a folder in use is refused with the cause", async () => {
    await expect(start()).rejects.toThrow("Another practice table");
  });

  /** Stops the table after one write, and changes its file of two lines as an editor might. */
  async function edit(change) {
    table.write("A", flag({ kept: 1 }));
    await table.close();
    const file = join(data, "world.jsonl");
    const text = change(readFileSync(file, "utf8"));
    writeFileSync(file, text);
    return { file, text };
  }

  test.each([
    ["a blank last line", (text) => `${text}\n`],
    ["blank lines throughout", (text) => `\n${text.replaceAll("\n", "\n \n")}`],
    ["a byte order mark and Windows line ends", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`],
  ])("a world with %s opens", async (_, change) => {
    await edit(change);
    await start();
    expect(flags()).toEqual({ kept: 1 });
  });

  test.each([
    [/is empty/, () => "\n"],
    [/line 1: it is not a world \("documents" is missing/, () => "{}"],
    [/line 1: it is not a world \("documents" is missing/, () => "{}\n"],
    [/line 1: it is not a world\./, () => "null\n"],
    [/line 1: it is not a world \("documents\.User\.0"/, (text) => text.replace('"User":[', '"User":[null,')],
    [/line 1: it is not JSON/, (text) => text.slice(0, 50)],
    [/line 4: it is not JSON/, (text) => `${text}\nnonsense\n`],
    [/line 3: it is not a write \("change" is missing/, (text) => `${text}{}\n`],
    [/line 3: it is not a write \("pack\.metadata"/, (text) => `${text}{"pack":{}}\n`],
    [/line 2: it is not a write \("change\.action"/, (text) => text.replace('"update"', '"mend"')],
    [/line 2: JournalEntry "log0+" does not exist\./, (text) => text.replace(id("log"), id("other"))],
  ])("a damaged world is left as it is, and refused with %s (%$)", async (cause, change) => {
    const { file, text } = await edit(change);
    await expect(start()).rejects.toThrow(cause);
    expect(readFileSync(file, "utf8")).toBe(text);
  });
});

describe("the network", () => {
  test.each([
    ["before-write", undefined],
    ["after-write", { sent: 1 }],
  ])("a cut %s loses the reply and leaves %j", async (moment, stored) => {
    const a = await connect("A");
    const cut = table.cut("A", moment);
    await expect(a.emitWithAck("modifyDocument", flag({ sent: 1 }))).rejects.toThrow("disconnected");
    await cut;
    expect(flags()).toEqual(stored);
    await expect(connect("A")).rejects.toThrow();
    table.restore("A");
    expect((await connect("A")).connected).toBe(true);
  });

  test("delay lets another's write overtake, but never one's own", async () => {
    const [a, b] = [await connect("A"), await connect("B")];
    table.setDelay("A", 1000);
    const first = a.emitWithAck("modifyDocument", flag({ first: 1 }));
    await b.emitWithAck("modifyDocument", flag({ other: 1 }));
    table.setDelay("A", 0);
    await Promise.all([first, a.emitWithAck("modifyDocument", flag({ second: 1 }))]);
    expect(Object.keys(flags())).toEqual(["other", "first", "second"]);
  });

  test("a hold lets a write land, and keeps back replies and broadcasts as they were", async () => {
    const [a, b] = [await connect("A"), await connect("B")];
    const heard = [];
    a.on("modifyDocument", () => heard.push("broadcast"));
    const release = table.hold("A");
    const world = a.emitWithAck("world", null).finally(() => heard.push("world"));
    const reply = a.emitWithAck("modifyDocument", flag({ own: 1 })).finally(() => heard.push("reply"));
    await expect.poll(flags).toEqual({ own: 1 });
    await b.emitWithAck("modifyDocument", flag({ other: 1 }));
    expect(heard).toEqual([]);
    release();
    await Promise.all([reply, a.emitWithAck("echo", null)]);
    expect(heard.toSorted()).toEqual(["broadcast", "reply", "world"]);
    expect((await world).result.documents.JournalEntry[0].flags).toEqual({});
  });

  test("a malformed request gets an error, and the server carries on", async () => {
    const a = await connect("A");
    expect(await a.emitWithAck("modifyDocument", { action: "drop" })).toHaveProperty("error");
    expect(await a.emitWithAck("modifyDocument", flag({ fine: 1 }))).toHaveProperty("result");
  });

  test("other sites' pages are refused", async () => {
    for (const headers of [
      { host: "other.test" },
      { origin: "http://other.test" },
      { "sec-fetch-site": "cross-site" },
    ]) {
      expect((await fetchRaw("/game", headers)).statusCode).toBe(403);
      await expect(connect("A", headers)).rejects.toThrow();
    }
    expect(await fetchRaw("/game")).toMatchObject({ statusCode: 200, headers: { "x-frame-options": "DENY" } });
  });

  test("nothing outside its own folders is served", async () => {
    expect((await fetchRaw("/systems/tiny/system.json")).statusCode).toBe(200);
    const world = `${data.split(/[\\/]/).at(-1)}/world.jsonl`;
    for (const up of ["../", "..%2f", "%2e%2e/", "..%5c", "%00", "%"]) {
      expect((await fetchRaw(`/systems/tiny/${up}${world}`)).statusCode).toBe(404);
    }
  });
});
