import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, normalizePath } from "vite";

// Foundry stores the class names of sheets, and looks the classes up by them.
const keepNames = { class: true, function: false };

/** Makes one chunk of these files, so that a part which needs them all waits for one request. */
const group = (name: string, ...files: string[]): { name: string; test: (id: string) => boolean } => ({
  name,
  test: (id) => files.some((file) => normalizePath(id).endsWith(`/${file}`)),
});

export default defineConfig({
  plugins: [svelte()],
  publicDir: false,
  build: {
    target: "es2023",
    // What Foundry V13 asks of browsers, so that nesting and light-dark() ship as written.
    cssTarget: ["chrome123", "firefox127"],
    // Library mode adds no preload helper, which would ask for chunks from the server's root.
    lib: { entry: "src/entry.ts", formats: ["es"], fileName: () => "system.mjs", cssFileName: "system" },
    sourcemap: true,
    emptyOutDir: false,
    reportCompressedSize: false,
    rolldownOptions: {
      // Library mode would inline the font.
      external: [/^(fonts|assets)\//],
      optimization: { inlineConst: { mode: "all", pass: 2 } },
      preserveEntrySignatures: "allow-extension",
      output: {
        // Hashed names, so that a browser never pairs a cached chunk with a newer system.mjs.
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // Each group takes its dependencies along, unless an earlier one has them. The stage needs the first four.
        codeSplitting: {
          groups: [
            { name: "main", test: /src[\\/]main\.ts$|rolldown.runtime/ },
            group("chapters", "journal/chapters.ts"),
            // The stage, the cards and the sheets share these.
            { name: "parts", test: /ui[\\/](parts[\\/]|mount|finished-card)|trait-link|node_modules[\\/]svelte[\\/]/ },
            group("stage", "draw-table.ts"),
            group("tools", "stage/tools.ts"),
            group("cards", "cards/index.ts"),
            // A picture that someone chose needs no words, and a table may need only places or only figures.
            group("drawing", "art/svg.ts", "art/eras.ts", "art/random.ts", "places/words/text.ts"),
            group("figures", "art/figures.ts"),
            group("figure-words", "art/choose-figure.ts"),
            group("places", "art/places/index.ts"),
            group("place-words", "places/words/place.ts"),
            group("chores", "client/gamemaster.ts", "journal/pack.ts", "ports/archive.ts", "check/scratch.ts"),
            group("prompts", "setting/prompts.ts", "ports/library.ts"),
            group("sheets", "sheets/mount.ts", "ports/sheets.ts", "setting/services.ts"),
            group("backups", "Backups.svelte", "backup/services.ts"),
            group("safety", "Safety.svelte", "safety/strike.ts"),
          ],
        },
        comments: false,
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
});
