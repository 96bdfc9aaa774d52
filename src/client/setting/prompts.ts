import * as v from "valibot";
import { drawFrom, type Source } from "../../prompts/draw.ts";
import { heroSeats, materialOf } from "../../prompts/material.ts";
import { inOneLanguage, translated } from "../../prompts/own-language.ts";
import { withOwn } from "../../prompts/own-tables.ts";
import { drawParts, suggestionOf, type Suggestion } from "../../prompts/scene.ts";
import { PROMPTS_FILE, PromptTables } from "../../prompts/tables.ts";
import { idOfSheet } from "../../rules/cast/records.ts";
import { asName } from "../../rules/seats/users.ts";
import type { Prompt } from "../../rules/setting/playset.ts";
import { seated } from "../../rules/seats/circle.ts";
import { fileIn, languageFor } from "../../text/languages.ts";
import { editionAt } from "../../text/playset/ours.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import { lazy } from "../lazy.ts";
import { ourFile, ourPlaysets } from "../our-files.ts";
import { ownActors } from "./material.ts";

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

/** Resolves to what a suggestion is drawn from just now. */
export async function promptSource(client: Client): Promise<Source> {
  const { ports, translator } = client;
  const chance = (): number => ports.chance.random();
  const [brought, inWorld, actors] = await Promise.all([
    broughtPrompts(client),
    ports.library().then((library) => library.prompts(true)),
    ownActors(ports, "npc"),
  ]);
  const { language, prompts } = inOneLanguage([...brought, ...inWorld], languageFor(translator.language()));
  const tables = v.parse(PromptTables, JSON.parse(await ourFile(client, fileIn(languageFor(language), PROMPTS_FILE))));
  const { table, players } = client.view;
  // Until someone is in the scene, a suggestion is about any player who could be brought in.
  const waiting = seated(table).flatMap(({ id, away }) => (away || id === table.narrator ? [] : id));
  const casts = [heroSeats(table), waiting].map((seats) => seats.flatMap((seat) => players.get(seat)?.character ?? []));
  const played = drawFrom(chance, casts.find(({ length }) => length) ?? []);
  // A suggestion is plain text, so each link that it quotes is spelt as its target is called now.
  const spelt = (text: string): string => directoryOf(client.view).portable(text);
  const hero = played && { ...played, want: spelt(played.want), bonds: spelt(played.bonds) };
  const threads = table.threads.map((thread) => ({ ...thread, text: spelt(thread.text) }));
  const people = actors.map((actor) => ({
    id: idOfSheet(table, actor.uuid),
    name: asName(actor.name),
    kind: "person" as const,
  }));
  return {
    tables: withOwn(tables, prompts),
    material: materialOf({ ...table, threads }, hero, people),
    chance,
  };
}

export async function prompt(client: Client): Promise<Suggestion> {
  const source = await promptSource(client);
  return suggestionOf(source, drawParts(source));
}
