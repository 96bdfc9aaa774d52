export const SYSTEM = "orbit-table";
export const CHANNEL = `system.${SYSTEM}`;

/** Relative, so that it holds under a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The types take it for granted. */
export function isReady(): boolean {
  return game.ready;
}

/** The page that shows the chat alone, to an audience. */
export function isStream(): boolean {
  return game.view === "stream";
}

/** In V14 a document that was never stored has none. */
export const uuidFor = ({ uuid }: { uuid: string | null }): string => uuid ?? "";

/** Starts with a letter, and is short, since every entry stores three. */
export function newId(): string {
  return `e${foundry.utils.randomID(9)}`;
}

const ART: Record<string, string> = {
  character: "portraits/blank",
  npc: "icons/npc",
  trait: "icons/trait",
  option: "icons/option",
};

export function defaultArt(type: string): string {
  return systemPath(`assets/${ART[type] ?? "icons/table"}.svg`);
}

/** Foundry resolves to nothing, or to fewer documents, when a module or a validation cancels a write. */
export function cancelled(): Error {
  return new Error(game.i18n.localize("ORBIT.status.cancelled"));
}

/** Foundry would read `[[1d6]]` and `@UUID[…]` in a player's words as a roll and a link. */
export function asChatText(text: string): string {
  return foundry.utils.escapeHTML(text).replace(/[[@]/g, "<span>$&</span>");
}
