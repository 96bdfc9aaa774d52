import { undoable } from "../log/commands.ts";
import type { MemoryClient } from "../memory/client.ts";
import type { World } from "../memory/world.ts";
import { can } from "../rules/core/can.ts";
import type { Command } from "../rules/core/decide.ts";
import { isBusy } from "../rules/core/procedures.ts";
import { present } from "../rules/seats/circle.ts";
import type { ReadyCharacter } from "../rules/setting/playset.ts";
import { gather, HOUSE, type Company } from "./company.ts";
import { lessonFor } from "./lessons.ts";
import { STEP_IDS, type LessonId, type Script, type StepId } from "./script.ts";
import { companion, hasWritten, line, STEPS, usedAnOption, type Cue, type Situation } from "./steps.ts";
import { tactics, type Direction } from "./tactics.ts";

interface Move {
  client: MemoryClient;
  command: Command;
}

/** One thing that the partners do next. */
export interface Beat {
  /** The move that it makes. A beat without one only turns to the next step, or leaves out a cue. */
  command?: Command;
  play(): Promise<void>;
}

/** How far the scene has got. */
interface Place {
  step: StepId;
  /** What the partners have yet to say and do, before the step is the player's. */
  cues: Cue[];
  /** The number of entries in the log when this step began. */
  began: number;
  tiersLost: number;
}

const CLOSERS: Command[] = [
  { type: "dropQuestion" },
  { type: "proposeEnding", ending: "cancelled" },
  { type: "updateScene", end: true },
  { type: "closeVote" },
];

const isOffered = ({ client: { view }, command }: Move): boolean => can(view.table, command, view.sender);
const movesOf = (client: MemoryClient, commands: Command[]): Move[] => commands.map((command) => ({ client, command }));
const isAfter = (step: StepId, other: StepId): boolean => STEP_IDS.indexOf(step) > STEP_IDS.indexOf(other);

/**
 * One playing of the scene. The partners are whole clients, which send their moves as any player's would. This class
 * keeps no clock: `next` says what they would do now, and its caller chooses when.
 */
export class Rehearsal {
  readonly script: Script;
  readonly player: MemoryClient;
  #world: World;
  #company: Company;
  #place: Place = { step: "answer", cues: [], began: 0, tiersLost: 0 };
  /** Where the scene goes back to if a move is undone, by that move's key in the log. */
  #placesBefore = new Map<string, Place>();
  #isSkipping = false;
  /** The id of the question on which the player has accepted Karma's verdict. */
  #accepted: string | undefined;
  #listeners = new Set<() => void>();

  /** Resolves once the first scene is set. */
  static async start(world: World, script: Script, character: ReadyCharacter): Promise<Rehearsal> {
    const rehearsal = new Rehearsal(world, script, await gather(world, script, character));
    await rehearsal.catchUp();
    return rehearsal;
  }

  private constructor(world: World, script: Script, company: Company) {
    this.#world = world;
    this.script = script;
    this.#company = company;
    this.player = company.player;
    this.#place.cues = STEPS.answer.opening(this.#situation);
    this.player.subscribe(() => this.#tell());
    this.player.connection.onLink(({ entry: { undo } }) => {
      this.#place = (undo && this.#placesBefore.get(undo)) || this.#place;
      this.#tell();
    });
  }

  get step(): StepId {
    return this.#place.step;
  }

  get lesson(): LessonId {
    const { step, player } = this;
    const isListening = Boolean(this.next());
    const lesson = lessonFor(player.view, { step, isListening, owesAccount: this.#owesAccount });
    const hasAccepted = lesson === "call" && isListening && this.#direction.acceptsKarma;
    return hasAccepted || (lesson !== "paused" && this.#isSkipping) ? "wait" : lesson;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  skip(): void {
    this.#isSkipping = this.step !== "end";
    this.#tell();
  }

  /** At a real table the player would say this aloud. Until then, the narrator leaves time to call for Fortune. */
  acceptKarma(): void {
    this.#accepted = this.player.table.question?.id;
    this.#tell();
  }

  get isSkipping(): boolean {
    return this.#isSkipping;
  }

  /** Returns what the partners would do now, or undefined while it is the player's move. */
  next(): Beat | undefined {
    const { table } = this.player;
    if (table.paused) return undefined;
    const isOver = table.ending ?? table.session.phase === "closed";
    if (isOver) return this.step === "end" ? undefined : this.#turningTo("end", []);
    const [cue] = this.#place.cues;
    const move = [...this.#upkeep(), ...(this.#isSkipping ? this.#closers() : [])].find(isOffered);
    if (move) return this.#making(move);
    // An aside may be said during a card, but the scene does not move on under one.
    if (cue && (!isBusy(table) || cue.command(table).type === "addMoment")) return this.#cueing(cue);
    if (!isBusy(table)) return this.#movingOn();
    const answer = this.#partners.flatMap((each) => movesOf(each, tactics(each.view, this.#direction))).find(isOffered);
    return answer && this.#making(answer);
  }

  /** Plays every beat that is due, without a pause. */
  async catchUp(): Promise<void> {
    for (let beat = this.next(); beat; beat = this.next()) await beat.play();
  }

  close(): void {
    for (const client of [this.player, ...this.#partners]) client.disconnect();
  }

  get #partners(): MemoryClient[] {
    return [this.#company.companion, this.#company.narrator];
  }

  get #chair(): MemoryClient {
    const { table } = this.player;
    return [this.player, ...this.#partners].find(({ view }) => view.own === table.narrator) ?? this.#company.narrator;
  }

  get #situation(): Situation {
    const { table, view, connection } = this.player;
    const { began, tiersLost } = this.#place;
    const moves = connection.log?.chapter?.inEffect.filter(({ count }) => count > began) ?? [];
    return { script: this.script, table, player: view.own, moves, tiersLost };
  }

  get #owesAccount(): boolean {
    return this.step === "flow" && usedAnOption(this.#situation) && !hasWritten(this.#situation);
  }

  get #direction(): Direction {
    const { script, step, player } = this;
    const ending = step === "flow" ? script.hill[usedAnOption(this.#situation) ? "helped" : "watched"] : "";
    return {
      player: player.view.own,
      intention: script.foes[STEPS[step].foe].wants,
      wound: script.wound,
      acceptsKarma: this.#accepted === player.table.question?.id,
      update: this.#owesAccount ? undefined : ending,
    };
  }

  /** Lists the moves that answer requests, and put the partners, the house rules and the chair where this step needs them. */
  #upkeep(): Move[] {
    const { table, view } = this.player;
    const moves = this.#partners.flatMap((each) =>
      movesOf(each, present(table).includes(each.view.own) ? [] : [{ type: "sit" }]),
    );
    const [chair, { narrator }] = [this.#chair, this.#company];
    if (chair === this.player || this.step === "end") return moves;
    // The script has no place for whatever would be granted.
    for (const { id } of table.requests) moves.push({ client: chair, command: { type: "decline", request: id } });
    if (table.house.rotation !== HOUSE.rotation || table.house.rulesets.length < HOUSE.rulesets.length)
      moves.push({ client: chair, command: { type: "setHouse", house: HOUSE } });
    if (table.narrator !== chair.view.own || (chair !== narrator && !isAfter(this.step, "chair")))
      moves.push({ client: narrator, command: { type: "moveChair" } });
    if (isAfter(this.step, "chair") && present(table).includes(view.own))
      moves.push({ client: chair, command: { type: "moveChair", seat: view.own } });
    return moves;
  }

  /** A player who skips a step gives their consent to closing its card, so their own client may send that. */
  #closers(): Move[] {
    const { conflict } = this.player.table;
    const proposer = conflict?.proposal?.ending === "cancelled" ? conflict.proposal.side : undefined;
    const hasProposed = ({ view }: MemoryClient): boolean =>
      Boolean(conflict?.members.some(({ id, side }) => id === view.own && side === proposer));
    return [...this.#partners, this.player].flatMap((each) => (hasProposed(each) ? [] : movesOf(each, CLOSERS)));
  }

  #making({ client, command }: Move): Beat {
    const play = async (): Promise<void> => {
      const outcome = await client.submit(command);
      const isCompanionsOption = command.type === "trigger" && client === this.#company.companion;
      if (outcome.status === "done" && isCompanionsOption && this.step === "flow")
        this.#advance({ cues: [...this.#place.cues, companion(line(this.script.hill.options[command.number]))] });
      await this.#world.settled();
      this.#tell();
    };
    return { command, play };
  }

  #cueing(cue: Cue): Beat {
    const client = cue.by === "chair" ? this.#chair : this.#company.companion;
    const move = { client, command: cue.command(client.table) };
    const beat = isOffered(move) ? this.#making(move) : undefined;
    const play = async (): Promise<void> => {
      await beat?.play();
      const cues = this.#place.cues.filter((each) => each !== cue);
      // A line that is undone stays unsaid, but the steps need whatever else a cue brings.
      if (beat && move.command.type !== "addMoment") this.#advance({ cues });
      else this.#place = { ...this.#place, cues };
      this.#tell();
    };
    return { ...beat, play };
  }

  #movingOn(): Beat | undefined {
    const { step } = this;
    // A player who takes the chair early has skipped to that part.
    if (this.#chair === this.player && isAfter("chair", step)) return this.#turningTo("chair");
    const outcome = STEPS[step].outcome(this.#situation);
    const following = STEP_IDS[STEP_IDS.indexOf(step) + 1];
    if (!following || !(outcome ?? this.#isSkipping)) return undefined;
    const tiersLost = this.#place.tiersLost + Number(outcome?.losesTier ?? false);
    const opening = STEPS[following].opening({ ...this.#situation, tiersLost });
    return this.#turningTo(following, [...(outcome?.cues ?? []), ...opening], tiersLost);
  }

  #turningTo(step: StepId, cues = STEPS[step].opening(this.#situation), tiersLost = this.#place.tiersLost): Beat {
    const play = (): Promise<void> => {
      const began = this.player.connection.log?.chapter?.inEffect.at(-1)?.count ?? 0;
      this.#advance({ step, cues, began, tiersLost });
      this.#isSkipping = false;
      this.#tell();
      return Promise.resolve();
    };
    return { play };
  }

  /** Moves the scene on because of the latest move, so that undoing that move takes the scene back. */
  #advance(change: Partial<Place>): void {
    const { connection, view } = this.player;
    const chapter = connection.log?.chapter;
    const cause = chapter && undoable(chapter, view.sender)?.link.key;
    if (cause && !this.#placesBefore.has(cause)) this.#placesBefore.set(cause, this.#place);
    this.#place = { ...this.#place, ...change };
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
