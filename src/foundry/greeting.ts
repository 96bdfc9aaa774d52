import { byId } from "../rules/core/lists.ts";
import { notify } from "./notify.ts";
import { kept } from "./system.ts";
import { heldCopy } from "./table/held.ts";
import { currentView, subscribe } from "./table/view.ts";
import { openTable } from "./table/window.ts";

const greeted = kept<boolean>(localStorage, "greeted");
let told = "ready";
let arrived = false;

/** Opens the table window for whoever has a choice to make there, and says when the log is in trouble. */
function greet(): void {
  const { status, table, user, gamemaster } = currentView();
  if (status !== told && !(status === "unset" && gamemaster)) {
    if (status !== "ready") notify("warn", `status.${status}`);
    if (status === "lost" || status === "damaged") void openTable();
    told = status;
  }
  if (status !== "ready" || arrived) return;
  arrived = true;
  const seat = byId(table.seats, user);
  // A player who only watches is asked to sit down once; a Gamemaster is asked until the choices are made.
  const isNew = gamemaster ? !table.welcomed : !seat && !greeted.read();
  if (!isNew && !seat?.away) return;
  greeted.write(true);
  void openTable();
}

export function watchArrival(): void {
  subscribe(greet);
  greet();
  if (heldCopy() && currentView().status === "ready") notify("warn", "status.held");
}
