// This file and all that it imports load only when a player opens the rehearsal.
import { createSubscriber } from "svelte/reactivity";
import type { Client } from "../../client/client.ts";
import { showRehearsal } from "../../rehearsal/screens/index.ts";
import { isWaitedFor } from "../../rules/core/procedures.ts";

const FRAME = "ot-rehearsal-frame";

/** Keeps keys from Foundry's shortcuts and ours, which would act on the real table. */
function keepKeys(frame: HTMLElement, signal: AbortSignal): void {
  const onAnyKey = (event: KeyboardEvent): void => {
    // Escape closes a menu inside the rehearsal, and must not throw the rehearsal away too.
    if (event.key === "Escape") event.preventDefault();
    // A key goes to the page's body once the focused button has gone.
    if (!event.composedPath().includes(frame)) event.stopPropagation();
  };
  addEventListener("keydown", onAnyKey, { capture: true, signal });
  frame.addEventListener("keydown", (event) => event.stopPropagation());
}

/** The rehearsal hides the real table, so it has to pass on a pause or the player's move. */
function summonsFrom(client: Client): () => string | undefined {
  const follow = createSubscriber((update) => client.subscribe(update));
  return () => {
    follow();
    const { table, own } = client.view;
    if (table.paused) return client.translator.t("safety.paused");
    return isWaitedFor(table, own) ? client.translator.t("card.yourMove") : undefined;
  };
}

/** Lays the rehearsal over the whole page. It is given only what cannot write to the world. */
export async function openRehearsal(client: Client): Promise<void> {
  const { strings, files } = client.ports;
  if (document.querySelector(`.${FRAME}`)) return;
  const frame = document.body.appendChild(Object.assign(document.createElement("dialog"), { className: FRAME }));
  try {
    const unmount = await showRehearsal(frame, {
      strings,
      fetch: (path) => files.fetch(path),
      save: (...download) => files.save(...download),
      leave: () => frame.close(),
      summons: summonsFrom(client),
    });
    const open = new AbortController();
    keepKeys(frame, open.signal);
    frame.addEventListener("close", () => {
      open.abort();
      unmount();
      frame.remove();
    });
    frame.ariaLabel = strings.format("welcome.rehearse");
    frame.showModal();
  } catch (error) {
    frame.remove();
    client.notices.notifyFailure("The rehearsal could not be opened", error);
  }
}
