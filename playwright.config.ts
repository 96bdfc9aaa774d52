import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browsers.ts";

const firefox = findBrowser("firefox");

export default defineConfig({
  testDir: "tests/browser",
  // Playwright empties this folder, so runs side by side each need their own.
  outputDir: process.env.ORBIT_RESULTS ?? "test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 1440, height: 900 }, actionTimeout: 15_000 },
  projects: [
    {
      name: "chromium",
      use: {
        browserName: "chromium",
        launchOptions: { executablePath: findBrowser("chromium"), args: ["--disable-gpu"] },
      },
    },
    {
      name: "firefox",
      grep: /@firefox/,
      // An installed Firefox is driven over BiDi; Playwright's own build is not.
      use: {
        browserName: "firefox",
        ...(firefox && { channel: "moz-firefox", launchOptions: { executablePath: firefox } }),
      },
    },
  ],
});
