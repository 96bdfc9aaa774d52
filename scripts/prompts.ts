import { readFileSync } from "node:fs";
import * as v from "valibot";
import { parse } from "yaml";
import { PromptTables } from "../src/prompts/tables.ts";
import { fileIn, type Language } from "../src/text/languages.ts";
import { readElement } from "../src/text/traits.ts";

/** packs/prompts.yaml as the system loads it. There an opponent is one typed line. */
export function promptTables(language: Language = "en"): PromptTables {
  const text = readFileSync(new URL(fileIn(language, "../packs/prompts.yaml"), import.meta.url), "utf8");
  const opponents = v.array(
    v.pipe(
      v.string(),
      v.transform((line) => readElement(line)),
    ),
  );
  const source = v.parse(v.looseObject({ opponents, anywhere: v.looseObject({ opponents }) }), parse(text));
  return v.parse(PromptTables, { ...source, language });
}
