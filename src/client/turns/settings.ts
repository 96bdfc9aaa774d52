import { reporting } from "../../report.ts";
import type { Client } from "../client.ts";
import type { Messenger, NotificationState, TurnSetup } from "../ports.ts";
import { isEqual } from "../view/equal.ts";
import { flagsOf, noticesTo } from "./flags.ts";
import type { TabNotice } from "./in-tab.ts";
import { failureText } from "./looking.ts";
import { deliver, destinationAt, type Destination, type Failure } from "./services.ts";
import { titleFor, wordsIn } from "./wording.ts";

export interface TurnState {
  inTab: boolean;
  notifications: NotificationState;
  /** A screen may be shared or streamed, so it is given only the end of the address. */
  address: { service: Destination["service"]; ending: string } | undefined;
  failures: string[];
}

/** This player's own notices. Where something could not be stored, the player has been told why. */
export interface TurnSettings {
  /** The listener is called at once, and then after each change. */
  subscribe(listener: (state: TurnState) => void): () => void;
  setInTab(isOn: boolean): Promise<void>;
  testInTab(): Promise<void>;
  /** An empty address stops the notices. */
  setAddress(address: string): Promise<"saved" | "unsaved" | "badAddress">;
  testAddress(): Promise<Failure | "sent">;
}

/** A player's notices follow the language in which they last joined. */
export function keepWordsCurrent({ ports, translator }: Client): void {
  const { setup } = flagsOf(ports, ports.users.me().id);
  const words = wordsIn(translator);
  if (setup.address && !isEqual(setup.words, words))
    ports.turns.write({ setup: { words } }).catch(reporting("The words of the notices could not be stored"));
}

export function turnSettings(client: Client, messenger: Messenger, inTab: TabNotice): TurnSettings {
  const { ports, notices, translator } = client;
  const listeners = new Set<(state: TurnState) => void>();
  const setup = (): TurnSetup => flagsOf(ports, ports.users.me().id).setup;

  function state(): TurnState {
    const to = destinationAt(setup().address);
    const failed = noticesTo(ports, ports.users.me().id).filter(({ failure }) => failure);
    return {
      inTab: setup().inTab,
      notifications: messenger.notifications(),
      address: to && { service: to.service, ending: (to.service === "ntfy" ? to.topic : to.webhook).slice(-4) },
      failures: failed.map((notice) => failureText(translator, notice)),
    };
  }
  function changed(): void {
    for (const listener of listeners) listener(state());
  }
  async function save(change: Partial<TurnSetup>): Promise<boolean> {
    try {
      if (!ports.server.isConnected()) throw new Error(translator.t("turns.offline"));
      await ports.turns.write({ setup: change });
      return true;
    } catch (error) {
      return notices.notifyFailure("The notices could not be set up", error);
    }
  }
  ports.turns.onChange(changed);

  return {
    subscribe(listener) {
      listeners.add(listener);
      listener(state());
      return () => listeners.delete(listener);
    },
    async setInTab(isOn) {
      // A browser asks for permission only in answer to a click, so this cannot wait for the write.
      await Promise.all([isOn && messenger.askToNotify(), save({ inTab: isOn })]);
      changed();
    },
    async testInTab() {
      await messenger.askToNotify();
      changed();
      inTab.test();
    },
    async setAddress(typed) {
      const address = typed.trim();
      if (address && !destinationAt(address)) return "badAddress";
      return (await save({ id: ports.chance.newId(), address, words: wordsIn(translator) })) ? "saved" : "unsaved";
    },
    async testAddress() {
      const to = destinationAt(setup().address);
      const message = { title: titleFor(ports, ports.users.me()), reason: translator.t("turns.testWords"), quote: "" };
      const failure = to ? await deliver(messenger, to, message) : "gone";
      if (!failure) await save({ id: ports.chance.newId() });
      return failure ?? "sent";
    },
  };
}
