import { reporting } from "../../report.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import { clickGuardFor } from "../../ui/click-guard.ts";
import type { Unmount } from "../../ui/mount.ts";
import { lazy } from "../../client/lazy.ts";
import type { FoundryClient } from "../client.ts";
import { isStream } from "../system.ts";
import { fold, makeWhole } from "./fold.ts";
import { bringDown, keepInView } from "./follow.ts";

/**
 * One message can be on screen several times, and nothing tells a card that its element was discarded. So places are
 * held weakly, and a component stays mounted only while its procedure is open and its element is in a page.
 */
export class LiveCards {
  #client: FoundryClient;
  #places = new Set<{ id: string; element: WeakRef<HTMLElement>; waited?: boolean }>();
  #mounted = new Map<HTMLElement, Unmount>();
  #growth = new ResizeObserver(keepInView);
  #showCard: typeof import("../../ui/cards/index.ts").showCard | undefined;
  #watching = false;
  #sweep: ReturnType<typeof setTimeout> | undefined;

  constructor(client: FoundryClient) {
    this.#client = client;
  }

  watch(): void {
    this.#watching = true;
    const clickGuard = clickGuardFor(this.#client.host);
    let { table: shown, me } = this.#client.view;
    this.#client.subscribe(() => {
      const { table, view, connection } = this.#client;
      const mover = connection.log?.chapter?.links.at(-1)?.entry.by;
      if (table !== shown && mover !== view.sender.user) clickGuard.expectChange();
      // Placing the cards lays the page out, and a move changes the view several times.
      if (table !== shown || view.me !== me) this.#sync();
      else this.#foldAll();
      [shown, me] = [table, view.me];
    });
    this.#client.tableWindow.onChange(() => this.#foldAll());
    // A new message pushes the cards up.
    Hooks.on("createChatMessage", ({ author }) => {
      if (author?.id !== game.user.id) clickGuard.expectChange();
    });
    this.#sync();
  }

  /** Shows this procedure's card in the element whenever it is open. */
  async place(element: HTMLElement, id: string): Promise<void> {
    if (this.#isOpen(id)) await this.#load();
    this.#places.add({ id, element: new WeakRef(element) });
    if (!this.#isOpen(id)) return;
    this.#mount(element, id);
    this.#foldAll();
    // The element is not in the page yet. If a sweep comes before it is, the next sweep mounts the card again.
    this.#sweepIn(100);
  }

  #isOpen(id: string): boolean {
    return this.#watching && byId(openProcedures(this.#client.table), id) !== undefined;
  }

  async #load(): Promise<void> {
    // A failure must not stop the chat from being drawn.
    const code = await lazy(import("../../ui/cards/index.ts")).catch(reporting("Live cards cannot be shown"));
    this.#showCard ??= code?.showCard;
  }

  #mount(element: HTMLElement, id: string): void {
    if (!this.#showCard || this.#mounted.has(element)) return;
    element.inert = isStream();
    this.#mounted.set(element, this.#showCard(this.#client.host, element, id));
    if (!isStream()) this.#growth.observe(element);
  }

  /** A card is folded only while the stage is showing this player the same card. */
  #foldAll(): void {
    if (!this.#mounted.size) return;
    const { shown, tableWindow } = this.#client;
    const onStage = openProcedures(shown.table).filter(({ id }) => tableWindow.showsCard(id));
    for (const place of this.#places) {
      const element = place.element.deref();
      if (!element || !this.#mounted.has(element)) continue;
      const procedure = byId(onStage, place.id);
      if (procedure) fold(element, shown, procedure);
      else makeWhole(element);
    }
  }

  /** A log shows a card once, in the lowest message that holds it. */
  #isRepeated(element: HTMLElement, id: string): boolean {
    const log = element.closest(".chat-log");
    return [...this.#places].some((place) => {
      const other = place.id === id ? place.element.deref() : undefined;
      return other && log?.contains(other) && element.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
    });
  }

  #sweepIn(ms: number): void {
    clearTimeout(this.#sweep);
    this.#sweep = setTimeout(() => this.#sync(), ms);
  }

  #sync(): void {
    const open = openProcedures(this.#client.table);
    if (open.length && !this.#showCard) void this.#load().then(() => this.#showCard && this.#sync());
    for (const place of this.#places) {
      const element = place.element.deref();
      if (!element) this.#places.delete(place);
      else if (
        byId(open, place.id) &&
        element.isConnected &&
        element.ownerDocument.defaultView &&
        !this.#isRepeated(element, place.id)
      ) {
        this.#mount(element, place.id);
        const waited = Boolean(byId(open, place.id)?.waitsFor.includes(this.#client.view.me));
        if (waited) bringDown(element, !place.waited);
        place.waited = waited;
      } else {
        this.#mounted.get(element)?.();
        this.#mounted.delete(element);
        makeWhole(element);
        this.#growth.unobserve(element);
      }
    }
    this.#foldAll();
    if (open.length && this.#showCard) this.#sweepIn(1000);
  }
}
