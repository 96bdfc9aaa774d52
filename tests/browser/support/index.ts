export { expect } from "./expect.ts";
export * from "./fixtures.ts";
export * from "./page.ts";
export * from "./game.ts";
