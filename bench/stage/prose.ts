import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../../scripts/folders.ts";
import type { Random } from "../../tests/unit/support/random.ts";

const folder = join(root, "playsets");
const files = (await readdir(folder)).filter((file) => file.endsWith(".md")).sort();
const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
const WORDS = texts.join(" ").match(/[\p{L}’]+,?/gu) ?? [];

/** Strings together short runs of words from our playsets, so that words are as common as they are in real prose. */
export function phrase(random: Random, length: number): string {
  const words: string[] = [];
  while (words.length < length) {
    const at = random.int(0, WORDS.length - 1);
    words.push(...WORDS.slice(at, at + random.int(1, 3)));
  }
  return words
    .join(" ")
    .replace(/,$/, "")
    .replace(/^./, (first) => first.toUpperCase());
}

/** Most lines are a sentence or two. Some have emphasis, a link to one of these names, or a second paragraph. */
export function prose(random: Random, names: readonly string[] = []): string {
  const sentence = (): string => phrase(random, random.int(4, 16)) + random.pick([".", ".", ".", "?", "!"]);
  const parts = Array.from({ length: random.pick([1, 1, 2, 2, 3]) }, sentence);
  if (random.chance(0.1)) parts.push(`*${phrase(random, 2)}*.`);
  if (names.length && random.chance(0.2)) parts.push(`@${random.pick(names)} waits.`);
  return parts.join(" ") + (random.chance(0.08) ? `\n\n${sentence()} ${sentence()}` : "");
}
