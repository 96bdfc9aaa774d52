import type { Host } from "../client/host.ts";
import { perHost } from "./per-host.ts";

/** A player needs this many milliseconds to notice a change and hold back a click. */
const REACTION = 500;
const CONTROLS = "button, summary, select, input, textarea";

interface Point {
  x: number;
  y: number;
}

type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Describes a control as the player saw it. */
interface Sighting {
  element: HTMLElement;
  meaning: string;
  box: Box;
  focused: boolean;
}

function sight(element: HTMLElement): Sighting {
  const label = element.getAttribute("aria-label") ?? element.textContent;
  const focused = element === element.ownerDocument.activeElement;
  // Each button is compared with every control, and a DOMRect's own properties are slow to read.
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return { element, meaning: label + (element.dataset.meaning ?? ""), box: { left, right, top, bottom }, focused };
}

function covers({ left, right, top, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/**
 * Keeps a click from landing on a button that the player has not had time to see. After a change from elsewhere, a
 * button that stands where a different control stood is `data-shifted` for a moment, and takes no click. What a
 * player's own move changes is expected, and is never held up.
 */
class ClickGuard {
  #host: Host;
  #roots = new Set<HTMLElement>();
  /** Holds the screen as it was just before each recent change. */
  #recent = new Set<Sighting[]>();
  #shifted: Sighting[] = [];
  #pointer: Point | undefined;
  #redraws = new MutationObserver(() => this.#mark());

  constructor(host: Host) {
    this.#host = host;
  }

  /** Guards the buttons in `root` until the returned function is called. */
  watch(root: HTMLElement): () => void {
    const watching = new AbortController();
    const options = { capture: true, passive: true, signal: watching.signal };
    const follow = ({ clientX: x, clientY: y }: PointerEvent): void => {
      this.#pointer = { x, y };
      this.#mark();
    };
    root.addEventListener("pointermove", follow, options);
    root.addEventListener("click", (event) => this.#check(event), { ...options, passive: false });
    // The chat log scrolls to follow a card that grows.
    document.addEventListener("scroll", () => this.#mark(), options);
    this.#redraws.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["data-meaning"],
    });
    this.#roots.add(root);
    return () => {
      watching.abort();
      this.#roots.delete(root);
    };
  }

  /** Call it just before something that this player did not do is drawn. */
  expectChange(): void {
    if (!this.#roots.size) return;
    const before = this.#inView(CONTROLS);
    this.#recent.add(before);
    setTimeout(() => {
      this.#recent.delete(before);
      this.#mark();
    }, REACTION);
  }

  #inView(selector: string): Sighting[] {
    return [...this.#roots]
      .flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)])
      .filter((element) => element.checkVisibility())
      .map(sight);
  }

  #mark(): void {
    const shifted = this.#recent.size ? this.#inView("button").filter((button) => this.#tookAPlace(button)) : [];
    for (const { element } of this.#shifted) delete element.dataset.shifted;
    for (const { element } of shifted) element.dataset.shifted = "";
    this.#shifted = shifted;
  }

  #tookAPlace({ element, meaning, box }: Sighting): boolean {
    const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const aim = this.#pointer && covers(box, this.#pointer) ? this.#pointer : centre;
    return [...this.#recent].some((before) => {
      const there = before.filter((old) => covers(old.box, aim) && old.element.ownerDocument === element.ownerDocument);
      return there.length > 0 && there.every((old) => old.meaning !== meaning);
    });
  }

  #check(event: MouseEvent): void {
    // The keyboard aims at an element, wherever that has moved to.
    const isAltered = ({ element, meaning, focused }: Sighting): boolean =>
      focused && element === event.target && sight(element).meaning !== meaning;
    // A shifted button lets the pointer through, so the click arrives at what holds it.
    const isMissed = ({ element, box }: Sighting): boolean =>
      covers(box, { x: event.clientX, y: event.clientY }) &&
      event.composedPath().some((node) => node === element.parentNode);
    if (!(event.detail ? this.#shifted.some(isMissed) : [...this.#recent].flat().some(isAltered))) return;
    event.stopPropagation();
    event.preventDefault();
    this.#host.warn(this.#host.translator.t("refusal.changed"));
  }
}

export const clickGuardFor = perHost((host) => new ClickGuard(host));
