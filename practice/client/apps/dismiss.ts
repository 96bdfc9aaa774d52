import { isTyping } from "../core/keybindings.ts";
import { instances } from "./application.ts";
import { Tour } from "./tour.ts";

/** Core's own binding: outside an input, Escape ends the tour or closes every window (types: client-keybindings). */
export function dismissOnEscape(): void {
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isTyping(document)) return;
    if (Tour.activeTour) Tour.activeTour.exit();
    else for (const app of instances.values()) if (app.hasFrame) void app.close();
  });
}
