import { cp, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { build } from "vite";
import { systemPath } from "../../src/client/system.ts";
import { root, site, type Output } from "../folders.ts";

/** Only Foundry has a use for these. */
const FOUNDRY_ONLY = ["chunks", "packs", "templates", "system.mjs", "system.mjs.map", "system.json", "CHANGELOG.md"];

/** Builds the page into `lib`, where the practice table serves it. It has a bundle of its own, since the system's needs Foundry. */
async function buildPage(folder: string): Promise<void> {
  process.env.NODE_ENV = "production";
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [svelte()],
    build: {
      outDir: folder,
      emptyOutDir: true,
      target: "es2023",
      cssTarget: ["chrome123", "firefox127"],
      reportCompressedSize: false,
      lib: { entry: "src/page/main.ts", formats: ["es"], fileName: () => "page/main.js" },
      rolldownOptions: {
        // The client loads some files on demand that the rehearsal needs at once, which does no harm.
        checks: { ineffectiveDynamicImport: false },
        preserveEntrySignatures: "allow-extension",
        output: { chunkFileNames: "page/[name]-[hash].js", comments: false, minify: true },
      },
    },
  });
  await cp(join(root, "src/page/index.html"), join(folder, "index.html"));
  // The screens are laid out for Foundry's body face, which no other host supplies.
  const signika = join(root, "node_modules/@fontsource/signika");
  for (const weight of [400, 700])
    await cp(join(signika, `files/signika-latin-${weight}-normal.woff2`), join(folder, `page/signika-${weight}.woff2`));
  await cp(join(signika, "LICENSE"), join(folder, "page/signika-OFL.txt"));
}

/** Writes a folder that any static host can serve: the page, and the files of the built system that it fetches. */
export async function buildSite({ dist, lib }: Output): Promise<void> {
  const [page, system] = [join(lib, "page"), join(site, systemPath(""))];
  await buildPage(page);
  await Promise.all([join(site, "page"), system].map((folder) => rm(folder, { recursive: true, force: true })));
  await cp(page, site, { recursive: true });
  await cp(dist, system, { recursive: true, filter: (file) => !FOUNDRY_ONLY.includes(relative(dist, file)) });
}
