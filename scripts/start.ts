import { PRACTICE_HELP } from "../cli/practice.ts";
import { runCommand } from "../cli/refusal.ts";
import { buildAndServe } from "./serve.ts";

await runCommand(buildAndServe, `npm start -- [options]\n${PRACTICE_HELP}`);
