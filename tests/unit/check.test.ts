import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { check } from "../../cli/check.ts";
import { SALT_ROAD } from "./support/salt-road.ts";

const folder = mkdtempSync(join(tmpdir(), "orbit-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function checked(bytes: string | Buffer) {
  writeFileSync(join(folder, "a.md"), bytes);
  return check(join(folder, "a.md"));
}

test("says what a playset holds, in UTF-8 or UTF-16", async () => {
  const said = await checked(SALT_ROAD);
  expect(said).toMatch(
    /^The Salt Road\n[^]*1 character: Ysolde Brack\n[^]*3 secrets\n[^]*1 ending: Ending\n[^]*5 clocks/,
  );
  expect(await checked(Buffer.from(`\ufeff${SALT_ROAD}`, "utf16le"))).toBe(said);
});

test("refuses with each problem and its line", async () => {
  await expect(checked("# A\nSkin: pink\n\n## Traits\n- Sly")).rejects.toThrow(/a\.md:2: “pink”.*\n.*a\.md:5: .*“Sly”/);
  await expect(checked(Buffer.from("# Café", "latin1"))).rejects.toThrow(/:1: .*UTF-8/);
  await expect(checked("x\n".repeat(5_000_000))).rejects.toThrow("limit of 1000000");
});

test("says in a sentence that a file is missing, or is a folder", async () => {
  await expect(check(join(folder, "none.md"))).rejects.toThrow(/^There is no file at .*none\.md\.$/);
  await expect(check(folder)).rejects.toThrow(/is a folder\. Name the playset file in it\.$/);
});

test("names the paragraphs that follow a secret, and prints only what everyone will read", async () => {
  const said = await checked("# T\n## Elements\n### Al\nTraits: Big 2\nSecret: A spy.\n\nA cook. #npc");
  expect(said).toMatch(/a\.md:7: A paragraph follows a secret.*--after-secret public/);
  const [path, remarks] = [join(folder, "a.md"), [] as string[]];
  const open = "# T\n\n## Elements\n\n### Al\nTraits: Big 2";
  expect(await check(path, { onlyPublic: true })).toBe(open);
  const answered = await check(path, { onlyPublic: true, afterSecret: "public" }, (text) => remarks.push(text));
  expect([answered, remarks]).toEqual([
    `${open}\nA cook.`,
    [`${path}:5: “Secret” marks a secret.\n${path}:7: Left out: The tag “#npc”.`],
  ]);
});
