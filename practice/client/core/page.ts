import type { PageData } from "../../shared/protocol.ts";

export const page = JSON.parse(document.querySelector("#page-data")?.textContent ?? "{}") as PageData;
export const isV14 = page.generation === 14;

// The user belongs to the tab, so that one browser can seat several players.
const wanted = new URLSearchParams(location.search).get("user") ?? sessionStorage.getItem("practice.user");
export const seat = page.users.find(({ id }) => id === wanted) ?? page.users.find(({ name }) => name === wanted);

export const getRoute = (path: string): string => `${page.prefix}/${path.replace(/^\/+|\/+$/g, "")}`;
/** `sidebar` expands the sidebar, `chat` also puts the stage away, `bare` leaves out the top bar, and `welcome` shows a hint. */
export const hasSwitch = (name: "sidebar" | "chat" | "bare" | "welcome"): boolean =>
  new URLSearchParams(location.search).has(name);
export const seatAddress = (userId: string): string => `game?user=${userId}&${hasSwitch("chat") ? "chat" : "sidebar"}`;

/** The practice table's own switches, kept in this browser. */
export const preferences = {
  get: (key: string): string | null => localStorage.getItem(`practice.${key}`),
  set(key: string, value: string): void {
    localStorage.setItem(`practice.${key}`, value);
  },
};

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Could not load ${path}: ${response.statusText}`);
  return response.text();
}
