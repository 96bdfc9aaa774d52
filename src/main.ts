import { registerApi } from "./foundry/api.ts";
import { watchCards } from "./foundry/chat/cards.ts";
import { watchPostedCards } from "./foundry/chat/post.ts";
import { registerChatCommands, registerHotbar, registerKeybindings, registerSettings } from "./foundry/controls.ts";
import { watchTurns } from "./foundry/cue.ts";
import { registerDice } from "./foundry/dice/throws.ts";
import { registerDocuments } from "./foundry/documents.ts";
import { registerEnricher } from "./foundry/enricher.ts";
import { watchArrival } from "./foundry/greeting.ts";
import { foundryHost } from "./foundry/host.ts";
import { registerPlayerList } from "./foundry/player-list.ts";
import { registerSheets } from "./foundry/sheets/register.ts";
import { onLink, resumeMoves, watchJournal, watchSocket } from "./foundry/table/connection.ts";
import { reopenWindows } from "./foundry/table/reload.ts";
import { revealWhenAllAreIn } from "./foundry/table/submit.ts";
import { watchPlayers } from "./foundry/table/view.ts";
import { registerTour } from "./foundry/tour.ts";
import { setHost } from "./ui/host.ts";
import "./ui/styles/index.css";

setHost(foundryHost);

Hooks.once("init", () => {
  registerDocuments();
  registerDice();
  registerSheets();
  registerSettings();
  registerKeybindings();
  registerChatCommands();
  registerEnricher();
  registerHotbar();
  registerPlayerList();
  registerApi();
  watchSocket();
});

// Chat is drawn before `ready`, and its cards need the table.
Hooks.once("setup", watchJournal);

Hooks.once("ready", () => {
  watchPlayers();
  resumeMoves();
  watchCards();
  watchPostedCards();
  watchTurns();
  watchArrival();
  onLink(revealWhenAllAreIn);
  revealWhenAllAreIn();
  registerTour();
  reopenWindows();
  if (game.user.isGM) void import("./foundry/keeping/gamemaster.ts").then(({ keepTable }) => keepTable());
});
