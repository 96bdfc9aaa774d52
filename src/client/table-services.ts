import { additionsTo } from "../rules/setting/additions.ts";
import { characterAt } from "./backup/character-at.ts";
import type { Client } from "./client.ts";
import { readAhead, search } from "./history/search.ts";
import { storiesOf } from "./history/stories.ts";
import { lazy } from "./lazy.ts";
import type { BackupServices, SettingServices, TableServices } from "./services.ts";
import { turnNoticesOf } from "./turns/watch.ts";

const MEDIA_TYPES = { md: "text/markdown", html: "text/html" };

/** Only what the stage needs at once is imported here. The rest is loaded when it is first asked for. */
export function tableServices(client: Client): TableServices {
  const { files, screen } = client.ports;
  const setting = async (): Promise<Omit<SettingServices, "additionsOf">> =>
    (await lazy(import("./setting/services.ts"))).settingServices(client);
  const backups = async (): Promise<BackupServices> =>
    (await lazy(import("./backup/services.ts"))).backupServices(client);
  return {
    ourPlaysets: async () => (await setting()).ourPlaysets(),
    textOfOurs: async (file) => (await setting()).textOfOurs(file),
    textOfFile: async (file) => (await setting()).textOfFile(file),
    readPlayset: async (text) => (await setting()).readPlayset(text),
    additionsOf: (playset) => additionsTo(client.table, playset, client.view.sender.user),
    savePlayset: async () => (await setting()).savePlayset(),
    readyMade: async () => (await setting()).readyMade(),
    takeReadyMade: async (id) => (await setting()).takeReadyMade(id),
    addBond: async (text) => (await setting()).addBond(text),
    changeDrives: async (...change) => (await setting()).changeDrives(...change),
    exportTable: async (progress) => (await backups()).exportTable(progress),
    planFromFile: async (file) => (await backups()).planFromFile(file),
    sources: async () => (await backups()).sources(),
    giveSeat: async (seat, user) => (await backups()).giveSeat(seat, user),
    startAfresh: async () => (await backups()).startAfresh(),
    characterAt: (seat) => characterAt(client.ports, client.table, seat)?.name,
    suggester: async () => (await lazy(import("./setting/prompts.ts"))).suggester(client),
    stories: storiesOf(client),
    search: (words) => search(client, words),
    readAhead: (withArchive, signal) => readAhead(client, withArchive, signal),
    ledger: async (session) => (await lazy(import("./history/records.ts"))).ledgerOf(client, session),
    async saveBook(format, progress) {
      const { bookText } = await lazy(import("./history/book.ts"));
      files.save(await bookText(client, format, progress), MEDIA_TYPES[format], `orbit-table-chronicle.${format}`);
    },
    appearances: async (element) => (await lazy(import("./history/records.ts"))).appearancesOf(client, element),
    findPassages: async (words) => (await lazy(import("./safety/find.ts"))).findPassages(client, words),
    strike: async (words, passages, progress) =>
      (await lazy(import("./safety/strike.ts"))).strike(client, words, passages, progress),
    strikesWaitFor: async () => (await lazy(import("./safety/strike.ts"))).strikesWaitFor(client),
    album: async () => (await lazy(import("./pictures/overview.ts"))).albumOf(client),
    removePicture: async (id) => (await lazy(import("./pictures/album.ts"))).removePicture(client, id),
    movePictures: async (progress) =>
      (await lazy(import("./pictures/overview.ts")))
        .moveToFiles(client, progress)
        .catch((error: unknown) => client.notices.notifyFailure("Pictures could not be moved into files", error)),
    turnSettings: async () => (await turnNoticesOf(client)).settings,
    startTour: () => screen.startTour(),
    rehearse: () => screen.rehearse(),
    checkFoundry: (progress) => screen.checkFoundry(progress),
    copy: (text) => screen.copy(text),
    openRules: () => screen.openRules(),
    frame: () => screen.frame(),
    setFrame: (frame) => screen.setFrame(frame),
    putAway: () => screen.putAway(),
  };
}
