import pLimit from "p-limit";
import type { Client } from "../../client/client.ts";
import { lazy } from "../../client/lazy.ts";
import type { TableServices } from "../../client/services.ts";
import { SYSTEM } from "../../client/system.ts";
import { note, reporting } from "../../report.ts";
import type { Unmount } from "../../ui/mount.ts";
import { isSmallTouchScreen, wantsPhone } from "../phone/choice.ts";
import type { PhoneForm } from "../phone/phone-form.ts";
import { clearance, hasRoom, missingPiece, stackingFault, watchFurniture } from "./furniture.ts";
import { framedForm, FullForm, type TableForm } from "./table-forms.ts";

/** Core makes this Scene for a new Gamemaster's first world. Nobody chose it, so it counts as none. */
const DEFAULT_SCENE = "NUEDEFAULTSCENE0";

/** A Gamemaster may be looking at a Scene that is not active. */
const hasMap = (): boolean => [game.scenes.active, canvas.scene].some((scene) => scene && scene.id !== DEFAULT_SCENE);

/** Moves the screen whole, so that its open forms, its scrolling and the keyboard stay as they were. */
function moveScreen(from: Element, to: Element): void {
  const scrolled = [...from.querySelectorAll("*")].flatMap((part) =>
    part.scrollTop ? { part, top: part.scrollTop } : [],
  );
  const focused = from.querySelector<HTMLElement>(":focus");
  to.append(...from.children);
  for (const { part, top } of scrolled) part.scrollTop = top;
  focused?.focus({ preventScroll: true });
}

/**
 * The table's one screen, whose code loads when it is first opened. It fills the page behind core's controls where that
 * is safe and wanted, and is a window otherwise. On a phone it is the whole page, and is always open.
 */
export class TableWindow {
  #client: Client;
  #framed: TableForm | undefined;
  #full: FullForm | undefined;
  #phone: PhoneForm | undefined;
  #shown: { form: TableForm; unmount: Unmount } | undefined;
  #listeners = new Set<() => void>();
  #changes = new MutationObserver((changes) =>
    changes.some(({ target }) => target === this.#shown?.form.element) ? this.#look() : this.#tell(),
  );
  /** Asking the browser lays the whole stage out, so it is not asked at every move. */
  #isVisible = false;
  /** Once the full stage has been seen to cover a control, it is not tried again until the page is reloaded. */
  #fault: string | undefined;
  #inTurn = pLimit(1);

  constructor(client: Client) {
    this.#client = client;
  }

  watch(): void {
    for (const hook of ["createScene", "updateScene", "deleteScene", "canvasReady"] as const)
      Hooks.on(hook, () => this.#review());
    if (wantsPhone() || isSmallTouchScreen())
      this.#inTurn(() => this.#startPhone()).catch(reporting("The phone screen could not be started"));
  }

  get phone(): PhoneForm | undefined {
    return this.#phone;
  }

  /** Opens the stage if it would fill the screen. Core may still be drawing its controls, so it waits a little for them. */
  openOnJoining(tries = 20): void {
    if (!game.settings.get(SYSTEM, "openOnJoin") || !this.#wantsFull() || wantsPhone()) return;
    if (this.#mayFill()) this.open().catch(reporting("The stage could not be opened"));
    else if (tries && missingPiece()) setTimeout(() => this.openOnJoining(tries - 1), 150);
  }

  open(): Promise<void> {
    this.#phone?.reveal();
    return this.#inTurn(() => this.#show());
  }

  async putAway(): Promise<void> {
    if (!this.#phone) await this.#inTurn(() => this.#shown?.form.close({ animate: false }));
  }

  /** Serves the keyboard shortcut, which opens the screen and moves the focus there, or puts it away. */
  async toggle(): Promise<void> {
    if (this.#shown) return this.putAway();
    await this.open();
    this.#find(".ot-page, .ot-story")?.focus();
  }

  get screen(): HTMLElement | null | undefined {
    return this.#find(".ot-root");
  }

  frame(): ReturnType<TableServices["frame"]> {
    return { isFull: this.#shown?.form instanceof FullForm, mayFill: this.#mayFill() };
  }

  async setFrame(frame: "full" | "window"): Promise<void> {
    await game.settings.set(SYSTEM, "frame", frame);
    if (this.#shown) await this.open();
  }

  showsCard(id: string): boolean {
    const card = this.#find(`.ot-table [data-card="${CSS.escape(id)}"]`);
    return Boolean(card) && this.#isVisible && !this.#shown?.form.minimized;
  }

  /** The listener is called whenever the screen may have begun or ceased to show something. */
  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  async #startPhone(): Promise<void> {
    const { startPhone } = await lazy(import("../phone/phone-screen.ts"));
    this.#phone = await startPhone(this.#client);
    if (wantsPhone()) await this.#show();
  }

  #find(selector: string): HTMLElement | null | undefined {
    const form = this.#shown?.form;
    // Core takes the element away before it says that the form has closed.
    return form?.rendered ? form.element.querySelector<HTMLElement>(selector) : undefined;
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }

  #look(): void {
    this.#isVisible = Boolean(this.#find(".ot-root")?.checkVisibility({ visibilityProperty: true }));
    this.#tell();
  }

  #wantsFull(): boolean {
    return game.settings.get(SYSTEM, "frame") !== "window";
  }

  #mayFill(): boolean {
    return !this.#phone && !this.#fault && !hasMap() && !missingPiece() && hasRoom(clearance());
  }

  /** Fits the full stage to core's controls, and returns whether it may stay. */
  #fit(form: FullForm): boolean {
    form.keepClear(clearance());
    const fault = stackingFault(form.element);
    if (fault) note(`${(this.#fault = fault)}, so the stage is a window.`);
    return !fault;
  }

  #review(): void {
    if (!this.#shown?.form.rendered) return;
    this.#look();
    const { form } = this.#shown;
    const isFull = form instanceof FullForm;
    const fills = this.#wantsFull() && this.#mayFill() && (!isFull || this.#fit(form));
    // A window that the player has minimised or moved to another screen stays as they left it.
    if (fills === isFull || form.minimized || form.element.ownerDocument !== document) return;
    this.#inTurn(async () => {
      if (this.#shown?.form === form) await this.#show();
    }).catch(reporting("The stage could not change its frame"));
  }

  async #renderForm(): Promise<TableForm> {
    if (this.#phone) return this.#phone;
    if (this.#wantsFull() && this.#mayFill()) {
      const full = await (this.#full ??= new FullForm()).render({ force: true });
      if (this.#fit(full)) return full;
      if (this.#shown?.form !== full) await full.close({ animate: false });
    }
    return (this.#framed ??= framedForm()).render({ force: true });
  }

  async #show(): Promise<void> {
    const { drawTable } = await lazy(import("./draw-table.ts"));
    const form = await this.#renderForm();
    const before = this.#shown;
    if (before?.form === form) return;
    if (before) moveScreen(before.form.content, form.content);
    const shown = { form, unmount: before?.unmount ?? drawTable(form.content, this.#client, !this.#phone) };
    this.#shown = shown;
    this.#changes.disconnect();
    this.#changes.observe(form.element, {
      subtree: true,
      childList: true,
      attributeFilter: ["class", "hidden", "open"],
    });
    const stopWatching = watchFurniture(() => this.#review());
    form.onClosed = () => {
      stopWatching();
      if (this.#shown !== shown) return;
      this.#shown = undefined;
      this.#changes.disconnect();
      shown.unmount();
      this.#tell();
    };
    this.#look();
    await before?.form.close({ animate: false });
  }
}
