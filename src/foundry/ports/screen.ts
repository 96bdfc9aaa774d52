import { lazy } from "../../client/lazy.ts";
import type { Screen } from "../../client/ports.ts";
import { openRule, openRules } from "../applications/rule-pages.ts";
import { afterTours, startTour } from "../applications/tour.ts";
import { drawAttention } from "../chat/attention.ts";
import type { FoundryClient } from "../client.ts";
import { bringInTokens, dropped } from "../documents/citing.ts";
import { openSheet } from "../sheets/open.ts";
import { isStream } from "../system.ts";
import { documentName, openDocument } from "./linked.ts";

function browse(callback: (address: string) => unknown): void {
  void new foundry.applications.apps.FilePicker.implementation({ type: "image", callback }).browse();
}

export function screenOf(client: () => FoundryClient): Screen {
  const openTable = (): Promise<void> => client().tableWindow.open();
  return {
    isStream,
    isHidden: () => document.hidden,
    onVisibilityChange: (listener) => document.addEventListener("visibilitychange", listener),
    openTable,
    greet(isNewGamemaster) {
      // In a first world, core starts its own tour for the Gamemaster at about this time.
      if (isNewGamemaster) setTimeout(afterTours, 500, openTable);
      else afterTours(openTable);
    },
    frame: () => client().tableWindow.frame(),
    setFrame: (frame) => void client().tableWindow.setFrame(frame),
    putAway: () => void client().tableWindow.putAway(),
    drawAttention,
    dropped: (event) => void dropped(client(), event),
    bringInTokens: () => (canvas.ready ? () => bringInTokens(client()) : undefined),
    openSheet(uuid) {
      if (!client().tableWindow.phone?.turnToSheet(uuid)) void openSheet(uuid);
    },
    openDocument: (uuid) => void openDocument(uuid),
    documentName,
    showElement(id) {
      void lazy(import("../applications/draw-table.ts")).then(({ showElement }) => showElement(client(), id));
    },
    openRule: (page) => void openRule(page),
    openRules,
    browse: () => (game.user.can("FILES_BROWSE") ? browse : undefined),
    startTour,
    rehearse: () =>
      void lazy(import("../applications/rehearsal.ts")).then(({ openRehearsal }) => openRehearsal(client())),
    checkFoundry: async (progress) => (await lazy(import("../check/run.ts"))).checkFoundry(client(), progress),
    copy: (text) => game.clipboard.copyPlainText(text),
  };
}
