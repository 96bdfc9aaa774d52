import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export type BrowserName = "chromium" | "firefox";

/** Per browser: its commands on PATH, then its places under the macOS and Windows application folders. */
const PLACES: Record<BrowserName, { commands: string[]; darwin: string[]; win32: string[] }> = {
  chromium: {
    commands: ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser"],
    darwin: ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"],
    win32: ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"],
  },
  firefox: {
    commands: ["firefox-esr", "firefox"],
    darwin: ["Firefox.app/Contents/MacOS/firefox"],
    win32: ["Mozilla Firefox/firefox.exe"],
  },
};

const under = (folders: (string | undefined)[], files: string[]): string[] =>
  files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
const onPath = (): string[] => (process.env.PATH ?? "").split(delimiter);

function candidates(name: BrowserName): string[] {
  const { env, platform } = process;
  if (platform === "win32") {
    return under([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], PLACES[name].win32);
  }
  if (platform === "darwin") return under(["/Applications", join(homedir(), "Applications")], PLACES[name].darwin);
  return under(onPath(), PLACES[name].commands);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // PATH may name folders that are gone or closed to this user.
    return false;
  }
}

/** Chromium without its windows and toolbars, which it otherwise builds for each context even when headless. */
export function findHeadlessShell(): string | undefined {
  return under(onPath(), ["chromium-headless-shell", "chrome-headless-shell"]).find(isFile);
}

/** The installed browser's executable. Without one, Playwright launches its own build. */
export function findBrowser(name: BrowserName): string | undefined {
  return candidates(name).find(isFile);
}
