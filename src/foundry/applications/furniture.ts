// Finds core's own controls on the page, so that a stage that fills the screen can keep clear of them.

/** Each piece, with the parts of it that take room. Their containers are tall and transparent, so they are not measured. */
const PIECES = {
  "#scene-controls": "#scene-controls li",
  "#players": "#players",
  "#hotbar": "#hotbar",
  "#sidebar": "#sidebar-tabs",
};
/** These name the Scenes in use. The list of all the others unfolds only for a moment, as a menu does. */
const ABOVE = "#scene-navigation li:not(#scene-navigation-inactive *), #ui-top > :not(#loading)";
const FLOATING_INPUT = "#chat-notifications :is(#chat-message, #chat-controls)";
/** These span the screen, and must let a click through to the stage. */
const LAYERS = "#board, #hud, #interface, #ui-left, #ui-middle, #ui-right, #ui-top, #ui-bottom";
const LEAST = { width: 560, height: 400 };

/** The pixels that core takes along each edge of the screen, and how far the player list rises. */
export type Clearance = Record<"left" | "right" | "top" | "bottom" | "players", number>;

const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];

const boxesOf = (selector: string): DOMRect[] =>
  all(selector)
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, height }) => width && height);

/** Returns the selector of a piece that is not on the screen, if there is one. */
export function missingPiece(): string | undefined {
  return Object.values(PIECES).find((parts) => !boxesOf(parts).length);
}

export function clearance(): Clearance {
  // Docked cameras make `#interface` smaller than the screen.
  const [area = new DOMRect(0, 0, innerWidth, innerHeight)] = boxesOf("#interface");
  const edges = (selector: string, edge: "left" | "right" | "top" | "bottom"): number[] =>
    boxesOf(selector).map((box) => box[edge]);
  const floor = Math.min(area.bottom, ...edges(PIECES["#hotbar"], "top"));
  // While the sidebar is collapsed, each new message floats above the input, where it would cover the story.
  const inputs = boxesOf(FLOATING_INPUT).filter(({ top }) => top < floor || !ui.sidebar.expanded);
  const wall = Math.min(area.right, ...edges(PIECES["#sidebar"], "left"), ...inputs.map(({ left }) => left));
  return {
    left: Math.max(area.left, ...edges(PIECES["#scene-controls"], "right")),
    right: innerWidth - wall,
    top: Math.max(area.top, ...edges(ABOVE, "bottom")),
    bottom: innerHeight - floor,
    players: innerHeight - Math.min(area.bottom, ...edges(PIECES["#players"], "top")),
  };
}

export function hasRoom({ left, right, top, bottom }: Clearance): boolean {
  return innerWidth - left - right >= LEAST.width && innerHeight - top - bottom >= LEAST.height;
}

/**
 * Asks the browser what a click would reach, since core does not document its stacking order. Returns what is wrong if
 * the stage covers a piece, or lies beneath one of core's layers. Windows may lie over either, which is nobody's fault.
 */
export function stackingFault(stage: Element): string | undefined {
  const reached = (x: number, y: number, isRival: (element: Element) => boolean): Element | undefined =>
    document.elementsFromPoint(x, y).find((element) => element === stage || isRival(element));
  for (const piece of Object.keys(PIECES)) {
    const controls = boxesOf(`${piece} :is(button, li)`);
    const hits = new Set<Element | undefined>();
    // One control that can be reached shows that the piece lies above the stage.
    const isAbove = controls.some(({ x, y, width, height }) => {
      const hit = reached(x + width / 2, y + height / 2, (element) => element.closest(piece) !== null);
      hits.add(hit);
      return hit && hit !== stage;
    });
    if (!isAbove && hits.has(stage)) return `The stage covers ${piece}`;
  }
  const layer = reached(innerWidth / 2, innerHeight / 2, (element) => element.matches(LAYERS));
  return layer && layer !== stage ? `#${layer.id} covers the stage` : undefined;
}

/** Calls the listener whenever core's controls may have moved. Returns a function that stops it. */
export function watchFurniture(listener: () => void): () => void {
  const sizes = new ResizeObserver(listener);
  for (const element of all(`#interface, #ui-right, #chat-notifications, ${Object.keys(PIECES).join()}`))
    sizes.observe(element);
  // Nothing tells of a new interface scale, of a module's changes, or of a canvas that has gone blank.
  const timer = setInterval(listener, 1000);
  return () => {
    sizes.disconnect();
    clearInterval(timer);
  };
}
