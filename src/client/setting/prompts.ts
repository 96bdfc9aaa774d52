import * as v from "valibot";
import type { Source } from "../../prompts/draw.ts";
import { drawNamedRow, IDEAS } from "../../prompts/ideas.ts";
import { hasSetting, materialOf, type Hero } from "../../prompts/material.ts";
import { inOneLanguage, translated } from "../../prompts/own-language.ts";
import { withOwn } from "../../prompts/own-tables.ts";
import { drawScene, withOtherAngle, withOtherPlace, type Draft } from "../../prompts/scene.ts";
import { suggestionOf, type Suggestion } from "../../prompts/suggestion.ts";
import { PROMPTS_FILE, PromptTables } from "../../prompts/tables.ts";
import { idOfSheet } from "../../rules/cast/records.ts";
import { asName } from "../../rules/seats/users.ts";
import type { Prompt } from "../../rules/setting/playset.ts";
import { present } from "../../rules/seats/circle.ts";
import { fileIn, languageFor } from "../../text/languages.ts";
import { editionAt } from "../../text/playset/ours.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import { storiesOf } from "../history/stories.ts";
import type { View } from "../host.ts";
import { lazy } from "../lazy.ts";
import { ourFile, ourPlaysets } from "../our-files.ts";
import type { Suggested, Suggester } from "../services.ts";
import { ownActors } from "./material.ts";
import { proseOf, recentStory } from "./recent.ts";

async function promptsIn(client: Client, file: string): Promise<Prompt[]> {
  const [{ readPlayset }, text] = await Promise.all([
    lazy(import("./playsets.ts")),
    ourFile(client, `playsets/${file}`),
  ]);
  const read = await readPlayset(text);
  return "playset" in read ? read.playset.prompts : [];
}

/** Resolves to the campaign's prompts. Those from our playsets are in this player's language, whoever brought them in. */
async function broughtPrompts(client: Client): Promise<Prompt[]> {
  const { setting } = client.view.table;
  let { prompts } = setting;
  for (const ours of prompts.length ? await ourPlaysets(client) : []) {
    const brought = editionAt(setting, ours);
    if (brought === ours.file) continue;
    prompts = translated(prompts, ...(await Promise.all([promptsIn(client, brought), promptsIn(client, ours.file)])));
  }
  return prompts;
}

/** The narrator's own character stays off stage, and a blank sheet is nobody yet. */
function heroesAt(view: View): Hero[] {
  return present(view.table).flatMap((seat) => {
    const character = seat === view.table.narrator ? undefined : view.players.get(seat)?.character;
    const known = character && directoryOf(view).get(character.id);
    if (!known || known.status) return [];
    // Only a sheet that everyone may read has public traits, and no other may be quoted.
    const { concept, want, bonds } = character.publicTraits ? character : { concept: "", want: "", bonds: "" };
    return { id: known.id, seat, name: known.name, concept, want, bonds };
  });
}

/** Resolves to what a suggestion is drawn from just now. */
export async function promptSource(client: Client): Promise<Source> {
  const { ports, translator } = client;
  const [brought, inWorld, npcs] = await Promise.all([
    broughtPrompts(client),
    ports.library().then((library) => library.prompts(true)),
    ownActors(ports, "npc"),
  ]);
  const { language, prompts } = inOneLanguage([...brought, ...inWorld], languageFor(translator.language()));
  const tables = v.parse(PromptTables, JSON.parse(await ourFile(client, fileIn(languageFor(language), PROMPTS_FILE))));
  const recent = await recentStory(client);
  const { view } = client;
  const { table } = view;
  const actors = npcs.map(({ uuid, name }) => ({
    id: idOfSheet(table, uuid),
    name: asName(name),
    kind: "person" as const,
  }));
  const material = materialOf({
    table,
    directory: directoryOf(view),
    players: heroesAt(view),
    actors,
    recent,
  });
  return { tables: withOwn(tables, prompts, hasSetting(material)), material, chance: () => ports.chance.random() };
}

/** Each draw reads the table afresh, since the story moves on while the narrator thinks. */
export function suggester(client: Client): Suggester {
  async function suggested(draw: (source: Source) => Draft): Promise<Suggested> {
    const source = await promptSource(client);
    const draft = draw(source);
    const suggestion = suggestionOf(source, draft, (text) => client.translator.unlinked(text));
    return { ...suggestion, draft, language: source.tables.language };
  }
  return {
    scene: (shown) => suggested((source) => drawScene(source, shown)),
    otherAngle: (draft, shown) => suggested((source) => withOtherAngle(source, draft, shown)),
    otherPlace: (draft) => suggested((source) => withOtherPlace(source, draft)),
    async idea(kind) {
      const source = await promptSource(client);
      const idea = IDEAS[kind](source);
      return idea && { ...idea, language: source.tables.language };
    },
    async row(rows, drawn) {
      // A rumour that was told ten sessions ago is still told.
      const told = [];
      for await (const { scenes } of storiesOf(client).latestFirst()) told.push(proseOf(scenes));
      return drawNamedRow(await promptSource(client), rows, told.flat(), drawn);
    },
  };
}

export async function prompt(client: Client): Promise<Suggestion> {
  const { draft: _, language: __, ...suggestion } = await suggester(client).scene([]);
  return suggestion;
}
