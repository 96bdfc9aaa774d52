// Drives the release bundle on the practice table and prints the table in docs/performance.md.
import { availableParallelism, machine } from "node:os";
import { command } from "./command.ts";
import { download } from "./download.ts";
import { faces } from "./faces.ts";
import { features } from "./features/index.ts";
import { growth } from "./growth.ts";
import type { Row } from "./harness.ts";
import { latency } from "./latency.ts";
import { memory } from "./memory.ts";
import { pictures } from "./pictures.ts";
import { stage } from "./stage/index.ts";
import { unhosted } from "./unhosted.ts";
import { writes } from "./writes.ts";

const PARTS: Record<string, () => Promise<Row[]>> = {
  stage,
  download,
  writes,
  latency,
  growth,
  unhosted,
  memory,
  pictures,
  features,
  faces,
  command,
};
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(
  `Practice table, headless Chromium, Node ${process.versions.node}, ${availableParallelism()} ${machine()} cores.\n`,
);
console.log("| What | Target | Measured |\n| --- | --- | --- |");
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length && !wanted.includes(name)) continue;
  const start = performance.now();
  for (const row of await measure()) console.log(`| ${row.join(" | ")} |`);
  console.error(`The part "${name}" took ${((performance.now() - start) / 1000).toFixed(0)} seconds.`);
}
