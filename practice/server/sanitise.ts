import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../shared/allowed-html.ts";
import type { Kind } from "../shared/kinds.ts";
import { type Data, asText } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";

const CORE_HTML: Partial<Record<Kind, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function cleanAt(holder: unknown, [step, ...rest]: string[]): void {
  if (typeof holder !== "object" || holder === null) return;
  for (const [key, value] of Object.entries(holder)) {
    if (step !== "*" && key !== step && key !== `==${step ?? ""}`) continue;
    if (rest.length > 0) cleanAt(value, rest);
    else if (typeof value === "string") {
      const options = { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES, parseStyleAttributes: false };
      Reflect.set(holder, key, sanitizeHtml(value, options));
    }
  }
}

/** The server never loads a system's models: it cleans only the manifest's htmlFields (types: common/abstract/data). */
export function sanitise(manifest: Manifest, kind: Kind, type: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[kind]?.[asText(type)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[kind] ?? []), ...declared.map((field) => `system.${field}`)]) {
    cleanAt(data, path.split("."));
  }
}
