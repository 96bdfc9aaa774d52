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
export const PLAIN_TEXT = ["name", "system.concept", "system.want", "system.bonds", "system.effect"];
/** The same fields, by their paths and by their last names. */
export const WRITTEN_ON_SHEETS: ReadonlySet<string> = new Set(
  [...PLAIN_TEXT, ...RICH_TEXT, "prototypeToken.name"].flatMap((path) => [path, path.replace("system.", "")]),
);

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

/** Someone has changed this value since its author saw it, or deleted its item. Rich text is merged instead. */
export function clashes(sheet: Sheet, { item, path, from, to }: FieldChange): boolean {
  const fields = fieldsOf(sheet, item);
  return !fields || (!RICH_TEXT.includes(path) && fields[path] !== from && fields[path] !== to);
}

/** Why storing it would take away what someone has done since. An edit can wait in a closed tab's outbox for weeks. */
export function hindrance(sheet: Sheet, { changes, remove }: Edit): "edited" | "gone" | undefined {
  const clash = changes.find((each) => clashes(sheet, each));
  if (clash) return fieldsOf(sheet, clash.item) ? "edited" : "gone";
  const isRewritten = ([id, seen]: [string, Fields]): boolean => {
    const now = sheet.items[id] ?? seen;
    return [...PLAIN_TEXT, ...RICH_TEXT].some((path) => (now[path] ?? "") !== (seen[path] ?? ""));
  };
  return Object.entries(remove).some(isRewritten) ? "edited" : undefined;
}

/** Takes an edit back, as far as the sheet still holds what it did. */
export function takenBack(sheet: Sheet, edit: Edit): Edit {
  const { changes, add, remove } = inverse(edit);
  return {
    changes: changes.filter((change) => !clashes(sheet, change)),
    add,
    remove: Object.fromEntries(Object.entries(sheet.items).filter(([id]) => id in remove)),
  };
}
