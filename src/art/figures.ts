// Draws whatever is not a place: a face for a person, and a symbol for anything else. It needs no dictionary.
import type { SkinId } from "../rules/story/state.ts";
import { eraOf } from "./eras.ts";
import { readFace } from "./faces/code.ts";
import { drawFace } from "./faces/drawing/draw.ts";
import { figureKind, readCode, type Subject } from "./pictures.ts";
import { drawSymbol } from "./symbols/draw.ts";
import { isSymbolId, symbolFile } from "./symbols/ids.ts";
import { INSTEAD } from "./symbols/instead.ts";

/** Returns the code of the face or the symbol that someone chose for a subject. */
export function chosenCode({ picture = "" }: Subject): string | undefined {
  const { type, value = "" } = readCode(picture);
  return (readFace(picture) ?? (type === "symbol" && isSymbolId(value))) ? picture : undefined;
}

/** Returns the path of the file whose text `draw` needs, if it needs one. An icon that nobody chose suits its era. */
export function fileFor(code: string, subject: Subject, skin: SkinId): string | undefined {
  const { type, value = "" } = readCode(code);
  if (type !== "symbol") return undefined;
  const era = code === subject.picture ? undefined : eraOf(`${subject.name} ${subject.note ?? ""}`, skin);
  return symbolFile((era && INSTEAD[era][value]) ?? value);
}

export function draw(code: string, subject: Subject, skin: SkinId, file = ""): string {
  const face = readFace(code);
  return face ? drawFace(face, skin) : drawSymbol(file, { name: subject.name, kind: figureKind(subject) }, skin);
}
