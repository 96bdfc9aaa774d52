export { expect } from "@playwright/test";
export * from "./fixtures.ts";
export * from "./page.ts";
export * from "./game.ts";
