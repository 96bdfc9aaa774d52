import { h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import type { User } from "../documents/user.ts";
import { world } from "../documents/world.ts";

// Faded until hovered (V14 types: client/applications/ui/players; foundryvtt#12646).
const element = h("div", { id: "players", class: "faded-ui", role: "group", "aria-label": "Players" });

function list(id: string, users: User[]): HTMLElement {
  const rows = users.map((user) =>
    h(
      "li",
      {
        class: `player${user.isSelf ? " self" : ""}`,
        "data-user-id": user.id,
        style: `--player-color: ${user.color.css}`,
      },
      h(
        "span",
        { class: "player-name ellipsis" },
        user.name + (user.isGM ? " [GM]" : user.character ? ` [${user.character.name}]` : ""),
      ),
    ),
  );
  return h("div", { id }, h("ol", { class: "players-list" }, ...rows));
}

/** Each render replaces the rows. Core folds the inactive list away (types: client/applications/ui/players). */
export const players = strict("ui.players", {
  element,
  rendered: true,
  async render(): Promise<void> {
    await Promise.resolve();
    const active = world.User.filter((user) => user.active);
    const inactive = world.User.filter((user) => !user.active);
    const online = list("players-active", active);
    const onclick = (): boolean => element.classList.toggle("expanded");
    online.append(
      h(
        "div",
        { id: "performance-stats" },
        iconButton("more", "Show or hide absent players", { id: "players-expand", onclick }),
      ),
    );
    element.replaceChildren(list("players-inactive", inactive), online);
    Hooks.callAll("renderPlayers", players, element, { active, inactive }, {});
  },
});
