import { LANDSCAPE_IDS } from "../../art/places/ids.ts";
import { isScenery, readCode, type Subject } from "../../art/pictures.ts";
import { reporting } from "../../report.ts";
import type { SkinId } from "../../rules/story/state.ts";
import { breather } from "../../waiting.ts";
import { lazy } from "../lazy.ts";
import type { Files } from "../ports.ts";

const KEPT = 500;
/** A browser takes milliseconds to read each new SVG, so one task hands it no more than this many. */
const AT_ONCE = 3;

/** Holds something that is loaded when it is first needed. */
class OnDemand<T> {
  value: T | undefined;
  #fetch: () => Promise<T>;
  #loading: Promise<T> | undefined;

  constructor(fetch: () => Promise<T>) {
    this.#fetch = fetch;
  }

  load(): Promise<T> {
    return (this.#loading ??= this.#fetch().then((value) => (this.value = value)));
  }
}

/** The first symbol and the first face compile many patterns, so each is chosen in a task in which nothing is drawn. */
async function loadFigureWords(): Promise<typeof import("../../art/choose-figure.ts")> {
  const words = await lazy(import("../../art/choose-figure.ts"));
  for (const kind of ["thing", "person"] as const) {
    await breather().now();
    words.figureFor({ name: "Old Ann", note: "A miller’s widow of sixty.", kind });
  }
  await breather().now();
  return words;
}

/** This is either what draws a subject, or the loading of what that still needs. */
type Step = (() => string) | Promise<unknown>;

/** Draws subjects. Each part of the code, each dictionary and each icon is loaded only once a subject needs it. */
export class Drawings {
  #files: Pick<Files, "fetch">;
  #onDrawn: () => void;
  #places = new OnDemand(() => lazy(import("../../art/places/index.ts")));
  #placeWords = new OnDemand(() => lazy(import("../../art/places/words/place.ts")));
  #figures = new OnDemand(() => lazy(import("../../art/figures.ts")));
  #figureWords = new OnDemand(loadFigureWords);
  #icons = new Map<string, OnDemand<string>>();
  #codes = new Map<string, string>();
  #made = new Map<string, string>();
  #waiting = new Map<string, Promise<void>>();
  /** These subjects may be on screen, where one that waited for its turn would blink. */
  #shown = new Set<string>();
  #turn: { left: number; over: Promise<void> } | undefined;

  constructor(files: Pick<Files, "fetch">, onDrawn: () => void) {
    [this.#files, this.#onDrawn] = [files, onDrawn];
  }

  /** Returns the drawing as a data URL, or else a promise that resolves once it has been drawn or has failed. */
  get(subject: Subject, skin: SkinId): string | Promise<void> {
    const key = JSON.stringify([subject, skin]);
    const known = this.#made.get(key) ?? this.#waiting.get(key);
    if (known) return known;
    if (this.#made.size >= KEPT && !this.#waiting.size) this.#made.clear();
    const step = this.#stepFor(subject, skin);
    if (typeof step === "function") return this.#keep(key, step());
    const waiting = this.#finish(key, step, () => this.#stepFor(subject, skin)).catch(
      reporting("A picture cannot be drawn"),
    );
    this.#waiting.set(key, waiting);
    return waiting;
  }

  /** Returns undefined until the code that draws this subject has loaded. */
  codeFor(subject: Subject): string | undefined {
    const key = JSON.stringify(subject);
    const figures = this.#figures.value;
    if (!figures) return undefined;
    const code = this.#codes.get(key) ?? figures.chosenCode(subject) ?? this.#figureWords.value?.figureFor(subject);
    if (code) this.#codes.set(key, code);
    return code;
  }

  async #finish(key: string, first: Step, next: () => Step): Promise<void> {
    let step = first;
    for (; typeof step !== "function"; step = next()) await step;
    this.#keep(key, step());
    this.#waiting.delete(key);
    this.#onDrawn();
  }

  #keep(key: string, drawing: string): string {
    this.#made.set(key, drawing);
    return drawing;
  }

  #stepFor(subject: Subject, skin: SkinId): Step {
    const step = isScenery(subject) ? this.#place(subject, skin) : this.#figure(subject, skin);
    const key = JSON.stringify(subject);
    if (typeof step !== "function" || this.#shown.has(key)) return step;
    this.#turn ??= {
      left: AT_ONCE,
      over: breather()
        .now()
        .then(() => (this.#turn = undefined)),
    };
    if (this.#turn.left-- <= 0) return this.#turn.over;
    this.#shown.add(key);
    return step;
  }

  #place(subject: Subject, skin: SkinId): Step {
    const [places, words] = [this.#places.value, this.#placeWords.value];
    const chosen = LANDSCAPE_IDS.find((id) => id === readCode(subject.picture).value);
    if (!places || !(chosen ?? words)) return Promise.all([this.#places.load(), chosen ?? this.#placeWords.load()]);
    return () => places.drawPlace(subject, skin, chosen ?? words?.landscapeOf(subject, skin));
  }

  #figure(subject: Subject, skin: SkinId): Step {
    const [figures, code] = [this.#figures.value, this.codeFor(subject)];
    // Only the code for figures can say whether a chosen one is valid.
    if (!figures) return Promise.all([this.#figures.load(), subject.picture ? undefined : this.#figureWords.load()]);
    if (!code) return this.#figureWords.load();
    const path = figures.fileFor(code, subject, skin);
    const icon = path ? this.#icon(path) : undefined;
    return icon && icon.value === undefined ? icon.load() : () => figures.draw(code, subject, skin, icon?.value);
  }

  #icon(path: string): OnDemand<string> {
    // An icon that fails to load is drawn as its frame alone.
    const failed = reporting(`The icon "${path}" could not be loaded`);
    const icon = this.#icons.get(path) ?? new OnDemand(async () => (await this.#files.fetch(path).catch(failed)) ?? "");
    this.#icons.set(path, icon);
    return icon;
  }
}
