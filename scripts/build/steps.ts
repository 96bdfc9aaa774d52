import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, Refusal } from "../../cli/refusal.ts";
import type { Output } from "../folders.ts";
import { buildRules, bundleForNode } from "./node.ts";
import { buildSystem } from "./system.ts";

// Each step loads its own code, so that one part can be built while another is broken.
const STEPS = {
  system: buildSystem,
  async packs({ dist }: Output): Promise<void> {
    const { buildPacks } = await import("../packs.ts");
    await buildPacks(join(dist, "packs"));
  },
  async site(output: Output): Promise<void> {
    const { buildSite } = await import("./site.ts");
    await buildSite(output);
  },
  async practice({ lib }: Output): Promise<void> {
    const { buildPractice } = await import("../../practice/build.ts");
    await buildPractice(join(lib, "practice"));
  },
  async world({ lib }: Output): Promise<void> {
    const { readyWorld } = await import("../ready-world.ts");
    await mkdir(lib, { recursive: true });
    await writeFile(join(lib, "ready-world.json"), JSON.stringify(readyWorld()));
  },
  rules: buildRules,
  cli: (output: Output): Promise<void> => bundleForNode("cli/main.ts", output, "cli.mjs"),
};

export type Step = keyof typeof STEPS;

export const ALL_STEPS = Object.keys(STEPS) as Step[];

export function parseStep(name: string): Step {
  const step = ALL_STEPS.find((step) => step === name);
  if (!step) throw new Refusal(`There is no build step "${name}". The steps are ${ALL_STEPS.join(", ")}.`);
  return step;
}

/** Runs every step even when one fails, so that one build shows all the errors. */
export async function build(steps: Step[], output: Output): Promise<void> {
  const failed: Step[] = [];
  for (const step of steps) {
    try {
      await STEPS[step](output);
    } catch (error) {
      failed.push(step);
      console.error(`${step}: ${messageOf(error)}\n`);
    }
  }
  if (failed.length > 0) throw new Refusal(`The build failed at: ${failed.join(", ")}.`);
}
