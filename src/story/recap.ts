import type { Link } from "../log/chapter.ts";
import type { SessionRecord } from "../log/history.ts";
import { momentsOf, type Moment } from "../log/moments.ts";
import { isBusy, openProcedures } from "../rules/core/procedures.ts";
import type { Table } from "../rules/core/state.ts";
import type { RulesetId } from "../rules/rulesets.ts";
import { eventsListedAs, linesOf, settledBy, type Line } from "./lines.ts";
import { cardWords } from "./rulesets.ts";
import { actedFor, hasRoll, undoLine } from "./summaries.ts";
import type { Names } from "./words.ts";

/** A conflict, question, round or vote, or with no heading what happened between them. */
export interface Beat {
  heading?: Line;
  ruleset?: RulesetId;
  lines: Line[];
}

export interface RecapScene {
  number: number;
  title: string;
  /** Who narrated it, and for whom. */
  roles: Line[];
  beats: Beat[];
}

const IN_RECAP = eventsListedAs("inRecap");

/** Gathers a session's entries into scenes, and each scene's into beats. */
class Recap {
  readonly scenes: RecapScene[] = [];
  #names: Names;
  #beats = new Map<string, Beat>();
  /** Opening rolls that were taken back, before there was a scene to tell them in. */
  #early: Line[] = [];

  constructor(names: Names) {
    this.#names = names;
  }

  addUndo(link: Link): void {
    const line = undoLine(link, this.#names);
    if (this.scenes.length) this.#tell(link.after, [line]);
    else this.#early.push(line);
  }

  add(link: Link): void {
    const moments = momentsOf(link);
    if (moments.some(({ event }) => event.type === "sceneStarted")) this.#startScene(link.after);
    else for (const moment of moments) this.#addMoment(moment);
    this.#tellOnce(isBusy(link.before) ? link.before : link.after, actedFor(link, this.#names));
  }

  finish(table: Table): void {
    if (this.#early.length) this.#startScene(table);
  }

  #addMoment(moment: Moment): void {
    const { event, before, after } = moment;
    const [was] = openProcedures(before);
    const [open] = openProcedures(after);
    if (open && !this.#beats.has(open.id)) {
      const beat = { heading: cardWords(open).heading(after), ruleset: open.ruleset, lines: [] };
      this.#beats.set(open.id, beat);
      this.#scene(after).beats.push(beat);
    }
    if (event.type === "sceneNamed") this.#scene(after).title = event.title;
    const gathering = !this.scenes.length && (event.type === "sat" || event.type === "chairMoved");
    if (gathering || !IN_RECAP.includes(event.type)) return;

    if (was && cardWords(was).cancels?.(event)) {
      // Its wounds are given back, so only what it established stays in the story.
      const beat = this.#beatAt(before);
      beat.lines = beat.lines.filter(({ type }) => type === "established" || type === "traitEstablished");
    } else {
      this.#tellOnce(before, settledBy(moment, this.#names));
    }
    this.#tell(before, linesOf(event, before, this.#names));
  }

  #startScene(table: Table): RecapScene {
    const { number, title, spotlight } = table.scene;
    const nameOf = this.#names(table);
    const scene: RecapScene = { number, title, roles: [], beats: this.#early.length ? [{ lines: this.#early }] : [] };
    if (table.narrator) scene.roles.push({ type: "chairMoved", name: nameOf(table.narrator) });
    if (spotlight) scene.roles.push({ type: "sceneStarted_spotlight", name: nameOf(spotlight) });
    this.#early = [];
    this.scenes.push(scene);
    return scene;
  }

  /** A group that skips the ceremony is in a scene that nothing started. */
  #scene(table: Table): RecapScene {
    return this.scenes.at(-1) ?? this.#startScene(table);
  }

  /** That of the procedure in play, or else the one between procedures. */
  #beatAt(table: Table): Beat {
    const inPlay = this.#beats.get(openProcedures(table)[0]?.id ?? "");
    if (inPlay) return inPlay;
    const { beats } = this.#scene(table);
    const last = beats.at(-1);
    const beat = last && !last.heading ? last : { lines: [] };
    if (beat !== last) beats.push(beat);
    return beat;
  }

  #tell(table: Table, lines: readonly Line[]): void {
    const [open] = openProcedures(table);
    for (const line of lines) {
      const told = this.#beatAt(table).lines;
      if (open && cardWords(open).toldFirst?.includes(line.type)) told.unshift(line);
      else told.push(line);
    }
  }

  #tellOnce(table: Table, lines: readonly Line[]): void {
    if (!lines.length) return;
    const told = this.#beatAt(table).lines.map((line) => JSON.stringify(line));
    this.#tell(
      table,
      lines.filter((line) => !told.includes(JSON.stringify(line))),
    );
  }
}

export function recapOf({ links, inEffect }: SessionRecord, names: Names): RecapScene[] {
  const recap = new Recap(names);
  const counts = new Set(inEffect);
  for (const link of links) {
    if (link.undid && hasRoll(link.undid)) recap.addUndo(link);
    if (counts.has(link)) recap.add(link);
  }
  const last = links.at(-1);
  if (last) recap.finish(last.after);
  return recap.scenes;
}
