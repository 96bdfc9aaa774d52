import { WORLD_KINDS } from "../shared/kinds.ts";
import { type Change, type WorldData, moduleAddress } from "../shared/protocol.ts";
import { dismissOnEscape } from "./apps/dismiss.ts";
import { startEnrichedContent } from "./apps/text-editor.ts";
import { controls } from "./controls.ts";
import { Hooks } from "./core/hooks.ts";
import { loadTranslations } from "./core/i18n.ts";
import { listenForKeys } from "./core/keybindings.ts";
import { getRoute, page } from "./core/page.ts";
import { startSettings } from "./core/settings.ts";
import { request, socket } from "./core/socket.ts";
import { startDiceSoNice } from "./dice/dice-so-nice.ts";
import { applyChange } from "./documents/changes.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { world } from "./documents/world.ts";
import { exposeDocuments, exposeInterface, installGlobals } from "./globals.ts";
import { drawInterface, stage } from "./shell/layout.ts";
import { players } from "./shell/players.ts";
import { welcome } from "./shell/welcome.ts";

function setActive(userId: string, active: boolean): void {
  const user = world.User.get(userId);
  if (!user || user.isSelf) return;
  user.active = active;
  void players.render();
  Hooks.callAll("userConnected", user, active);
}

/** The hooks run in the order init, i18nInit, setup, ready (types: client/hooks). */
export async function boot(): Promise<void> {
  // What the server announces between sending the world and our having built it waits here.
  let backlog: (() => unknown)[] | undefined = [];
  const inTurn = (job: () => unknown): unknown => (backlog ? backlog.push(job) : job());
  socket.on("modifyDocument", (change: Change) => inTurn(() => applyChange(change)));
  socket.on("createPack", (listing: WorldData["packs"][number]) => inTurn(() => CompendiumCollection.add(listing)));
  socket.on("userActivity", (id: string, active: boolean) =>
    inTurn(() => {
      setActive(id, active);
    }),
  );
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
  const { id, esmodules = [] } = page.manifest;
  for (const path of esmodules) await import(/* @vite-ignore */ getRoute(moduleAddress(id, path)));
  const { documents, packs, activeUsers } = await loading;
  startSettings(documents.Setting);
  Hooks.callAll("init");
  listenForKeys(document);
  await loadTranslations();
  Hooks.callAll("i18nInit");

  for (const kind of WORLD_KINDS) for (const source of documents[kind]) world[kind].load(source);
  for (const user of world.User) user.active = activeUsers.includes(user.id);
  packs.forEach(CompendiumCollection.add);
  exposeDocuments();
  Hooks.callAll("setup");

  startEnrichedContent();
  dismissOnEscape();
  startDiceSoNice();
  exposeInterface();
  drawInterface();
  for (const job of backlog) job();
  backlog = undefined;
  // Chat starts drawing before `ready`, so a card must cope with being drawn that early.
  await new Promise((resolve) => setTimeout(resolve));
  world.ready = true;
  Hooks.callAll("ready");
  if (new URLSearchParams(location.search).has("welcome")) await welcome(stage);
}
