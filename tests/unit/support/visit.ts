// A player at the real screens, in a world in memory and on a fake clock. It needs `// @vitest-environment happy-dom`.
import { setImmediate } from "node:timers/promises";
import { flushSync } from "svelte";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { editsOf } from "../../../src/client/sheets/queue.ts";
import type { MemoryClient } from "../../../src/memory/client.ts";
import type { World } from "../../../src/memory/world.ts";
import { openProcedures } from "../../../src/rules/core/procedures.ts";
import { showCard } from "../../../src/ui/cards/index.ts";
import { showActor } from "../../../src/ui/sheets/index.svelte.ts";
import { showTable } from "../../../src/ui/table/index.ts";
import "./host.ts";
import { wayTo } from "./pages.ts";
import { chatOf, settled, told } from "./world.ts";

type Name = string | RegExp;

const visits = new Set<Visit>();

/** A file that makes visits calls this once. It fakes the clock, closes every visit, and fails on an error notice. */
export function useVisits(): void {
  beforeEach(() => {
    vi.useFakeTimers({
      toFake: ["Date", "setTimeout", "clearTimeout", "requestAnimationFrame", "cancelAnimationFrame"],
    });
  });

  afterEach(() => {
    const errors = [...visits].flatMap(({ notices }) => notices.filter(({ level }) => level === "error"));
    for (const each of visits) each.close();
    visits.clear();
    vi.clearAllTimers();
    vi.useRealTimers();
    expect(errors).toEqual([]);
  });
}

/** Lets this much time pass, which is also enough for code to load and for the screens to be drawn. */
export async function wait(ms = 20): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
  await setImmediate();
  flushSync();
}

/** Lets time pass until the check no longer throws, and resolves to its result. */
export async function eventually<T>(check: () => T): Promise<Awaited<T>> {
  for (let tries = 300; ; tries--) {
    try {
      return await check();
    } catch (error) {
      if (!tries) throw error;
    }
    await vi.dynamicImportSettled();
    await wait(100);
  }
}

export const textOf = (element: Element): string => element.textContent.replace(/\s+/g, " ").trim();

const labelOf = (element: Element): string =>
  element.getAttribute("aria-label") ?? textOf(element.closest("label") ?? element);

/** A part of a screen. Like a player, each action waits for its control to be there. */
export class Part {
  readonly element: HTMLElement;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  get text(): string {
    return textOf(this.element);
  }

  all(selector: string, name: Name = /^/): HTMLElement[] {
    const isNamed = (label: string) => (typeof name === "string" ? label === name : name.test(label));
    return [...this.element.querySelectorAll<HTMLElement>(selector)].filter((each) => isNamed(labelOf(each)));
  }

  /** Waits for the first such element that is not disabled. */
  find(selector: string, name?: Name): Promise<HTMLElement> {
    return eventually(() => {
      const found = this.all(selector, name).find((each) => each.getAttribute("aria-disabled") !== "true");
      if (!found) throw new Error(`No ${selector} is named ${name} among: ${this.all(selector).map(labelOf)}`);
      return found;
    });
  }

  async part(selector: string, name?: Name): Promise<Part> {
    return new Part(await this.find(selector, name));
  }

  /** Every click lands before anything can be redrawn or answered. */
  async click(name: Name, times = 1): Promise<void> {
    const button = await this.find("button", name);
    for (let i = 0; i < times; i++) button.click();
    await wait();
  }

  async fill(name: Name, value: string): Promise<HTMLElement> {
    const field = await this.find("textarea, input", name);
    Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    flushSync();
    return field;
  }

  async enter(name: Name, value: string): Promise<void> {
    (await this.fill(name, value)).dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await wait();
  }

  async valueOf(name: Name): Promise<string> {
    const field = await this.find("textarea, input, select", name);
    return field.options ? textOf(field.options[field.selectedIndex]) : field.value;
  }

  async choose(name: Name, option: string): Promise<void> {
    const select = await this.find("select", name);
    select.selectedIndex = [...select.options].map(textOf).indexOf(option);
    expect(select.selectedIndex, option).not.toBe(-1);
    select.dispatchEvent(new Event("change", { bubbles: true }));
    await wait();
  }

  shows(text: Name): Promise<void> {
    return eventually(() => expect(this.text).toMatch(text));
  }
}

/** One browser tab, which outlasts its reloads. It draws a screen only once a test asks for that screen. */
export class Visit {
  client: MemoryClient;
  #screens = new Map<string, Part>();
  #unmounts: (() => void)[] = [];

  constructor(client: MemoryClient) {
    this.client = client;
    visits.add(this);
  }

  get table() {
    return this.client.api.table();
  }

  get notices() {
    return this.client.tab.notices;
  }

  get chat(): string[] {
    return chatOf(this.client);
  }

  isTold(text: Name): Promise<void> {
    return eventually(() => expect(told(this.client).join("\n")).toMatch(text));
  }

  /** Returns the table window, and first turns to a tab if one is named. */
  async window(tab?: string): Promise<Part> {
    const { host, services } = this.client;
    const window = this.#screen("window", (place) => showTable(host, place, services));
    for (const [part, name] of tab ? wayTo(tab) : []) await (await window.part(part)).click(name);
    await vi.dynamicImportSettled();
    await wait(0);
    return window;
  }

  /** The ids of the open procedures that have a card in chat. */
  get liveCards(): string[] {
    const { ports, host } = this.client;
    const ids = openProcedures(host.view().table).map(({ id }) => id);
    return ids.filter((id) => ports.chat.findCard(({ live }) => live === id));
  }

  /** The live card in chat that is being played. */
  get card(): Part {
    const [id] = this.liveCards;
    if (!id) throw new Error("Chat holds no live card.");
    return this.#screen(id, (place) => showCard(this.client.host, place, id));
  }

  /** Returns an Actor's sheet with editing turned on. By default it is that of this user's own character. */
  async sheet(uuid?: string): Promise<Part> {
    const { client } = this;
    const { read } = await client.openSheet(uuid);
    const sheet = this.#screen(`sheet ${uuid}`, (place) => {
      const shown = showActor(client.host, place, read);
      // Foundry redraws a sheet when its Actor, its waiting edits or the table change.
      let isOpen = true;
      const redraw = () => queueMicrotask(() => isOpen && shown.update());
      client.ports.actors.onChange(redraw);
      client.subscribe(redraw);
      editsOf(client).subscribe(redraw);
      return () => {
        isOpen = false;
        shown.close();
      };
    });
    sheet.all('.ot-sheet-tools > [aria-pressed="false"]')[0]?.click();
    await wait();
    return sheet;
  }

  close(): void {
    this.client.disconnect();
    for (const unmount of this.#unmounts.splice(0)) unmount();
    for (const { element } of this.#screens.values()) element.remove();
    this.#screens.clear();
  }

  reload(): Promise<void> {
    return this.#replace((client) => client.reload());
  }

  /** Closes the tab, and comes back in a new one of the same browser. */
  reopen(): Promise<void> {
    return this.#replace((client) => client.openTab());
  }

  /** Brings the connection back, and reloads if the client asks for that. */
  async reconnect(): Promise<void> {
    this.client.reconnect();
    await settled(this.client);
    if (this.client.tab.reloadCause) await this.reload();
    await wait();
  }

  async #replace(next: (client: MemoryClient) => MemoryClient): Promise<void> {
    expect(this.notices.filter(({ level }) => level === "error")).toEqual([]);
    this.close();
    this.client = next(this.client);
    await settled(this.client);
  }

  #screen(name: string, draw: (place: HTMLElement) => () => void): Part {
    if (!this.#screens.has(name)) {
      const place = document.body.appendChild(document.createElement("div"));
      this.#screens.set(name, new Part(place));
      this.#unmounts.push(draw(place));
    }
    return this.#screens.get(name);
  }
}

/** Joins as the user of this name, in a browser of their own. */
export async function visit(world: World, name: string, options?: Parameters<World["join"]>[1]): Promise<Visit> {
  if (!vi.isFakeTimers()) throw new Error("Call useVisits() at the top of this test file.");
  const client = world.join(world.data.users.find((user) => user.name === name).id, options);
  let hasStarted = false;
  void client.started.then(() => (hasStarted = true));
  await settled(client);
  await eventually(() => expect(hasStarted).toBe(true));
  return new Visit(client);
}
