import { type Data, asData, expandObject, getProperty, merge } from "../../shared/objects.ts";
import { fetchText, isV14, page, preferences } from "./page.ts";
import { strict } from "./strict.ts";

const { id, languages = [] } = page.manifest;
let translations: Data = {};
let fallback: Data = {};

/** Core's keys (bbutlerau/phonedry, scripts/boot.mjs), in words of our own. */
const CORE: Record<string, string> = {
  "ERROR.RESOLUTION.Window":
    "Foundry needs a window of {reqWidth}px by {reqHeight}px, and this one is {width}px by {height}px. Enlarge the window or zoom out, or many things will not work.",
  "INFO.SceneViewCanvasDisabled": "The Scene {name} is not drawn, because the canvas is off.",
};

function lookUp(key: string, useFallback = true): string | undefined {
  const found = getProperty(translations, key) ?? CORE[key] ?? (useFallback ? getProperty(fallback, key) : undefined);
  return typeof found === "string" ? found : undefined;
}

/** Types: client/helpers/localization. */
export const i18n = strict("game.i18n", {
  lang: languages.find(({ lang }) => lang === preferences.get("language"))?.lang ?? "en",
  has: (key: string, useFallback = true): boolean => lookUp(key, useFallback) !== undefined,
  // Only V14 formats here (foundryvtt#13357).
  localize: (key: string, data?: Data): string => (isV14 && data ? i18n.format(key, data) : (lookUp(key) ?? key)),
  format: (key: string, data: Data = {}): string =>
    (lookUp(key) ?? key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name])),
  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat(i18n.lang, options),
});

async function load(wanted: string): Promise<Data> {
  const files = languages.filter(({ lang }) => lang === wanted).map(({ path }) => fetchText(`systems/${id}/${path}`));
  return (await Promise.all(files)).map((text) => expandObject(asData(JSON.parse(text)))).reduce(merge, {});
}

export async function loadTranslations(): Promise<void> {
  document.documentElement.lang = i18n.lang;
  [translations, fallback] = await Promise.all([load(i18n.lang), i18n.lang === "en" ? {} : load("en")]);
}
