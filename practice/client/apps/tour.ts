import { asData } from "../../shared/objects.ts";
import { button, h, withHTML } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";
import { fetchText, getRoute } from "../core/page.ts";
import { strictInstances } from "../core/strict.ts";
import { Collection } from "../documents/collection.ts";
import { place } from "./placement.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

/** Types: client/nue/tour. */
export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour: Tour | null = null;
  stepIndex = -1;
  targetElement: Element | null = null;
  #panel: HTMLElement | undefined;

  constructor(readonly config: { title?: string; steps?: Step[]; canBeResumed?: boolean }) {}

  static async fromJSON(path: string): Promise<Tour> {
    return new this(asData(JSON.parse(await fetchText(getRoute(path)))));
  }

  get title(): string {
    return i18n.localize(this.config.title ?? "");
  }
  get steps(): Step[] {
    return this.config.steps ?? [];
  }
  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }

  get status(): string {
    if (this.stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start(): Promise<void> {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }
  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }
  previous(): Promise<void> {
    return this.progress(this.stepIndex - 1);
  }
  reset(): Promise<void> {
    return this.progress(-1);
  }
  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  exit(): void {
    void this._postStep();
    Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (this.#panel) await this._postStep();
    this.stepIndex = index;
    const step = this.currentStep;
    Tour.activeTour = step && this;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement)
      throw new Error(`The expected targetElement ${step.selector} does not exist`);
    this.#show(step);
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }
  _preStep(): Promise<void> {
    return Promise.resolve();
  }

  _postStep(): Promise<void> {
    this.#panel?.remove();
    this.#panel = undefined;
    this.targetElement?.classList.remove("pt-toured");
    return Promise.resolve();
  }

  #show({ title, content }: Step): void {
    const next = button(this.hasNext ? "Next" : "Finish", () => this.next());
    next.classList.add("pt-main");
    const progress = h("span", {}, `Step ${String(this.stepIndex + 1)} of ${String(this.steps.length)}`);
    const panel = h(
      "div",
      { class: "tour pt-stack", role: "dialog", "aria-label": this.title },
      h("h2", {}, i18n.localize(title)),
      withHTML(h("div"), i18n.localize(content)),
      h(
        "div",
        { class: "pt-actions" },
        progress,
        button("Exit", this.exit.bind(this)),
        this.stepIndex > 0 && button("Back", () => this.previous()),
        next,
      ),
    );
    this.#panel = document.body.appendChild(panel);
    this.targetElement?.classList.add("pt-toured");
    this.targetElement?.scrollIntoView({ block: "nearest" });
    const box = this.targetElement?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2 - 180, innerHeight / 3);
    place(panel, { width: 340, top: box.top, left: box.right + 360 < innerWidth ? box.right + 14 : box.left - 354 });
    next.focus();
  }
}
strictInstances(Tour);

export const tours = Object.assign(new Collection<Tour>(), {
  register(namespace: string, id: string, tour: Tour): void {
    if (tours.has(`${namespace}.${id}`)) throw new Error(`Key "${namespace}.${id}" has already been registered`);
    tours.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  },
});
