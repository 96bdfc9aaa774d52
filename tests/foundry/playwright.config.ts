import { join, resolve } from "node:path";
import { defineConfig } from "@playwright/test";
import { leanestChromium } from "../../playwright.config.ts";
import { findBrowser } from "../../scripts/browsers.ts";
import { settingsFrom } from "./settings.ts";

try {
  settingsFrom(process.env);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

export default defineConfig({
  globalSetup: "./inspect-world.ts",
  outputDir: resolve(join(process.env.ORBIT_RESULTS ?? "test-results", "foundry")),
  // There is one world, and one table in it.
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // Foundry's canvas needs WebGL, so only a run against the practice table asks for the lean browser.
    launchOptions: process.env.ORBIT_LEAN_BROWSER ? leanestChromium : { executablePath: findBrowser("chromium") },
  },
});
