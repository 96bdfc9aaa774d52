// Saves the checks and tests processor time, in this Node process and in all that it starts.
/* eslint-disable @typescript-eslint/no-require-imports -- `--require` takes only CommonJS */

// Node 20 optimises a function so early that, in a compiler or a test run, much of that work is never repaid. Later
// releases lack this flag. NODE_OPTIONS refuses it, so each process loads this file.
if (process.versions.node.startsWith("20.")) require("node:v8").setFlagsFromString("--interrupt-budget=1000000");

// With V8's small default for new objects, a tenth of the time goes to collecting garbage.
const options = `--max-semi-space-size=64 --require ${JSON.stringify(__filename)}`;
const { NODE_OPTIONS = "" } = process.env;
if (!NODE_OPTIONS.includes(options)) process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${options}`.trim();
