import { runCommand } from "../cli/refusal.ts";
import { ALL_STEPS, build, parseStep } from "./build/steps.ts";
import { output } from "./folders.ts";

const HELP = `npm run build -- [step ...]
  Steps: ${ALL_STEPS.join(", ")} (default: all).
  ORBIT_DIST, ORBIT_LIB and ORBIT_SITE name other output folders.`;

await runCommand(async (args) => {
  const steps = args.length > 0 ? args.map(parseStep) : ALL_STEPS;
  await build(steps, output);
  console.log(`Built ${steps.join(", ")}.`);
}, HELP);
