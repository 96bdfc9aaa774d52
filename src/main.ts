import { registerApi } from "./foundry/api.ts";
import { registerHotbar } from "./foundry/applications/hotbar.ts";
import { registerPlayerList } from "./foundry/applications/player-list.ts";
import { registerKeybindings, registerSceneControl } from "./foundry/applications/shortcuts.ts";
import { watchSkin } from "./foundry/applications/skin.ts";
import { registerTour } from "./foundry/applications/tour.ts";
import { watchPause } from "./foundry/canvas/pause.ts";
import { registerTokens, watchTokens } from "./foundry/canvas/tokens.ts";
import { registerChatCommands } from "./foundry/chat/commands.ts";
import { registerEnricher } from "./foundry/chat/enricher.ts";
import { registerMessages } from "./foundry/chat/message.ts";
import { watchSpeech } from "./foundry/chat/moment.ts";
import { answerChecks, tidyUpChecks } from "./foundry/check/answer.ts";
import { FoundryClient } from "./foundry/client.ts";
import { registerDice, watchThrows } from "./foundry/dice/throws.ts";
import { watchPresence } from "./foundry/documents/presence.ts";
import { registerDocuments } from "./foundry/documents/register.ts";
import { prepareLayout } from "./foundry/phone/choice.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerSheets } from "./foundry/sheets/register.ts";
import { isStream } from "./foundry/system.ts";
import { FORMAT } from "./log/storage/stored.ts";
import { note } from "./report.ts";

import "./ui/styles/index.ts";

/** Draws the table on the page, which is all that the stream view does. */
function show(client: FoundryClient): void {
  client.follow();
  watchSkin(client);
  client.liveCards.watch();
  // Another scene has other tokens, whose portraits the view shows.
  Hooks.on("canvasReady", () => client.viewChanged());
}

function start(client: FoundryClient): void {
  show(client);
  watchPause();
  watchPresence(client);
  watchThrows(client);
  watchTokens(client);
  answerChecks();
  tidyUpChecks(client);
  // Starting can open the table, to greet a newcomer, and by then a phone must have its own screen.
  client.tableWindow.watch();
  void client.start();
  watchSpeech(client);
  registerTour(client);
  if (!client.reloader.reopenWindows()) client.tableWindow.openOnJoining();
}

Hooks.once("init", () => {
  note(`${game.system.version}, format ${FORMAT}, on Foundry ${game.release.generation}.${game.release.build}`);
  const client = new FoundryClient();
  registerDocuments(client);
  registerTokens(client);
  registerMessages(client);
  registerDice();
  registerSheets(client);
  registerSettings(client);
  registerKeybindings(client);
  registerSceneControl(client);
  registerChatCommands(client);
  registerEnricher(client);
  registerHotbar();
  registerPlayerList(client);
  registerApi(client);
  client.connection.watchServer();
  Hooks.once("setup", () => (isStream() ? undefined : prepareLayout()));
  // Chat is drawn before `ready`, and its cards need the table.
  Hooks.once("setup", () => client.connection.watchJournal());
  Hooks.once("ready", () => (isStream() ? undefined : start(client)));
  Hooks.once("streamReady", () => show(client));
});
