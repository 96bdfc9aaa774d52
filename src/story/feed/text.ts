// Puts the story's lines into words, for wherever they are not drawn.
import { isAside, type Line } from "../wording/lines.ts";
import type { StoryLine, StoryScene } from "./types.ts";

/** The reader's language. `plain` takes the link marks out of what a player wrote. */
export interface Language {
  t: (key: string, data?: Record<string, string | number>) => string;
  say: (line: Line) => string;
  plain: (text: string) => string;
}

/** Returns the sentences that a line consists of. */
export function sentencesOf(line: StoryLine): Line[] {
  if (line.kind === "card") return [line.sentence];
  if (line.kind !== "words") return line.lines;
  const { speaker, teller, text } = line;
  if (speaker) return [{ type: "moment_inRole", name: speaker.name, text }];
  return [teller ? { type: "narrated", name: teller, text } : { type: "moment", text }];
}

/** Returns a line's sentences, and after them those that a card shows when it is unfolded. */
export function withDetails(line: StoryLine): Line[] {
  return [...sentencesOf(line), ...(line.kind === "card" ? line.details : [])];
}

/** These are the fields of a sentence that hold what a player typed, with the most telling first. */
const TYPED = ["text", "attempt", "wound", "option", "trait", "element", "clock"];

/** Returns the words in a line that a player typed, which a strike can take out. An aside counts only if it quotes some. */
export function writtenIn(line: StoryLine): string | undefined {
  const fields = withDetails(line).flatMap((each) => Object.entries(each));
  return (line.kind === "aside" ? ["text"] : TYPED)
    .flatMap((wanted) => fields.flatMap(([name, value]) => (name === wanted && value ? String(value) : [])))
    .at(0);
}

export function textOf(line: StoryLine, { t, say, plain }: Language): string {
  if (line.kind === "words" && line.occasion) {
    const label = t(`occasion.${line.occasion}`, { name: line.speaker?.name ?? "" });
    return plain(say({ type: "moment_inRole", name: label, text: line.text }));
  }
  return plain(sentencesOf(line).map(say).join(" "));
}

/** Returns the small print that keeps a line honest: who really wrote it, when, and whether it has been changed. */
export function remarksOn(line: StoryLine, { t, say }: Pick<Language, "t" | "say">): string[] {
  const remarks = line.standIns.map(say);
  if (line.kind !== "words") return remarks;
  if (line.isUnsaved) remarks.push(t("status.saving"));
  if (line.voicedBy) remarks.push(t("line.voicedBy", { name: line.voicedBy }));
  if (line.addedBy) remarks.push(t("line.addedBy", { name: line.addedBy }));
  return line.edited ? [...remarks, t("line.edited")] : remarks;
}

/** Returns false for the table's own business. */
export function isFiction(line: StoryLine): boolean {
  return line.kind !== "aside" && !(line.kind === "card" && isAside(line.sentence));
}

/** Returns the heading of a scene that has no title, or of the time between two sessions. */
export function labelOf({ number, between, ending }: StoryScene, t: Language["t"]): string {
  if (ending) return t("ending.title");
  return t(between ? "recap.between" : "table.scene", { number });
}

/** Returns false for a scene in which nothing was written or played. */
export function hasStory({ title, elements, lines }: StoryScene): boolean {
  return Boolean(title) || elements.length > 0 || lines.some(isFiction);
}
