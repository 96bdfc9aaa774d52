// What our packs offer to someone who is making a character.
import { optionsOn, textAt, traitsOn } from "../../sheets/items.ts";
import type { NewTrait, ReadyMade, SheetOption } from "../../ui/sheets/sheet.ts";
import { asOption, asTrait, isActor, isItem } from "../characters.ts";
import { SYSTEM } from "../system.ts";
import { sheetOf } from "./source.ts";

/** What `read` makes of each document in one of our packs, by name. */
async function fromPack<T extends { name: string }>(
  name: string,
  read: (found: unknown) => T | false | undefined,
): Promise<T[]> {
  const pack = game.packs.get(`${SYSTEM}.${name}`);
  const documents: unknown[] = pack?.visible ? await pack.getDocuments() : [];
  return documents.flatMap((found) => read(found) || []).sort((a, b) => a.name.localeCompare(b.name));
}

export function traitIdeas(): Promise<NewTrait[]> {
  return fromPack("traits", (found) => {
    if (!isItem(found)) return undefined;
    const trait = asTrait(found);
    const description = textAt(sheetOf(found).fields, "system.description");
    return trait && { name: trait.name, rating: trait.rating, weakness: trait.weakness, description };
  });
}

export function optionIdeas(): Promise<SheetOption[]> {
  return fromPack("options", (found) => isItem(found) && asOption(found));
}

export function readyMade(): Promise<ReadyMade[]> {
  return fromPack("characters", (found) => {
    if (!isActor(found)) return undefined;
    const sheet = sheetOf(found);
    const text = (field: string): string => textAt(sheet.fields, `system.${field}`);
    const about = { concept: text("concept"), want: text("want"), notes: text("notes") };
    const options = optionsOn(sheet).slots.flatMap((option) => option ?? []);
    return { uuid: found.uuid, name: found.name, img: found.img ?? "", ...about, traits: traitsOn(sheet), options };
  });
}
