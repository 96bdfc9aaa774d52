import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import svelteConfig from "./svelte.config.js";

const NODE_SOURCE = ["{cli,scripts,bench}/**/*.ts", "*.config.ts"];
const SOURCE = ["{src,practice}/**/*.{ts,svelte}", ...NODE_SOURCE];

/** Forbids static, type-only and dynamic imports of these folders, files and packages. */
function mayNotImport(files, names, message) {
  // Selectors cannot hold a slash.
  const path = `/^(node:|(\\.+\\x2F)*(src\\x2F)?(${[...names, "practice"].join("|")})(\\x2F|$))/`;
  const selectors = [`[source.value=${path}]`, `TSImportType[argument.literal.value=${path}]`];
  return { files, rules: { "no-restricted-syntax": ["error", { selector: selectors.join(", "), message }] } };
}

const FOUNDRY = ["foundry", "main\\.ts", "fvtt-types"];
const PURE = "The rules are pure: no DOM, clock or randomness. Dice and draws arrive inside the command.";
const IMPURE = Object.keys(globals.browser).filter((name) => name !== "structuredClone");

export default defineConfig(
  globalIgnores(["dist", "lib", "release", "test-results", "playwright-report", ".practice"]),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { files: ["**/*.js"], ignores: ["packs/**"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },

  {
    files: SOURCE,
    // The rules alone: the preset would also replace the Svelte parser.
    rules: {
      ...Object.assign({}, ...ts.configs.strictTypeChecked.filter(({ files }) => !files).map(({ rules }) => rules)),
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      // It flags `rolls: [roll]`, which is how Foundry takes rolls.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname, extraFileExtensions: [".svelte"] },
    },
  },
  { files: NODE_SOURCE, languageOptions: { parserOptions: { projectService: false, project: "tsconfig.node.json" } } },
  // `{@render}` calls a function that returns nothing.
  { files: ["**/*.svelte"], rules: { "@typescript-eslint/no-confusing-void-expression": "off" } },

  mayNotImport(["src/**"], [], "The system runs in a browser, and never knows of the practice table."),
  mayNotImport(["src/ui/**"], [...FOUNDRY, "log"], "src/ui imports only src/rules: plain data in, commands out."),
  mayNotImport(["src/log/**"], [...FOUNDRY, "ui", "svelte"], "src/log imports only src/rules."),
  mayNotImport(["src/rules/**"], [...FOUNDRY, "ui", "log", "svelte"], "src/rules imports no other layer."),
  {
    // Only the browser's own globals are declared here, so each of Foundry's is an error, as a value or a type.
    files: ["src/**"],
    ignores: ["src/foundry/**", "src/main.ts"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-undef": ["error", { typeof: true }],
      "no-restricted-properties": [
        "error",
        ...["globalThis", "window", "self"].flatMap((object) =>
          ["game", "foundry", "ui", "canvas", "CONFIG", "CONST", "Hooks"].map((property) => ({ object, property })),
        ),
      ],
    },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...[...new Set([...IMPURE, "Date", "Temporal", "globalThis"])].map((name) => ({ name, message: PURE })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: PURE }],
    },
  },
);
