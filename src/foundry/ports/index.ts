import { lazy } from "../../client/lazy.ts";
import type { Chance, Files, Ports } from "../../client/ports.ts";
import { fetchSystemFile } from "../../client/system.ts";
import type { FoundryClient } from "../client.ts";
import { throwDice } from "../dice/throws.ts";
import { NOTICE_BOARD } from "../notify.ts";
import { STRINGS } from "../strings.ts";
import { newId } from "../system.ts";
import { ACTORS } from "./actors.ts";
import { CHAT } from "./chat.ts";
import { JOURNALS } from "./journals.ts";
import { sceneMusic } from "./music.ts";
import { screenOf } from "./screen.ts";
import { serverOf } from "./server.ts";
import { browserStorages } from "./storage.ts";
import { TURN_STORE } from "./turns.ts";
import { TYPING } from "./typing.ts";
import { USERS } from "./users.ts";

const CHANCE: Chance = {
  newId,
  documentId: () => foundry.utils.randomID(),
  roll: throwDice,
  random: () => Math.random(),
};

const FILES: Files = {
  fetch: fetchSystemFile,
  read: (file) => foundry.utils.readTextFromFile(file),
  save: (text, mediaType, fileName) => foundry.utils.saveDataToFile(text, mediaType, fileName),
  mayUpload: () => game.user.isGM && game.user.can("FILES_UPLOAD"),
  upload: async (file) => (await lazy(import("./upload.ts"))).upload(file),
};

/** The client comes as a function, because it is built from these ports. */
export function foundryPorts(client: () => FoundryClient): Ports {
  return {
    strings: STRINGS,
    storage: browserStorages(),
    chance: CHANCE,
    notices: NOTICE_BOARD,
    server: serverOf(client),
    users: USERS,
    actors: ACTORS,
    journals: JOURNALS,
    chat: CHAT,
    typing: TYPING,
    files: FILES,
    music: sceneMusic(),
    screen: screenOf(client),
    turns: TURN_STORE,
    archive: async () => (await lazy(import("./archive.ts"))).ARCHIVE,
    library: async () => (await lazy(import("./library.ts"))).LIBRARY,
    sheets: async () => (await lazy(import("./sheets.ts"))).SHEETS,
    messenger: async () => (await lazy(import("./messenger.ts"))).MESSENGER,
  };
}
