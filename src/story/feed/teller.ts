import { changesOf, type Change } from "../../log/changes.ts";
import { reveals, type Link } from "../../log/chapter.ts";
import { isSame } from "../../rules/core/edits.ts";
import { isBusy } from "../../rules/core/procedures.ts";
import type { Table } from "../../rules/core/state.ts";
import { seated } from "../../rules/seats/circle.ts";
import { isAside, linesAmong, linesOf, placingOf, settledBy, type Line } from "../wording/lines.ts";
import { OpenCards, type CardSoFar } from "./cards.ts";
import { Growth } from "./growth.ts";
import { Manuscript } from "./manuscript.ts";
import { Scenes } from "./scenes.ts";
import { subjectOf } from "./subjects.ts";
import { actedFor, summaryOf, undoLine } from "./summaries.ts";
import type { SessionStory, StoryLine, StoryScene } from "./types.ts";
import { wordsIn, wordsOf, type Naming, type Place } from "./words.ts";

const COMING_AND_GOING: readonly Line["type"][] = ["sat", "left", "awaySet", "awaySet_back"];

/** Turns a session's moves into its story, one move at a time, so that a new move costs no more than itself. */
export class Teller {
  /** The names of the elements that have been deleted. */
  readonly deleted: string[] = [];
  #naming: Naming;
  #manuscript = new Manuscript();
  #scenes: Scenes;
  #cards = new OpenCards();
  #growth = new Growth();
  /**
   * Holds the ids of the lines about each element that has only just been made, which go if it is deleted as a slip. Once
   * play has gone on, those lines are part of the story.
   */
  #linesAbout = new Map<string, string[]>();
  /** Counts how often a stand-in has been shown on a line. */
  #signatures = 0;

  /** `opening` is the table before the first move. It may hold a scene whose moves are not at hand. */
  constructor(naming: Naming, opening?: Table) {
    this.#naming = naming;
    this.#scenes = new Scenes(this.#manuscript, naming);
    if (opening) this.#openWith(opening);
  }

  get scenes(): StoryScene[] {
    return this.#manuscript.scenes
      .map((draft) => {
        const { order, ...heading } = draft;
        return { ...heading, lines: this.#manuscript.linesOf(draft) };
      })
      .filter(({ between, ending, title, lines }) => !between || ending === true || title || lines.length);
  }

  get gone(): SessionStory["gone"] {
    return new Map(this.#manuscript.gone);
  }

  /** Tells that a roll was taken back, which gave its author another try. */
  addUndo(link: Link): void {
    if (this.#scenes.leaveClosed(link.after)) this.#nextScene();
    this.#tell(link.after, this.#placeOf(link, "u"), [undoLine(link, this.#naming.players)]);
  }

  add(link: Link): void {
    const changes = changesOf(link);
    const has = (type: string): Change | undefined => changes.find(({ event }) => event.type === type);
    const signatures = this.#signatures;
    if (this.#scenes.leaveClosed(link.after)) this.#nextScene();
    // A character who dies by the first move of a scene was in it, though the move leaves a blank sheet.
    const dies = has("retired")?.before;
    if (dies) {
      this.#scenes.present(dies);
      this.#scenes.noteCast(dies, link.entry.events);
    }
    if (has("sceneStarted")) this.#startScene(link, changes);
    else for (const [i, change] of changes.entries()) this.#addChange(change, link, this.#placeOf(link, i));
    this.#scenes.noteCast(link.after, link.entry.events);
    if (link.entry.as && this.#signatures === signatures) this.#tellStandIn(link);
    if (has("sessionEnded")) this.#scenes.close(link.after);
    if (has("campaignEnded")) this.#scenes.beginEnding(link.after);
  }

  #openWith(table: Table): void {
    const { scene, session, narrator } = table;
    if (!scene.title && !scene.description && !scene.moments.length) return;
    const place = { id: `${session.number}.${scene.number}.opening`, count: 0, standIns: [] };
    this.#scenes.describe(table, narrator ?? "", place, false);
    this.#scenes.noteCast(table);
    for (const moment of scene.moments)
      this.#put(table, wordsOf(moment, table, { ...place, id: moment.id }, this.#naming));
    if (session.phase === "closed") this.#scenes.close(table);
    if (table.ending) this.#scenes.beginEnding(table);
  }

  #placeOf(link: Link, part: number | string): Place {
    return { id: `${link.entry.id}.${part}`, count: link.count, standIns: actedFor(link, this.#naming.players) };
  }

  #startScene(link: Link, changes: Change[]): void {
    const { after, entry } = link;
    const { players } = this.#naming;
    // The first scene opens with everyone who is away, and a later one with what has changed.
    const away = seated(after).flatMap(({ id, away }): Line | [] =>
      away ? { type: "awaySet", name: players(after)(id) } : [],
    );
    const absences =
      link.before.session.number === after.session.number &&
      !entry.events?.some(({ type }) => type === "sessionStarted")
        ? linesAmong(changes, ["awaySet"], players)
        : away;
    this.#scenes.start(after);
    this.#tell(after, { ...this.#placeOf(link, "a"), standIns: [] }, absences);
    for (const [i, change] of changes.entries()) this.#tellGrowth(change, this.#placeOf(link, i));
    this.#nextScene();
  }

  #nextScene(): void {
    this.#growth.nextScene();
    this.#linesAbout.clear();
  }

  #addChange(change: Change, link: Link, place: Place): void {
    const { event, before, after } = change;
    if (event.type === "sceneNamed") this.#scenes.name(after, event.title, reveals(link.entry));
    if (event.type === "sceneDescribed")
      this.#scenes.describe(after, link.entry.as ?? link.entry.by, place, reveals(link.entry));
    if (event.type === "chairMoved" && this.#scenes.reseat(after)) return;
    if (event.type === "established") this.#linesAbout.set(event.element.id, []);
    if (event.type === "actorLinked" && this.#linesAbout.has(event.element))
      this.#linesAbout.set(event.actor, this.#linesAbout.get(event.element) ?? []);
    const card = this.#cards.note(change, place.standIns);
    if (isBusy(after)) this.#begin(after);
    const words = wordsIn(change, place, this.#naming);
    this.#tellGrowth(change, place);
    this.#reword(change, place);
    this.#tellEvent(change, place, card, words?.text);
    const ended = this.#cards.end(change, place, this.#naming.cast);
    for (const id of ended?.cancelled ?? []) this.#manuscript.remove(id);
    for (const line of [ended?.line, words]) if (line) this.#put(before, line);
    if (event.type !== "forgotten") return;
    this.deleted.push(event.element.name);
    for (const id of this.#linesAbout.get(event.element.id) ?? []) this.#manuscript.remove(id);
  }

  /** `narrated` is told as a line of its own, so the card leaves it out. */
  #tellEvent(change: Change, place: Place, card: CardSoFar | undefined, narrated: string | undefined): void {
    const { event, before } = change;
    const { told, ofPlayers } = placingOf(event);
    const isGathering = !this.#scenes.last && ["sat", "awaySet", "chairMoved"].includes(event.type);
    // The copy that format 2 made of a character who stayed in the story needs no introduction.
    if (told === "none" || isGathering || (event.type === "established" && event.copy)) return;
    const names = ofPlayers ? this.#naming.players : this.#naming.cast;
    const lines = linesOf(event, before, names).filter(({ type }) => type !== "revised");
    const settled = settledBy(change, names).filter((line) => !card?.details.some((each) => isSame(each, line)));
    card?.details.push(...settled);
    if (card && told === "card") {
      card.details.push(...lines.filter((line) => !("text" in line && line.text === narrated)));
      return;
    }
    const id = event.type === "threadOpened" ? event.thread.id : place.id;
    const subject = subjectOf(change);
    this.#tell(before, { ...place, id }, lines, subject);
    if (told === "play") card?.atStake.push(id);
    this.#linesAbout.get(subject ?? "")?.push(id);
  }

  #reword({ event, before }: Change, { standIns }: Place): void {
    if (event.type === "momentRemoved") this.#manuscript.remove(event.moment.id);
    const id = event.type === "momentReworded" ? event.moment.id : event.type === "threadReworded" && event.thread.id;
    const old = id && this.#manuscript.get(id);
    if (!old || old.kind === "card") return;
    if (old.kind !== "words") this.#manuscript.put({ ...old, lines: linesOf(event, before, this.#naming.players) });
    else if ("moment" in event)
      this.#manuscript.put({
        ...old,
        text: event.moment.text,
        edited: true,
        standIns: [...old.standIns, ...standIns].slice(-1),
      });
  }

  #tellGrowth({ event, before }: Change, place: Place): void {
    if (event.type !== "characterNoted") return;
    const { character } = event;
    const grown = this.#growth.note(before, character, this.#naming.players(before)(character.seat), `${place.id}g`);
    if (!grown) return;
    const { count } = this.#manuscript.get(grown.id) ?? place;
    this.#put(before, { kind: "event", ...grown, count, standIns: [], subject: character.id });
  }

  /** However small a stand-in's move was, its seat's player should hear of it. A run of such moves is one line. */
  #tellStandIn(link: Link): void {
    const place = this.#placeOf(link, "s");
    const lines = summaryOf(link, this.#naming.players).slice(place.standIns.length);
    const last = this.#manuscript.get(this.#scenes.last?.order.at(-1) ?? "");
    const run = last?.kind === "aside" && isSame(last.standIns, place.standIns) ? last : undefined;
    // Words that their writer may reword or remove are not repeated here.
    const said = lines.filter(({ type }) => !type.startsWith("moment"));
    this.#scenes.present(link.after);
    this.#manuscript.put({ kind: "aside", ...place, id: run?.id ?? place.id, lines: [...(run?.lines ?? []), ...said] });
  }

  #tell(table: Table, place: Place, lines: Line[], subject?: string): void {
    // Between sessions there is no cast to list, so what is established then is told in words.
    const isTold = (line: Line): boolean =>
      !isAside(line) || (Boolean(this.#scenes.last?.between) && line.type === "established");
    if (lines.length) this.#put(table, { kind: lines.some(isTold) ? "event" : "aside", ...place, lines, subject });
  }

  #put(table: Table, line: StoryLine): void {
    if ("lines" in line && line.lines.every(({ type }) => COMING_AND_GOING.includes(type))) this.#scenes.present(table);
    else this.#begin(table);
    if (!("lines" in line)) this.#linesAbout.clear();
    this.#signatures += line.standIns.length;
    this.#manuscript.put(line);
  }

  #begin(table: Table): void {
    this.#scenes.present(table);
    this.#scenes.hasBegun = true;
  }
}
