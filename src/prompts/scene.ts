import type { Command } from "../rules/core/decide.ts";
import { nameKey } from "../rules/core/names.ts";
import { fill } from "../rules/core/fill.ts";
import { drawFrom, drawOwn, drawUnused, heroName, opening, type Source } from "./draw.ts";
import type { Known } from "./material.ts";

export const PARTS = ["where", "who", "want", "obstacle"] as const;
export type PartName = (typeof PARTS)[number];

type Frame = Extract<Command, { type: "frameScene" }>;

export interface Part {
  text: string;
  /** This is the person, place or thing that the part brings into the scene. */
  cast?: NonNullable<Frame["cast"]>[number];
}

export type Parts = Record<PartName, Part>;

/** `command` frames the suggested scene. */
export type Suggestion = Record<PartName | "text", string> & { command: Frame };

const known = ({ id, name, kind }: Known): Part => ({ text: name, cast: { id, name, kind } });

const DRAWS: Record<PartName, (source: Source, others: Partial<Parts>) => Part> = {
  where(source) {
    const { tables, material, chance } = source;
    const own = drawOwn(source, material.places);
    const hero = { hero: heroName(source) };
    const place = own?.name ?? fill(drawFrom(chance, tables.places), hero);
    return {
      ...(own && known(own)),
      text: fill(tables.sentences.where, { place, time: fill(drawFrom(chance, tables.times), hero) }),
    };
  },

  who(source, { obstacle }) {
    const { tables, material, chance } = source;
    const own = drawOwn(
      source,
      material.people.filter(({ id }) => id !== obstacle?.cast?.id),
    );
    if (own) return { ...known(own), text: fill(tables.sentences.known, { name: own.name }) };
    const name = drawUnused(source, tables.names, String);
    const role = fill(drawFrom(chance, tables.roles), { hero: heroName(source) });
    const note = opening(role);
    // A name that the story has already keeps its own note.
    const cast = { name, kind: "person", ...(!material.takenNames.has(nameKey(name)) && { note }) } as const;
    return { text: fill(tables.sentences.stranger, { name, role }), cast };
  },

  want: (source) => ({ text: fill(drawFrom(source.chance, source.tables.wants), { hero: heroName(source) }) }),

  obstacle(source, { who }) {
    const { tables, material, chance } = source;
    const rivals = material.people.filter(({ id }) => id !== who?.cast?.id);
    const { weakness, wound, bond, thread, thing, person } = tables.ownObstacles;
    const plain = (texts: string[]): Part[] => texts.map((text) => ({ text }));
    const { snags } = material;
    // In the other languages a name follows a colon, and keeps its capital.
    const midSentence = (name: string): string =>
      tables.language === "en" ? name.replace(/^(The|An?) /, (word) => word.toLowerCase()) : name;
    const kinds = [
      [weakness, plain(snags.weakness)],
      [wound, plain(snags.wound)],
      [bond, plain(snags.bond)],
      [thread, plain(snags.thread)],
      [thing, plain(snags.thing.map(midSentence))],
      [person, rivals.map((rival) => ({ ...known(rival), text: midSentence(rival.name) }))],
    ] as const;
    const kind = drawOwn(
      source,
      kinds.filter(([, own]) => own.length),
    );
    const snag = kind && drawFrom(chance, kind[1]);
    const template = drawFrom(chance, kind?.[0] ?? tables.obstacles);
    return { ...snag, text: fill(template, { hero: heroName(source), it: snag?.text ?? "" }) };
  },
};

export function drawParts(source: Source): Parts {
  const who = DRAWS.who(source, {});
  return {
    where: DRAWS.where(source, {}),
    who,
    want: DRAWS.want(source, {}),
    obstacle: DRAWS.obstacle(source, { who }),
  };
}

/** Draws one part again, and tries for a different one. */
export function redraw(source: Source, parts: Parts, name: PartName): Parts {
  const draws = Array.from({ length: 5 }, () => DRAWS[name](source, parts));
  return { ...parts, [name]: draws.find(({ text }) => text !== parts[name].text) ?? parts[name] };
}

export function suggestionOf({ tables }: Pick<Source, "tables">, parts: Parts): Suggestion {
  const texts = { where: parts.where.text, who: parts.who.text, want: parts.want.text, obstacle: parts.obstacle.text };
  const [title, text] = [opening(texts.where), opening(fill(tables.sentences.scene, texts))];
  const cast = PARTS.flatMap((name) => parts[name].cast ?? []);
  return {
    ...texts,
    text: fill(tables.sentences.whole, { title, text }),
    command: { type: "frameScene", title, text, cast },
  };
}
