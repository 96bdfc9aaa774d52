import { parseStored } from "../../log/format.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import type { Unmount } from "../../ui/mount.ts";
import { CardRecord } from "../../ui/story/record.ts";
import type { CardData } from "../models.ts";
import { isReady, systemPath } from "../system.ts";
import { currentView, subscribe } from "../table/view.ts";
import { worded } from "./worded.ts";

// One message can be on screen several times, and nothing tells a card that its element was discarded. So places are
// held weakly, and a component stays mounted only while its procedure is open and its element is in a page.
const places = new Set<{ id: string; element: WeakRef<HTMLElement> }>();
const mounted = new Map<HTMLElement, Unmount>();
let showCard: ((parent: HTMLElement, id: string) => Unmount) | undefined;
let sweep: ReturnType<typeof setTimeout> | undefined;

// The log does not follow a card that grows. The V13 types leave ChatLog's members out.
const growth = new ResizeObserver((cards) => {
  const chat = ui.chat as unknown as { isAtBottom: boolean; scrollBottom(): unknown };
  if (chat.isAtBottom) chat.scrollBottom();
  // Whoever is filling in the controls keeps their button in view, wherever the log is scrolled to.
  for (const { target } of cards) {
    target.querySelector(".ot-controls:focus-within .ot-main")?.scrollIntoView({ block: "nearest" });
  }
});

function isOpen(id: string): boolean {
  return isReady() && byId(openProcedures(currentView().table), id) !== undefined;
}

async function loadCards(): Promise<void> {
  showCard ??= (await import("../../ui/cards/index.ts")).showCard;
}

function mountIn(element: HTMLElement, id: string): void {
  if (!showCard || mounted.has(element)) return;
  mounted.set(element, showCard(element, id));
  growth.observe(element);
}

function sync(): void {
  const open = openProcedures(currentView().table);
  if (open.length && !showCard) void loadCards().then(sync);
  for (const place of places) {
    const element = place.element.deref();
    if (!element) places.delete(place);
    else if (byId(open, place.id) && element.isConnected && element.ownerDocument.defaultView) {
      mountIn(element, place.id);
    } else {
      mounted.get(element)?.();
      mounted.delete(element);
      growth.unobserve(element);
    }
  }
  clearTimeout(sweep);
  if (open.length) sweep = setTimeout(sync, 1000);
}

export async function drawCard(content: HTMLElement, { live, record: text }: CardData, rolls: Roll[]): Promise<void> {
  const record = parseStored(CardRecord, text);
  // An unreadable record leaves the message's own text in place.
  if (typeof record === "string" && !live) return;
  const dice = await Promise.all(rolls.map((roll) => roll.render()));
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(systemPath("templates/card.hbs"), {
    ...(typeof record === "object" && worded(record, dice)),
    live,
  });
  const element = content.querySelector<HTMLElement>(".ot-live");
  if (!element) return;
  if (isOpen(live)) await loadCards();
  places.add({ id: live, element: new WeakRef(element) });
  if (isOpen(live)) {
    mountIn(element, live);
    // It is not in the page yet; a sweep before it gets there would only unmount it until the next one.
    clearTimeout(sweep);
    sweep = setTimeout(sync, 100);
  }
}

export function watchCards(): void {
  subscribe(sync);
  sync();
}
