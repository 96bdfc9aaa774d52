import type { Link } from "../../log/chapter.ts";
import type { SessionRecord } from "../../log/history.ts";
import { takesBackRoll } from "./summaries.ts";
import { Teller } from "./teller.ts";
import type { SessionStory } from "./types.ts";
import type { Naming } from "./words.ts";

/** Tells one session as its record grows. It starts again only when the record has changed, as it does with an undo. */
export class SessionTeller {
  #number: number;
  #naming: Naming;
  #teller: Teller;
  #opening: SessionRecord["opening"];
  #told: Link[] = [];
  #story: SessionStory | undefined;

  constructor(number: number, naming: Naming) {
    this.#number = number;
    this.#naming = naming;
    this.#teller = new Teller(naming);
  }

  /** The same record gives the same object. */
  storyOf({ opening, links, inEffect, damaged, newer }: SessionRecord): SessionStory {
    const fresh = links.slice(this.#told.length);
    const hasGrown =
      this.#story &&
      opening === this.#opening &&
      this.#told.every((link, i) => link === links[i]) &&
      !fresh.some(({ undid }) => undid);
    const old = this.#story;
    if (old && hasGrown && !fresh.length && old.newer === newer && old.damaged.length === damaged.length) return old;
    if (!hasGrown) this.#teller = new Teller(this.#naming, opening);
    const counts = new Set(inEffect);
    for (const link of hasGrown ? fresh : links) {
      if (takesBackRoll(link)) this.#teller.addUndo(link);
      if (counts.has(link) && !link.entry.quiet) this.#teller.add(link);
    }
    this.#told = links;
    this.#opening = opening;
    const { scenes, gone, deleted } = this.#teller;
    return (this.#story = { number: this.#number, scenes, gone, deleted: [...deleted], damaged, newer });
  }
}

export function sessionStory(record: SessionRecord, number: number, naming: Naming): SessionStory {
  return new SessionTeller(number, naming).storyOf(record);
}
