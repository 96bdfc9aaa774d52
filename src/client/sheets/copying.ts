// Copies a trait, an option or a whole character onto a sheet.
import { asName } from "../../rules/seats/users.ts";
import type { ReadyCharacter } from "../../rules/setting/playset.ts";
import { characterSheet, lifeOnTop } from "../../sheets/characters.ts";
import type { Fields, Sheet } from "../../sheets/edit.ts";
import { itemTypesInPlay, sortedItems, textAt } from "../../sheets/items.ts";
import * as plans from "../../sheets/plans.ts";
import { mayRead } from "../characters.ts";
import type { ActorData } from "../ports.ts";
import { defaultArt, imageFor } from "../system.ts";
import { areNewTraits, asFields, fits, itemIds, optionFields, refuse } from "./changes.ts";
import { copyOf } from "./copy.ts";
import type { SheetEditor } from "./editor.ts";
import { playsetCharacter } from "./ideas.ts";
import { asParagraphs } from "./paragraphs.ts";

/** Adds a copy of a trait or option, unless the sheet would not show it. An option goes in the slot that is aimed at. */
export async function copyItem(editor: SheetEditor, copy: Fields, aimed?: number): Promise<boolean> {
  const [name, type] = [textAt(copy, "name"), textAt(copy, "type")];
  if (!itemTypesInPlay(editor.client.table).includes(type)) return refuse(editor, "notInPlay");
  const isTrait = type === "trait";
  if (!isTrait && editor.type === "npc") return refuse(editor, "noOptions");
  // One option may be wanted under two numbers, but a trait counts once.
  if (isTrait && !areNewTraits(editor, [{ name }])) return false;
  if (!fits(editor, name, textAt(copy, "system.effect"))) return false;
  const newId = itemIds(editor);
  return editor.edit((sheet) =>
    isTrait ? plans.addItems(sheet, [copy], newId) : plans.addOption(sheet, copy, aimed, newId),
  );
}

/** Fills a blank character from a ready-made one. Players cannot create Actors, but they can fill their own. */
async function fillCharacter(editor: SheetEditor, source: Sheet): Promise<boolean> {
  const types: unknown[] = itemTypesInPlay(editor.client.table);
  if (sortedItems(editor.sheet).some(([, { type }]) => types.includes(type))) return refuse(editor, "notBlank");
  const name = textAt(source.fields, "name");
  return editor.edit((sheet) => plans.fillFrom(sheet, source, itemIds(editor)), { what: "taken", name });
}

/** Runs `fill` unless another player has this ready-made character, or is just taking it. */
async function claiming(editor: SheetEditor, name: string, fill: () => Promise<boolean>): Promise<boolean> {
  const { client } = editor;
  const isOwn = client.view.players.get(client.view.own)?.character?.sheet === editor.id;
  if (!isOwn || client.view.status !== "ready") return fill();
  const claim = (claimed: string): Promise<boolean> =>
    client.send({ type: "claimCharacter", name: asName(claimed) }, { as: client.view.own });
  // Once the sheet bears the name, that shows whose the character is.
  return (await claim(name)) && fill().finally(() => void claim(""));
}

/** Copies the character that is on top in another Actor. */
export async function copyCharacter(editor: SheetEditor, source: ActorData): Promise<boolean> {
  const { uuid, sheet, isOwner } = source;
  if (uuid === editor.document.uuid) return false;
  if (!mayRead(editor.client.ports, source)) return refuse(editor, "notVisible");
  const { fields, items } = characterSheet(sheet, lifeOnTop(sheet));
  const copies = Object.entries(items).map(([id, item]) => [id, copyOf(item, isOwner)] as const);
  return fillCharacter(editor, { fields: copyOf(fields, isOwner), items: Object.fromEntries(copies) });
}

export function sheetOfBrought({ name, picture, concept, want, bonds, note, traits, options }: ReadyCharacter): Sheet {
  const about = { name, concept, want, bonds, notes: asParagraphs(note) };
  const items = [
    ...traits.map(({ text, ...trait }) => ({
      ...asFields({ ...trait, description: asParagraphs(text) }),
      type: "trait",
    })),
    ...options.map(({ text: effect, ...option }) => optionFields({ ...option, effect })),
  ];
  return {
    fields: { ...asFields(about), img: imageFor(picture) ?? defaultArt("character") },
    items: Object.fromEntries(items.map((item, sort) => [`i${sort}`, { ...item, sort }])),
  };
}

/** `id` is one that `readyMade` gave. */
export async function takeReadyMade(editor: SheetEditor, id: string): Promise<boolean> {
  const brought = await playsetCharacter(editor.client, id);
  if (brought) return claiming(editor, brought.name, () => fillCharacter(editor, sheetOfBrought(brought)));
  const source = id.startsWith("playset:") ? undefined : await editor.client.ports.actors.load(id);
  return source ? claiming(editor, source.name, () => copyCharacter(editor, source)) : refuse(editor, "gone");
}
