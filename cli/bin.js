#!/usr/bin/env node
// Plain JavaScript and never built, so that it can explain an install that skipped the build.
import { existsSync } from "node:fs";

if (["../lib/cli.mjs", "../dist/system.json"].every((file) => existsSync(new URL(file, import.meta.url)))) {
  await import("../lib/cli.mjs");
} else {
  console.error(
    "Orbit Table has not been built. In a checkout, run `npm run build`.\n" +
      "From a git URL, install again without --ignore-scripts, or install the tarball that `npm pack` makes.",
  );
  process.exitCode = 1;
}
