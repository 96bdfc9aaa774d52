import * as v from "valibot";
import { drawFrom, type Source } from "../prompts/draw.ts";
import { heroSeats, materialOf } from "../prompts/material.ts";
import { withOwn } from "../prompts/own-tables.ts";
import { drawParts, suggestionOf, type Suggestion } from "../prompts/scene.ts";
import { PROMPTS_FILE, PromptTables } from "../prompts/tables.ts";
import { asName } from "../rules/table/users.ts";
import type { Client } from "./client.ts";
import { ownActors, ownPrompts } from "./material.ts";
import { systemPath } from "./system.ts";

const loaded = new WeakMap<Client, PromptTables>();

/** What a suggestion is drawn from just now. The tables load on first use, and again after a failure. */
export async function promptSource(client: Client): Promise<Source> {
  const tables = loaded.get(client) ?? v.parse(PromptTables, await (await fetch(systemPath(PROMPTS_FILE))).json());
  loaded.set(client, tables);
  const [prompts, actors] = await Promise.all([ownPrompts(), ownActors("npc")]);
  const { table, players } = client.view;
  const hero = drawFrom(
    Math.random,
    heroSeats(table).flatMap((seat) => players.get(seat)?.character ?? []),
  );
  const people = actors.map(({ uuid: id, name }) => ({ id, name: asName(name), kind: "person" as const }));
  return {
    tables: withOwn(tables, [...table.setting.prompts, ...prompts]),
    material: materialOf(table, hero, people),
    chance: Math.random,
  };
}

export async function prompt(client: Client): Promise<Suggestion> {
  const source = await promptSource(client);
  return suggestionOf(source, drawParts(source));
}
