// Stands in for the layout that happy-dom lacks. The story's view is so tall that every row of it is drawn.
const VIEW = 1_000_000;
const ROW = 56;

class TallView {
  #report: (entries: object[]) => void;
  #watched = new Set<Element>();

  constructor(report: (entries: object[]) => void) {
    this.#report = report;
  }

  observe(target: Element) {
    this.#watched.add(target);
    // A view that holds everything cannot scroll.
    if (target.matches(".ot-story"))
      Object.defineProperty(target, "scrollTop", { configurable: true, get: () => 0, set: () => undefined });
    const contentRect = { width: 800, height: target.matches(".ot-story") ? VIEW : ROW };
    queueMicrotask(() => this.#watched.has(target) && this.#report([{ target, contentRect }]));
  }

  unobserve(target: Element) {
    this.#watched.delete(target);
  }

  disconnect() {
    this.#watched.clear();
  }
}

if (globalThis.HTMLElement) {
  Object.assign(globalThis, { ResizeObserver: TallView });
  Object.assign(document.defaultView, { ResizeObserver: TallView });
  // The list measures only rows that have an offset parent, and the story reads on only in a view that has a height.
  Object.defineProperties(HTMLElement.prototype, {
    offsetParent: {
      configurable: true,
      get(this: HTMLElement) {
        return this.parentElement;
      },
    },
    clientHeight: {
      configurable: true,
      get(this: HTMLElement) {
        return this.matches(".ot-story") ? VIEW : 0;
      },
    },
  });
  // happy-dom has no top layer either.
  HTMLElement.prototype.showPopover ??= () => undefined;
}
