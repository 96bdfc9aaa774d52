import type { Client } from "../client.ts";
import { storedPictures } from "./stored.ts";

/** Foundry has no way to delete a file, so that of a removed picture is overwritten with a single byte. */
export async function wipeRemovedFiles({ ports: { files, journals } }: Client): Promise<void> {
  const all = files.mayUpload() ? storedPictures(journals) : [];
  for (const { file, journal, page } of all.filter((each) => each.removed && each.file)) {
    const name = file.slice(file.lastIndexOf("/") + 1);
    // The same picture may have been added again since.
    if (!all.some((each) => each.file === file && !each.removed))
      await files.upload(new File(["\0"], name, { type: `image/${name.split(".").at(-1) ?? ""}` }));
    await journal.updatePicture(page, { file: "" });
  }
}
