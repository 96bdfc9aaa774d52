import type { Kind } from "../../shared/kinds.ts";
import { LEVELS, ROLES } from "../../shared/permissions.ts";
import type { TypeDataModel } from "../data/model.ts";
import type { Roll } from "../dice/roll.ts";
import type { Document } from "../documents/document.ts";
import { isV14 } from "./page.ts";
import { strict } from "./strict.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
}

/** Visibility modes by what they do, under each generation's names (types: client/config). */
export const MODES = isV14
  ? { public: "public", gm: "gm", blind: "blind", self: "self" }
  : { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };
export const MODE_OPTION = isV14 ? "messageMode" : "rollMode";
export const MODE_LABELS: [string, string][] = [
  [MODES.public, "Public"],
  [MODES.gm, "Private to Gamemasters"],
  [MODES.blind, "Blind to Gamemasters"],
  [MODES.self, "Only to myself"],
];
if (isV14) MODE_LABELS.push(["ic", "Public as character"]);
const modes = Object.fromEntries(MODE_LABELS.map(([mode, label]) => [mode, { label }]));

const CONDITIONS = ["dead", "prone", "burning"].map((id) => ({ id }));

/** V14's list also has each entry by its id, and deleting either removes both (V14 types: client/config). */
function byIdToo(list: { id: string }[]): unknown {
  return new Proxy(list, {
    deleteProperty: (all, key) => {
      const at = all.findIndex(({ id }, i) => id === key || String(i) === key);
      return at < 0 || Boolean(all.splice(at, 1));
    },
  });
}

const settings = {
  Dice: strict("CONFIG.Dice", {
    rolls: [] as (typeof Roll)[],
    randomUniform: Math.random,
    ...(!isV14 && { rollModes: modes }),
  }),
  Combat: strict("CONFIG.Combat", { initiative: { formula: null, decimals: 2 } }),
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead" }),
  statusEffects: isV14 ? byIdToo(CONDITIONS) : CONDITIONS,
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  sounds: strict("CONFIG.sounds", {
    dice: "sounds/dice.wav",
    lock: "sounds/lock.wav",
    notification: "sounds/notify.wav",
  }),
};

// The document entries are added by configureDocument, before any system code runs.
export const CONFIG = strict("CONFIG", settings as typeof settings & Record<Kind, DocumentConfig>);

export function configureDocument(documentClass: typeof Document): void {
  const kind = documentClass.documentName;
  const extras = kind === "ChatMessage" ? { batchSize: 100, ...(isV14 && { modes }) } : {};
  CONFIG[kind] = strict(`CONFIG.${kind}`, { documentClass, dataModels: {}, typeLabels: {}, ...extras }, ["modes"]);
}

export const CONST = strict("CONST", {
  USER_ROLES: ROLES,
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  TOKEN_DISPLAY_MODES: { NONE: 0, ALWAYS: 50 },
  SORT_INTEGER_DENSITY: 100_000,
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  ...(!isV14 && { DICE_ROLL_MODES: { PUBLIC: MODES.public, PRIVATE: MODES.gm, BLIND: MODES.blind, SELF: MODES.self } }),
});
