import * as v from "valibot";
import type { Saved } from "../../log/storage/browser-store.ts";
import { report } from "../../report.ts";
import { retype, typedChat } from "../chat/input.ts";
import type { Client } from "../../client/client.ts";
import { LOAD_FAILED } from "../../client/lazy.ts";
import { notify } from "../notify.ts";
import { openSheet, type Position } from "../sheets/open.ts";
import { isReady, isStream } from "../system.ts";
import { FULL_STAGE, TABLE_WINDOW } from "./table-forms.ts";

type App = foundry.applications.api.ApplicationV2.Any;

const Screen = v.object({
  windows: v.array(v.tuple([v.string(), v.custom<Position>((position) => typeof position === "object")])),
  chat: v.string(),
  sidebar: v.boolean(),
  cause: v.optional(v.string()),
});

/** Returns the id and position of a window to reopen. Of a document's several sheets, only its main one counts. */
function placeOf(app: App): [string, Position][] {
  if (app.rendered && app.id === FULL_STAGE) return [[TABLE_WINDOW, {}]];
  // `instanceof` cannot tell which class of document a sheet has.
  const shown =
    app instanceof foundry.applications.api.DocumentSheetV2 && (app.document as { uuid: string; sheet: unknown });
  const id = shown ? app.hasFrame && shown.sheet === app && shown.uuid : app.id === TABLE_WINDOW && app.id;
  return app.rendered && id ? [[id, { ...app.position }]] : [];
}

/**
 * Reopens the page's windows after a reload, whether we, Foundry or the player asked for it. Text in our own fields and
 * unsettled moves are in the outbox already.
 */
export class Reloader {
  #client: Client;
  #screen: Saved<v.InferOutput<typeof Screen>>;
  #reloading = false;
  #cause: string | undefined;

  constructor(client: Client) {
    this.#client = client;
    this.#screen = client.session.item("screen", Screen);
    addEventListener(LOAD_FAILED, () => this.#loadAgain(), { once: true });
    addEventListener("pagehide", () => this.#saveScreen());
    // A phone discards a sleeping tab without `pagehide`, so being hidden may be the last that the page hears.
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveScreen());
    // If storage is full, the screen must cross in the tab's history, which is too late to write to by `pagehide`.
    addEventListener("beforeunload", () => this.#saveScreen(), { capture: true });
  }

  /** Reloads after a script failed to load, but only a few times, in case it is gone for good. A connection that is down brings its own reload. */
  #loadAgain(): void {
    const saved = this.#client.session.item("failedLoads", v.array(v.number()));
    const recent = (saved.read() ?? []).filter((time) => time > Date.now() - 10 * 60_000);
    saved.write([...recent, Date.now()]);
    if (recent.length >= 3) notify("warn", "status.loadFailed");
    else setTimeout(() => game.socket.connected && this.reload("a script failed to load"), 1000 * 3 ** recent.length);
  }

  reload(cause: string | undefined): void {
    if (this.#reloading) return;
    this.#reloading = true;
    this.#cause = cause;
    location.reload();
  }

  #saveScreen(): void {
    // Before `ready`, what the last reload kept has yet to be reopened.
    if (!isReady() || isStream()) return;
    const windows = [...foundry.applications.instances.values()].flatMap(placeOf);
    this.#screen.write({ windows, chat: typedChat(), sidebar: ui.sidebar.expanded, cause: this.#cause });
  }

  /** Returns whether the page was reloaded, so that a stage which was put away stays away. */
  reopenWindows(): boolean {
    const saved = this.#screen.read();
    const { windows = [], chat, sidebar, cause } = saved ?? {};
    this.#screen.write(undefined);
    // The reload has cleared the console.
    if (cause) report("The page reloaded itself", cause);
    for (const [id, position] of windows) {
      if (id !== TABLE_WINDOW) void openSheet(id, position);
      else
        void this.#client.ports.screen
          .openTable()
          .then(() => foundry.applications.instances.get(id)?.setPosition(position));
    }
    if (sidebar !== undefined) ui.sidebar.toggleExpanded(sidebar);
    if (chat) retype(chat);
    // The screen is also saved on logging out, and logging in again is no reload.
    const [load] = performance.getEntriesByType("navigation");
    return saved !== undefined && load instanceof PerformanceNavigationTiming && load.type === "reload";
  }
}
