import type { Client } from "../client.ts";
import { storedPictures } from "./stored.ts";

/** Finds the name in an address, which a host may have made a whole URL with a query. Any player can write an address. */
const OUR_FILE = /[\da-f]{20}\.(webp|jpeg|png)/;

/** Foundry has no way to delete a file, so that of a removed picture is overwritten with a single byte. */
export async function wipeRemovedFiles({ ports: { files, journals } }: Client): Promise<void> {
  const all = files.mayUpload() ? storedPictures(journals) : [];
  for (const { file, journal, page } of all.filter((each) => each.removed && each.file)) {
    const [name, kind = ""] = OUR_FILE.exec(file) ?? [];
    // The same picture may have been added again since.
    if (name && !all.some((each) => each.file === file && !each.removed))
      await files.upload(new File(["\0"], name, { type: `image/${kind}` }));
    await journal.updatePicture(page, { file: "" });
  }
}
