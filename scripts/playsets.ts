import { readdirSync, readFileSync } from "node:fs";
import type { Playset } from "../src/rules/table/playset.ts";
import { readPlayset } from "../src/text/playset/read.ts";

export const STARTER = "the-moon-is-late";

const FOLDER = new URL("../playsets/", import.meta.url);

function read(file: string): Playset & { id: string; file: string } {
  const found = readPlayset(readFileSync(new URL(file, FOLDER), "utf8"));
  if ("problems" in found) throw new Error(`playsets/${file} has problems. Run: orbit-table check playsets/${file}`);
  return { ...found.playset, id: file.replace(/\.md$/, ""), file };
}

/** The starter comes first. */
export const PLAYSETS = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".md"))
  .map(read)
  .sort((a, b) => Number(b.id === STARTER) - Number(a.id === STARTER));

export type OwnPlayset = (typeof PLAYSETS)[number];
