// Starts the static page. The system's files lie beside it at the address that they have on Foundry, so every picture's
// path holds.
import * as v from "valibot";
import { fetchSystemFile } from "../client/system.ts";
import type { Strings } from "../client/translator.ts";
import { showRehearsal } from "../rehearsal/screens/index.ts";
import { messageOf, report } from "../report.ts";
import { fill } from "../rules/core/fill.ts";
import { TRANSLATIONS } from "../text/languages.ts";

const LANGUAGES = ["en", ...TRANSLATIONS];

/** The address may name a language. Otherwise it is the first of the browser's that we have, whatever its region. */
function wantedLanguage(): string {
  const base = (code: string): string | undefined => code.toLowerCase().split("-")[0];
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  return wanted.flatMap((code) => LANGUAGES.filter((ours) => base(ours) === base(code)))[0] ?? "en";
}

async function stringsIn(language: string): Promise<Strings> {
  const Group = v.record(v.string(), v.unknown());
  const flat = (value: unknown, key: string): [string, string][] =>
    typeof value === "string"
      ? [[key, value]]
      : Object.entries(v.parse(Group, value)).flatMap(([name, inner]) => flat(inner, `${key}.${name}`));
  const all = new Map(flat(JSON.parse(await fetchSystemFile(`lang/${language}.json`)), ""));
  return {
    language: () => language,
    has: (key) => all.has(`.ORBIT.${key}`),
    format: (key, data = {}) => fill(all.get(`.ORBIT.${key}`) ?? key, data),
  };
}

function save(text: string, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

function followTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = (): void => void document.body.classList.toggle("theme-dark", dark.matches);
  dark.addEventListener("change", follow);
  follow();
}

async function start(): Promise<void> {
  const language = (document.documentElement.lang = wantedLanguage());
  const languages = LANGUAGES.map((code) => ({
    code,
    name: new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
  }));
  followTheme();
  // The practice table's server says here where its four seats are.
  const site = { languages, table: document.body.dataset.table };
  await showRehearsal(document.body, { strings: await stringsIn(language), fetch: fetchSystemFile, save, site });
}

start().catch((error: unknown) => {
  report("The page could not start", error);
  document.body.textContent = `Orbit Table: ${messageOf(error)}`;
});
