import { addressOf } from "../../../src/art/pictures.ts";
import { readFileSync } from "node:fs";
import type { AnyCommand } from "../../../src/log/commands.ts";
import { emptyTable, type Table } from "../../../src/rules/core/state.ts";
import type { Host, View } from "../../../src/client/host.ts";
import { Words } from "../../../src/client/draft-store.ts";
import type { TableServices } from "../../../src/client/services.ts";
import { translatorFor } from "../../../src/client/translator.ts";
import "./layout.ts";
import { storeOf } from "./storage.ts";
import { characterOf, own, PLAYERS, senderOf, SHEET_TRAITS } from "./cast.ts";

const players = new Map(
  PLAYERS.map((seat) => {
    const character = {
      ...characterOf(seat),
      sheet: characterOf(seat).id,
      want: "",
      bonds: "",
      traits: SHEET_TRAITS.map((trait) => own(seat, trait)),
    };
    return [seat, { user: seat, name: `Player ${seat}`, online: true, img: "", character }];
  }),
);

const characters = new Map([...players.values()].map(({ character }) => [character.id, character]));

const wordsOf = (language: string) => JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).ORBIT;

/** Makes a host that shows whatever table a test gives it. It notes what is sent, and changes nothing. */
export function stillHost() {
  const listeners = new Set<() => void>();
  const lookUp = (key: string) => key.split(".").reduce((group, part) => group?.[part], testHost.words);

  const translator = translatorFor(
    {
      language: () => testHost.language,
      has: (key) => typeof lookUp(key) === "string",
      // A missing key or value throws, where a player would see it raw.
      format(key, data = {}) {
        if (typeof lookUp(key) !== "string") throw new Error(`${testHost.language} has no words for ${key}`);
        return lookUp(key).replace(/\{(\w+)\}/g, (_, name) => {
          if (data[name] === undefined) throw new Error(`${key} was given no ${name}`);
          return data[name];
        });
      },
    },
    () => testHost.view.table.house.rulesets,
  );

  function viewOf(table: Table, user: string, change: Partial<View> = {}): View {
    const sender = senderOf(user);
    const { gamemaster } = sender;
    const rest = {
      pending: false,
      latest: undefined,
      leftOff: undefined,
      unposted: [],
      preparedTraits: () => [],
      opponents: () => [],
      portraitOf: () => undefined,
    };
    return {
      status: "ready",
      table,
      translator,
      sender,
      own: user,
      me: user,
      gamemaster,
      players,
      characters,
      ...rest,
      ...change,
    };
  }

  const testHost = {
    view: viewOf(emptyTable(), "A"),
    language: "en",
    words: wordsOf("en"),
    sent: [] as { command: AnyCommand; as: string }[],
    warned: [] as string[],

    show(table: Table, user: string, change?: Partial<View>) {
      this.view = viewOf(table, user, change);
      for (const listener of listeners) listener();
    },

    speak(language: string) {
      Object.assign(this, { language, words: wordsOf(language) });
    },
  };

  const host: Host = {
    view: () => testHost.view,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    translator,
    send: async (command, { as = testHost.view.me } = {}) => (testHost.sent.push({ command, as }), false),
    warn: (text) => testHost.warned.push(text),
    actFor: () => undefined,
    newId: () => "id",
    drafts: { read: () => undefined, write: () => true },
    unsent: { ...storeOf().collection("words.", Words), subscribe: () => undefined },
    writers: { note: () => undefined, subscribe: (listener) => (listener([]), () => undefined) },
    pictures: {
      chosen: addressOf,
      drawn: () => "",
      source: (subject) => addressOf(subject) ?? "",
      load: async (subject) => addressOf(subject) ?? "",
      codeFor: () => undefined,
      subscribe: () => () => undefined,
    },
    tracks: () => [],
    sealedForce: () => undefined,
    dropped: () => undefined,
    bringInTokens: () => undefined,
    openSheet: () => undefined,
    openDocument: () => undefined,
    showElement: () => undefined,
    catchUp: () => undefined,
    openRule: () => undefined,
    browse: () => undefined,
    postCard: () => undefined,
  };
  return { host, testHost };
}

/** The story has no lines, and no other service ever answers. */
export const stillServices = new Proxy(
  { stories: { peek: () => ({ story: undefined, isWhole: true }), load: async () => undefined } },
  { get: (known, name) => known[name] ?? (() => new Promise(() => undefined)) },
) as TableServices;

/** Most tests need one host. `host` goes to the screens, and `testHost` drives and watches it. */
export const { host, testHost } = stillHost();
