import { SYSTEM } from "../../client/system.ts";
import { messageOf, report } from "../../report.ts";

/** Resolves to the file's address. That is relative on Foundry's own server, and a whole URL on some hosts. */
export async function upload(file: File): Promise<string> {
  // A host puts its own class here, to store files elsewhere.
  const picker = foundry.applications.apps.FilePicker.implementation;
  const folder = `worlds/${game.world.id}/${SYSTEM}-pictures`;
  // Hosts word "it exists" in their own ways, so only the upload can tell whether the folder is of use.
  await picker.createDirectory("data", folder).catch((error: unknown) => {
    if (!messageOf(error).includes("EEXIST")) report("The folder for pictures could not be made", error);
  });
  // A failed upload does not reject. It resolves to false, to nothing or to an empty object.
  const answer = await picker.upload("data", folder, file, {}, { notify: false });
  if (!answer || !answer.path) throw new Error(`The server did not accept ${folder}/${file.name}.`);
  return answer.path;
}
