// Players who have the story open, in the ready world: West narrates for North, and the Gatekeeper is in the scene.
import { joinAll, openTable, openTableWindow, play, type Page } from "./screens.ts";
import { readyWorld } from "./seeds.ts";

export async function onStage(...names: string[]): Promise<Page[]> {
  const pages = await joinAll(openTable(readyWorld()).join, names);
  for (const page of pages) await openTableWindow(page);
  return pages;
}

export const say = (page: Page, text: string) => play(page, { type: "addMoment", text });

export async function nextSession(narrator: Page) {
  for (const type of ["endSession", "closeVote", "startSession"]) await play(narrator, { type });
}

export async function reloaded(page: Page) {
  const next = await page.reload();
  await openTableWindow(next);
  return next;
}
