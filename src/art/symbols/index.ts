export { INSTEAD } from "./instead.ts";
export { symbolFor } from "./choose.ts";
export { drawSymbol } from "./draw.ts";
export { isSymbolId, neutralSymbol, SYMBOL_INDEX, symbolFile } from "./ids.ts";
export { searchSymbols } from "./search.ts";
