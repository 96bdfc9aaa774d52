// Chooses a figure by a subject's words. The dictionaries are large, so this loads only for a subject that has none chosen.
import { faceFor } from "./faces/choose.ts";
import { faceCode } from "./faces/code.ts";
import { figureKind, type Subject } from "./pictures.ts";
import { symbolFor } from "./symbols/choose.ts";
import { neutralSymbol } from "./symbols/ids.ts";

/** Returns the code of the face or the symbol that suits a subject. */
export function figureFor(subject: Subject): string {
  const [{ name, note }, kind] = [subject, figureKind(subject)];
  const symbol = symbolFor({ name, note, kind }) ?? (kind === "person" ? undefined : neutralSymbol(kind));
  return symbol ? `symbol:${symbol}` : faceCode(faceFor({ name, note }));
}
