import { readChapter, type Chapter } from "../../../src/log/chapter.ts";
import { judge, undoable, type AnyCommand } from "../../../src/log/commands.ts";
import { snapshotOf } from "../../../src/log/storage/format.ts";
import { FORMAT } from "../../../src/log/storage/stored.ts";
import { resultOf } from "../../../src/story/cards/results.ts";
import { sessionStory } from "../../../src/story/feed/session.ts";
import { sessionLedger } from "../../../src/story/feed/ledger.ts";
import { amended } from "../../../src/story/feed/amended.ts";
import { sentencesOf } from "../../../src/story/feed/text.ts";
import type { StoryLine } from "../../../src/story/feed/types.ts";
import { recordOfSession } from "../../../src/log/history.ts";
import { namesAt, say } from "./english.ts";
import { senderOf } from "./cast.ts";
import { seatedGame } from "./game.ts";
import { Random } from "./random.ts";

export const naming = { players: namesAt, cast: namesAt };

/** A line's sentences. A card is unfolded, so its details come before the sentence that it ends with. */
export const said = (line: StoryLine): string[] =>
  [...(line.kind === "card" ? line.details : []), ...sentencesOf(line)].map(say);

/** One chapter of the log with no network, and what the story makes of it. */
export class Story {
  readonly data;
  readonly chapter: Chapter;
  characterName: (seat: string) => string | undefined = () => undefined;
  senderOf = senderOf;
  #random = new Random(1);

  constructor(table = seatedGame().table) {
    this.data = { number: 1, session: 1, opened: true, root: true, snapshot: snapshotOf(table), entries: {} };
    this.chapter = readChapter(this.data) as Chapter;
  }

  get link() {
    return this.chapter.links.at(-1)!;
  }

  /** The chat message that the latest entry calls for. */
  get result() {
    return resultOf(this.link, this.chapter.inEffect, namesAt, this.characterName);
  }

  session(number = 1, names = naming) {
    const told = sessionStory(recordOfSession([this.data], number), number, names);
    return amended(told, this.chapter.table.amendments);
  }

  get lines(): StoryLine[] {
    return this.session().scenes.flatMap(({ lines }) => lines);
  }

  get told(): string[] {
    return this.lines.flatMap(said);
  }

  get ledger() {
    return sessionLedger([this.data], 1, namesAt);
  }

  /** Whether it was accepted. */
  attempt(by: string, command: AnyCommand, { as = undefined as string | undefined, dice = [] as number[][] } = {}) {
    const { chapter, senderOf } = this;
    const id = `k${chapter.links.length}`;
    const at = command.type === "undo" ? undoable(chapter, senderOf(by), as)?.link.entry.id : undefined;
    const move = { id, command, as, dice: [...dice], at };
    let verdict;
    while ("needs" in (verdict = judge(chapter, move, senderOf(by)))) move.dice.push(this.#random.roll(verdict.needs));
    if ("refusal" in verdict) return false;
    const entry = { v: FORMAT, id, after: chapter.head, by, ...verdict.body };
    this.data.entries[id] = JSON.stringify(entry);
    chapter.read(this.data.entries);
    return true;
  }

  play(...moves: Parameters<Story["attempt"]>[]) {
    for (const move of moves) if (!this.attempt(...move)) throw new Error(`Refused: ${JSON.stringify(move)}`);
    return this;
  }
}

/** A bids 4 with Soldier and rolls 5, against the narrator's 1. */
export const wonRound: Parameters<Story["attempt"]>[] = [
  ["A", { type: "openConflict", intention: "Get past" }],
  [
    "A",
    { type: "cite", traits: [{ id: "great", name: "Soldier", rating: 3, owner: { id: "Actor.A", name: "Hero A" } }] },
  ],
  ["D", { type: "intend", text: "Hold the gate" }],
  ["A", { type: "bid", force: 4 }],
  ["D", { type: "bid", force: 0 }],
  ["A", { type: "roll" }, { dice: [[5]] }],
  ["D", { type: "roll" }, { dice: [[1]] }],
  ["A", { type: "press", wounds: [{ name: "Shaken", rating: 1, seat: "D", bearer: { name: "Guard" } }] }],
];
