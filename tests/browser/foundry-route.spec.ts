// Keeps `npm run test:foundry` working by pointing it at the practice table, which says nothing about Foundry itself.
import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import { inspect } from "../foundry/inspect-world.ts";
import { settingsFrom } from "../foundry/settings.ts";
import { expect, readyWorld, test } from "./support/index.ts";

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");

function run(settings: Record<string, string>, ...options: string[]) {
  // Whoever runs this may have their own Foundry's address and password in the environment.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("FOUNDRY_"));
  const own = { ORBIT_RESULTS: test.info().outputPath(), ORBIT_LEAN_BROWSER: "yes" };
  const env = { ...Object.fromEntries(inherited), ...own, ...settings };
  const command = [playwright, "test", "-c", "tests/foundry/playwright.config.ts", ...options];
  return new Promise<{ passed: boolean; output: string }>((resolve) => {
    // Playwright may colour its report, which puts codes between the words that the tests look for.
    execFile(process.execPath, command, { env }, (error, out, err) =>
      resolve({ passed: !error, output: stripVTControlCharacters(out + err) }),
    );
  });
}

async function passes(...given: Parameters<typeof run>) {
  const { passed, output } = await run(...given);
  expect(passed, output).toBe(true);
  expect(output, "the world is inspected before any check").toMatch(
    /Checking Orbit Table[^]*Running \d+[^]*\d+ passed/,
  );
}

test.describe.configure({ timeout: 900_000 });

test("the checks pass on an empty world in V14 mode, and may be run again", async ({ openTable, browser }) => {
  const table = await openTable({ generation: 14, prefix: "vtt" });
  await passes({ FOUNDRY_URL: table.url });
  expect(table.documents("User").map(({ name }) => name)).toEqual(["Gamemaster"]);
  expect(table.documents("Actor")).toEqual([]);
  // A second run finds what the first left, and is given the address as a browser shows it.
  expect(await inspect(browser, settingsFrom({ FOUNDRY_URL: `${table.url}/game` }))).toContain(`at ${table.url}.`);
});

test("the checks have no default address", async () => {
  expect(await run({})).toEqual({ passed: false, output: expect.stringMatching(/URL is not set[^]*FOUNDRY_PASSWORD/) });
  expect(() => settingsFrom({ FOUNDRY_URL: "my world" })).toThrow("must start with http");
});

test("in V13 mode, a campaign is refused untouched, and kept even when it is replaced", async ({
  openTable,
  browser,
}) => {
  const table = await openTable({ seed: readyWorld(), generation: 13 });
  const campaign = () => ["User", "Actor"].map((kind) => table.documents(kind));
  const [before, [log]] = [campaign(), table.documents("JournalEntry")];
  for (const [FOUNDRY_GM, cause] of [
    ["Nobody", '"Nobody" is no user'],
    ["North", "not a full Gamemaster"],
    [undefined, "looks like a real campaign (seats at the table: North"],
  ])
    await expect(inspect(browser, settingsFrom({ FOUNDRY_URL: table.url, FOUNDRY_GM }))).rejects.toThrow(cause);
  // Any Gamemaster's first visit marks the journal as this world's own.
  expect(table.writes.filter(({ kind, action }) => kind !== "JournalEntry" || action !== "update")).toEqual([]);
  expect(table.documents("JournalEntry").map(({ pages }) => pages)).toEqual([log.pages]);

  // The first of these needs the fresh table that takes a played one's place, and the others lean on core itself. The
  // rest play cards, which evening.spec.ts does in V13 mode.
  const wanted = "set the table up|every assumption|dragged|dropped|the tour|notes are saved";
  await passes({ FOUNDRY_URL: table.url, FOUNDRY_REPLACE_CAMPAIGN: "yes" }, "--grep", wanted);
  expect(campaign()).toEqual(before);
  expect(table.documents("JournalEntry").find(({ _id }) => _id === log._id).pages).toEqual(log.pages);
});
