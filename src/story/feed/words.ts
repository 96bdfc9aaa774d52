// Tells what players wrote, each line where it was first written and in its latest wording.
import type { Change } from "../../log/changes.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Moment } from "../../rules/story/state.ts";
import { narrationOf } from "../wording/lines.ts";
import type { Names } from "../wording/types.ts";
import type { Manuscript, SceneDraft } from "./manuscript.ts";
import type { Words } from "./types.ts";

export type Place = Pick<Words, "id" | "count" | "standIns">;

export interface Naming {
  players: Names;
  /** Names each seat as the fiction knows it. */
  cast: Names;
}

export function wordsOf(
  { seat, keeper, character, role, text }: Omit<Moment, "id">,
  table: Table,
  place: Place,
  naming: Naming,
): Words {
  const words: Words = { kind: "words", ...place, seat, keeper, text };
  if (role) {
    const isLent =
      seat === table.narrator && table.seats.some((each) => each.id !== seat && each.character === character);
    return {
      ...words,
      speaker: { id: character, name: role },
      voicedBy: character && isLent ? naming.players(table)(seat) : undefined,
    };
  }
  // A player's narration is told under their name, since it may be in the first person.
  const isPlayer = !keeper && seat !== table.narrator && byId(table.seats, seat);
  return isPlayer ? { ...words, teller: naming.cast(table)(seat) } : words;
}

/** Returns the line of a player's words that this event adds to the story, if it adds one. */
export function wordsIn({ event, before }: Change, place: Place, naming: Naming): Words | undefined {
  if (event.type === "momentAdded") return wordsOf(event.moment, before, { ...place, id: event.moment.id }, naming);
  const narration = narrationOf(event, before);
  return narration?.text ? wordsOf(narration, before, { ...place, id: `${place.id}w` }, naming) : undefined;
}

/**
 * Tells a scene's description. The table holds it as one text. A paragraph that is added once play has begun is told
 * where it was added, since nobody would see it at the top.
 */
export class Description {
  #manuscript: Manuscript;
  #scene: SceneDraft;
  #parts: Words[] = [];
  /** This is the start of the table's text that an earlier scene has told. */
  #inherited: string;
  #text: string;

  constructor(manuscript: Manuscript, scene: SceneDraft, inherited = "") {
    this.#manuscript = manuscript;
    this.#scene = scene;
    this.#text = this.#inherited = inherited;
  }

  get text(): string {
    return this.#text;
  }

  get isEmpty(): boolean {
    return !this.#parts.length;
  }

  set(text: string, seat: string, place: Place): void {
    const [old, [first, ...added]] = [this.#text, this.#parts];
    if (text === old) return;
    this.#text = text;
    const words = (part: string): Words => ({ kind: "words", ...place, seat, text: part.trim() });
    const lines = this.#manuscript.linesOf(this.#scene);
    const hasGoneOn = lines.some((line) => line.kind !== "aside" && line.id !== first?.id);
    if ((!old || text.startsWith(`${old}\n`)) && (!first || hasGoneOn)) {
      const opens = !first && !this.#inherited;
      this.#add({ ...words(text.slice(old.length)), ...(opens && { opens }) });
      return;
    }
    const rest = added.map((part) => `\n${part.text}`).join("");
    const keepsRest = text.endsWith(rest);
    this.#parts = keepsRest ? this.#parts : this.#parts.slice(0, 1);
    if (!keepsRest) for (const { id } of added) this.#manuscript.remove(id);
    const own = text.slice(
      text.startsWith(this.#inherited) ? this.#inherited.length : 0,
      keepsRest ? text.length - rest.length : undefined,
    );
    if (!first) this.#add(words(own));
    else if (own.trim())
      this.#manuscript.put(
        { ...first, seat, standIns: place.standIns, text: own.trim(), edited: hasGoneOn },
        this.#scene,
      );
    else this.#manuscript.remove(this.#parts.shift()?.id ?? "");
  }

  #add(words: Words): void {
    this.#parts.push(words);
    this.#manuscript.put(words, this.#scene);
  }
}
