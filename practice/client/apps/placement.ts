export interface Position {
  left?: number | undefined;
  top?: number | undefined;
  width?: number | "auto" | undefined;
  height?: number | "auto" | undefined;
}

const MARGIN = 12;
const STEP = 16;

function overlap(left: number, top: number, size: DOMRect, other: DOMRect): number {
  const width = Math.min(left + size.width + MARGIN, other.right) - Math.max(left - MARGIN, other.left);
  const height = Math.min(top + size.height + MARGIN, other.bottom) - Math.max(top - MARGIN, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** The spot beside the sidebar where a new window covers least, nearest the top left. */
export function freeSpot(element: HTMLElement): Position {
  const rectOf = (id: string): DOMRect => document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect();
  const stage = { top: rectOf("interface").top, bottom: innerHeight, right: rectOf("sidebar").left };
  const size = element.getBoundingClientRect();
  const others = [
    ...document.querySelectorAll("body > .application, #players, #hotbar, #scene-controls li, .chat-form"),
  ]
    .filter((other) => other !== element)
    .map((other) => other.getBoundingClientRect());
  let best = { left: MARGIN, top: stage.top + MARGIN, covered: Infinity };
  for (let top = stage.top + MARGIN; top + size.height <= stage.bottom || top === stage.top + MARGIN; top += STEP) {
    for (let left = MARGIN; left + size.width <= stage.right || left === MARGIN; left += STEP / 2) {
      const covered = others.reduce((sum, other) => sum + overlap(left, top, size, other), 0);
      if (covered < best.covered) best = { left, top, covered };
    }
  }
  return { left: best.left, top: best.top };
}

/** Applies a position, keeping the window on the screen. */
export function place(element: HTMLElement, { left = 0, top = 0, width, height }: Position): void {
  const pixels = (value: Position["width"]): string => (typeof value === "number" ? `${String(value)}px` : "");
  Object.assign(element.style, { width: pixels(width), height: pixels(height) });
  const y = Math.max(0, Math.min(top, innerHeight - element.offsetHeight));
  const x = Math.max(0, Math.min(left, innerWidth - element.offsetWidth));
  Object.assign(element.style, { left: pixels(x), top: pixels(y) });
  // A window that grows with its content scrolls rather than leave the screen.
  element.style.setProperty("--window-top", pixels(y));
}

/** Reports how far the pointer has moved since it went down on `handle`. */
export function onDrag(handle: HTMLElement, start: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if ((down.target as Element).closest("button")) return;
    const move = start();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event): void => {
      move(event.clientX - down.clientX, event.clientY - down.clientY);
    };
    handle.onlostpointercapture = (): null => (handle.onpointermove = null);
  });
}
