import type { Noted } from "../../rules/cast/character-events.ts";
import { firstAt, playedAt } from "../../rules/cast/records.ts";
import type { PlayerCharacter } from "../../rules/cast/state.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Line } from "../wording/lines.ts";

/** Tells what has become of one character between two notes of it. Filling in a blank one is no change. */
function growthOf(was: PlayerCharacter, { name, traits }: Noted): Line[] {
  const old = was.traits;
  if (traits && !(old.length && traits.length)) return [];
  const renamed: Line[] = was.name === name ? [] : [{ type: "characterRenamed", element: was.name, name }];
  if (!traits) return renamed;
  // A trait that is deleted and typed again has a new id.
  const twin = (list: typeof old, { id, name: called }: (typeof old)[number]): (typeof old)[number] | undefined =>
    byId(list, id) ?? list.find((each) => each.name === called);
  const lost = old.flatMap((each): Line[] =>
    twin(traits, each) ? [] : [{ type: "traitLost", name, trait: each.name }],
  );
  const changed = traits.flatMap((each): Line[] => {
    const { name: trait, rating } = each;
    const before = twin(old, each);
    if (!before) return [{ type: "traitGained", name, trait, rating }];
    const said: Line[] = before.name === trait ? [] : [{ type: "traitRenamed", name, trait, other: before.name }];
    return before.rating === rating ? said : [...said, { type: "traitRated", name, trait, rating }];
  });
  return [...renamed, ...lost, ...changed];
}

/**
 * Follows the characters through a scene. Each one's changes are told once, at the place of the first change, as the
 * difference between how the character began and ended.
 */
export class Growth {
  #first = new Map<string, { was: PlayerCharacter | undefined; id: string; player: string }>();

  nextScene(): void {
    this.#first.clear();
  }

  /** Returns all of the character's changes in this scene, and the id of the line that tells them. `fresh` is an unused id. */
  note(before: Table, character: Noted, player: string, fresh: string): { id: string; lines: Line[] } | undefined {
    if (!firstAt(before, character.seat)) return undefined;
    const played = playedAt(before, character.seat);
    const isAnother = played?.id !== character.id;
    const known = isAnother ? undefined : this.#first.get(character.id);
    // The line keeps the name of the player who took the character up, even if the seat has changed hands since.
    const first = known ?? { was: isAnother ? undefined : played, id: fresh, player };
    this.#first.set(character.id, first);
    const taken: Line = { type: "characterTaken", name: first.player, other: character.name };
    return { id: first.id, lines: first.was ? growthOf(first.was, character) : [taken] };
  }
}
