import { LANDSCAPE_IDS } from "../../art/places/ids.ts";
import { isScenery, readCode, type Subject } from "../../art/pictures.ts";
import { reporting } from "../../report.ts";
import type { SkinId } from "../../rules/story/state.ts";
import { lazy } from "../lazy.ts";
import type { Files } from "../ports.ts";

const KEPT = 500;

/** Draws subjects. The code for places, the code for figures and each icon are loaded when they are first needed. */
export class Drawings {
  #files: Pick<Files, "fetch">;
  #onLoad: () => void;
  #places: typeof import("../../art/places/index.ts") | undefined;
  #figures: typeof import("../../art/figures.ts") | undefined;
  #icons = new Map<string, string>();
  #loads = new Map<string, Promise<void>>();
  #made = new Map<string, string>();

  constructor(files: Pick<Files, "fetch">, onLoad: () => void) {
    [this.#files, this.#onLoad] = [files, onLoad];
  }

  /** Returns the drawing as a data URL, or else the loading of the next thing that it needs. */
  get(subject: Subject, skin: SkinId): string | Promise<void> {
    const key = JSON.stringify([subject, skin]);
    const drawing =
      this.#made.get(key) ?? (isScenery(subject) ? this.#place(subject, skin) : this.#figure(subject, skin));
    if (typeof drawing !== "string") return drawing;
    if (this.#made.size >= KEPT) this.#made.clear();
    this.#made.set(key, drawing);
    return drawing;
  }

  /** Returns undefined until a figure has been drawn. */
  codeFor(subject: Subject): string | undefined {
    const key = JSON.stringify(subject);
    const code = this.#made.get(key) ?? this.#figures?.codeFor(subject);
    if (code) this.#made.set(key, code);
    return code;
  }

  #place(subject: Subject, skin: SkinId): string | Promise<void> {
    if (!this.#places)
      return this.#load("places", async () => (this.#places = await lazy(import("../../art/places/index.ts"))));
    const chosen = LANDSCAPE_IDS.find((id) => id === readCode(subject.picture).value);
    return this.#places.drawPlace(subject, skin, chosen);
  }

  #figure(subject: Subject, skin: SkinId): string | Promise<void> {
    if (!this.#figures)
      return this.#load("figures", async () => (this.#figures = await lazy(import("../../art/figures.ts"))));
    const path = this.#figures.fileFor(subject, skin) ?? "";
    if (!path || this.#icons.has(path)) return this.#figures.draw(subject, skin, this.#icons.get(path));
    // An icon that fails to load is drawn as its frame alone.
    const failed = reporting(`The icon "${path}" could not be loaded`);
    return this.#load(path, async () => this.#icons.set(path, (await this.#files.fetch(path).catch(failed)) ?? ""));
  }

  #load(name: string, load: () => Promise<unknown>): Promise<void> {
    const loading = this.#loads.get(name) ?? load().then(this.#onLoad, reporting(`The ${name} cannot be drawn`));
    this.#loads.set(name, loading);
    return loading;
  }
}
