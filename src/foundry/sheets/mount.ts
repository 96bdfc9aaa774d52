import { showActor, showItem, type ShownSheet } from "../../ui/sheets/index.svelte.ts";
import type { ActorView, CommonView, ItemView, NewTrait, ReadyMade } from "../../ui/sheets/sheet.ts";
import { asOption, asTrait, characterOf, isActor, isItem, optionsOf, traitsOf } from "../characters.ts";
import { bringInActor, use } from "../citing.ts";
import type { Client } from "../client.ts";
import { toHotbar } from "../hotbar.ts";
import { SYSTEM } from "../system.ts";
import {
  addOption,
  addTraits,
  changeActor,
  changeItem,
  copyCharacter,
  dropItem,
  moveTrait,
  removeItem,
} from "./edits.ts";
import { openSheet } from "./open.ts";
import { richText, type RichText } from "./rich-text.ts";
import type { Owned } from "./store.ts";

export { copyCharacter, dropItem };

function textOf({ system }: Owned, field: "concept" | "description"): string {
  return String(foundry.utils.getProperty(system, field));
}

/** What `read` makes of each document in one of our packs, by name. */
async function fromPack<T extends { name: string }>(
  name: string,
  read: (found: unknown) => T | false | undefined,
): Promise<T[]> {
  const pack = game.packs.get(`${SYSTEM}.${name}`);
  const documents: unknown[] = pack?.visible ? await pack.getDocuments() : [];
  return documents.flatMap((found) => read(found) || []).sort((a, b) => a.name.localeCompare(b.name));
}

function asIdea(found: unknown): NewTrait | undefined {
  if (!isItem(found)) return undefined;
  const trait = asTrait(found);
  return (
    trait && {
      name: trait.name,
      rating: trait.rating,
      weakness: trait.weakness,
      description: textOf(found, "description"),
    }
  );
}

function asReadyMade(found: unknown): ReadyMade | false {
  return (
    isActor(found) && {
      uuid: found.uuid,
      name: found.name,
      img: found.img ?? "",
      concept: textOf(found, "concept"),
    }
  );
}

function mountActor(
  client: Client,
  parent: HTMLElement,
  actor: Actor.Implementation,
  common: () => CommonView,
  notes: RichText,
): ShownSheet {
  const npc = actor.type === "npc";
  const view = (): ActorView => ({
    ...common(),
    npc,
    concept: textOf(actor, "concept"),
    traits: traitsOf(actor),
    ...optionsOf(actor),
  });
  const withItem = async (id: string, act: (item: Item.Implementation) => unknown): Promise<boolean> => {
    const item = actor.items.get(id);
    return Boolean(item && (await act(item)));
  };
  const browse = (): void => {
    const callback = (img: string): void => void changeActor(actor, { img });
    const { FilePicker } = foundry.applications.apps;
    void new FilePicker.implementation({ type: "image", current: actor.img ?? "", callback }).browse();
  };

  return showActor(parent, view, {
    change: (change) => changeActor(actor, change),
    addTraits: (traits) => addTraits(actor, traits),
    addOption: (option) => addOption(actor, option),
    changeItem: (id, change) => withItem(id, (item) => changeItem(item, change)),
    removeItem: (id) => withItem(id, removeItem),
    moveTrait: (id, onto) => moveTrait(actor, id, onto),
    openItem: (id) => void withItem(id, (item) => openSheet(item.uuid)),
    toHotbar: (id) => void withItem(id, toHotbar),
    use: (id) => void withItem(id, (item) => use(client, item)),
    drag: (event, id) => event.dataTransfer?.setData("text/plain", JSON.stringify(actor.items.get(id)?.toDragData())),
    async copy(uuid) {
      const source = await fromUuid(uuid);
      return isActor(source) && copyCharacter(client.table, actor, source);
    },
    traitIdeas: () => fromPack("traits", asIdea),
    optionIdeas: () => fromPack("options", (found) => isItem(found) && asOption(found)),
    readyMade: () => fromPack(npc ? "npcs" : "characters", asReadyMade),
    browse: game.user.can("FILES_BROWSE") ? browse : undefined,
    openTable: () => void client.tableWindow.open(),
    bringIn: () => void bringInActor(client, actor),
    notes: notes.attach,
  });
}

function mountItem(
  client: Client,
  parent: HTMLElement,
  item: Item.Implementation,
  common: () => CommonView,
  notes: RichText,
): ShownSheet {
  const own = characterOf(game.user);
  const view = (): ItemView => ({ ...common(), trait: asTrait(item), option: asOption(item) });
  return showItem(parent, view, {
    change: (change) => changeItem(item, change),
    take:
      own?.isOwner && own !== item.actor
        ? () => dropItem(client.table, own, item).then(() => openSheet(own.uuid))
        : undefined,
    notes: notes.attach,
  });
}

export function mountSheet(
  client: Client,
  parent: HTMLElement,
  sheet: { document: Owned; isEditable: boolean },
): ShownSheet {
  const { document } = sheet;
  const notes = richText(
    client.session,
    document,
    isActor(document) ? "system.notes" : "system.description",
    () => sheet.isEditable,
  );
  const common = (): CommonView => {
    const { uuid, name, img, limited } = document;
    return { uuid, name, img: img ?? "", limited, editable: sheet.isEditable };
  };
  const shown = isActor(document)
    ? mountActor(client, parent, document, common, notes)
    : mountItem(client, parent, document, common, notes);
  return {
    close: shown.close,
    update() {
      shown.update();
      notes.refresh();
    },
  };
}
