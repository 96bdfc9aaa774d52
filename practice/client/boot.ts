import { WORLD_KINDS } from "../shared/kinds.ts";
import { type Change, type WorldData } from "../shared/protocol.ts";
import { dismissOnEscape } from "./apps/dismiss.ts";
import { startEnrichedContent } from "./apps/text-editor.ts";
import { Tour } from "./apps/tour.ts";
import { controls } from "./controls.ts";
import { Hooks } from "./core/hooks.ts";
import { loadTranslations } from "./core/i18n.ts";
import { listenForKeys } from "./core/keybindings.ts";
import { hasSwitch, page, preferences } from "./core/page.ts";
import { registerCanvasSetting, startSettings } from "./core/settings.ts";
import { reloadAfterLongDrops, request, socket } from "./core/socket.ts";
import { startDiceSoNice } from "./dice/dice-so-nice.ts";
import { applyChange } from "./documents/changes.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { world } from "./documents/world.ts";
import { exposeDocuments, exposeInterface, installGlobals } from "./globals.ts";
import { startCanvas } from "./shell/canvas.ts";
import { drawInterface, drawStream } from "./shell/layout.ts";
import { pause, togglePause } from "./shell/pause.ts";
import { players } from "./shell/players.ts";
import { watchResolution } from "./shell/resolution.ts";
import { welcome } from "./shell/welcome.ts";

function setActive(userId: string, active: boolean): void {
  const user = world.User.get(userId);
  if (!user || user.isSelf) return;
  user.active = active;
  void players.render();
  Hooks.callAll("userConnected", user, active);
}

/** Core greets a Gamemaster in a browser's first world (types: client/nue/nue-manager). */
function startFirstTour(): void {
  if (!world.user.isGM || world.Actor.size || world.Scene.size || preferences.get("toured")) return;
  preferences.set("toured", "true");
  const steps = [{ id: "welcome", title: "Welcome", content: "Foundry starts a tour of its own here." }];
  setTimeout(() => void new Tour({ title: "Welcome", steps }).start(), 100);
}

/** The hooks run in the order init, i18nInit, setup, ready (types: client/hooks). */
export async function boot(): Promise<void> {
  // What the server announces between sending the world and our having built it waits here.
  let backlog: (() => unknown)[] | undefined = [];
  const inTurn = (job: () => unknown): unknown => (backlog ? backlog.push(job) : job());
  socket.on("modifyDocument", (change: Change) => inTurn(() => applyChange(change)));
  socket.on("createPack", (listing: WorldData["packs"][number]) => inTurn(() => CompendiumCollection.add(listing)));
  socket.on("deletePack", (id: string) => inTurn(() => world.packs.delete(id)));
  socket.on("pause", (on: boolean, userId: string) => inTurn(() => togglePause(on, { userId })));
  socket.on("userActivity", (id: string, active: boolean) =>
    inTurn(() => {
      setActive(id, active);
    }),
  );
  reloadAfterLongDrops();
  socket.connect();
  // Asked on each connection until answered, so that a cut while joining only delays the start.
  const loading = new Promise<WorldData>((resolve) => {
    const ask = (): Promise<void> =>
      request("world", null, (data: WorldData) => {
        socket.off("connect", ask);
        backlog = [];
        resolve(data);
      });
    socket.on("connect", ask);
  });

  installGlobals();
  Object.assign(globalThis, { practice: controls });
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const { documents, packs, activeUsers, paused } = await loading;
  pause.on = paused;
  startSettings(documents.Setting);
  Hooks.callAll("init");
  registerCanvasSetting();
  listenForKeys(document);
  await loadTranslations();
  Hooks.callAll("i18nInit");

  for (const kind of WORLD_KINDS) for (const source of documents[kind]) world[kind].load(source);
  for (const user of world.User) user.active = activeUsers.includes(user.id);
  packs.forEach(CompendiumCollection.add);
  exposeDocuments();
  startEnrichedContent();
  const catchUp = (): void => {
    for (const job of backlog ?? []) job();
    backlog = undefined;
  };
  // The stream has chat alone, and a hook of its own (foundryvtt#12856).
  if (page.view === "stream") {
    drawStream();
    catchUp();
    Hooks.callAll("streamReady");
    return;
  }
  Hooks.callAll("setup");

  dismissOnEscape();
  startDiceSoNice();
  exposeInterface();
  startCanvas();
  drawInterface();
  watchResolution();
  catchUp();
  // Foundry draws its map here. Chat is drawn and updates arrive meanwhile.
  await new Promise((resolve) => setTimeout(resolve, Number(preferences.get("start-up") ?? 40)));
  world.ready = true;
  Hooks.callAll("ready");
  startFirstTour();
  if (hasSwitch("welcome")) welcome();
}
