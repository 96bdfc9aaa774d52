/** A place has a landscape instead of a symbol. */
export type Kind = "person" | "faction" | "thing" | "fact";

/** These claim nothing about what an element is. */
export const NEUTRAL = { faction: "vertical-banner", thing: "cube", fact: "quill" } as const;

export const neutralSymbol = (kind: keyof typeof NEUTRAL): string => NEUTRAL[kind];

export const SYMBOLS_FOLDER = "symbols";
/** The build lists every shipped id in this file, as a JSON array. */
export const SYMBOL_INDEX = `${SYMBOLS_FOLDER}/index.json`;
export const SYMBOL_CREDITS = `${SYMBOLS_FOLDER}/CREDITS.txt`;

/** Returns whether the text has an id's form, and so can name no file outside the folder. It may name none that ships. */
export const isSymbolId = (text: string): boolean => /^[a-z\d][a-z\d-]{0,63}$/.test(text);

export const symbolFile = (id: string): string => `${SYMBOLS_FOLDER}/${id}.svg`;
