// This file and all that it imports load only on a small touch screen, or where the player has asked for the phone screen.
import type { Client } from "../../client/client.ts";
import { report } from "../../report.ts";
import { sleep } from "../../waiting.ts";
import { stackingFault } from "../applications/furniture.ts";
import { notify } from "../notify.ts";
import { giveCanvasBack, wantsPhone } from "./choice.ts";
import { missingPart } from "./core-parts.ts";
import { PhoneForm } from "./phone-form.ts";
import { offerPhone } from "./switch.ts";

/** Resolves to the phone screen, or to undefined where Foundry's own interface stays. */
export async function startPhone(client: Client): Promise<PhoneForm | undefined> {
  if (!wantsPhone()) {
    offerPhone();
    return undefined;
  }
  // Core may still be drawing its interface.
  for (let tries = 30; tries && missingPart(); tries--) await sleep(100);
  const form = new PhoneForm(client);
  try {
    const missing = missingPart();
    if (missing) throw new Error(`${missing} was not found`);
    (await form.render({ force: true })).takeOver();
    const fault = stackingFault(form.element);
    if (fault) throw new Error(fault);
    return form;
  } catch (error) {
    report("The phone screen could not be shown", error);
    if (form.rendered) await form.close({ animate: false });
    giveCanvasBack();
    notify("warn", "phone.failed");
    return undefined;
  }
}
