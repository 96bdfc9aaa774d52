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
  expect(said).toMatch(/^The Salt Road\n[^]*1 character: Ysolde Brack\n[^]*1 secret\n/);
  expect(await checked(Buffer.from(`\ufeff${SALT_ROAD}`, "utf16le"))).toBe(said);
});

test("refuses with each problem and its line", async () => {
  await expect(checked("# A\nSkin: pink\n\n## Traits\n- Sly")).rejects.toThrow(/a\.md:2: “pink”.*\n.*a\.md:5: .*“Sly”/);
  await expect(checked(Buffer.from("# Café", "latin1"))).rejects.toThrow(/:1: .*UTF-8/);
  await expect(checked("x\n".repeat(5_000_000))).rejects.toThrow("limit of 1000000");
});
