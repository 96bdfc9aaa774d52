import * as v from "valibot";

/** A document's values by dotted path. */
const Fields = v.record(v.string(), v.unknown());
export type Fields = v.InferOutput<typeof Fields>;

/** An Actor or an Item, as plain data. */
export interface Sheet {
  fields: Fields;
  items: Record<string, Fields>;
}

/** `from` is what its author saw. With no `item` it is the sheet's own. */
const FieldChange = v.object({
  item: v.optional(v.string()),
  path: v.string(),
  from: v.optional(v.unknown()),
  to: v.optional(v.unknown()),
});
export type FieldChange = v.InferOutput<typeof FieldChange>;

/** A change to one sheet. Its items have their ids already, so storing it twice does no more than once. */
export const Edit = v.object({
  changes: v.optional(v.array(FieldChange), []),
  add: v.optional(v.record(v.string(), Fields), {}),
  remove: v.optional(v.record(v.string(), Fields), {}),
});
export type Edit = v.InferOutput<typeof Edit>;

export const RICH_TEXT = ["system.notes", "system.description"];
export const PLAIN_TEXT = ["name", "system.concept", "system.effect"];

export function editOf(parts: Partial<Edit>): Edit {
  return { changes: [], add: {}, remove: {}, ...parts };
}

export function isEmpty({ changes, add, remove }: Edit): boolean {
  return !changes.length && !Object.keys({ ...add, ...remove }).length;
}

export function fieldsOf(sheet: Sheet, item: string | undefined): Fields | undefined {
  return item === undefined ? sheet.fields : sheet.items[item];
}

export function applied(sheet: Sheet, { changes, add, remove }: Edit): Sheet {
  const changed = (fields: Fields, item?: string): Fields => ({
    ...fields,
    ...Object.fromEntries(changes.filter((change) => change.item === item).map(({ path, to }) => [path, to])),
  });
  const items = Object.entries({ ...add, ...sheet.items }).filter(([id]) => !(id in remove));
  return {
    fields: changed(sheet.fields),
    items: Object.fromEntries(items.map(([id, item]) => [id, changed(item, id)])),
  };
}

export function inverse({ changes, add, remove }: Edit): Edit {
  return {
    changes: changes.map((change) => ({ ...change, from: change.to, to: change.from })),
    add: remove,
    remove: add,
  };
}

/** Someone has changed this line of text since its author saw it, or deleted its item. */
export function clashes(sheet: Sheet, { item, path, from, to }: FieldChange): boolean {
  const fields = fieldsOf(sheet, item);
  return !fields || (PLAIN_TEXT.includes(path) && fields[path] !== from && fields[path] !== to);
}
