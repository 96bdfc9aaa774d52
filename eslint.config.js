import js from "@eslint/js";
import imports, { createNodeResolver } from "eslint-plugin-import-x";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import svelteConfig from "./svelte.config.js";

const NODE_SOURCE = ["{cli,practice,scripts,bench}/**/*.ts", "*.config.ts"];
const SOURCE = ["src/**/*.{ts,svelte}", ...NODE_SOURCE];

const DROPPED = "A caught error must be used: hand it to `report`, or throw it on.";
const NO_ENUM = { selector: "TSEnumDeclaration", message: "Use a union of strings in place of an enum." };
const EVERYWHERE_IN_SRC = [
  NO_ENUM,
  {
    selector: ":not(CallExpression[callee.name='lazy']) > ImportExpression",
    message: "Wrap a dynamic import in `lazy`, which recovers when a script fails to load.",
  },
  { selector: "CatchClause[param=null]", message: DROPPED },
  { selector: "CallExpression[callee.property.name='catch'] > :function[params.length=0]", message: DROPPED },
];
const NO_MODULE_STATE = {
  selector: ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind='let']",
  message: "State belongs to an object that is handed to what needs it, not to a module.",
};

/**
 * Forbids static, type-only and dynamic imports of these folders, files and packages. `steps` says how far up `src` is,
 * for a layer that has a folder with the name of another layer.
 */
function mayNotImport(files, names, message, steps) {
  // Selectors cannot hold a slash.
  const up = steps ? `((\\.\\.\\x2F){${steps},})?` : "(\\.+\\x2F)*";
  const path = `/^(node:|${up}(src\\x2F)?(${[...names, "practice"].join("|")})(\\x2F|$))/`;
  const selectors = [`[source.value=${path}]`, `TSImportType[argument.literal.value=${path}]`];
  const restricted = [{ selector: selectors.join(", "), message }, ...EVERYWHERE_IN_SRC, NO_MODULE_STATE];
  return { files, rules: { "no-restricted-syntax": ["error", ...restricted] } };
}

const FOUNDRY = ["foundry", "main\\.ts", "fvtt-types"];
const REHEARSAL = ["rehearsal", "page"];
const SCREENS = [...FOUNDRY, ...REHEARSAL, "memory", "ui", "svelte"];
const PURE = "This layer is pure: no DOM, clock or randomness. Dice and draws arrive inside the command.";
const IMPURE = Object.keys(globals.browser).filter((name) => name !== "structuredClone");

/** What each layer below the screens may import, beside itself. */
const INNER_LAYERS = {
  rules: [],
  log: ["rules"],
  story: ["rules", "log"],
  art: ["rules"],
  text: ["rules", "art"],
  sheets: ["rules"],
  prompts: ["rules"],
};

function innerLayer(layer) {
  const allowed = [layer, ...INNER_LAYERS[layer]];
  const others = Object.keys(INNER_LAYERS).filter((other) => !allowed.includes(other));
  const message = `src/${layer} imports only ${allowed.join(", ")}.`;
  const names = [...SCREENS, "client", "waiting\\.ts", ...others];
  return [0, 1, 2].map((depth) => mayNotImport([`src/${layer}/${"*/".repeat(depth)}*`], names, message, depth + 1));
}

export default defineConfig(
  globalIgnores(["dist", "lib", "site", "coverage", "release", "test-results", "playwright-report", ".practice"]),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { files: ["**/*.{js,cjs}"], ignores: ["packs/**"], languageOptions: { globals: globals.node } },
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
      // It works out the type of every value, which is slow, so enums are forbidden instead.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "no-restricted-syntax": ["error", NO_ENUM],
    },
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname, extraFileExtensions: [".svelte"] },
    },
  },
  { files: NODE_SOURCE, languageOptions: { parserOptions: { projectService: false, project: "tsconfig.node.json" } } },
  // `{@render}` calls a function that returns nothing.
  { files: ["**/*.svelte"], rules: { "@typescript-eslint/no-confusing-void-expression": "off" } },

  mayNotImport(["src/**"], [], "The system runs in a browser, and never knows of the practice table."),
  mayNotImport(
    ["src/foundry/**", "src/main.ts"],
    ["memory"],
    "Foundry has its own ports, and never uses those in memory.",
  ),
  mayNotImport(
    ["src/ui/**"],
    [...FOUNDRY, ...REHEARSAL, "memory"],
    "src/ui knows nothing of its host: plain data in, commands out.",
  ),
  mayNotImport(["src/client/**"], SCREENS, "src/client reaches the world only through its ports, and draws nothing."),
  mayNotImport(
    ["src/memory/**"],
    [...FOUNDRY, ...REHEARSAL, "ui", "svelte"],
    "src/memory provides the client's ports, without Foundry or screens.",
  ),
  mayNotImport(
    ["src/{rehearsal,page}/**"],
    FOUNDRY,
    "The rehearsal runs in memory, and must also run without Foundry.",
  ),
  ...Object.keys(INNER_LAYERS).flatMap(innerLayer),
  {
    files: ["src/**"],
    plugins: { imports },
    // For the components that a cycle is followed through.
    languageOptions: { parserOptions: { parser: ts.parser } },
    settings: {
      "import-x/parsers": {
        "@typescript-eslint/parser": [".ts"],
        [`${import.meta.dirname}/scripts/svelte-script-parser.cjs`]: [".svelte"],
      },
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: {
      // A type import leaves nothing behind at run time, so only the others can form a cycle.
      "@typescript-eslint/consistent-type-imports": [
        "error",
        { disallowTypeAnnotations: false, fixStyle: "inline-type-imports" },
      ],
      "@typescript-eslint/no-import-type-side-effects": "error",
      "imports/no-cycle": ["error", { ignoreExternal: true }],
      "no-console": "error",
    },
  },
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
    files: ["src/{rules,story,text,sheets,art,prompts}/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...[...new Set([...IMPURE, "Date", "Temporal", "globalThis"])].map((name) => ({ name, message: PURE })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: PURE }],
    },
  },
);
