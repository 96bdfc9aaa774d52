// Mounts the real screens on whole clients in memory, each in its own part of one happy-dom page. The clients share
// that page's focus, so checks of focus belong in the browser tests, with those of layout.
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { expect, onTestFinished, vi } from "vitest";
import { isTakenBack } from "../../../src/client/chat/taken-back.ts";
import { editsOf } from "../../../src/client/sheets/queue.ts";
import { systemPath } from "../../../src/client/system.ts";
import { Browser } from "../../../src/memory/browser.ts";
import { MemoryClient } from "../../../src/memory/client.ts";
import { Socket } from "../../../src/memory/socket.ts";
import { Tab } from "../../../src/memory/tab.ts";
import type { World } from "../../../src/memory/world.ts";
import { openProcedures } from "../../../src/rules/core/procedures.ts";
import { parseRecord } from "../../../src/story/cards/record.ts";
import { announce } from "../../../src/ui/announcer.ts";
import { showCard } from "../../../src/ui/cards/index.ts";
import { finishedCard, linkMentions } from "../../../src/ui/finished-card.ts";
import { showActor } from "../../../src/ui/sheets/index.svelte.ts";
import { showTable, turnToElement } from "../../../src/ui/table/index.ts";
import { stringsIn } from "./english.ts";
import "./group-by.ts";
import "./layout.ts";
import { Locator, settle } from "./locator.ts";
import { wayTo } from "./pages.ts";
import { fetchBuilt, LIBRARY, packedCharacter, worldFrom } from "./seeds.ts";

const cardTemplate = Handlebars.compile(readFileSync("templates/card.hbs", "utf8"));
const pages = new Set<Page>();

/** The illustrated book fetches its pictures. They come from the repository, so that no request leaves the test. */
async function fetchPicture(address: string) {
  const picture = readFileSync(address.replace(systemPath(""), ""), "utf8");
  return new Response(new Blob([picture], { type: "image/svg+xml" }));
}

/** Fakes the clock and `fetch` for the rest of this test, and closes its pages when it ends. */
function fakeSurroundings() {
  if (globalThis.fetch === fetchPicture) return;
  vi.useFakeTimers();
  vi.stubGlobal("fetch", fetchPicture);
  onTestFinished(() => {
    for (const page of pages) page.close();
    vi.clearAllTimers();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** This tab has the system's packs, and dice that a test can load for one player. */
class LoadedTab extends Tab {
  readonly faces: number[] = [];
  /** The live region is put in this part of the page, once a test listens. */
  page: HTMLElement | undefined;

  override ports() {
    const ports = super.ports();
    const roll = async (wanted) =>
      (await ports.chance.roll(wanted)).map((face) => (wanted.kind === "lots" ? face : (this.faces.shift() ?? face)));
    const load = async (uuid) => ports.actors.get(uuid) ?? packedCharacter(uuid, ports.users.me().id);
    return {
      ...ports,
      actors: { ...ports.actors, load },
      chance: { ...ports.chance, roll },
      notices: {
        ...ports.notices,
        announce: (text) => (ports.notices.announce(text), this.page && announce(this.page, text)),
      },
      library: async () => LIBRARY,
    };
  }
}

/** One player's page. Like Foundry's, it shows the open card at all times, and the table window and sheet once opened. */
export class Page extends Locator {
  readonly client: MemoryClient;
  readonly load: (browser?: Browser, session?: Map<string, string>) => Promise<Page>;
  #root: HTMLElement;
  #open = new Map<string, () => void>();

  constructor(world: World, name: string, language: string, browser = new Browser(), session?: Map<string, string>) {
    const root = document.body.appendChild(document.createElement("div"));
    super(() => [root], name);
    this.#root = root;
    const screen = {
      openTable: () => Promise.resolve().then(() => this.openTable()),
      greet: () => setTimeout(() => this.openTable()),
      openSheet: (uuid) => void this.openSheet(uuid),
      showElement: (id) => (turnToElement(this.client.host, id), this.openTable()),
    };
    const user = world.data.users.find((each) => each.name === name);
    const surroundings = { title: "Practice table", strings: stringsIn(language), fetch: fetchBuilt, screen };
    this.client = new MemoryClient(new LoadedTab(new Socket(world.server, user, 0), browser, surroundings, session));
    this.load = (...storage) => arrived(new Page(world, name, language, ...storage));
    this.client.subscribe(() => this.#showOpenCard());
    pages.add(this);
    this.#showOpenCard();
  }

  #show(name: string, mount: (parent: HTMLElement) => () => void) {
    if (this.#open.has(name)) return;
    const parent = this.#root.appendChild(document.createElement("div"));
    parent.dataset.shows = name;
    const unmount = mount(parent);
    this.#open.set(name, () => (unmount(), parent.remove()));
  }

  hide(name: "table" | "sheet" | `card ${string}`) {
    this.#open.get(name)?.();
    this.#open.delete(name);
  }

  #showOpenCard() {
    const { host, table } = this.client;
    const id = openProcedures(table)[0]?.id;
    for (const name of this.#open.keys()) if (name.startsWith("card") && name !== `card ${id}`) this.hide(name);
    if (id && pages.has(this)) this.#show(`card ${id}`, (parent) => showCard(host, parent, id));
  }

  openTable() {
    this.#show("table", (parent) => showTable(this.client.host, parent, this.client.services));
  }

  async openSheet(uuid?: string) {
    const { client } = this;
    const { read } = await client.openSheet(uuid);
    this.#show("sheet", (parent) => {
      const { update, close } = showActor(client.host, parent, read);
      const redraw = () => queueMicrotask(() => parent.isConnected && update());
      client.ports.actors.onChange(redraw);
      editsOf(client).subscribe(redraw);
      return close;
    });
  }

  /** Draws the finished cards and notices in this player's chat. Their dice are Foundry's Rolls, and are left out. */
  records() {
    const { client } = this;
    const localize = (key: string) => client.translator.t(key.replace("ORBIT.", ""));
    const chat = document.createElement("div");
    chat.innerHTML = client.tab.socket.data.messages
      .map(({ card, record }) => ({ ...card, record: parseRecord(record) }))
      .filter(({ record }) => record.lines?.length)
      .map(({ entry, record }) => ({ ...finishedCard(client.host, record, []), takenBack: isTakenBack(client, entry) }))
      .map((shown) => cardTemplate(shown, { helpers: { localize } }))
      .join("");
    linkMentions(client.host, chat);
    return [...chat.querySelectorAll<HTMLElement>(".ot-record")];
  }

  close() {
    pages.delete(this);
    this.client.disconnect();
    for (const name of this.#open.keys()) this.hide(name);
    this.#root.remove();
  }

  /** Resolves to the page that takes this one's place in the same tab. */
  reload() {
    this.close();
    return this.load(this.client.tab.browser, this.client.tab.sessionStorage);
  }
}

async function arrived(page: Page) {
  await settle();
  return page;
}

/** Makes a world from a seed of the practice table. Each page that joins it has a browser of its own. */
export function openTable(seed) {
  fakeSurroundings();
  const world = worldFrom(seed);
  const join = (name: string, { language = "en" } = {}) => arrived(new Page(world, name, language));
  return { world, join };
}

export async function joinAll(join, names = ["North", "East", "South", "West"]): Promise<Page[]> {
  const joined = [];
  for (const name of names) joined.push(await join(name));
  return joined;
}

export const card = (page: Page) => page.locator('[data-shows^="card"] .ot-card');
export const records = (page: Page) => new Locator(() => page.records(), `${page.path} › chat`);
export const tableWindow = (page: Page) => page.locator(".ot-table");

export async function openTableWindow(page: Page, tab?: string) {
  page.openTable();
  await settle();
  for (const [part, name] of tab ? wayTo(tab) : [])
    await tableWindow(page).locator(part).getByRole("button", { name, exact: true }).click();
  return tableWindow(page);
}

/** Opens this player's own sheet as it is played from. */
export async function showOwnSheet(page: Page) {
  await page.openSheet();
  await settle();
  return page.locator(".ot-sheet");
}

/** Opens this player's own sheet, and turns its editing on if it has the switch. */
export async function openOwnSheet(page: Page) {
  await showOwnSheet(page);
  const editing = page.locator('.ot-sheet-tools > [aria-pressed="false"]');
  if (editing.all().length) await editing.first().click();
  return page.locator(".ot-sheet");
}

export const tableOf = (page: Page) => page.client.api.table();
/** What the server holds of this player's character. */
export const storedSheet = ({ client }: Page) =>
  client.tab.socket.server.data.actors.find(({ id }) => id === client.ports.users.me().character).sheet;
export const queueFaces = (page: Page, ...faces: number[]) => void page.client.tab.faces.push(...faces);
/** Returns the notifications that this page has raised. */
export const told = (page: Page) => page.client.tab.notices.map(({ text }) => text);

export async function submit(page: Page, command: object, options?: object) {
  const outcome = page.client.api.submit(command, options);
  await settle();
  return outcome;
}

/** Submits through the API, to reach the state that a test is about. */
export async function play(page: Page, command: object, options?: object) {
  expect(await submit(page, command, options)).toEqual({ status: "done" });
}

/** Expects every page to hold the same table, apart from each user's own preparation, and returns it. */
export function agreed(first: Page, ...others: Page[]) {
  const shared = (page: Page) => ({ ...tableOf(page), preparation: [] });
  for (const page of others) expect(shared(page)).toEqual(shared(first));
  return tableOf(first);
}
