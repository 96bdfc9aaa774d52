// Suggests a name, a complication or an opponent in the middle of a scene.
import type { Command } from "../rules/core/decide.ts";
import { fill } from "../rules/core/fill.ts";
import { drawFrom, drawOwn, drawUnused, heroName, opening, type Source } from "./draw.ts";

export const IDEA_KINDS = ["name", "complication", "opponent"] as const;

/** `command` puts the idea into the scene. */
export interface Idea {
  text: string;
  command: Extract<Command, { type: "establish" | "addMoment" }>;
}

export const IDEAS: Record<(typeof IDEA_KINDS)[number], (source: Source) => Idea> = {
  name(source) {
    const name = drawUnused(source, source.tables.names, String);
    return { text: name, command: { type: "establish", name, kind: "person" } };
  },

  complication(source) {
    const text = opening(fill(drawFrom(source.chance, source.tables.complications), { hero: heroName(source) }));
    return { text, command: { type: "addMoment", text } };
  },

  opponent(source) {
    const own = drawOwn(source, source.material.foes);
    if (own) return { text: own.name, command: { type: "establish", id: own.id, name: own.name, kind: "person" } };
    const { name, traits } = drawUnused(source, source.tables.opponents, (each) => each.name);
    return { text: name, command: { type: "establish", name, kind: "person", traits } };
  },
};
