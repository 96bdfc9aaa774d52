import type { Kind } from "../../shared/kinds.ts";
import type { Data } from "../../shared/objects.ts";
import { strict } from "../core/strict.ts";
import type { Document } from "../documents/document.ts";
import type { Application } from "./application.ts";

type SheetClass = new (options: Data) => Application;

const registered: { kind: Kind; Sheet: SheetClass; types: string[] | undefined }[] = [];
const sheets = new WeakMap<Document, Application>();

/** Types: client/applications/apps/document-sheet-config. */
export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: { documentName: Kind },
    _scope: string,
    Sheet: SheetClass,
    options: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    registered[options.makeDefault ? "unshift" : "push"]({ kind: documentName, Sheet, types: options.types });
  },
});

export function sheetClassOf({ documentName, type }: Document): SheetClass | undefined {
  return registered.find(({ kind, types }) => kind === documentName && (types?.includes(type) ?? true))?.Sheet;
}

export function sheetOf(document: Document): Application | null {
  const Sheet = sheetClassOf(document);
  if (Sheet && !sheets.has(document)) sheets.set(document, new Sheet({ document }));
  return sheets.get(document) ?? null;
}
