import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  // Components are mounted, not rendered on a server.
  resolve: { conditions: ["browser"] },
  test: {
    include: ["tests/unit/**/*.test.ts"],
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: "100%",
    // Tests of damage fill the console with its reports.
    silent: "passed-only",
    coverage: { include: ["src/**/*.{ts,svelte}"] },
    // A guard against hangs, with room for a busy machine. Speed is judged by `npm run bench`.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
