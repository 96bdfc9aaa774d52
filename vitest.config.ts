import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { normalizePath } from "vite";
import { defineConfig } from "vitest/config";
import "./scripts/lean-node.cjs";

const named = (...names: string[]): string[] => names.map((name) => `tests/unit/${name}.test.ts`);

const BUILDS = named("install-routes", "release");

/** These build or install the system, or play very many moves. `npm run test:quick` leaves them out. */
const HEAVY = [
  ...BUILDS,
  ...named(
    "client/backups",
    "client/campaign",
    "client/equal-texts",
    "client/faults",
    "client/gamemaster",
    "client/large-restore",
    "client/past",
    "client/privacy",
    "client/strikes",
    "identity/campaign",
    "identity/meetings",
    "log/soak",
    "rehearsal",
    "rules/can",
    "rules/properties",
    "screens/campaign",
    "screens/cards",
    "screens/past",
    "screens/record",
    "screens/setting-up",
    "screens/story",
    "screens/turns",
    "ui/controls",
  ),
];

const FILES = readdirSync(new URL("tests/unit", import.meta.url), { recursive: true, encoding: "utf8" })
  .map((file) => `tests/unit/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => process.env.npm_lifecycle_event !== "test:quick" || !HEAVY.includes(file));

/**
 * Each project compiles the source anew, so there are few. Its files share a process, which loads and optimises the
 * source once, unless they replace a module or a global.
 */
function projectOf(file: string): string {
  const text = readFileSync(new URL(file, import.meta.url), "utf8");
  if (/vi\.(mock|doMock|stub)/.test(text)) return "isolated";
  if (text.includes("@vitest-environment")) return "dom";
  return BUILDS.includes(file) ? "builds" : "node";
}

const PROJECTS = FILES.map(projectOf);

/**
 * Svelte is bundled for Node to load, since under Vitest's own loader each use of an import is a call. Every part of it
 * that our code imports must be listed, or that part gets a second copy of Svelte's state.
 */
const SVELTE = ["", "/attachments", "/reactivity", "/internal/client", "/internal/init-operations"].map(
  (part) => `svelte${part}`,
);

/** In a test that has a DOM, Vite would take the paths by which `scripts` finds its files for a web page's addresses. */
const keepFilePaths = {
  name: "keep-file-paths",
  enforce: "pre" as const,
  transform: (code: string, id: string): string | undefined =>
    id.startsWith(normalizePath(fileURLToPath(new URL("scripts/", import.meta.url))))
      ? code.replaceAll(", import.meta.url)", ", String(import.meta.url))")
      : undefined,
};

export default defineConfig({
  plugins: [svelte(), keepFilePaths],
  // Components are mounted, not rendered on a server.
  resolve: { conditions: ["browser"] },
  test: {
    // Projects start in the order of their names, so the slow builds are not left to run alone at the end.
    projects: [...new Set(PROJECTS)].map((name) => ({
      extends: true as const,
      test: {
        name,
        include: FILES.filter((_, i) => PROJECTS[i] === name),
        isolate: name === "isolated",
        deps: { optimizer: { client: { enabled: name === "dom", include: SVELTE } } },
        setupFiles: name === "dom" ? ["tests/unit/support/clean-up.ts"] : [],
      },
    })),
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: "100%",
    // Tests of damage fill the console with its reports.
    silent: "passed-only",
    coverage: { include: ["src/**/*.{ts,svelte}"] },
    // A guard against hangs, with room for a busy machine. Speed is judged by `npm run bench`.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
