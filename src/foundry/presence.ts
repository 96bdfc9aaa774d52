// Core hears who comes and goes only while it is connected. After a drop, this browser asks who is there.
import * as v from "valibot";
import { CHANNEL } from "./system.ts";

const PATIENCE = 5000;
const Call = v.object({ presence: v.picklist(["who", "here"]), user: v.string() });

function setActive(user: User.Stored | undefined, active: boolean): void {
  if (!user || user.isSelf || user.active === active) return;
  user.active = active;
  void ui.players.render();
  Hooks.callAll("userConnected", user, active);
}

export class Presence {
  /** Those who were on before the drop, and have not been heard from since. */
  #silent = new Set<string>();
  #waiting: ReturnType<typeof setTimeout> | undefined;

  watch(): void {
    game.socket.on(CHANNEL, (call: unknown) => {
      if (!v.is(Call, call)) return;
      this.#silent.delete(call.user);
      setActive(game.users.get(call.user), true);
      if (call.presence === "who") game.socket.emit(CHANNEL, { presence: "here", user: game.user.id });
    });
    Hooks.on("userConnected", ({ id }) => this.#silent.delete(id ?? ""));
    game.socket.on("disconnect", () => clearTimeout(this.#waiting));
  }

  ask(): void {
    this.#silent = new Set(game.users.filter(({ active }) => active).map(({ id }) => id));
    game.socket.emit(CHANNEL, { presence: "who", user: game.user.id });
    this.#waiting = setTimeout(() => {
      for (const id of [...this.#silent]) setActive(game.users.get(id), false);
    }, PATIENCE);
  }
}
