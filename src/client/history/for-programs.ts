// Gives programs the story. docs/api.md describes these functions.
import { byId } from "../../rules/core/lists.ts";
import { remarksOn, textOf } from "../../story/feed/text.ts";
import type { StoryLine } from "../../story/feed/types.ts";
import { rewording } from "../../story/feed/amended.ts";
import type { Command } from "../../rules/core/decide.ts";
import { check, refuse } from "../../rules/core/refusal.ts";
import { languageOf } from "../book-language.ts";
import type { Client } from "../client.ts";
import type { Match } from "../services.ts";
import { search } from "./search.ts";
import { storiesOf } from "./stories.ts";

export interface PublicLine {
  id: string;
  text: string;
  kind: StoryLine["kind"];
  scene: number;
  remarks: string[];
}

export async function linesOfSession(client: Client, session: number): Promise<PublicLine[]> {
  const { scenes, deleted } = await storiesOf(client).read(session);
  const language = languageOf(client.view, deleted);
  return scenes.flatMap(({ number: scene, lines }) =>
    lines.map((line) => ({
      id: line.id,
      text: textOf(line, language),
      kind: line.kind,
      scene,
      remarks: remarksOn(line, language),
    })),
  );
}

export async function allMatches(client: Client, words: string): Promise<Match[]> {
  const all = [];
  for await (const found of search(client, words)) all.push(found);
  return all.flat();
}

/** A program gives only the id of the line to reword, and the rules know only the present scene. */
export async function withLine(
  client: Client,
  { moment, text, was }: Command & { type: "rewordMoment" },
): Promise<Command> {
  for await (const { number: session, scenes } of storiesOf(client).latestFirst()) {
    for (const { number: scene, lines } of scenes) {
      const line = byId(lines, moment);
      if (!line) continue;
      check(line.kind === "words", "notWords");
      return rewording(client.table, { line, session, scene }, text, was);
    }
  }
  return refuse("gone");
}
