// Markdown as journals: the rules in every language, and the starter situation.
import { readFileSync } from "node:fs";
import { Marked } from "marked";
import * as v from "valibot";
import { packId } from "../src/foundry/pack-ids.ts";
import { TRANSLATIONS, type Language } from "../src/text/languages.ts";
import manifest from "../system.json" with { type: "json" };
import { document, inFolders, type Pack, type PackDocument } from "./pack-documents.ts";

export const RULES_FILES = ["table", "orbit", "fortune", "flow", "house-rules"];

export const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** `rules` is the path of the journals that a link such as "orbit.md" leads to. */
export function html(source: string, rules = "rules"): string {
  const markdown = new Marked({
    renderer: {
      // "orbit.md" and "characters/tock" both lead to pack documents. Web links stay as they are.
      link({ href, text: label }) {
        if (/^https?:/.test(href)) return false;
        const path = href.replace(/^([\w-]+)\.md$/, `${rules}/$1`);
        const pack = manifest.packs.find(({ name }) => path.startsWith(`${name}/`));
        if (!pack) throw new Error(`The link to "${href}" leads to nothing in the packs.`);
        return `@UUID[Compendium.${manifest.id}.${pack.name}.${pack.type}.${packId(path)}]{${label.replace(/\s+/g, " ")}}`;
      },
    },
  });
  return markdown.parse(source, { async: false }).trim();
}

/** `key` makes its id. */
interface Page {
  key: string;
  name: string;
  content: string;
}

/** The file's title names the opening page. Each second-level heading starts another. */
function pagesOf(file: string, rules?: string): Page[] {
  const sections = read(file).split(/^##? (.+)$/m);
  return sections.flatMap((name, at) =>
    at % 2 ? { key: name, name, content: html((sections[at + 1] ?? "").replace(/^###/gm, "##"), rules) } : [],
  );
}

function journal(path: string, pages: Page[], index: number): PackDocument {
  if (!pages[0]) throw new Error(`${path} has no title.`);
  const documents = pages.map(({ key, name, content }, at) => {
    const page = { type: "text", title: { show: true, level: 1 }, text: { format: 1, content } };
    return document(`${path}/${key}`, name, at, { ...page, ownership: { default: -1 } });
  });
  return document(path, pages[0].name, index, { pages: documents });
}

const Words = v.object({ ORBIT: v.object({ translated: v.string() }) });

/** Its pages take their ids from the English headings, which are what cards link to. */
function translatedRules(language: Language, name: string, index: number): PackDocument {
  const file = `packs/rules/${language}/${name}.md`;
  const [english, pages] = [pagesOf(`docs/rules/${name}.md`), pagesOf(file, `rules/${language}`)];
  if (pages.length !== english.length) throw new Error(`${file} does not have the headings of docs/rules/${name}.md.`);
  // On every page, since a card opens one in the middle.
  const mark = html(`_${v.parse(Words, JSON.parse(read(`lang/${language}.json`))).ORBIT.translated}_`);
  const marked = pages.map((page, at) => ({ ...page, key: english[at]?.key ?? "", content: page.content + mark }));
  return journal(`rules/${language}/${name}`, marked, index);
}

export function rules(): Pack {
  const english = RULES_FILES.map((name, at) => journal(`rules/${name}`, pagesOf(`docs/rules/${name}.md`), at));
  const translated = inFolders(
    "rules",
    "JournalEntry",
    TRANSLATIONS.map((language) => [
      manifest.languages.find(({ lang }) => lang === language)?.name ?? language,
      RULES_FILES.map((name, at) => translatedRules(language, name, at)),
    ]),
  );
  return { ...translated, documents: [...english, ...translated.documents] };
}

export const starter = (): Pack => ({
  documents: [journal("starter/the-moon-is-late", pagesOf("packs/starter.md"), 0)],
});
