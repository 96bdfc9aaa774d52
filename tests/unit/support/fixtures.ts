// Puts the Foundry documents of a stored world in tests/fixtures into a world in memory.
import { readFileSync } from "node:fs";
import type { World } from "../../../src/memory/world.ts";
import { newWorld } from "./world.ts";

const SCOPE = "orbit-table";

type Documents = Record<string, object[]>;

export const fixture = (format: number, name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/format-${format}/${name}.json`, "utf8"));

function fieldsOf({ type, name, img, system = {} }) {
  const own = Object.entries(system).map(([field, value]) => [`system.${field}`, value]);
  return { type, name, img, ...Object.fromEntries(own) };
}

function journalOf({ _id, _stats, flags, pages }) {
  const isPicture = ({ type }) => type === "picture";
  const pictures = pages
    .filter(isPicture)
    .map(({ _id: page, system: { key: id, ...rest } }) => ({ page, id, ...rest }));
  const chapters = pages
    .filter((page) => !isPicture(page))
    .map(({ _id: id, system: { packed, ...chapter } }) => ({
      id,
      ...chapter,
      ...(packed && { packed }),
    }));
  return { id: _id, created: _stats.createdTime, flags: flags[SCOPE], pages: chapters, pictures };
}

function messageOf({ _id, author, whisper, content, flavor = "", speaker, system: { entry, undoes, live, record } }) {
  return {
    id: _id,
    author,
    whisper,
    content,
    flavor,
    alias: speaker.alias ?? "",
    card: { entry, undoes, live },
    record,
  };
}

/** Returns a world that has these users and Actors, and no table. */
export function castOf({ User, Actor }: Documents): World {
  // Only a build has the prompts and the playsets' index, so here they are for ever on their way.
  const world = newWorld({ fetch: () => new Promise(() => undefined) });
  for (const { _id: id, name, role, character } of User)
    world.addUser(name, { id, gamemaster: role > 2, character: character ? `Actor.${character}` : undefined });
  for (const actor of Actor) {
    const items = actor.items.map((item) => [item._id, { ...fieldsOf(item), sort: item.sort ?? 0 }]);
    const { _id, ownership, flags } = actor;
    const [uuid, fields] = [`Actor.${_id}`, fieldsOf(actor)];
    world.addActor({ uuid, fields, items: Object.fromEntries(items), ownership, flags: flags?.[SCOPE] });
  }
  return world;
}

/** Returns a world that also has the journals, cards and settings. Packs, and so the archive, are left out. */
export function worldOf(documents: Documents): World {
  const { JournalEntry, Setting, ChatMessage } = documents;
  const world = castOf(documents);
  const setting = (name: string) => JSON.parse(Setting.find(({ key }) => key === `${SCOPE}.${name}`).value);
  world.server.change(() => ({
    journals: JournalEntry.filter(({ flags }) => flags?.[SCOPE]).map(journalOf),
    messages: ChatMessage.filter(({ type }) => type === "card").map(messageOf),
    noted: { campaign: setting("campaign"), generation: setting("generation") },
  }));
  return world;
}
