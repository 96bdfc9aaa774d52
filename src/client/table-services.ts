import { backupServices } from "./backup/services.ts";
import type { Client } from "./client.ts";
import { search } from "./history/search.ts";
import { storiesOf } from "./history/stories.ts";
import { lazy } from "./lazy.ts";
import { findPassages } from "./safety/find.ts";
import { strike, strikesWaitFor } from "./safety/strike.ts";
import type { TableServices } from "./services.ts";
import { promptSource } from "./setting/prompts.ts";
import { settingServices } from "./setting/services.ts";

const MEDIA_TYPES = { md: "text/markdown", html: "text/html" };

export function tableServices(client: Client): TableServices {
  const { files, screen } = client.ports;
  return {
    ...settingServices(client),
    ...backupServices(client),
    promptSource: () => promptSource(client),
    stories: storiesOf(client),
    search: (words) => search(client, words),
    ledger: async (session) => (await lazy(import("./history/records.ts"))).ledgerOf(client, session),
    async saveBook(format, progress) {
      const { bookText } = await lazy(import("./history/book.ts"));
      files.save(await bookText(client, format, progress), MEDIA_TYPES[format], `orbit-table-chronicle.${format}`);
    },
    appearances: async (element) => (await lazy(import("./history/records.ts"))).appearancesOf(client, element),
    findPassages: (words) => findPassages(client, words),
    strike: (words, passages, progress) => strike(client, words, passages, progress),
    strikesWaitFor: () => strikesWaitFor(client),
    startTour: () => screen.startTour(),
    checkFoundry: (progress) => screen.checkFoundry(progress),
    copy: (text) => screen.copy(text),
    openRules: () => screen.openRules(),
    frame: () => screen.frame(),
    setFrame: (frame) => screen.setFrame(frame),
    putAway: () => screen.putAway(),
  };
}
