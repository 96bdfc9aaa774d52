import type { Located } from "../../story/feed/amended.ts";
import { writtenIn } from "../../story/feed/text.ts";
import type { SessionStory, StoryLine, StoryScene } from "../../story/feed/types.ts";
import { sceneKey, sessionKey } from "../places.ts";

export type Row = { key: string } & (
  | { kind: "session"; story: SessionStory }
  | { kind: "scene"; session: number; scene: StoryScene }
  | ({ kind: "line"; isBetween: boolean } & Located)
  | { kind: "leftOff" }
);

export const LEFT_OFF = "left off";

/** A line stands alone if a stand-in is behind it, or if it quotes words that a search or a strike may be after. */
const standsAlone = (line: StoryLine): boolean => line.standIns.length > 0 || writtenIn(line) !== undefined;

/** Asides that follow one another are read as one row. */
function withAsidesJoined(lines: readonly StoryLine[]): StoryLine[] {
  const joined: StoryLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (line.kind !== "aside" || last?.kind !== "aside" || standsAlone(line) || standsAlone(last)) joined.push(line);
    else joined[joined.length - 1] = { ...last, count: line.count, lines: [...last.lines, ...line.lines] };
  }
  return joined;
}

/** A session that is not whole has no heading, since its start is missing. */
export function rowsOf(story: SessionStory, isWhole: boolean): Row[] {
  const { number: session, scenes } = story;
  const rows = scenes.flatMap((scene, i): Row[] => {
    const isBetween = Boolean(scene.between);
    // After a restore, a scene's number can come twice.
    const isRepeated = scenes.findIndex(({ number }) => number === scene.number) < i;
    const key = sceneKey(session, scene.number) + (isRepeated ? ` ${i}` : "");
    const lines = withAsidesJoined(scene.lines).map((line): Row => ({
      kind: "line",
      key: line.id,
      line,
      session,
      scene: scene.number,
      isBetween,
    }));
    return [{ kind: "scene", key, session, scene }, ...lines];
  });
  return isWhole ? [{ kind: "session", key: sessionKey(session), story }, ...rows] : rows.slice(1);
}

/** Marks the place before the first line that the player has not seen. */
export function withLeftOff(rows: Row[], seen: number | undefined): Row[] {
  if (seen === undefined) return rows;
  // A restore starts the count again, so lines from before it can have higher counts than those that were seen since.
  const read = rows.findLastIndex((row) => row.kind === "line" && row.line.count > 0 && row.line.count <= seen);
  const first = rows.findIndex((row, i) => i > read && row.kind === "line" && row.line.count > seen);
  if (first < 0) return rows;
  return rows.toSpliced(first, 0, { kind: "leftOff", key: LEFT_OFF });
}
