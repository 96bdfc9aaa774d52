// Gathers texts into passages. A passage is something that was written once, with every copy of it.
import { passageOf, type Reach, type Struck } from "../../rules/safety/struck.ts";

/** One text at one address. A strike reaches it by naming any of its `places`, and the first will do. */
export interface Copy extends Reach {
  text: string;
  address: string;
  /** Names the place for this user. A copy that they may not read has no name. */
  where?: string | undefined;
}

export interface Gathered {
  /** The address and the text of the first copy. */
  key: string;
  text: string;
  copies: Copy[];
  /** The ids of the moves that wrote it. */
  moves: Set<string>;
  /** The id of the line or the message, if it is one. A message that joined the story has its line's. */
  own?: string | undefined;
  isHtml?: boolean;
  /** This user may not read its secret blocks. */
  openOnly?: boolean;
  /** It is a player's own name, which no strike changes. */
  isPlayers?: boolean;
}

type Located = Pick<Copy, "address" | "text">;

export const keyOf = ({ address, text }: Located): string => `${address}\n${text}`;

export const placesOf = ({ copies }: Gathered): string[] => [...new Set(copies.flatMap(({ where }) => where ?? []))];

export const isListed = (passage: Gathered): boolean => !passage.isPlayers && passage.copies.some(({ where }) => where);

export class Passages {
  /** Each text's passages are in the order in which they were met. */
  #byText = new Map<string, Set<Gathered>>();
  #byCopy = new Map<string, Gathered>();
  #ages = new Map<Gathered, number>();

  /** The number of passages that have been started, with which `isOlder` compares. */
  get now(): number {
    return this.#ages.size;
  }

  all(): Gathered[] {
    return [...this.#ages.keys()].filter((each) => this.#byText.get(each.text)?.has(each));
  }

  withText(text: string): Gathered[] {
    return [...(this.#byText.get(text) ?? [])];
  }

  of(copy: Located): Gathered | undefined {
    return this.#byCopy.get(keyOf(copy));
  }

  isOlder(copy: Located, time: number): boolean {
    const passage = this.of(copy);
    return passage !== undefined && (this.#ages.get(passage) ?? time) < time;
  }

  /** Returns the passage that has this text at this address, and starts one if there is none. */
  add(copy: Copy): Gathered {
    const [key, { text }] = [keyOf(copy), copy];
    const passage = this.#byCopy.get(key) ?? { key, text, copies: [], moves: new Set() };
    if (!this.#ages.has(passage)) this.#ages.set(passage, this.now);
    this.#byText.set(text, (this.#byText.get(text) ?? new Set()).add(passage));
    this.#byCopy.set(key, passage);
    passage.copies.push(copy);
    return passage;
  }

  /** Notes that one text is a copy of the other. */
  join(a: Located, b: Located): void {
    const age = (passage: Gathered): number => this.#ages.get(passage) ?? 0;
    const [older, newer] = [a, b].flatMap((each) => this.of(each) ?? []).sort((x, y) => age(x) - age(y));
    if (!older || !newer || older === newer || older.text !== newer.text) return;
    for (const copy of newer.copies) {
      older.copies.push(copy);
      this.#byCopy.set(keyOf(copy), older);
    }
    for (const move of newer.moves) older.moves.add(move);
    Object.assign(older, { ...newer, ...older });
    this.#byText.get(newer.text)?.delete(newer);
  }

  /**
   * Adds a copy from which nothing else is copied. If it may have come from several passages, it belongs to each, so that
   * it goes with any that is struck and yet does not make them one.
   */
  addLast(copy: Copy, sources: readonly Gathered[]): void {
    for (const { copies } of sources) copies.push(copy);
    if (copy.where && !sources.some(isListed)) this.add(copy);
  }

  /** Returns the strikes that change these passages, which all have one text, and no other passage that has it. */
  strikesFor(ticked: readonly Gathered[], spans: Struck["spans"]): Struck[] {
    const text = ticked[0]?.text ?? "";
    const copies = ticked.flatMap((each) => each.copies);
    const places = new Set<string | undefined>();
    for (const copy of copies) if (!copy.places.some((each) => places.has(each))) places.add(copy.places[0]);
    const wanted = new Set(copies.map(({ address }) => address));
    const spared = new Map([...places].map((place): [typeof place, string[]] => [place, []]));
    for (const { address, places: reach } of this.withText(text).flatMap((each) => each.copies))
      if (!wanted.has(address)) for (const place of reach) spared.get(place)?.push(address);
    return [...spared].map(([place, addresses]) => passageOf(text, spans, place, addresses));
  }
}
