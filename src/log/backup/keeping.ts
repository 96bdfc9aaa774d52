import { recordOf } from "../../rules/cast/records.ts";
import { asTyped } from "../../rules/core/links.ts";
import { byId } from "../../rules/core/lists.ts";
import { byName } from "../../rules/core/names.ts";
import type { PartsWith } from "../../rules/core/parts.ts";
import { Table } from "../../rules/core/state.ts";
import type { Prepared } from "../../rules/preparation/state.ts";
import { idOfStrike, redact } from "../../rules/safety/struck.ts";
import { readChapter } from "../chapter.ts";
import type { ChapterData } from "../storage/store.ts";

function union<T>(lists: readonly (readonly T[])[], key: (item: T) => string): T[] {
  return [...new Map(lists.flat().map((item) => [key(item), item])).values()];
}

function mergedPreparation(present: Table, saved: Table, revealedSince: readonly Prepared[]): Prepared[] {
  const told = new Set([...saved.elements, ...saved.characters, ...saved.threads].map(({ id }) => id));
  // What a playset laid face down belongs to the story that brought it, so it stays only if the saved story has it.
  const stays = ({ id, owner, from }: Prepared): boolean => Boolean(owner ?? from ?? byId(saved.preparation, id));
  const all = union([saved.preparation, revealedSince, present.preparation], ({ id }) => id).filter(stays);
  const known = new Set([...told, ...all.map(({ id }) => id)]);
  // A reveal may have moved a secret onto an element that the saved story does not have.
  const placed = (item: Prepared): Prepared =>
    item.about && !known.has(item.about)
      ? { ...item, about: byId(saved.preparation, item.id)?.about ?? item.about }
      : item;
  // An item may have been taken back and rewritten since the saved story revealed it.
  const isTold = ({ id, kind, name, text, traits, about }: Prepared): boolean => {
    if (byId(saved.clocks, id)) return true;
    if (kind === "scene" || kind === "secret") {
      const scene = saved.setting.scenes.find((each) => each.id === id);
      const note = `\n${asTyped(recordOf(saved, about)?.note ?? "")}\n`;
      const isInStory =
        kind === "scene" ? scene?.name === name && scene.text === text : note.includes(`\n${asTyped(text)}\n`);
      return isInStory && !byId(saved.preparation, id);
    }
    const record = recordOf(saved, id);
    if (!record || !byName([record, ...(record.aliases ?? []).map((alias) => ({ name: alias }))], name)) return false;
    return asTyped(record.note).includes(asTyped(text)) && traits.every((trait) => byName(record.traits, trait.name));
  };
  return all.filter((item) => !isTold(item)).map(placed);
}

/**
 * Returns the saved table with what a restore must keep from the present one: preparation, lines and veils, and
 * strikes.
 */
export function keepingFrom(present: Table, whole: Table, revealedSince: readonly Prepared[] = []): Table {
  // The saved strikes keep their places, since the saved chapters count them.
  const known = new Set(whole.struck.map(idOfStrike));
  const struckSince = present.struck.filter((passage) => !known.has(idOfStrike(passage)));
  const saved = redact(Table, whole, struckSince);
  const merged: Pick<Table, PartsWith<{ restored: "merged" }>> = {
    struck: [...saved.struck, ...struckSince],
    preparation: mergedPreparation(present, saved, revealedSince),
    boundaries: union([saved.boundaries, present.boundaries], ({ kind, text }) => kind + text),
  };
  return { ...saved, ...merged };
}

/**
 * Lists what was revealed in one chapter of the present table, after the saved one parted from it. The saved story does
 * not have those things, so they go back to whoever prepared them. `savedKeys` are the keys of the saved entries.
 */
export function revealedIn(chapter: ChapterData, savedKeys: ReadonlySet<string>): Prepared[] {
  const isNewReveal = (key: string): boolean =>
    !savedKeys.has(key) && String(chapter.entries[key]).includes('"type":"revealed"');
  const read = Object.keys(chapter.entries).some(isNewReveal) && readChapter(chapter);
  const links = typeof read === "object" ? read.inEffect.filter(({ key }) => isNewReveal(key)) : [];
  return links
    .flatMap(({ entry }) => entry.events ?? [])
    .flatMap((event) => (event.type === "revealed" ? event.items : []));
}
