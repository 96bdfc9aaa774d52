import { PACK_CONFIG_KEY } from "../../shared/protocol.ts";
import { DataField } from "../data/fields.ts";
import type { Document } from "../documents/document.ts";
import { world } from "../documents/world.ts";
import { CONFIG, MODES, MODE_OPTION } from "./config.ts";
import { Hooks } from "./hooks.ts";
import { hasSwitch, isV14, page } from "./page.ts";
import { strict, unimplemented } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?(value: unknown): void;
}

const registered = new Map<string, SettingConfig>();
let storedAtStart: { key?: unknown; value?: unknown }[] | undefined;

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

const stored = (id: string): Document | undefined => world.Setting.find(({ _source }) => _source.key === id);

function read(id: string): unknown {
  const { scope, type, default: initial } = configOf(id);
  // The `chat` switch stands for a player who has turned this setting off, for this page alone.
  if (id === `${page.manifest.id}.openOnJoin` && hasSwitch("chat")) return false;
  const source = storedAtStart ? storedAtStart.find(({ key }) => key === id) : stored(id)?._source;
  const json = scope === "world" ? source?.value : localStorage.getItem(id);
  const value: unknown = typeof json === "string" ? JSON.parse(json) : initial;
  if (type instanceof DataField) return type.clean(value);
  const cast = [String, Number, Boolean].find((primitive) => primitive === type);
  return cast && value != null ? cast(value) : value;
}

/** A setting is one JSON value, replaced whole (types: client/helpers/client-settings). */
export const settings = strict("game.settings", {
  settings: registered,
  register(namespace: string, key: string, config: SettingConfig): void {
    if (config.scope === "user") unimplemented("settings of user scope");
    registered.set(`${namespace}.${key}`, config);
  },
  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),
  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = configOf(id);
    const json = JSON.stringify(value);
    if (config.scope !== "world") {
      localStorage.setItem(id, json);
      config.onChange?.(read(id));
    } else if (!world.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    else await (stored(id)?.update({ value: json }) ?? CONFIG.Setting.documentClass.create({ key: id, value: json }));
    return value;
  },
});

/** World settings can be read during `init`, before there are documents. */
export function startSettings(sources: object[]): void {
  storedAtStart = sources;
  Hooks.once("setup", () => (storedAtStart = undefined));
  const announce = ({ _source }: Document): void => {
    const id = String(_source.key);
    registered.get(id)?.onChange?.(read(id));
  };
  Hooks.on("createSetting", announce);
  Hooks.on("updateSetting", announce);

  registered.set(PACK_CONFIG_KEY, { scope: "world", default: {} });
  registered.set(`core.${MODE_OPTION}`, { default: MODES.public });
  // V14's shim for the old setting has been seen to give null (wintersleepAI/swnr#231).
  if (isV14) registered.set("core.rollMode", { default: null });
}

/** This setting is kept in the browser, and does not exist until after `init` (bbutlerau/phonedry, scripts/boot.mjs). */
export function registerCanvasSetting(): void {
  registered.set("core.noCanvas", { scope: "client", type: Boolean, default: false });
}
