import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles the browser half of the practice table into `outDir`, which `startPractice` takes as `client`. */
export async function buildPractice(outDir: string): Promise<void> {
  // Hook names (renderPlayers) and stored rolls are made from class names.
  const keepNames = { class: true, function: false };
  await build({
    configFile: false,
    root: fileURLToPath(new URL("client", import.meta.url)),
    logLevel: "warn",
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      target: "es2023",
      lib: { entry: "main.ts", formats: ["es"], fileName: () => "client.mjs", cssFileName: "client" },
      rolldownOptions: {
        external: [/^signika-/],
        output: { minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true } },
      },
    },
  });
  // Foundry's body face. Vite's library mode would inline it in the style sheet.
  const signika = fileURLToPath(new URL("../node_modules/@fontsource/signika/", import.meta.url));
  for (const weight of [400, 700]) {
    await cp(join(signika, `files/signika-latin-${weight}-normal.woff2`), join(outDir, `signika-${weight}.woff2`));
  }
  await cp(join(signika, "LICENSE"), join(outDir, "signika-OFL.txt"));
}
