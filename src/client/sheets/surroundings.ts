// Says what planning a sheet edit needs to know of the world around the sheet.
import { idOfSheet, recordOf, sheetAddress } from "../../rules/cast/records.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Surroundings } from "../../sheets/clash.ts";
import type { Sheet } from "../../sheets/edit.ts";
import { textAt } from "../../sheets/items.ts";
import { playersOf } from "../characters.ts";
import type { Client } from "../client.ts";
import type { SheetDocument } from "../ports.ts";
import { defaultArt } from "../system.ts";
import { blocksOf } from "./paragraphs.ts";

/** An Actor or an Item that can be read. */
export type Readable = Pick<SheetDocument, "uuid" | "sheet">;

/** Returns the UUID of the Actor that holds an Item. Any other UUID is returned as it is. */
export const holderOf = (uuid: string): string => uuid.replace(/\.Item\.\w+$/, "");

/** Says whether the table has anything on the character at this address, which a new character there would inherit. */
export function isInStory(table: Table, address: string): boolean {
  const id = idOfSheet(table, address);
  return Boolean(recordOf(table, id)) || table.wounds.some(({ bearer }) => bearer.id === id);
}

export function surroundingsOf(client: Client, uuid: string, { fields }: Sheet): Surroundings {
  const { ports } = client;
  const { name } = playersOf(ports, uuid)[0] ?? ports.users.me();
  return {
    blank: { name, img: defaultArt(textAt(fields, "type")) },
    isUsed: (life) => isInStory(client.table, sheetAddress(uuid, life)),
    blocksOf,
  };
}
