import { preferences } from "../core/page.ts";

export const currentTheme = (): string =>
  preferences.get("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/** The page carries `theme-light` or `theme-dark` (draw-steel, src/styles/variables/colors.css). */
export function showTheme(): void {
  document.body.className = `vtt game theme-${currentTheme()}`;
}

export function setTheme(theme: string): void {
  preferences.set("theme", theme);
  showTheme();
}
