// Switches between a player's characters: those in their Actor, and any other Actor that a Gamemaster has given them.
import { fateOf, idOfSheet, recordOf, sheetOf, sheetAddress } from "../../rules/cast/records.ts";
import type { Command } from "../../rules/core/decide.ts";
import { byId } from "../../rules/core/lists.ts";
import { charactersIn, MOST_CHARACTERS } from "../../sheets/characters.ts";
import { textAt } from "../../sheets/items.ts";
import { bearerOf, characterOf, isCharacterOf, playersOf } from "../characters.ts";
import type { Client } from "../client.ts";
import type { ActorData } from "../ports.ts";
import { catchUp } from "./catch-up.ts";
import { SheetEditor } from "./editor.ts";
import { followLog } from "./follow-log.ts";
import { editsOf } from "./queue.ts";
import type { OtherCharacter } from "./types.ts";

function spareActors({ ports }: Client): ActorData[] {
  const me = ports.users.me();
  const isSpare = (actor: ActorData): boolean => isCharacterOf(actor, me.id) && !playersOf(ports, actor.uuid).length;
  return me.gamemaster ? [] : ports.actors.list().filter(isSpare);
}

function livesBeside({ client, document, life }: SheetEditor): string[] {
  return charactersIn(editsOf(client).sheet(document)).filter((each) => each !== life);
}

/**
 * Lists the user's other characters. It returns undefined unless the sheet is the user's own, because the server does
 * not clean the HTML of a character that is set aside, so nobody else may open one.
 */
export function othersOf(editor: SheetEditor): OtherCharacter[] | undefined {
  const { client, document } = editor;
  const own = characterOf(client.ports, client.ports.users.me());
  if (own?.uuid !== document.uuid || !own.isOwner) return undefined;
  const inside = livesBeside(editor).map((life) => {
    const { fields } = new SheetEditor(client, document, life).shown;
    const picture = client.ports.actors.chosenPicture(textAt(fields, "img"));
    return { id: sheetAddress(document.uuid, life), name: textAt(fields, "name"), picture };
  });
  const spare = spareActors(client).map((other) => {
    const { id, name } = bearerOf(other);
    // A restore has bound this character's record to the saved sheet, and left this one as it was.
    const record = recordOf(client.table, id);
    return { id, name, picture: other.portrait, isLeftOver: Boolean(record && sheetOf(record) !== id) };
  });
  return [...inside, ...spare];
}

const isSeated = ({ view }: Client): boolean => Boolean(byId(view.table.seats, view.own));

/** Sends a command for the user's own seat, after the entry that says which character an undo comes back to. */
async function sendForSheet(client: Client, command?: Command, id?: string): Promise<boolean> {
  const options = { as: client.view.own };
  if (!(await client.send({ type: "changeCharacter" }, options))) return false;
  return !command || client.send(command, { ...options, id });
}

/** The log says which character a seat plays, and the Actor follows it. Someone with no seat has only the Actor. */
async function turnTo(
  { client, document }: SheetEditor,
  life: string,
  command?: Command,
  id?: string,
): Promise<boolean> {
  if (!isSeated(client)) return editsOf(client).bringToTop(document.uuid, life);
  const move = command ?? { type: "playCharacter", sheet: sheetAddress(document.uuid, life) };
  return (await sendForSheet(client, move, id)) && followLog(client);
}

/** `closeSheet` is called if the character is in another Actor, whose sheet then opens instead. */
export async function playOther(editor: SheetEditor, id: string, closeSheet: () => void): Promise<boolean> {
  const { client, document } = editor;
  const life = livesBeside(editor).find((each) => sheetAddress(document.uuid, each) === id);
  if (life !== undefined) {
    // The narrator may have changed a character who had died or retired.
    const record = byId(client.table.characters, idOfSheet(client.table, id));
    const left = record && (record.remains ?? fateOf(record)) && record;
    const move = client.ports.chance.newId();
    if (left) await catchUp(new SheetEditor(client, document, life), left, move);
    return turnTo(editor, life, undefined, move);
  }
  const other = spareActors(client).find((each) => bearerOf(each).id === id);
  if (!other || (isSeated(client) && !(await sendForSheet(client)))) return false;
  const { users, screen } = client.ports;
  try {
    await users.assign(users.me().id, other.uuid);
  } catch (error) {
    return client.notices.notifyFailure("Another character could not be chosen", error);
  }
  closeSheet();
  screen.openSheet(other.uuid);
  return true;
}

/** Returns a life for one more character, or tells the player that their Actor is full. */
function newLife(editor: SheetEditor): string | undefined {
  const { ports, notices } = editor.client;
  if (livesBeside(editor).length < MOST_CHARACTERS) return `life-${ports.chance.documentId().slice(0, 8)}`;
  notices.explain({ code: "tooMany", details: { max: MOST_CHARACTERS } });
  return undefined;
}

export async function startAnother(editor: SheetEditor): Promise<boolean> {
  const life = newLife(editor);
  return life !== undefined && turnTo(editor, life);
}

/** Parting with a character and starting the next are one move, so that one undo takes back both. */
export async function retire(editor: SheetEditor, fate: "retired" | "dead", remains: boolean): Promise<boolean> {
  const { client, document } = editor;
  const life = newLife(editor);
  if (life === undefined) return false;
  // The record is made from the stored sheet.
  await editsOf(client).settled();
  const { fields } = editor.shown;
  const [note, picture] = [textAt(fields, "system.concept"), client.ports.actors.chosenPicture(textAt(fields, "img"))];
  return turnTo(editor, life, {
    type: "retire",
    fate,
    remains,
    note,
    picture,
    next: sheetAddress(document.uuid, life),
    sheet: editor.id,
  });
}

export async function takeOver(editor: SheetEditor, id: string): Promise<boolean> {
  const { client } = editor;
  await editsOf(client).settled();
  const element = byId(client.table.elements, id);
  const move = client.ports.chance.newId();
  const isTaken = await client.send(
    { type: "takeOver", element: id, sheet: editor.id },
    { as: client.view.own, id: move },
  );
  return isTaken && (!element || catchUp(editor, { ...element, name: editor.text("name") }, move));
}
