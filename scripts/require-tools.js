// Plain JavaScript, because it runs when tsx may be missing.
import { existsSync } from "node:fs";

if (!existsSync(new URL("../node_modules/tsx", import.meta.url))) {
  console.error(
    process.env.npm_config_global === "true"
      ? "npm cannot build a global install from source. Run `npm ci && npm pack` in a checkout, and install that tarball."
      : "The build tools are not installed. Run `npm ci --include=dev` first.",
  );
  process.exit(1);
}
