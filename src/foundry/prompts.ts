import * as v from "valibot";
import { drawFrom, type Source } from "../prompts/draw.ts";
import { heroSeats, materialOf } from "../prompts/material.ts";
import { drawParts, suggestionOf, type Suggestion } from "../prompts/scene.ts";
import { PROMPTS_FILE, PromptTables } from "../prompts/tables.ts";
import type { Client } from "./client.ts";
import { systemPath } from "./system.ts";

const loaded = new WeakMap<Client, PromptTables>();

/** What a suggestion is drawn from just now. The tables load on first use, and again after a failure. */
export async function promptSource(client: Client): Promise<Source> {
  const tables = loaded.get(client) ?? v.parse(PromptTables, await (await fetch(systemPath(PROMPTS_FILE))).json());
  loaded.set(client, tables);
  const { table, players } = client.view;
  const hero = drawFrom(
    Math.random,
    heroSeats(table).flatMap((seat) => players.get(seat)?.character ?? []),
  );
  return { tables, material: materialOf(table, hero), chance: Math.random };
}

export async function prompt(client: Client): Promise<Suggestion> {
  const source = await promptSource(client);
  return suggestionOf(source, drawParts(source));
}
