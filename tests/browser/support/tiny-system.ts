import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

/** Pads a word to a document id. */
export const id = (word: string) => word.padEnd(16, "0");

const PACKS = {
  heroes: [
    {
      _key: `!actors!${id("scout")}`,
      _id: id("scout"),
      name: "Scout",
      type: "hero",
      items: [{ _key: `!actors.items!${id("scout")}.${id("map")}`, _id: id("map"), name: "Map", type: "gear" }],
    },
  ],
  gear: [
    { _key: `!folders!${id("tools")}`, _id: id("tools"), name: "Tools", type: "Item" },
    { _key: `!items!${id("lamp")}`, _id: id("lamp"), name: "Lamp", type: "gear", folder: id("tools") },
  ],
};

/** A minimal system in a temporary folder, so that the practice table is tested apart from the system it hosts. */
export async function buildTinySystem() {
  const folder = await mkdtemp(join(tmpdir(), "tiny-system-"));
  await cp(new URL("tiny-system", import.meta.url), folder, { recursive: true });
  for (const [name, documents] of Object.entries(PACKS)) {
    const sources = join(folder, "sources", name);
    await mkdir(sources, { recursive: true });
    for (const source of documents) await writeFile(join(sources, `${source._id}.json`), JSON.stringify(source));
    await compilePack(sources, join(folder, "packs", name));
  }
  return folder;
}

const gear = (name: string, sort: number) => ({ _id: id(name), name, type: "gear", sort });

export const tinySeed = {
  User: [
    { _id: id("gm"), name: "GM", role: 4 },
    { _id: id("a"), name: "A", character: id("knight") },
    { _id: id("b"), name: "B" },
  ],
  Actor: [
    {
      _id: id("knight"),
      name: "Knight",
      type: "hero",
      ownership: { [id("a")]: 3 },
      items: [gear("Sword", 1), gear("Rope", 2)],
    },
    { _id: id("wolf"), name: "Wolf", type: "hero", items: [gear("Fangs", 1)] },
  ],
  JournalEntry: [
    {
      _id: id("log"),
      name: "Log",
      ownership: { default: 3 },
      pages: [{ _id: id("page"), name: "Page", text: { content: "<p>Once.</p>" } }],
    },
  ],
};
