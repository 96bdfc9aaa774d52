// A player cannot create an Actor, so one Actor holds all their characters. Those that are not being played keep their
// Items, and their own fields wait in `system.others`. Turning to another is then a single write.
import * as v from "valibot";
import { editOf, type Edit, type Sheet } from "./edit.ts";
import { LIFE, textAt } from "./items.ts";
import { ABOUT, changesTo } from "./plans.ts";

export const OTHERS = "system.others";
export const MOST_LIVES = 50;
const OWN = [LIFE, ...ABOUT, "system.notes"];

const Life = v.record(v.string(), v.string());
export type Life = v.InferOutput<typeof Life>;
const Others = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(Life)), []);

export function otherLives({ fields }: Sheet): Life[] {
  return v.parse(Others, fields[OTHERS]);
}

/** Sets the present character aside for this one. One that nobody has written on is not kept. */
export function turnTo(sheet: Sheet, life: Life, isBlank: boolean): Edit {
  const fieldsOf = (fields: Sheet["fields"]): Life =>
    Object.fromEntries(OWN.map((path) => [path, textAt(fields, path)]));
  const rest = otherLives(sheet).filter((each) => textAt(each, LIFE) !== textAt(life, LIFE));
  const others = isBlank ? rest : [...rest, fieldsOf(sheet.fields)];
  return editOf({
    changes: changesTo(sheet, undefined, { ...fieldsOf(life), [OTHERS]: others.length ? JSON.stringify(others) : "" }),
  });
}
