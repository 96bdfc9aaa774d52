import type { Landing, SheetDocument, Sheets } from "../../client/ports.ts";
import type { FieldChange, Fields } from "../../sheets/edit.ts";
import { loads } from "../../ui/pictures/loads.ts";
import { isActor, isItem } from "../documents/kinds.ts";
import { sheetOf, type Owned } from "../documents/source.ts";
import { cancelled, uuidFor } from "../system.ts";
import { EVEN_IF_SAME, itemSources } from "./actors.ts";

/** A write that was cancelled or invalid does not reject: Foundry leaves its document out of the answer. */
async function stored(write: Promise<unknown> | undefined, count = 1): Promise<void> {
  if ([(await write) ?? []].flat().length < count) throw cancelled();
}

/**
 * Makes a write, and sees what it lands on. Foundry calls a hook for each document that anyone
 * updates, and answers a write straight after calling those for its own `count` documents.
 */
async function watching(document: Owned, count: number, write: () => Promise<unknown> | undefined): Promise<Landing> {
  const first = sheetOf(document);
  const seen = [first];
  const look = (updated: Owned): void => {
    if ([updated.uuid, updated.parent?.uuid].includes(document.uuid)) seen.push(sheetOf(document));
  };
  const hooks = (["updateActor", "updateItem"] as const).map((hook) => [hook, Hooks.on(hook, look)] as const);
  try {
    await stored(write(), count);
  } finally {
    for (const [hook, id] of hooks) Hooks.off(hook, id);
  }
  return { before: seen.at(-count - 1) ?? first, after: sheetOf(document) };
}

async function change(document: Owned, changes: readonly FieldChange[]): Promise<Landing> {
  const valuesOf = (item?: string): Fields =>
    Object.fromEntries(changes.filter((each) => each.item === item).map(({ path, to }) => [path, to]));
  const items = [...new Set(changes.flatMap(({ item }) => item ?? []))].map((_id) => ({ _id, ...valuesOf(_id) }));
  const ofItems =
    items.length && isActor(document)
      ? await watching(document, items.length, () =>
          document.updateEmbeddedDocuments("Item", items, { ...EVEN_IF_SAME }),
        )
      : undefined;
  if (ofItems && changes.every(({ item }) => item)) return ofItems;
  // The two classes' `update` signatures do not unite, and dotted paths suit either.
  const own = await watching(document, 1, () =>
    (document as Item.Implementation).update(valuesOf(), { ...EVEN_IF_SAME }),
  );
  const { before, after } = ofItems ?? own;
  return { before: { ...own.before, items: before.items }, after: { ...own.after, items: after.items } };
}

export function sheetDocument(document: Owned): SheetDocument {
  const actor = isActor(document) ? document : undefined;
  return {
    uuid: uuidFor(document),
    get sheet() {
      return sheetOf(document);
    },
    addItems: (items) =>
      stored(actor?.createEmbeddedDocuments("Item", itemSources(items), { keepId: true }), Object.keys(items).length),
    removeItems: (ids) => stored(actor?.deleteEmbeddedDocuments("Item", ids), ids.length),
    change: (changes) => change(document, changes),
  };
}

export const SHEETS: Sheets = {
  async load(uuid) {
    const found: unknown = await fromUuid(uuid);
    return isActor(found) || isItem(found) ? sheetDocument(found) : undefined;
  },

  redraw(uuid) {
    const found: unknown = fromUuidSync(uuid, { strict: false });
    if (!isActor(found)) return;
    // Foundry writes a window's title only when it opens or its document is renamed, unless it is given one.
    for (const app of [found, ...found.items].flatMap(({ apps }) => Object.values(apps)))
      if (app instanceof foundry.applications.api.ApplicationV2) void app.render({ window: { title: app.title } });
  },

  pictureLoads: loads,
};
