import type { Kind } from "../../shared/kinds.ts";
import { escapeHTML, messageOf } from "../../shared/objects.ts";
import { ask } from "../apps/prompt.ts";
import { CONFIG } from "../core/config.ts";
import { button, h, iconButton } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import type { Document } from "../documents/document.ts";
import type { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { world } from "../documents/world.ts";
import { dropOnHotbar } from "./hotbar.ts";

/** The click alternative to a drag: it makes the same drop, so the system's own handling runs. */
async function dropOnCharacter(character: Document, item: Document): Promise<void> {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
  const sheet = await character.sheet?.render({ force: true });
  sheet?.window.content?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

async function importData(document: Document): Promise<void> {
  const input = h("input", { type: "file", accept: ".json", required: true, "aria-label": "File to import" });
  if (
    !(await ask(`Import over ${document.name}`, "Import", [h("p", {}, "The file replaces what is there now."), input]))
  )
    return;
  try {
    await document.importFromJSON((await input.files?.[0]?.text()) ?? "");
  } catch (error) {
    notifications.error(escapeHTML(`Nothing was imported: ${messageOf(error)}`));
  }
}

async function confirmDelete(document: Document): Promise<void> {
  if (await ask(`Delete ${document.name}?`, "Delete", [h("p", {}, "This cannot be undone.")])) await document.delete();
}

function actionsFor(document: Document): HTMLElement[] {
  const { documentName: kind, inCompendium, isOwner, name } = document;
  const { documentClass } = CONFIG[kind];
  const { character } = world.user;
  const mayCreate = documentClass.canUserCreate(world.user);
  const offers: [string, unknown, () => unknown][] = [
    [
      `Add to ${character?.name ?? ""}`,
      kind === "Item" && character,
      () => character && dropOnCharacter(character, document),
    ],
    ["Add to hotbar", kind === "Item" || kind === "Macro", () => dropOnHotbar(document.toDragData())],
    [
      "Import into the world",
      inCompendium && mayCreate,
      () => documentClass.create(world.Item.fromCompendium(document)),
    ],
    ["Duplicate", !inCompendium && mayCreate, () => document.clone({ name: `${name} (Copy)` }, { save: true })],
    ["Export data", !inCompendium && isOwner, document.exportToJSON.bind(document)],
    ["Import data", !inCompendium && isOwner, () => importData(document)],
    ["Delete", !inCompendium && document.canUserModify(world.user, "delete"), () => confirmDelete(document)],
  ];
  return offers.filter(([, allowed]) => allowed).map(([label, , act]) => button(label, act));
}

/** A document in a directory or a pack: click to open, drag, or choose from its actions. */
export function entryRow(kind: Kind, { uuid, name, img }: { uuid: string; name: string; img?: string }): HTMLElement {
  const open = async (): Promise<void> => {
    const document = await fromUuid(uuid);
    await (kind === "Macro" ? (document as Macro).execute() : document?.sheet?.render({ force: true }));
  };
  const actions = h("div", { class: "pt-entry-actions", hidden: true, onclick: () => toggle() });
  const toggle = async (): Promise<void> => {
    const document = actions.hidden ? await fromUuid(uuid) : null;
    const offers = document ? actionsFor(document) : [];
    actions.replaceChildren(...(offers.length > 0 ? offers : ["You can only read this."]));
    actions.hidden = !document;
    more.ariaExpanded = String(!actions.hidden);
  };
  const more = iconButton("more", `Actions for ${name}`, { "aria-expanded": "false", onclick: toggle });
  const ondragstart = (event: DragEvent): void =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: kind, uuid }));
  const picture = h("img", {
    class: "thumbnail",
    src: img || "icons/svg/book.svg",
    alt: "",
    loading: "lazy",
    draggable: "false",
  });
  // Firefox starts a drag from a button only if the button itself is draggable.
  const label = h(
    "button",
    { type: "button", class: "entry-name", draggable: "true", onclick: open },
    picture,
    h("span", {}, name),
  );
  return h(
    "li",
    { class: "directory-item", draggable: "true", "data-entry-id": uuid.split(".").at(-1), ondragstart },
    label,
    more,
    actions,
  );
}
