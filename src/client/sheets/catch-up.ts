// A character who comes out of the narrator's hands brings what the story has given them. That is written on their sheet,
// which the log does not hold, so this browser remembers the edit and takes it back if the move is undone.
import type { StoryElement } from "../../rules/cast/state.ts";
import { byName } from "../../rules/core/names.ts";
import { takenBack } from "../../sheets/clash.ts";
import type { Edit, Sheet } from "../../sheets/edit.ts";
import { traitsOn } from "../../sheets/items.ts";
import { addItems, changesTo } from "../../sheets/plans.ts";
import type { Client } from "../client.ts";
import { imageFor } from "../system.ts";
import { asFields, itemIds } from "./changes.ts";
import { SheetEditor } from "./editor.ts";

/** Writes on a sheet its character's name in the story, and any traits and picture that it lacks. `move` is the move's id. */
export function catchUp(editor: SheetEditor, { name, traits, picture }: StoryElement, move: string): Promise<boolean> {
  const { client, document, life = "" } = editor;
  const lacking = traits.filter((trait) => !byName(traitsOn(editor.sheet), trait.name));
  const hasPicture = client.ports.actors.chosenPicture(editor.text("img"));
  const img = !hasPicture && picture ? imageFor(picture) : undefined;
  const items = lacking.map(({ name: trait, rating, weakness = false }) => ({
    ...asFields({ name: trait, rating, weakness }),
    type: "trait",
  }));
  const plan = (sheet: Sheet): Edit => {
    const edit = { ...addItems(sheet, items, itemIds(editor)), changes: changesTo(sheet, undefined, { name, img }) };
    client.outbox.editsForMoves.put(move, { uuid: document.uuid, life, edit });
    return edit;
  };
  return editor.edit(plan);
}

export async function takeBackCatchUp(client: Client, uuid: string, life: string, edit: Edit): Promise<void> {
  const document = await (await client.ports.sheets()).load(uuid);
  if (document) await new SheetEditor(client, document, life).edit((sheet) => takenBack(sheet, edit));
}
