// Draws whatever is not a place: a face for a person, and a symbol for anything else.
import type { SkinId } from "../rules/story/state.ts";
import { eraOf } from "./eras.ts";
import { drawFace, faceCode, faceFor, readFace } from "./faces/index.ts";
import { readCode, type Subject } from "./pictures.ts";
import { drawSymbol, INSTEAD, isSymbolId, neutralSymbol, symbolFile, symbolFor } from "./symbols/index.ts";

/** A place has a figure only if someone chose one for it. */
const kindOf = ({ kind }: Subject): Exclude<Subject["kind"], "place"> => (kind === "place" ? "thing" : kind);

/** Returns the code of the face or the symbol that a subject is shown with. */
export function codeFor(subject: Subject): string {
  const { name, note, picture = "" } = subject;
  const { type, value = "" } = readCode(picture);
  if (readFace(picture) ?? (type === "symbol" && isSymbolId(value))) return picture;
  const kind = kindOf(subject);
  const symbol = symbolFor({ name, note, kind }) ?? (kind === "person" ? undefined : neutralSymbol(kind));
  return symbol ? `symbol:${symbol}` : faceCode(faceFor({ name, note }));
}

/** Returns the path of the file whose text `draw` needs, if it needs one. An icon that nobody chose suits its era. */
export function fileFor(subject: Subject, skin?: SkinId): string | undefined {
  const code = codeFor(subject);
  const { type, value = "" } = readCode(code);
  if (type !== "symbol") return undefined;
  const era = code === subject.picture ? undefined : eraOf(`${subject.name} ${subject.note ?? ""}`, skin);
  return symbolFile((era && INSTEAD[era][value]) ?? value);
}

export function draw(subject: Subject, skin: SkinId, file = ""): string {
  const face = readFace(codeFor(subject));
  return face ? drawFace(face, skin) : drawSymbol(file, { name: subject.name, kind: kindOf(subject) }, skin);
}
