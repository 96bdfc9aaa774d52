// Builds what a sheet's screen is given: a view of one character or Item, and the actions that edit it.
import type { Sheet } from "../../sheets/edit.ts";
import { LIFE, optionOf, optionsOn, textAt, traitOf, traitsOn } from "../../sheets/items.ts";
import { linksOn } from "../../sheets/links.ts";
import { bringIn } from "../bring-in.ts";
import { characterOf } from "../characters.ts";
import type { Client } from "../client.ts";
import {
  addOption,
  addTraits,
  changeActor,
  changeItem,
  fillSlots,
  moveTrait,
  pasteCharacter,
  removeItem,
  startOver,
} from "./changes.ts";
import { copyOf } from "./copy.ts";
import { copyItem, takeReadyMade } from "./copying.ts";
import { SheetEditor } from "./editor.ts";
import { optionIdeas, readyMade, traitIdeas } from "./ideas.ts";
import { editsOf } from "./queue.ts";
import { RichText } from "./rich-text.ts";
import { isInStory, type Readable } from "./surroundings.ts";
import { othersOf, playOther, retire, startAnother, takeOver } from "./switching.ts";
import type {
  ActorActions,
  ActorScreen,
  ActorView,
  CommonView,
  ItemActions,
  ItemScreen,
  NotesEditor,
} from "./types.ts";

/** The window that shows a sheet provides these. */
export interface SheetWindow {
  isEditable(): boolean;
  /** Says whether the viewer may see only the name, portrait and concept. */
  isLimited(): boolean;
  editorFor(text: RichText): NotesEditor;
}

/** The window that shows an Actor also provides these. Each `id` is that of one of the Actor's stored Items. */
export interface ActorWindow extends SheetWindow, Pick<ActorActions, "use" | "toHotbar" | "drag"> {
  close(): void;
}

function commonView({ uuid }: Readable, { fields }: Sheet, window: SheetWindow): CommonView {
  const [name, img] = [textAt(fields, "name"), textAt(fields, "img")];
  return { uuid, name, img, limited: window.isLimited(), editable: window.isEditable() };
}

function actorView(editor: SheetEditor, window: SheetWindow): ActorView {
  const sheet = editor.shown;
  const text = (field: string): string => textAt(sheet.fields, `system.${field}`);
  return {
    ...commonView(editor.document, sheet, window),
    id: editor.id,
    npc: editor.type === "npc",
    others: othersOf(editor),
    portrait: editor.client.ports.actors.chosenPicture(textAt(sheet.fields, "img")),
    concept: text("concept"),
    want: text("want"),
    bonds: text("bonds"),
    links: linksOn(sheet),
    traits: traitsOn(sheet),
    ...optionsOn(sheet),
    undoable: editor.undoable,
  };
}

function actorActions(editor: SheetEditor, window: ActorWindow): ActorActions {
  const { client, document } = editor;
  const { actors, screen } = client.ports;
  const onceStored = async (id: string, act: () => void): Promise<void> => {
    // The item may be on the sheet and not yet stored.
    if (!(id in document.sheet.items)) await editsOf(client).settled();
    if (id in document.sheet.items) act();
    else client.notices.notify("warn", "status.offline");
  };
  return {
    change: (change, was) => changeActor(editor, change, was),
    addTraits: (traits, about) => addTraits(editor, traits, about),
    paste: (character) => pasteCharacter(editor, character),
    addOption: (option) => addOption(editor, option),
    changeItem: (id, change, was) => changeItem(editor, id, change, was),
    removeItem: (id) => removeItem(editor, id),
    moveTrait: (id, onto) => moveTrait(editor, id, onto),
    undo: () => editor.undo(),
    forgetUndo: () => editor.forgetUndo(),
    openItem: (id) => void onceStored(id, () => screen.openSheet(`${document.uuid}.Item.${id}`)),
    toHotbar: (id) => void onceStored(id, () => window.toHotbar(id)),
    use: (id) => void onceStored(id, () => window.use(id)),
    drag: (event, id) => window.drag(event, id),
    copy: (id) => takeReadyMade(editor, id),
    fillSlots: (options) => fillSlots(editor, options),
    async startOver() {
      if (othersOf(editor) && isInStory(editor.client.table, editor.id)) return startAnother(editor);
      const given = (await readyMade(client)).map(({ notes }) => notes);
      return startOver(editor, given);
    },
    playOther: (id) => playOther(editor, id, () => window.close()),
    startAnother: () => startAnother(editor),
    retire: (fate, remains) => retire(editor, fate, remains),
    takeOver: (element) => takeOver(editor, element),
    traitIdeas: () => traitIdeas(client),
    optionIdeas: () => optionIdeas(client),
    readyMade: () => readyMade(client),
    async openTable() {
      await screen.openTable();
      // A stage that fills the screen lies behind every window, so it cannot come to the front.
      if (screen.frame().isFull) window.close();
    },
    bringIn: () => void actors.load(document.uuid).then((actor) => actor && bringIn(client, actor)),
    notes: window.editorFor(new RichText(editor, "system.notes")),
  };
}

/**
 * Returns a function that reads the screen of whichever character is on top. Its actions, the notes' editor among them,
 * stay with that character, so whatever was begun before a switch ends on the character that it was meant for.
 */
export function actorScreen(client: Client, actor: Readable, window: ActorWindow): () => ActorScreen {
  let last: { id: string; actions: ActorActions } | undefined;
  return () => {
    const editor = SheetEditor.onTop(client, actor);
    if (last?.id !== editor.id) last = { id: editor.id, actions: actorActions(editor, window) };
    return { view: actorView(editor, window), actions: last.actions };
  };
}

/** An Item has these beside its sheet. */
export interface ItemDetails {
  id: string;
  isOwner: boolean;
  /** This is the Actor that holds the Item, if one does. */
  actor: Readable | undefined;
}

export function itemScreen(
  client: Client,
  item: Readable,
  { id, isOwner, actor }: ItemDetails,
  window: SheetWindow,
): () => ItemScreen {
  const { ports } = client;
  const editor = new SheetEditor(client, item);
  const own = characterOf(ports, ports.users.me());
  const take = async (uuid: string): Promise<void> => {
    const taker = await (await ports.sheets()).load(uuid);
    if (taker) await copyItem(SheetEditor.onTop(client, taker), copyOf(editor.shown.fields, isOwner));
    ports.screen.openSheet(uuid);
  };
  const actions: ItemActions = {
    // A change of slot may move another option of the same character.
    change: (change, was) =>
      actor && change.slot !== undefined
        ? changeItem(new SheetEditor(client, actor, editor.text(LIFE)), id, change)
        : changeItem(editor, undefined, change, was),
    take: own?.isOwner && own.uuid !== actor?.uuid ? () => take(own.uuid) : undefined,
    notes: window.editorFor(new RichText(editor, "system.description")),
  };
  return () => {
    const sheet = editor.shown;
    const view = {
      ...commonView(item, sheet, window),
      trait: traitOf(id, sheet.fields),
      option: optionOf(id, sheet.fields),
    };
    return { view, actions };
  };
}
