import * as v from "valibot";
import { reporting } from "../../report.ts";
import { lazy } from "../lazy.ts";
import { CHANNEL } from "../system.ts";

export const Errand = v.object({ errand: v.string(), id: v.string(), to: v.string(), about: v.string() });
export type Errand = v.InferOutput<typeof Errand>;

/** Lends this browser to a Gamemaster's check. Errands touch nothing but its scratch documents. */
export function answerChecks(): void {
  game.socket.on(CHANNEL, (message: unknown) => {
    if (!v.is(Errand, message) || message.to !== game.user.id) return;
    lazy(import("./errands.ts"))
      .then(({ answer }) => answer(message))
      .catch(reporting("A check could not be helped with"));
  });
}
