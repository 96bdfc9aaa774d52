import { test as base, expect, type Page } from "@playwright/test";
import { snapshotOf } from "../../src/log/storage/format.ts";
import { emptyTable } from "../../src/rules/core/state.ts";
import { asGamemaster, logIn } from "./login.ts";
import { MARK, PLAYERS, settingsFrom } from "./settings.ts";

export { expect };
export const settings = settingsFrom(process.env);

const problems: string[] = [];

/** Core reports an error in a hook, or a deprecated call, on the console with its stack. */
export function watch(page: Page) {
  const ours = (text: string) => text.includes("systems/orbit-table");
  page.on("pageerror", (error) => problems.push(error.stack || error.message));
  page.on("console", (line) => /error|warning/.test(line.type()) && ours(line.text()) && problems.push(line.text()));
  page.on("response", (reply) => reply.status() >= 400 && ours(reply.url()) && problems.push(`No ${reply.url()}`));
}

/** Also run first, for the sake of an earlier run that was cut short. */
function removeOurs(page: Page) {
  return page.evaluate(async (mark) => {
    const ids = (documents) => documents.map(({ id }) => id);
    const ours = (collection) => ids(collection.filter(({ name }) => name.startsWith(mark)));
    await ChatMessage.deleteDocuments(ids(game.messages.filter(({ author }) => author?.name.startsWith(mark))));
    const users = ours(game.users);
    // Users first: this browser would give a new character to one who had just lost theirs.
    await User.deleteDocuments(users);
    const characters = game.actors.filter((actor) => users.includes(actor.getFlag("orbit-table", "madeFor")));
    await Actor.deleteDocuments(ids(characters));
  }, MARK);
}

/** A table that has been played on is replaced the way a restore does it, so it can be brought back. */
async function freshTable(page: Page) {
  await page.waitForFunction(() => game.settings.get("orbit-table", "generation") > 0);
  await page.evaluate(async (snapshot) => {
    const { welcomed, seats } = game.system.api.table();
    if (!welcomed && !seats.length) return;
    const generations = game.journal.map((journal) => journal.getFlag("orbit-table", "generation") ?? 0);
    const id = foundry.utils.randomID();
    const data = {
      _id: id,
      name: game.i18n.localize("ORBIT.table.journal"),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      flags: {
        "orbit-table": { campaign: foundry.utils.randomID(), generation: Math.max(...generations) + 1, home: { id } },
      },
      pages: [{ name: "1", type: "chapter", system: { opened: true, root: true, snapshot } }],
    };
    await JournalEntry.create(data, { keepId: true });
  }, snapshotOf(emptyTable()));
}

async function prepare(page: Page) {
  await removeOurs(page);
  await freshTable(page);
  await page.evaluate(async (names) => {
    await User.createDocuments(names.map((name) => ({ name, role: CONST.USER_ROLES.PLAYER })));
  }, PLAYERS);
  await expect
    .poll(() => page.evaluate((names) => names.map((name) => game.users.getName(name).character?.name), PLAYERS), {
      message: "The Gamemaster's browser gives each new player a character",
    })
    .toEqual(PLAYERS);
}

/** Three Player-role users and no Gamemaster. After a failure Playwright starts a new worker, and so a new table. */
export const test = base.extend<{ noProblems: void }, { players: Page[] }>({
  players: [
    async ({ browser }, use) => {
      const pages: Page[] = [];
      try {
        await asGamemaster(browser, settings, prepare, watch);
        for (const name of PLAYERS) pages.push(await logIn(browser, settings.address, { name }, watch));
        await use(pages);
      } finally {
        await Promise.all(pages.map((page) => page.close()));
        // The players have no passwords, so they do not outlive the run.
        await asGamemaster(browser, settings, removeOurs);
      }
    },
    { scope: "worker", timeout: 600_000 },
  ],

  noProblems: [
    async ({ players }, use) => {
      await Promise.all(players.map(closeWindows));
      await use();
      expect(problems.splice(0), "Errors and deprecation warnings").toEqual([]);
    },
    { auto: true },
  ],
});

export function closeWindows(page: Page) {
  return page.evaluate(async () => {
    const open = [...foundry.applications.instances.values()].filter((app) => app.rendered);
    await Promise.all(open.filter((app) => app.element.matches(".ot-window")).map((app) => app.close()));
  });
}
