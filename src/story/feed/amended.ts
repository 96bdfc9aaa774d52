// Lays what has been written afterwards over the story that the log tells.
import type { Command } from "../../rules/core/decide.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Amendment } from "../../rules/story/state.ts";
import type { Line } from "../wording/lines.ts";
import type { SessionStory, StoryLine, StoryScene, Words } from "./types.ts";

/** A line, and where in the campaign it stands. */
export interface Located<L extends StoryLine = StoryLine> {
  line: L;
  session: number;
  scene: number;
}

/**
 * Returns the command that gives a line a new text. The present scene's description is still on the table, so it is
 * changed there.
 */
export function rewording(table: Table, { line, session, scene }: Located<Words>, text: string, was?: string): Command {
  const { description, number } = table.scene;
  if (line.opens && session === table.session.number && scene === number && description.startsWith(line.text)) {
    const rest = description.slice(line.text.length);
    return { type: "describeScene", text: text + rest, was: was === undefined ? undefined : was + rest };
  }
  const { id: moment, seat, keeper } = line;
  return { type: "rewordMoment", moment, text, was, written: { id: moment, session, seat, keeper, text: line.text } };
}

const NO_SCENE = { title: "", picture: "", actors: [], elements: [], roles: [] };

const standInsOf = ({ actedFor }: Amendment): Line[] =>
  actedFor ? [{ type: "log_actedFor", name: actedFor.by, other: actedFor.other }] : [];

function reworded(line: StoryLine, amendment: Amendment | undefined): StoryLine {
  // The rules took the sender's word for who wrote the line and who kept it, so that is checked here.
  if (line.kind !== "words" || amendment?.seat !== line.seat || amendment.keeper !== line.keeper) return line;
  const standIns = [...line.standIns, ...standInsOf(amendment)].slice(-1);
  return { ...line, text: amendment.text, edited: true, standIns };
}

function insert(scenes: StoryScene[], amendment: Amendment, added: NonNullable<Amendment["added"]>): void {
  const { id, seat, text, edited } = amendment;
  const words: Words = {
    kind: "words",
    id,
    count: 0,
    standIns: standInsOf(amendment),
    seat,
    text,
    edited,
    addedBy: added.by,
  };
  const isBefore = (line: StoryLine): boolean => line.id === added.after;
  if (!scenes.length) scenes.push({ ...NO_SCENE, number: added.scene, lines: [] });
  const { lines = [] } =
    scenes.find((scene) => scene.lines.some(isBefore)) ??
    scenes.findLast(({ number, between }) => number <= added.scene && !between) ??
    scenes[0] ??
    {};
  lines.splice(lines.findIndex(isBefore) + 1 || lines.length, 0, words);
}

/** Returns the story itself if nothing amends it. */
export function amended(story: SessionStory, amendments: readonly Amendment[]): SessionStory {
  const own = new Map(amendments.flatMap((each) => (each.session === story.number ? [[each.id, each] as const] : [])));
  if (!own.size) return story;
  const scenes = story.scenes.map((scene) => ({
    ...scene,
    lines: scene.lines.map((line) => reworded(line, own.get(line.id))),
  }));
  for (const amendment of own.values()) if (amendment.added) insert(scenes, amendment, amendment.added);
  // A line that was removed has kept its place until now, for any that was added after it.
  for (const scene of scenes) scene.lines = scene.lines.filter((line) => line.kind !== "words" || line.text);
  return { ...story, scenes };
}
