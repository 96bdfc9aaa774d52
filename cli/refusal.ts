/** A failure that the user can put right. Its message is all they are shown. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Refusals, bad arguments and system errors name their own cause. Anything else is our bug and keeps its stack. */
export async function runCommand(command: (args: string[]) => Promise<void> | void, help: string): Promise<void> {
  const args = process.argv.slice(2);
  try {
    if (args.includes("--help") || args.includes("-h")) console.log(help);
    else await command(args);
  } catch (error) {
    if (!(error instanceof Refusal) && !/^(ERR_PARSE_ARGS_\w+|E[A-Z]+)$/.test(codeOf(error))) throw error;
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
