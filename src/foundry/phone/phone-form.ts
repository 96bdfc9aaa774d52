import type { Client } from "../../client/client.ts";
import { SYSTEM } from "../../client/system.ts";
import { tableServices } from "../../client/table-services.ts";
import { reporting } from "../../report.ts";
import { actorOf } from "../../rules/cast/records.ts";
import { addPhoneStyles, showBars, turnToMe, turnToStage } from "../../ui/phone/index.ts";
import type { Phone, Place } from "../../ui/phone/places.ts";
import { followKeyboard } from "../../ui/phone/keyboard.ts";
import { TableForm } from "../applications/table-forms.ts";
import { characterOf } from "../documents/characters.ts";
import { borrowChat, showLatestChat } from "./borrow-chat.ts";
import { hasCanvasSetting } from "./choice.ts";
import { allowZoom, dismissDesktopNotices } from "./core-parts.ts";
import { showOwnSheet } from "./own-sheet.ts";
import { switchTo } from "./switch.ts";

const pane = (name: string): HTMLElement =>
  Object.assign(document.createElement("div"), { className: `ot-pane ot-pane-${name}` });

/** The whole app on a phone. It has a pane each for the stage, the sheet and core's chat, and the bars around them. */
export class PhoneForm extends TableForm {
  #client: Client;
  #panes = { stage: pane("stage"), me: pane("me"), chat: pane("chat") };
  #hasSheet = false;
  #open = new AbortController();

  constructor(client: Client) {
    super({ id: "orbit-table-phone", classes: ["ot-phone"], window: { frame: false, positioned: false } });
    this.#client = client;
  }

  override get content(): HTMLElement {
    return this.#panes.stage;
  }

  /** Takes the page over from core's interface. Closing the form gives all of it back. */
  takeOver(): void {
    const { signal } = this.#open;
    const undo = (step: () => void): void => signal.addEventListener("abort", step);
    undo(addPhoneStyles(document));
    undo(allowZoom());
    this.element.append(...Object.values(this.#panes));
    undo(borrowChat(this.#panes.chat));
    undo(showBars(this.#client.host, this.element, tableServices(this.#client), this.#phone()));
    dismissDesktopNotices(signal);
    followKeyboard(window, signal);
  }

  /** Brings the stage out from behind the chat, the player's sheet, and any other sheet. */
  reveal(): void {
    turnToStage(this.#client.host);
    for (const app of foundry.applications.instances.values())
      if (app instanceof foundry.applications.sheets.ActorSheetV2) void app.close();
  }

  /** Turns to the sheet if it is the player's own, and returns whether it was. */
  turnToSheet(address: string): boolean {
    const isOwn = actorOf(address) === characterOf(game.user)?.uuid;
    if (isOwn) turnToMe(this.#client.host);
    return isOwn;
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    this.#open.abort();
    super._onClose(options);
  }

  #show(place: Place): void {
    const shown = place === "me" || place === "chat" ? place : "stage";
    for (const [name, each] of Object.entries(this.#panes)) each.inert = name !== shown;
    for (const name of Object.keys(this.#panes)) this.element.classList.toggle(`ot-at-${name}`, name === shown);
    if (place === "chat") showLatestChat();
    if (place !== "me" || this.#hasSheet) return;
    this.#hasSheet = true;
    showOwnSheet(this.#client, this.#panes.me).catch(reporting("The sheet could not be shown"));
  }

  #phone(): Phone {
    // A player who has no canvas by their own choice has nothing to be offered.
    const hasChoice =
      hasCanvasSetting() && (!game.settings.get("core", "noCanvas") || game.settings.get(SYSTEM, "tookCanvas"));
    const chosen = game.settings.get(SYSTEM, "phoneCanvas");
    return {
      show: (place) => this.#show(place),
      leave() {
        // The sidebar was expanded only for the chat, and would cover the whole of a small screen.
        ui.sidebar.collapse();
        switchTo("desktop");
      },
      canvas: hasChoice ? (chosen === "on" || chosen === "off" ? chosen : "unasked") : undefined,
      setCanvas: async (state) => {
        await game.settings.set(SYSTEM, "phoneCanvas", state);
        if ((state === "off") !== (chosen === "off")) location.reload();
      },
      onChat(listener) {
        const hook = Hooks.on("createChatMessage", (message) => {
          // The story tells of cards already.
          if (message.visible && !message.isAuthor && message.type !== "card") listener();
        });
        return () => Hooks.off("createChatMessage", hook);
      },
    };
  }
}
