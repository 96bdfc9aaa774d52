import { showActor, showItem } from "../../ui/sheets/index.svelte.ts";
import type { ActorActions, ActorView, ItemView, ReadyMade } from "../../ui/sheets/sheet.ts";
import { asOption, asTrait, characterOf, optionsOf, traitsOf } from "../characters.ts";
import { toHotbar } from "../hotbar.ts";
import { SYSTEM } from "../system.ts";
import { bringIn, use } from "../table/citing.ts";
import { openSheet } from "../table/reload.ts";
import { openTable } from "../table/window.ts";
import {
  addOption,
  addTraits,
  changeActor,
  changeItem,
  copyCharacter,
  dropItem,
  moveTrait,
  once,
  placeOption,
} from "./edits.ts";
import { richText } from "./rich-text.ts";

export { copyCharacter, dropItem };

export interface DrawnSheet {
  update(): void;
  close(): void;
}

type Owned = Actor.Implementation | Item.Implementation;

function common(document: Owned, editable: boolean): Pick<ActorView, "uuid" | "name" | "img" | "editable" | "limited"> {
  return { uuid: document.uuid, name: document.name, img: document.img ?? "", editable, limited: document.limited };
}

async function packContents(name: string): Promise<unknown[]> {
  const pack = game.packs.get(`${SYSTEM}.${name}`);
  return pack?.visible ? pack.getDocuments() : [];
}

async function suggestions(): ReturnType<ActorActions["suggestions"]> {
  const items = (await Promise.all(["traits", "options"].map(packContents)))
    .flat()
    .filter((item) => item instanceof Item);
  return {
    traits: items.flatMap((item) => asTrait(item) ?? []),
    options: items.flatMap((item) => asOption(item) ?? []),
  };
}

async function readyMade(): Promise<ReadyMade[]> {
  const actors = (await packContents("characters")).filter((actor) => actor instanceof Actor);
  return actors
    .map((actor) => ({ ...common(actor, false), concept: conceptOf(actor) }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

function conceptOf({ system }: Actor.Implementation): string {
  return "concept" in system ? String(system.concept) : "";
}

export function drawActor(parent: HTMLElement, sheet: foundry.applications.sheets.ActorSheetV2): DrawnSheet {
  const { actor } = sheet;
  const notes = richText(actor, "notes", () => sheet.isEditable);
  const view = (): ActorView => ({
    ...common(actor, sheet.isEditable),
    npc: actor.type === "npc",
    concept: conceptOf(actor),
    traits: traitsOf(actor),
    ...optionsOf(actor),
  });
  const withItem = async (id: string, act: (item: Item.Implementation) => unknown): Promise<boolean> => {
    const item = actor.items.get(id);
    return Boolean(item && (await act(item)));
  };
  const browse = (): void => {
    const callback = (img: string): void => void changeActor(actor, { img });
    void new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: actor.img ?? "",
      callback,
    }).browse();
  };

  const shown = showActor(parent, view(), {
    change: (change) => changeActor(actor, change),
    addTraits: (traits) => addTraits(actor, traits),
    addOption: (option, slot) => addOption(actor, option, slot),
    changeItem: (id, change) => withItem(id, (item) => changeItem(item, change)),
    removeItem: (id) => withItem(id, (item) => once([item.uuid], () => item.delete())),
    moveTrait: (id, onto) => moveTrait(actor, id, onto),
    placeOption: (id, slot) => placeOption(actor, id, slot),
    openItem: (id) => void withItem(id, (item) => openSheet(item.uuid)),
    toHotbar: (id) => void withItem(id, toHotbar),
    use: (id) => void withItem(id, use),
    drag: (event, id) => event.dataTransfer?.setData("text/plain", JSON.stringify(actor.items.get(id)?.toDragData())),
    async copy(uuid) {
      const source = await fromUuid(uuid);
      return source instanceof Actor && copyCharacter(actor, source);
    },
    suggestions,
    readyMade,
    browse: game.user.can("FILES_BROWSE") ? browse : undefined,
    openTable: () => void openTable(),
    bringIn: () => void bringIn(actor),
    notes: notes.attach,
  });
  return {
    close: shown.close,
    update() {
      shown.update(view());
      notes.refresh();
    },
  };
}

export function drawItem(parent: HTMLElement, sheet: foundry.applications.sheets.ItemSheetV2): DrawnSheet {
  const { item } = sheet;
  const notes = richText(item, "description", () => sheet.isEditable);
  const view = (): ItemView => ({ ...common(item, sheet.isEditable), trait: asTrait(item), option: asOption(item) });
  const own = characterOf(game.user);
  const shown = showItem(parent, view(), {
    change: (change) => changeItem(item, change),
    take: own && own !== item.actor ? () => dropItem(own, item).then(() => openSheet(own.uuid)) : undefined,
    notes: notes.attach,
  });
  return {
    close: shown.close,
    update() {
      shown.update(view());
      notes.refresh();
    },
  };
}
