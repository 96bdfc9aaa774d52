import { join } from "node:path";
import { parsePracticeArgs, practice } from "../cli/practice.ts";
import { ALL_STEPS, build } from "./build/steps.ts";
import { calledFrom, output, root } from "./folders.ts";

/** Checks the arguments first, so that a mistyped one does not cost a build. */
export async function buildAndServe(args: string[]): Promise<void> {
  const options = parsePracticeArgs(args, join(root, ".practice"), calledFrom);
  console.log("Building…");
  await build(ALL_STEPS, output);
  await practice(options, output);
}
