// This file and all that it imports load only when a player opens the rehearsal.
import type { Client } from "../../client/client.ts";
import { showRehearsal } from "../../rehearsal/screens/index.ts";

const FRAME = "ot-rehearsal-frame";

/** Lays the rehearsal over the whole page. It is given only what cannot write to the world. */
export async function openRehearsal({ ports: { strings, files }, notices }: Client): Promise<void> {
  if (document.querySelector(`.${FRAME}`)) return;
  const frame = document.body.appendChild(Object.assign(document.createElement("dialog"), { className: FRAME }));
  frame.addEventListener("keydown", (event) => {
    // Foundry's shortcuts and ours would act on the real table.
    event.stopPropagation();
  });
  // Escape closes a menu inside the rehearsal, and must not throw the rehearsal away too.
  frame.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault(), true);
  try {
    const unmount = await showRehearsal(frame, {
      strings,
      fetch: (path) => files.fetch(path),
      save: (...download) => files.save(...download),
      leave: () => frame.close(),
    });
    frame.addEventListener("close", () => {
      unmount();
      frame.remove();
    });
    frame.ariaLabel = strings.format("welcome.rehearse");
    frame.showModal();
  } catch (error) {
    frame.remove();
    notices.notifyFailure("The rehearsal could not be opened", error);
  }
}
