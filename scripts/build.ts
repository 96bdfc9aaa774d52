import { runCommand } from "../cli/refusal.ts";
import { ALL_STEPS, build, parseStep } from "./build/steps.ts";
import { output } from "./folders.ts";

await runCommand(async (args) => {
  const steps = args.length > 0 ? args.map(parseStep) : ALL_STEPS;
  await build(steps, output);
  console.log(`Built ${steps.join(", ")}.`);
});
