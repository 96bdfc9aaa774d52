import { readFileSync } from "node:fs";

/** The playset on the manual's page. */
export const SALT_ROAD = /```markdown\n([^]*?)```/.exec(readFileSync("docs/playsets.md", "utf8"))?.[1] ?? "";
