// Reads the ledger, and the scenes that someone was in, from the campaign's chapters.
import { Appearances, type Appearance } from "../../story/feed/appearances.ts";
import { sessionLedger, type SessionLedger } from "../../story/feed/ledger.ts";
import { mapInSlices } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import { shownChapters } from "../journal/chapters.ts";
import { namingOf } from "./naming.ts";

export async function ledgerOf(client: Client, session: number): Promise<SessionLedger> {
  return sessionLedger(await shownChapters(client, { session }), session, namingOf(client).players);
}

export async function appearancesOf(client: Client, element: string): Promise<Appearance[]> {
  const found = new Appearances([element, ...(directoryOf(client.view).get(element)?.formerIds ?? [])]);
  await mapInSlices((await shownChapters(client)).reverse(), (chapter) => found.read(chapter));
  return found.all;
}
