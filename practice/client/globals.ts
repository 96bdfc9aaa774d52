import Handlebars from "handlebars";
import { CORE_TYPES } from "../shared/kinds.ts";
import { deepClone, escapeHTML, expandObject, flattenObject, getProperty, randomID } from "../shared/objects.ts";
import { BUILDS, WORLD_ID } from "../shared/protocol.ts";
import { ActorSheetV2 } from "./apps/actor-sheet.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DocumentSheetV2, ItemSheetV2 } from "./apps/document-sheet.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { JournalEntryPageHandlebarsSheet, JournalEntrySheet, TextPageSheet } from "./apps/journal-sheet.ts";
import { HTMLProseMirrorElement } from "./apps/prose-mirror.ts";
import { HTMLSecretBlockElement } from "./apps/secret-block.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { Tour, tours } from "./apps/tour.ts";
import { audio, AudioHelper, Sound } from "./core/audio.ts";
import { CONFIG, CONST, configureDocument } from "./core/config.ts";
import { cleanHTML, readTextFromFile, saveDataToFile } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { keybindings } from "./core/keybindings.ts";
import { notifications } from "./core/notifications.ts";
import { getRoute, isV14, page, seat } from "./core/page.ts";
import { settings } from "./core/settings.ts";
import { socket } from "./core/socket.ts";
import { performIntegerSort } from "./core/sort.ts";
import { strict } from "./core/strict.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./core/templates.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { dice3d } from "./dice/dice-so-nice.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Collection } from "./documents/collection.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { readDocuments } from "./documents/database.ts";
import { Document } from "./documents/document.ts";
import {
  Adventure,
  Folder,
  JournalEntry,
  JournalEntryPage,
  RollTable,
  Setting,
  TableResult,
} from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { Playlist, PlaylistSound } from "./documents/playlist.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { world } from "./documents/world.ts";
import { canvas, PIXI, Token } from "./shell/canvas.ts";
import { CHAT_COMMANDS } from "./shell/chat-commands.ts";
import { chatLog } from "./shell/chat-log.ts";
import { hotbar } from "./shell/hotbar.ts";
import { ChatPopout } from "./shell/message-card.ts";
import { pause, togglePause } from "./shell/pause.ts";
import { players } from "./shell/players.ts";
import { panels, sidebar } from "./shell/sidebar.ts";

// Deprecated in V13 (types: client/client).
const DEPRECATED =
  `renderTemplate loadTemplates getTemplate TextEditor DragDrop ContextMenu FormDataExtended SearchFilter
  Tabs DocumentSheetConfig FilePicker ImagePopout ChatLog CombatTracker ActorDirectory Sidebar Hotbar SceneControls
  Notifications Actors Items Journal Macros Users CompendiumCollection Messages WorldCollection DocumentCollection
  ActorSheet ItemSheet JournalSheet JournalPageSheet Localization ClientSettings KeyboardManager ClientKeybindings
  TooltipManager saveDataToFile readTextFromFile SortingHelpers Tour Tours SidebarTour Token Application FormApplication
  Dialog mergeObject duplicate randomID`.split(/\s+/);

const documents = {
  Actor,
  Item,
  ChatMessage,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Playlist,
  PlaylistSound,
  RollTable,
  TableResult,
  Adventure,
  Folder,
  Setting,
  Scene,
  TokenDocument,
  User,
};
const { generation, manifest } = page;
const version = `${String(generation)}.${String(BUILDS[generation])}`;

/** Makes every level of a namespace strict. */
function namespace(name: string, members: object): object {
  const entries = Object.entries(members).map(([key, value]: [string, unknown]) => {
    const nested = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
    return [key, nested ? namespace(`${name}.${key}`, value) : value] as const;
  });
  return strict(name, Object.fromEntries(entries), ["operators", "CHAT_COMMANDS"]);
}

const foundry = namespace("foundry", {
  CONST,
  abstract: { TypeDataModel, Document },
  applications: {
    instances,
    api: { ApplicationV2, DocumentSheetV2 },
    apps: { DocumentSheetConfig, FilePicker },
    elements: { HTMLProseMirrorElement },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2, journal: { JournalEntryPageHandlebarsSheet } },
    sidebar: {
      apps: { ChatPopout },
      tabs: { ChatLog: isV14 ? { CHAT_COMMANDS: Object.setPrototypeOf(CHAT_COMMANDS, null) as object } : {} },
    },
    ux: { TextEditor },
  },
  audio: { AudioHelper, Sound },
  canvas: { placeables: { Token } },
  data: { fields: { ...fields }, ...(isV14 && { operators: { ForcedDeletion, ForcedReplacement } }) },
  dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
  documents: { ...documents, collections: { CompendiumCollection } },
  nue: { Tour },
  utils: {
    cleanHTML,
    deepClone,
    escapeHTML,
    expandObject,
    flattenObject,
    getProperty,
    getRoute,
    performIntegerSort,
    randomID,
    readTextFromFile,
    saveDataToFile,
  },
});

const LATE = [
  "user",
  "users",
  "actors",
  "items",
  "journal",
  "messages",
  "macros",
  "scenes",
  "playlists",
  "folders",
  "packs",
];

const game = strict(
  "game",
  {
    get ready(): boolean {
      return world.ready;
    },
    get dice3d(): unknown {
      return world.ready ? dice3d() : undefined;
    },
    get paused(): boolean {
      return pause.on;
    },
    togglePause,
    audio,
    view: page.view,
    modules: new Collection(),
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    userId: seat?.id,
    version,
    release: strict("game.release", { generation, build: BUILDS[generation], version }),
    system: strict("game.system", { ...manifest }, ["api"]),
    world: strict("game.world", { id: WORLD_ID, title: "Practice table" }),
    i18n,
    keybindings,
    settings,
    socket,
    tours,
  },
  LATE,
);

const ui = strict("ui", {}, ["actors", "chat", "sidebar", "players", "hotbar", "notifications"]);

/** What exists when the system's code is first run. */
export function installGlobals(): void {
  for (const documentClass of Object.values(documents)) configureDocument(documentClass);
  CONFIG.Dice.rolls.push(Roll);
  Object.assign(CONFIG, { DatabaseBackend: strict("CONFIG.DatabaseBackend", { get: readDocuments }) });
  Object.assign(CONFIG.Token, { objectClass: Token });
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(JournalEntryPage, "core", TextPageSheet, {
    types: CORE_TYPES.JournalEntryPage ?? [],
  });
  customElements.define("secret-block", HTMLSecretBlockElement);
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  Object.assign(globalThis, documents, {
    foundry,
    game,
    ui,
    canvas,
    PIXI,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
    fromUuid,
    fromUuidSync,
  });
  if (isV14)
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc: i18n.localize });
  for (const name of DEPRECATED) {
    const get = (): never => {
      throw new Error(`The global "${name}" is deprecated since V13: use its place under "foundry".`);
    };
    Object.defineProperty(globalThis, name, { get });
  }
}

/** Documents are there from `setup` on. */
export function exposeDocuments(): void {
  const { user, User: users, Actor: actors, Item: items, JournalEntry: journal, ChatMessage: messages, packs } = world;
  Object.assign(game, {
    user,
    users,
    actors,
    items,
    journal,
    messages,
    packs,
    macros: world.Macro,
    tables: world.RollTable,
    scenes: world.Scene,
    playlists: world.Playlist,
    folders: world.Folder,
  });
}

/** The interface is there only after `setup`. */
export function exposeInterface(): void {
  const actors = strict("ui.actors", { element: panels.actors, rendered: true });
  Object.assign(ui, { actors, chat: chatLog, sidebar, players, hotbar, notifications });
}
