import { type Data, asData, escapeHTML, messageOf } from "../../shared/objects.ts";
import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { isV14 } from "../core/page.ts";
import { strictInstances } from "../core/strict.ts";
import { type Frame, buildFrame, detachedWindows, listen, toggleDetached } from "./frame.ts";
import { type Options, gatherOptions, lineage } from "./options.ts";
import { type Position, freeSpot, place } from "./placement.ts";

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

/** The steps that a subclass may override. They do nothing here. */
class LifeCycle {
  _configureRenderOptions(_options: Data): void {}
  _canRender(_options: Data): unknown {
    return true;
  }
  _prepareContext(_options: Data): Promise<Data> {
    return Promise.resolve({});
  }
  _preFirstRender(_context: Data, _options: Data): unknown {
    return Promise.resolve();
  }
  _preRender(_context: Data, _options: Data): unknown {
    return Promise.resolve();
  }
  _onFirstRender(_context: Data, _options: Data): unknown {
    return Promise.resolve();
  }
  _onRender(_context: Data, _options: Data): unknown {
    return Promise.resolve();
  }
  _postRender(_context: Data, _options: Data): unknown {
    return Promise.resolve();
  }
  _preClose(_options: Data): unknown {
    return Promise.resolve();
  }
  _tearDown(_options: Data): void {}
  _onClose(_options: Data): void {}
  _canDetach(): boolean {
    return true;
  }
  _onDetach(_from: Document, _to: Document): void {}
  _onAttach(_from: Document, _to: Document): void {}
}
strictInstances({ name: "ApplicationV2", prototype: LifeCycle.prototype }, [
  "detachWindow",
  "attachWindow",
  "document",
]);

/** Types: client/applications/api/application. Renders and closings run one at a time. */
export abstract class ApplicationV2 extends LifeCycle {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, positioned: true, title: "" },
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
  };

  readonly options: Options;
  readonly position: Position;
  #element: HTMLElement | null = null;
  #frame: Frame = {};
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  abstract _renderHTML(context: Data, options: Data): unknown;
  abstract _replaceHTML(result: unknown, content: HTMLElement, options: Data): void;

  _initializeApplicationOptions(options: Data): Options {
    return { ...gatherOptions(this.constructor, options), uniqueId: String(++lastId) };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  /** Null while closed, although the types do not say so. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get window(): Frame {
    return this.#frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  #enqueue(job: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of lineage(this.constructor).slice(0, -1)) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  /** `force` opens a window; without it only an open one is refreshed. */
  render(given: boolean | Data = {}, more: Data = {}): Promise<this> {
    const options: Data = typeof given === "boolean" ? { ...more, force: given } : { ...given };
    return this.#enqueue(async () => {
      const isFirstRender = this.#element === null;
      try {
        if (this._canRender(options) === false || (isFirstRender && !options.force)) return;
      } catch (error) {
        notifications.warn(escapeHTML(messageOf(error)));
        return;
      }
      options.isFirstRender = isFirstRender;
      if (isFirstRender) options.window = { title: this.title, ...asData(options.window) };
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      if (isFirstRender) await this._preFirstRender(context, options);
      await this._preRender(context, options);
      this.#state = STATES.RENDERING;
      const element = (this.#element ??= this.#renderFrame());
      instances.set(this.id, this);
      // The content is filled before the window is in the page.
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? element, options);
      const { title } = asData(options.window);
      if (typeof title === "string") this.#frame.title?.replaceChildren(title);
      if (isFirstRender) {
        // V14 awaits the insertion, and V13 does not.
        const inserted = this._insertElement(element);
        if (isV14) await inserted;
        this.setPosition(asData(options.position));
        if (this.hasFrame && this.position.left === undefined) this.setPosition(freeSpot(element));
      }
      this.#state = STATES.RENDERED;
      if (options.force) {
        void this.maximize();
        this.bringToFront();
      }
      if (isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      this.#callHooks("render", element, context, options);
      await this._postRender(context, options);
    });
  }

  #renderFrame(): HTMLElement {
    const classes = [...(this.hasFrame ? ["application"] : []), ...this.options.classes];
    const element = h(this.options.tag, { id: this.id, class: classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    listen(this, element);
    return element;
  }

  _insertElement(element: HTMLElement): unknown {
    // A second application with the same id takes the place of the first one's element.
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
    return undefined;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  minimize(): Promise<void> {
    if (this.hasFrame) this.#element?.classList.add("minimized");
    return Promise.resolve();
  }

  maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
    return Promise.resolve();
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSED;
      this._tearDown(options);
      if (detachedWindows.has(this)) toggleDetached(this);
      this.#element.remove();
      this.#element = null;
      this.#frame = {};
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned) return this.position;
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.hasFrame) this.element.style.zIndex = String(++topmost);
  }
}
export type Application = ApplicationV2;

const moveWindow = (detached: boolean) =>
  function (this: Application): Promise<Application> {
    if (detachedWindows.has(this) !== detached) toggleDetached(this);
    return Promise.resolve(this);
  };
if (isV14) Object.assign(ApplicationV2.prototype, { detachWindow: moveWindow(true), attachWindow: moveWindow(false) });
