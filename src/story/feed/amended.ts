// Lays what has been written afterwards over the story that the log tells.
import type { Command } from "../../rules/core/decide.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Amendment } from "../../rules/story/state.ts";
import type { Line } from "../wording/lines.ts";
import { BLANK_SCENE } from "./manuscript.ts";
import type { SessionStory, StoryLine, Words } from "./types.ts";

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
  const { description, number, moments } = table.scene;
  const isPresent = line.describes && session === table.session.number && scene === number;
  const at = isPresent ? description.indexOf(line.text, line.opens ? 0 : description.indexOf(`\n${line.text}`)) : -1;
  if (at >= 0) {
    const around = (own: string): string => description.slice(0, at) + own + description.slice(at + line.text.length);
    return { type: "describeScene", text: around(text), was: was === undefined ? undefined : around(was) };
  }
  const { id, seat, keeper } = line;
  // A line on the table is not vouched for, so that it is refused as gone if another tab has just removed it.
  const written = byId(moments, id) ? undefined : { id, session, seat, keeper, text: line.text };
  return { type: "rewordMoment", moment: id, text, was, written };
}

const standInsOf = ({ actedFor }: Amendment): Line[] =>
  actedFor ? [{ type: "log_actedFor", name: actedFor.by, other: actedFor.other }] : [];

function reworded(line: StoryLine, amendment: Amendment | undefined): StoryLine {
  // The rules took the sender's word for who wrote the line and who kept it, so that is checked here.
  if (line.kind !== "words" || amendment?.seat !== line.seat || amendment.keeper !== line.keeper) return line;
  const standIns = [...line.standIns, ...standInsOf(amendment)].slice(-1);
  return { ...line, text: amendment.text, edited: true, covers: line.text, standIns };
}

function insert({ scenes, gone }: SessionStory, amendment: Amendment, added: NonNullable<Amendment["added"]>): void {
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
  let { after } = added;
  while (after && gone.has(after)) after = gone.get(after);
  const isBefore = (line: StoryLine): boolean => line.id === after;
  if (!scenes.length) scenes.push({ ...BLANK_SCENE, number: added.scene, lines: [] });
  const { lines = [] } =
    scenes.find((scene) => scene.lines.some(isBefore)) ??
    scenes.findLast(({ number, between }) => number <= added.scene && !between) ??
    scenes[0] ??
    {};
  lines.splice(added.after && !after ? 0 : lines.findIndex(isBefore) + 1 || lines.length, 0, words);
}

/** Returns the story itself if nothing amends it. */
export function amended(story: SessionStory, amendments: readonly Amendment[]): SessionStory {
  const own = new Map(amendments.flatMap((each) => (each.session === story.number ? [[each.id, each] as const] : [])));
  if (!own.size) return story;
  const scenes = story.scenes.map((scene) => ({
    ...scene,
    lines: scene.lines.map((line) => reworded(line, own.get(line.id))),
  }));
  for (const amendment of own.values()) if (amendment.added) insert({ ...story, scenes }, amendment, amendment.added);
  // A line that was removed has kept its place until now, for any that was added after it.
  for (const scene of scenes) scene.lines = scene.lines.filter((line) => line.kind !== "words" || line.text);
  return { ...story, scenes };
}
