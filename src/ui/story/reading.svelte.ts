import type { TableServices } from "../../client/services.ts";
import { messageOf, report } from "../../report.ts";
import type { Table } from "../../rules/core/state.ts";
import { amended } from "../../story/feed/amended.ts";
import type { SessionStory, Words } from "../../story/feed/types.ts";
import type { Live } from "../live.svelte.ts";
import { rowsOf, withLeftOff, type Row } from "./rows.ts";

/** Holds the run of sessions that the story shows, and gives their rows. */
export class Reading {
  /** Says why the sessions could not be read. */
  failure = $state<string>();
  #first = $state<number>();
  /** This is undefined while the run reaches the present. */
  #last = $state<number>();
  #loads = $state(0);
  #live: Live;
  #stories: TableServices["stories"];
  #known = new WeakMap<SessionStory, { amendments: Table["amendments"]; isWhole: boolean; rows: Row[] }>();

  constructor(live: Live, stories: TableServices["stories"]) {
    this.#live = live;
    this.#stories = stories;
    this.#first = live.table.session.number;
  }

  get first(): number {
    return Math.min(this.#first ?? Infinity, this.last);
  }

  get last(): number {
    return Math.min(this.#last ?? Infinity, this.#live.table.session.number);
  }

  get reachesNow(): boolean {
    return this.last === this.#live.table.session.number;
  }

  readonly #sessions = $derived.by(() => {
    // The sessions are looked at again whenever the view changes or a load ends.
    const [, { table }] = [this.#loads, this.#live.latest];
    const numbers = Array.from({ length: this.last - this.first + 1 }, (_, i) => this.first + i);
    return numbers.map((number) => this.#sessionAt(number, table));
  });

  readonly isWhole = $derived(this.#sessions.every(({ isWhole }) => isWhole));

  readonly rows = $derived.by(() => {
    const told = this.#sessions.flatMap(({ rows }) => rows);
    return withLeftOff(this.reachesNow ? [...told, ...this.#unsaved(told)] : told, this.#live.view.leftOff);
  });

  /** The player has seen none of the lines in the run. */
  get beginsUnseen(): boolean {
    return this.rows.find(({ kind }) => kind === "line" || kind === "leftOff")?.kind === "leftOff";
  }

  /** Reads whatever is missing from the run. */
  async load(): Promise<void> {
    try {
      this.failure = undefined;
      await this.#stories.load(this.first, this.last);
      this.#loads++;
    } catch (error) {
      report("The story could not be read", error);
      this.failure = messageOf(error);
    }
  }

  /** Returns whether the run has grown. */
  goBack(): boolean {
    const grows = this.isWhole && this.first > 1;
    if (grows) this.#first = this.first - 1;
    return grows;
  }

  goOn(): void {
    if (!this.isWhole || this.reachesNow) return;
    this.#last = this.last + 1 < this.#live.table.session.number ? this.last + 1 : undefined;
  }

  /** Starts a new run at this session, or else at the present one. */
  startAt(session?: number): void {
    const now = this.#live.table.session.number;
    this.#first = session ?? now;
    this.#last = session === now ? undefined : session;
  }

  #sessionAt(number: number, { amendments }: Table): { isWhole: boolean; rows: Row[] } {
    const { story, isWhole } = this.#stories.peek(number);
    if (!story) return { isWhole, rows: [] };
    const known = this.#known.get(story);
    if (known?.amendments === amendments && known.isWhole === isWhole) return known;
    const fresh = { amendments, isWhole, rows: rowsOf(amended(story, amendments), isWhole) };
    this.#known.set(story, fresh);
    return fresh;
  }

  /** The story is told from what is stored, so this player's lines that are still on their way come from the table. */
  #unsaved(told: Row[]): Row[] {
    const { isAhead, table } = this.#live.view;
    const { moments, number: scene } = table.scene;
    if (!isAhead) return [];
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is not kept
    const saved = new Set(told.map(({ key }) => key));
    const unsaved = moments.slice(moments.findLastIndex(({ id }) => saved.has(id)) + 1);
    return unsaved.map(({ id, seat, character, role, text }): Row => {
      const speaker = role ? { id: character, name: role } : undefined;
      const line: Words = { kind: "words", id, count: 0, standIns: [], seat, text, speaker, isUnsaved: true };
      return { kind: "line", key: id, line, session: table.session.number, scene, isBetween: true };
    });
  }
}
