// Checks each change that a player makes on a sheet, and turns it into an edit.
import { addressOf } from "../../art/pictures.ts";
import type { LogRefusal } from "../../log/commands.ts";
import { idOfSheet } from "../../rules/cast/records.ts";
import { followedBy } from "../../rules/core/edits.ts";
import { byName, repeated } from "../../rules/core/names.ts";
import { LIMITS } from "../../rules/core/values.ts";
import type { Fields } from "../../sheets/edit.ts";
import { optionsOn, textAt, traitsOn } from "../../sheets/items.ts";
import * as plans from "../../sheets/plans.ts";
import type { TypedCharacter } from "../../text/types.ts";
import { playersOf } from "../characters.ts";
import { plainText } from "../html.ts";
import { defaultArt, imageFor } from "../system.ts";
import type { Values } from "../translator.ts";
import type { SheetEditor } from "./editor.ts";
import { asParagraphs, blocksOf } from "./paragraphs.ts";
import type { ActorChange, ItemChange, NewTrait, SheetOption } from "./types.ts";

export function itemIds({ client }: SheetEditor): () => string {
  return () => client.ports.chance.documentId();
}

export function refuse({ client }: SheetEditor, key: string, data: Values = {}): false {
  client.notices.notify("warn", `refusal.${key}`, data);
  return false;
}

/** The log copies names and effects, so sheets keep to its limits. */
export function fits({ client }: SheetEditor, name = "", text = ""): boolean {
  const tooLong = (field: "name" | "text", { length }: string): LogRefusal | undefined =>
    length > LIMITS[field] ? { code: "tooLong", details: { field, max: LIMITS[field] } } : undefined;
  const refusal = tooLong("name", name) ?? tooLong("text", text);
  if (refusal) client.notices.explain(refusal);
  return !refusal;
}

/** A trait counts once, so a sheet takes no second one of a name. `renamed` is the id of a trait that gives up its name. */
export function areNewTraits(editor: SheetEditor, traits: readonly { name: string }[], renamed?: string): boolean {
  const own = traitsOn(editor.sheet).filter(({ id }) => id !== renamed);
  const twice = repeated(own, traits);
  return !twice || refuse(editor, byName(own, twice.name) ? "hasTrait" : "traitTwice", { name: twice.name });
}

export function asFields({ name, ...system }: ActorChange | ItemChange | NewTrait): Fields {
  return { name, ...Object.fromEntries(Object.entries(system).map(([field, value]) => [`system.${field}`, value])) };
}

export function optionFields({ name, effect, slot }: Omit<SheetOption, "id">): Fields {
  return { name, type: "option", "system.effect": effect, "system.slot": slot };
}

/** A face is drawn from the name, so a character who is renamed is first given the face that they have had. */
function keepFace(editor: SheetEditor): void {
  const { client, document, sheet } = editor;
  const [name, note] = [editor.text("name"), editor.text("system.concept")];
  const isNamed = !playersOf(client.ports, document.uuid).some((player) => player.name === name);
  if (!isNamed || !Object.keys(sheet.items).length || client.ports.actors.chosenPicture(editor.text("img"))) return;
  const code = client.pictures.codeFor({ id: idOfSheet(client.table, editor.id), name, kind: "person", note });
  if (code) void editor.set({ img: imageFor(code) });
}

export async function changeActor(editor: SheetEditor, change: ActorChange, was?: string): Promise<boolean> {
  const { img: picture, ...texts } = change;
  const img = picture === "" ? defaultArt(editor.type) : picture && imageFor(picture);
  if (picture && !img) return refuse(editor, "badPortrait");
  const address = addressOf({ picture });
  if (address && !(await (await editor.client.ports.sheets()).pictureLoads(address)))
    return refuse(editor, "deadPortrait");
  if (!fits(editor, texts.name, texts.concept ?? texts.want ?? texts.bonds)) return false;
  if (texts.name && texts.name !== editor.text("name")) keepFace(editor);
  return editor.set({ ...asFields(texts), img }, was);
}

export function addBond(editor: SheetEditor, bond: string): Promise<boolean> {
  const was = editor.text("system.bonds");
  return changeActor(editor, { bonds: followedBy(was, bond) }, was);
}

/** `id` names one of a character's items. Without it, the editor is an Item's own. */
export async function changeItem(
  editor: SheetEditor,
  id: string | undefined,
  change: ItemChange,
  was?: string,
): Promise<boolean> {
  const { slot, name } = change;
  if (id && name && editor.sheet.items[id]?.type === "trait" && !areNewTraits(editor, [{ name }], id)) return false;
  if (id && slot !== undefined) return editor.edit((sheet) => plans.placeOption(sheet, id, slot));
  return fits(editor, change.name, change.effect) && editor.set(asFields(change), was, id);
}

export function removeItem(editor: SheetEditor, id: string): Promise<boolean> {
  const name = textAt(editor.sheet.items[id] ?? {}, "name");
  return editor.edit((sheet) => plans.removeItem(sheet, id), { what: "deleted", name });
}

export async function addTraits(editor: SheetEditor, traits: NewTrait[], about: ActorChange = {}): Promise<boolean> {
  const items = traits.map((trait) => ({ ...asFields(trait), type: "trait" }));
  if (!traits.every(({ name }) => fits(editor, name)) || !fits(editor, about.name, about.concept)) return false;
  if (!areNewTraits(editor, traits)) return false;
  return editor.edit((sheet) => ({
    ...plans.addItems(sheet, items, itemIds(editor)),
    changes: plans.changesTo(sheet, undefined, asFields(about)),
  }));
}

/** Adds what was pasted. Its bonds and notes follow those on the sheet, and an option whose slot is taken is a spare. */
export async function pasteCharacter(editor: SheetEditor, pasted: TypedCharacter): Promise<boolean> {
  const { name, concept, want, bonds = "", note = "", traits, options = [] } = pasted;
  const about = { name, concept, want, bonds: followedBy(editor.text("system.bonds"), bonds) };
  const isShort = [concept, want, about.bonds].every((text) => fits(editor, name, text));
  if (!isShort || ![...traits, ...options].every((each) => fits(editor, each.name, each.text))) return false;
  if (!areNewTraits(editor, traits)) return false;
  return editor.edit((sheet) => {
    const { slots } = optionsOn(sheet);
    const items = [
      ...traits.map(({ text = "", ...trait }) => ({
        ...asFields({ ...trait, description: asParagraphs(text) }),
        type: "trait",
      })),
      ...options.map(({ name: called, slot, text: effect }, i) => {
        const isFree = !slots[slot] && options.findIndex((each) => each.slot === slot) === i;
        return optionFields({ name: called, effect, slot: isFree ? slot : null });
      }),
    ];
    const notes = note ? textAt(sheet.fields, "system.notes") + asParagraphs(note) : undefined;
    const changes = plans.changesTo(sheet, undefined, { ...asFields(about), "system.notes": notes });
    return { ...plans.addItems(sheet, items, itemIds(editor)), changes };
  });
}

export function moveTrait(editor: SheetEditor, id: string, onto: string): Promise<boolean> {
  return editor.edit((sheet) => plans.moveTrait(sheet, id, onto));
}

export async function addOption(editor: SheetEditor, option: Omit<SheetOption, "id">): Promise<boolean> {
  if (!fits(editor, option.name, option.effect)) return false;
  return editor.edit((sheet) => plans.addOption(sheet, optionFields(option), undefined, itemIds(editor)));
}

export function fillSlots(editor: SheetEditor, options: readonly SheetOption[]): Promise<boolean> {
  const fields = options.map(optionFields);
  return editor.edit((sheet) => plans.fillSlots(sheet, fields, itemIds(editor)), { what: "filled", name: "" });
}

/** Removes the paragraphs that came with a ready-made character. The server rewrites markup, so their words decide. */
function ownNotes(notes: string, readyMade: readonly string[]): string {
  const given = new Set(blocksOf(readyMade.join("")).map(plainText).filter(Boolean));
  return blocksOf(notes)
    .filter((block) => !given.has(plainText(block)))
    .join("")
    .trim();
}

export function startOver(editor: SheetEditor, readyMadeNotes: readonly string[]): Promise<boolean> {
  const { ports } = editor.client;
  const { name } = playersOf(ports, editor.document.uuid)[0] ?? ports.users.me();
  const blank = { name, img: defaultArt(editor.type) };
  const notes = ownNotes(editor.text("system.notes"), readyMadeNotes);
  return editor.edit((sheet) => plans.startOver(sheet, blank, notes), { what: "cleared", name: editor.text("name") });
}
