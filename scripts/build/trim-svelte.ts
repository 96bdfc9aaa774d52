import type { Plugin } from "vite";

/**
 * Svelte's switches for hydration and custom renderers. We use neither, so they never leave their first value, but the
 * bundler sees a setter and keeps every branch behind them.
 */
const SWITCHES: Record<string, string[]> = {
  "dom/hydration.js": ["hydrating", "hydrating_data"],
  "custom-renderer/state.js": ["current_renderer"],
};

/** Defines a class as it loads, which would keep it and the legacy component API in the bundle. */
const CUSTOM_ELEMENTS = "dom/elements/custom-element.js";

function makeConstant(code: string, name: string): string {
  const declaration = `export let ${name} = `;
  const assignment = `\t${name} = `;
  if (!code.includes(declaration) || !code.includes(assignment)) {
    throw new Error(`Svelte no longer declares and sets "${name}" as scripts/build/trim-svelte.ts expects.`);
  }
  return code.replace(declaration, `export const ${name} = `).replaceAll(assignment, "\tvoid ");
}

/** Lets the bundler drop the parts of Svelte's runtime that a Foundry system cannot reach. */
export function trimSvelte(): Plugin {
  return {
    name: "trim-svelte",
    transform(code, id) {
      const file = id.split("/svelte/src/internal/client/")[1] ?? "";
      if (file === CUSTOM_ELEMENTS) return { code, moduleSideEffects: false };
      return SWITCHES[file]?.reduce(makeConstant, code);
    },
  };
}
