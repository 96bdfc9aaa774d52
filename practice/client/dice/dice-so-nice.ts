import { getProperty } from "../../shared/objects.ts";
import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14, preferences } from "../core/page.ts";
import { socket } from "../core/socket.ts";
import { strict } from "../core/strict.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { User } from "../documents/user.ts";
import { world } from "../documents/world.ts";
import type { Roll } from "./roll.ts";

// An imitation of the Dice So Nice module, from its module/main.js: version 5 on V13, version 6 on V14.
export interface Throw {
  faces: number[];
  userId: string;
  via: "showForRoll" | "message";
  /** `Date.now()` when the dice were thrown, and when they came to rest. */
  start: number;
  end?: number;
}

export const thrown: Throw[] = [];
const CHANNEL = "module.dice-so-nice";
const THROW_MS = 600;
const rolling = new Set<string>();

const facesOf = (rolls: Roll[]): number[] =>
  rolls
    .flatMap(({ dice }) => dice)
    .flatMap(({ results }) => results)
    .filter((die) => !getProperty(die, "hidden"))
    .map(({ result }) => result);

async function show(faces: number[], userId: string, via: Throw["via"]): Promise<boolean> {
  if (faces.length === 0) return false;
  const record: Throw = { faces, userId, via, start: Date.now() };
  thrown.push(record);
  const tray = h(
    "div",
    { class: "pt-tray", "aria-hidden": "true" },
    ...faces.map((face) => h("span", {}, String(face))),
  );
  document.body.append(tray);
  await new Promise((resolve) => setTimeout(resolve, THROW_MS));
  tray.remove();
  record.end = Date.now();
  return true;
}

const api = strict("game.dice3d", {
  messageHookDisabled: false,
  async showForRoll(
    roll: Roll,
    user = world.user,
    synchronize = false,
    users: (User | string)[] | null = null,
    blind = false,
  ): Promise<boolean> {
    const faces = facesOf([roll]);
    const to = users?.map((viewer) => (typeof viewer === "string" ? viewer : viewer.id)) ?? [];
    if (synchronize) socket.emit(CHANNEL, { faces, to, userId: user.id });
    return !blind && show(faces, user.id, "showForRoll");
  },
});

export const dice3d = (): typeof api | undefined => (preferences.get("dice3d") === "true" ? api : undefined);

function willThrow(message: ChatMessage): boolean {
  // The skip flag is reported to exist only from version 6.1, so it is not honoured here.
  const interception = { willTrigger3DRoll: message.isRoll && message.isContentVisible && !api.messageHookDisabled };
  if (isV14) Hooks.callAll("diceSoNiceMessagePreProcess", message.id, interception);
  // Version 6 still obeys a change made here, with a deprecation warning.
  Hooks.callAll("diceSoNiceMessageProcessed", message.id, interception);
  return interception.willTrigger3DRoll;
}

export function startDiceSoNice(): void {
  socket.on(CHANNEL, ({ faces, to, userId }: { faces: number[]; to: string[]; userId: string }) => {
    if (dice3d() && (to.length === 0 || to.includes(world.user.id))) void show(faces, userId, "showForRoll");
  });
  // The message stays hidden until its dice have landed.
  Hooks.on("createChatMessage", async (message: ChatMessage) => {
    if (!dice3d() || !willThrow(message)) return;
    rolling.add(message.id);
    await show(facesOf(message.rolls), message.author?.id ?? "", "message");
    rolling.delete(message.id);
    for (const card of document.querySelectorAll(`[data-message-id="${message.id}"]`))
      card.classList.remove("dsn-hide");
    Hooks.callAll("diceSoNiceRollComplete", message.id);
  });
  Hooks.on("renderChatMessageHTML", ({ id }: ChatMessage, html: HTMLElement) =>
    html.classList.toggle("dsn-hide", rolling.has(id)),
  );
}
