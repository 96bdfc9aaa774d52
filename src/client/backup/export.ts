import { sizeFault, writeBackup, writeChapter } from "../../log/backup/file.ts";
import { packPreparation } from "../../log/backup/others-preparation.ts";
import { asShown } from "../../log/shown.ts";
import { withoutPreparation } from "../../log/storage/redact.ts";
import type { ChapterData } from "../../log/storage/store.ts";
import type { Table } from "../../rules/core/state.ts";
import { isFaceDown } from "../../rules/preparation/access.ts";
import { mapInSlices, stretchOf, type Progress } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { chaptersInPlay } from "../journal/chapters.ts";
import { picturesFor } from "../pictures/album.ts";
import { picturesInStory } from "../pictures/overview.ts";
import { allCharacters } from "./save-characters.ts";

async function packOthers(client: Client, preparation: Table["preparation"]): Promise<string> {
  const { users } = client.ports;
  const ids = new Set(preparation.flatMap(({ owner, readers = [] }) => [owner, ...readers]));
  const owners = users.list().flatMap(({ id, name, gamemaster }) => (ids.has(id) ? { id, name, gamemaster } : []));
  const others = preparation.filter(({ owner }) => owner !== users.me().id);
  const pictures = await picturesFor(client, JSON.stringify(others));
  return packPreparation(
    others,
    owners,
    pictures,
    preparation.map(({ id }) => id),
  );
}

/**
 * Resolves to the text of an export that holds as much of this table as the user may read. If `story` lists the
 * story's pictures, those that only the chapters name are left out, since they were taken back or replaced.
 */
export async function exportOf(
  client: Client,
  whole: Table,
  stored: ChapterData[],
  progress?: Progress,
  story?: string[],
): Promise<string> {
  const { user, gamemaster } = client.view.sender;
  const table = { ...whole, preparation: whole.preparation.filter(({ owner }) => owner === user) };
  const written = ([i, chapter]: [number, ChapterData]): string =>
    writeChapter(withoutPreparation(asShown(chapter, stored[i + 1], table.struck)));
  const chapters = await mapInSlices([...stored.entries()], written, progress);
  const characters = await allCharacters(client, table);
  // What lies face down belongs to the table, so every export carries it. A group may never have a Gamemaster online.
  const carried = whole.preparation.filter((item) => gamemaster || isFaceDown(item) || item.owner === user);
  const packed = await packOthers(client, carried);
  const leftOut = gamemaster ? undefined : client.translator.t("backup.leavesOut");
  const pictures = await picturesFor(client, JSON.stringify([table, characters]), ...(story ?? chapters));
  const text = writeBackup({ table, characters, pictures, packed, leftOut }, chapters);
  if (sizeFault(text)) client.notices.notify("warn", "backup.outgrown");
  return text;
}

/** Resolves to the text of an export of the table in play. */
export async function exportText(client: Client, progress?: Progress): Promise<string> {
  // Both are read at the same moment, or a move made meanwhile would be in one and not the other.
  const [table, chapters] = [client.table, chaptersInPlay(client, { progress: stretchOf(progress, 0, 0.6) })];
  return exportOf(client, table, await chapters, stretchOf(progress, 0.6, 1), await picturesInStory(client));
}
