import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ["tests/unit/**/*.test.ts"],
    // A guard against hangs, with room for a busy machine. Speed is judged by `npm run bench`.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
