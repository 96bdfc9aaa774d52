import type { TableEvent } from "../../rules/core/evolve.ts";
import type { Table } from "../../rules/core/state.ts";
import { chairIsIdle } from "../../rules/seats/circle.ts";
import type { Line } from "../wording/lines.ts";
import { Description } from "./description.ts";
import { BLANK_SCENE, type Manuscript, type SceneDraft } from "./manuscript.ts";
import { SceneCast } from "./scene-cast.ts";
import type { Naming, Place } from "./words.ts";

/** Divides a session into its scenes, and keeps what heads each: its title, description, narrator and cast. */
export class Scenes {
  #manuscript: Manuscript;
  #naming: Naming;
  #cast = new SceneCast();
  #description: Description;
  /** The scene with which the session ended. Nothing more is added to it. */
  #closed: SceneDraft | undefined;
  /** Something has happened in the present scene, beyond players' coming and going. */
  hasBegun = false;

  constructor(manuscript: Manuscript, naming: Naming) {
    this.#manuscript = manuscript;
    this.#naming = naming;
    this.#description = new Description(manuscript);
  }

  get last(): SceneDraft | undefined {
    return this.#manuscript.scenes.at(-1);
  }

  /** Returns the present scene, and starts one if the group has been playing without starting a session. */
  present(table: Table): SceneDraft {
    return this.last ?? this.start(table);
  }

  start(table: Table): SceneDraft {
    const { number, title, picture } = table.scene;
    // What was prepared before the session was started belongs to its first scene.
    const prepared = this.last?.number === number ? this.#manuscript.scenes.pop() : undefined;
    this.#cast.clear();
    this.#description = new Description(this.#manuscript);
    this.hasBegun = Boolean(prepared) && this.hasBegun;
    const heading = { number, title: title || (prepared?.title ?? ""), picture, roles: this.#rolesAt(table) };
    return this.#add({ ...BLANK_SCENE, ...heading, order: prepared?.order ?? [] });
  }

  close(table: Table): void {
    this.#closed = this.present(table);
  }

  /** Whatever comes after the end of the session is told between the sessions. Returns whether that time has just begun. */
  leaveClosed({ session, scene }: Table): boolean {
    const closed = this.#closed;
    if (session.phase !== "closed" || !closed || this.last !== closed) return false;
    this.#add({ ...BLANK_SCENE, number: scene.number, between: true, order: [] });
    return true;
  }

  beginEnding({ scene }: Table): void {
    this.#add({ ...BLANK_SCENE, number: scene.number, between: true, ending: true, order: [] });
  }

  name(table: Table, title: string, isReveal: boolean): void {
    this.#reworded(table, isReveal).title = title;
  }

  describe(table: Table, seat: string, place: Place, isReveal: boolean): void {
    // This may start the scene, and with it a new description.
    const scene = this.#reworded(table, isReveal);
    this.#description.set(table.scene.description, scene, { ...place, seat });
  }

  /** Returns true if the chair has moved before anything happened, in which case only the new narrator is named. */
  reseat(table: Table): boolean {
    const scene = this.last;
    if (!scene || scene.between || this.hasBegun) return false;
    scene.roles = this.#rolesAt(table);
    return true;
  }

  noteCast(table: Table, events: readonly TableEvent[] = []): void {
    const scene = this.last;
    if (scene?.number !== table.scene.number || scene.between) return;
    // Anyone who leaves before something has happened is left out of the cast.
    if (!this.hasBegun) this.#cast.clear();
    scene.actors = this.#cast.note(table, events, this.#naming.cast(table));
    scene.characters = this.#cast.ids;
    scene.elements = [...new Set([...(this.hasBegun ? scene.elements : []), ...table.scene.elements])];
    scene.picture = table.scene.picture;
  }

  #add(scene: SceneDraft): SceneDraft {
    this.#manuscript.scenes.push(scene);
    return scene;
  }

  /** Between sessions, a new title or description corrects the last scene, unless a prepared scene has been revealed. */
  #reworded(table: Table, isReveal: boolean): SceneDraft {
    const scene = this.present(table);
    const isBlank = scene.between && !scene.title && !this.#description.hasPartIn(scene);
    return (isBlank && !isReveal && this.#closed) || scene;
  }

  #rolesAt(table: Table): Line[] {
    const { players, cast } = this.#naming;
    const { spotlight } = table.scene;
    const roles: Line[] = chairIsIdle(table) ? [] : [{ type: "chairMoved", name: players(table)(table.narrator) }];
    return spotlight ? [...roles, { type: "sceneStarted_spotlight", name: cast(table)(spotlight) }] : roles;
  }
}
