import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findBrowser, findHeadlessShell } from "./scripts/browsers.ts";
import "./scripts/lean-node.cjs";

const firefox = findBrowser("firefox");

/** For each browser context, Chromium would start processes for a toolbar that nobody sees, and a spare one. */
const UNSEEN = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

/** Chromium heeds only the last `--disable-features`, so ours repeats Playwright's (its `chromiumSwitches.ts`). */
const PLAYWRIGHT_DISABLES = `AimEnabled AutoDeElevate AvoidCorsURLLoaderRestartOnRedirect
  AvoidUnnecessaryBeforeUnloadCheckSync BlockOriginHeaderModificationOnRedirect DestroyProfileOnBrowserClose
  DialMediaRouteProvider GlobalMediaControls HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying
  OptimizationHints PaintHolding ThirdPartyStoragePartitioning Translate`.split(/\s+/);

/** A test's page lives for seconds, which is too short to repay optimising its scripts or collecting garbage often. */
const SHORT_LIVED = "--js-flags=--no-maglev --no-opt --single-threaded --min-semi-space-size=16";

/** With RenderDocument, each navigation builds the page's frame and compositor anew. */
const DISABLED = [...PLAYWRIGHT_DISABLES, ...UNSEEN, "RenderDocument"];

const args = ["--disable-gpu", SHORT_LIVED, `--disable-features=${DISABLED.join(",")}`, "--v8-cache-options=code"];

/** Enough for the practice table, which draws no canvas. */
export const leanChromium = { executablePath: findHeadlessShell() ?? findBrowser("chromium"), args };

/**
 * With no memory for tiles, Chromium lays out, animates and hit-tests as usual, but fills in no pixels. Screenshots are
 * then blank, so only `npm test` does this, and not for the one spec that takes them.
 */
const unpainted = process.env.npm_lifecycle_event === "test" ? ["--force-gpu-mem-available-mb=0"] : [];
export const leanestChromium = { ...leanChromium, args: [...args, ...unpainted] };
const TAKES_SCREENSHOTS = "both-browsers.spec.ts";

export default defineConfig({
  testDir: "tests/browser",
  // Playwright empties this folder, so runs side by side each need their own.
  outputDir: process.env.ORBIT_RESULTS ?? "test-results",
  fullyParallel: true,
  // The default of half the cores is one worker on two. A test spends much of its time waiting, so three fill them.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 1440, height: 900 }, actionTimeout: 15_000 },
  // The slow starters come first, so that none is left to run alone at the end.
  projects: [
    {
      name: "firefox",
      grep: /@firefox/,
      // Starting Firefox costs as much as a test, so it is started once.
      workers: 1,
      // An installed Firefox is driven over BiDi; Playwright's own build is not.
      use: {
        browserName: "firefox",
        ...(firefox && { channel: "moz-firefox", launchOptions: { executablePath: firefox } }),
      },
    },
    { name: "chromium", testMatch: TAKES_SCREENSHOTS, use: { browserName: "chromium", launchOptions: leanChromium } },
    {
      name: "chromium",
      testIgnore: TAKES_SCREENSHOTS,
      use: { browserName: "chromium", launchOptions: leanestChromium },
    },
  ],
});
