import { ask } from "../apps/prompt.ts";
import { button, h, select } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";
import { hasSwitch, page, preferences, seatAddress } from "../core/page.ts";
import { settings } from "../core/settings.ts";
import { socket } from "../core/socket.ts";
import { manualDice } from "../dice/manual.ts";
import { world } from "../documents/world.ts";
import { currentTheme, setTheme } from "./theme.ts";

function switchSeat(userId: string): void {
  location.assign(seatAddress(userId) + (hasSwitch("welcome") ? "&welcome" : ""));
}

async function configure(): Promise<void> {
  const saves: (() => unknown)[] = [];
  const toggle = (label: string, checked: boolean, save: (on: boolean) => unknown): HTMLElement => {
    const input = h("input", { type: "checkbox", checked });
    saves.push(() => input.checked !== checked && save(input.checked));
    return h("label", { class: "pt-check" }, input, label);
  };
  const ofSystem = [...settings.settings].flatMap(([id, { config, type, scope, name = id }]) => {
    const [namespace = "", key = ""] = id.split(/\.(.*)/);
    if (!config || type !== Boolean || (scope === "world" && !world.user.isGM)) return [];
    return toggle(i18n.localize(name), settings.get(namespace, key) === true, (on) => settings.set(namespace, key, on));
  });
  const fields = [
    toggle("Enter my dice by hand", manualDice.on, (on) => (manualDice.on = on)),
    toggle("Imitate 3D dice", preferences.get("dice3d") === "true", (on) => {
      preferences.set("dice3d", String(on));
    }),
    ...ofSystem,
  ];
  if (await ask("Settings", "Save", fields)) for (const save of saves) save();
}

export function topBar(): HTMLElement {
  const seats = world.User.map((user): [string, string] => [
    user.id,
    user.character ? `${user.name} · ${user.character.name}` : user.name,
  ]);
  const languages = (page.manifest.languages ?? []).map(({ lang, name = lang }): [string, string] => [lang, name]);
  const chooseLanguage = (lang: string): void => {
    preferences.set("language", lang);
    location.reload();
  };
  const offline = h("span", { class: "pt-offline", role: "status" });
  socket.on("disconnect", () => (offline.textContent = "Connection lost. Trying again…"));
  socket.on("connect", () => (offline.textContent = ""));
  return h(
    "header",
    { id: "practice-bar", lang: "en" },
    h("h1", {}, page.manifest.title),
    h("p", {}, `A practice table, not Foundry. It imitates V${String(page.generation)}.`),
    offline,
    h("label", {}, "Seat", select("Seat", seats, world.user.id, switchSeat)),
    h("a", { class: "pt-button", href: "join", target: "_blank" }, "Open in another tab"),
    select(
      "Theme",
      [
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      currentTheme(),
      setTheme,
    ),
    languages.length > 1 && select("Language", languages, i18n.lang, chooseLanguage),
    button("Settings", configure),
  );
}
