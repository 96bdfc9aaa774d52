import type { Client } from "../../client/client.ts";
import { SYSTEM } from "../../client/system.ts";
import { wantsPhone } from "../phone/choice.ts";

const STEPS = {
  play: ".ot-story",
  write: ".ot-writing",
  ring: ".ot-strip",
  tabs: ".ot-top, .ot-phone-bar",
  launcher: ".ot-launcher",
};

export function registerTour(client: Client): void {
  class TableTour extends foundry.nue.Tour {
    protected override async _preStep(): Promise<void> {
      await super._preStep();
      await client.ports.screen.openTable();
    }

    /** The window may be showing the welcome, or a notice in place of the stage. */
    protected override _getTargetElement(selector: string): Element | null {
      return super._getTargetElement(selector) ?? super._getTargetElement(".ot-table");
    }
  }

  // The phone screen has no player list.
  const shown = Object.entries(STEPS).filter(([id]) => id !== "launcher" || !wantsPhone());
  const steps = shown.map(([id, selector]) => ({
    id,
    selector,
    title: `ORBIT.tour.${id}`,
    content: `ORBIT.tour.${id}Text`,
  }));
  game.tours.register(
    SYSTEM,
    "table",
    new TableTour({ namespace: SYSTEM, id: "table", title: "ORBIT.tour.title", display: true, steps }),
  );
}

export function startTour(): void {
  const tour = game.tours.get(`${SYSTEM}.table`);
  void tour?.reset().then(() => tour.start());
}

/** Calls `open` once no tour is running, so that a window never covers one. */
export function afterTours(open: () => unknown): void {
  if (foundry.nue.Tour.activeTour) setTimeout(afterTours, 500, open);
  else open();
}
