import { registerApi } from "./foundry/api.ts";
import { registerChatCommands } from "./foundry/chat/commands.ts";
import { registerMessages } from "./foundry/chat/message.ts";
import { Client } from "./foundry/client.ts";
import { registerDice } from "./foundry/dice/throws.ts";
import { registerDocuments } from "./foundry/documents.ts";
import { registerEnricher } from "./foundry/enricher.ts";
import { watchArrival } from "./foundry/greeting.ts";
import { hostFor } from "./foundry/host.ts";
import { registerHotbar } from "./foundry/hotbar.ts";
import { registerKeybindings } from "./foundry/keybindings.ts";
import { lazy } from "./foundry/lazy.ts";
import { registerPlayerList } from "./foundry/player-list.ts";
import { watchSafety } from "./foundry/safety/watch.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerSheets } from "./foundry/sheets/register.ts";
import { watchSkin } from "./foundry/skin.ts";
import { watchTurns } from "./foundry/turn-alerts.ts";
import { watchWorld } from "./foundry/upkeep.ts";
import { registerTour } from "./foundry/windows/tour.ts";
import { FORMAT } from "./log/stored.ts";
import { note } from "./report.ts";
import { setHost } from "./ui/host.ts";

import "./ui/styles/index.ts";

function start(client: Client): void {
  client.watchPlayers();
  watchSkin(client);
  client.chat.resume();
  client.connection.resumeMoves();
  if (client.outbox.edits.all().size)
    void lazy(import("./foundry/sheets/mount.ts")).then(({ editsOf }) => editsOf(client));
  client.liveCards.watch();
  client.chat.watch();
  watchTurns(client);
  watchArrival(client);
  client.absence.watch();
  watchSafety(client);
  watchWorld(client);
  client.sealedBids.watch();
  registerTour(client);
  client.reloader.reopenWindows();
  if (game.user.isGM)
    void lazy(import("./foundry/admin/gamemaster.ts")).then(({ doGamemasterChores }) => doGamemasterChores(client));
}

Hooks.once("init", () => {
  note(`${game.system.version}, format ${FORMAT}, on Foundry ${game.release.generation}.${game.release.build}`);
  const client = new Client();
  setHost(hostFor(client));
  registerDocuments(client);
  registerMessages(client);
  registerDice();
  registerSheets(client);
  registerSettings(client);
  registerKeybindings(client);
  registerChatCommands(client);
  registerEnricher(client);
  registerHotbar();
  registerPlayerList(client);
  registerApi(client);
  client.connection.watchSocket();
  // Chat is drawn before `ready`, and its cards need the table.
  Hooks.once("setup", () => client.connection.watchJournal());
  Hooks.once("ready", () => start(client));
});
