import { type Kind, recordItems } from "../../shared/kinds.ts";
import { type Data, merge } from "../../shared/objects.ts";
import type { Change } from "../../shared/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { fromWire } from "../data/operators.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import { held } from "./uuid.ts";
import { world, worldCollection } from "./world.ts";

/** Tells the practice table's own interface of each change, with its documents. */
export const watchers = new Set<(change: Change, documents: Document[]) => void>();

function collectionOf(kind: Kind, parent?: Document | null, pack?: string | null): DocumentCollection | undefined {
  return parent ? parent.children : pack ? world.packs.get(pack) : worldCollection(kind);
}

export function findIn(kind: Kind, id: string, parent?: Document | null, pack?: string | null): Document | undefined {
  const collection = collectionOf(kind, parent, pack);
  return parent?.getEmbeddedDocument(kind, id) ?? collection?.get(id) ?? collection?.getInvalid(id, { strict: false });
}

function store({ action, kind, pack }: Change, data: Data, parent: Document | null): Document | undefined {
  const id = String(data._id);
  const collection = collectionOf(kind, parent, pack);
  if (action === "create") return collection?.load(data);
  // A client that missed the creation has nothing to change.
  const document = findIn(kind, id, parent, pack);
  if (action === "delete") collection?.remove(id);
  else document?._adopt(document._dryRun(data, false, false).next);
  return document;
}

/** A write to an unlinked token's actor is kept in the token's delta (foundryvtt#9566). */
function keepDelta({ kind, data }: Change, parent: Document): void {
  if (kind === "Actor") for (const delta of data) merge(parent._source, { delta });
  else if (kind === "Item" && parent.parent) {
    recordItems(
      parent.parent._source,
      data.map(({ _id }) => _id),
      parent.children?.sources ?? [],
    );
  }
}

const STEPS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" } as const;

/** Applies what the server accepted, from this client or another, and runs the hooks (types: client/hooks). */
export function applyChange(change: Change): Document[] {
  const { action, kind, parentUuid, pack, userId } = change;
  const parent = parentUuid ? held(parentUuid) : null;
  if (parentUuid && !parent) return [];
  const applied = change.data.flatMap((data) => {
    const document = store(change, data, parent);
    return document ? [{ document, data }] : [];
  });
  const documents = applied.map(({ document }) => document);
  if (parent) keepDelta(change, parent);
  else if (pack) world.packs.get(pack)?.reindex(change);
  // Items are part of their actor's prepared data.
  if (kind === "Item") parent?.reset();
  for (const watcher of watchers) watcher(change, documents);

  const options: Data = { ...change.options, action, parent, pack: pack ?? null };
  for (const { document, data } of applied) {
    const detail = action === "delete" ? [] : [fromWire(data)];
    try {
      document[STEPS[action]](...detail, options, userId);
    } catch (error) {
      reportError(error);
    }
    Hooks.callAll(`${action}${kind}`, document, ...(action === "update" ? detail : []), options, userId);
    if (action === "delete") {
      for (const gone of [document, ...(document.children ?? [])])
        for (const app of Object.values(gone.apps)) void app.close();
    } else if (options.render !== false)
      document.render(false, { renderContext: `${action}${kind}`, renderData: data });
  }
  if (options.render !== false) parent?.render(false, { renderContext: `${action}${kind}` });
  return documents;
}
