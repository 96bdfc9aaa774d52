import * as v from "valibot";
import { isBare, sameSheet, SavedCharacter } from "../../log/backup/characters.ts";
import type { Resident } from "../../log/backup/fates.ts";
import { reporting } from "../../report.ts";
import { sheetOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import { userAt, userOf } from "../../rules/seats/users.ts";
import { lifeOnTop } from "../../sheets/characters.ts";
import type { Fields, Sheet } from "../../sheets/edit.ts";
import { textAt } from "../../sheets/items.ts";
import { mapSheetText } from "../../sheets/written.ts";
import { mayRead, playersOf } from "../characters.ts";
import type { Client } from "../client.ts";
import { withoutSecrets } from "../html.ts";
import type { ActorData, Ports } from "../ports.ts";
import { defaultArt, SYSTEM } from "../system.ts";
import { characterAt } from "./character-at.ts";

function systemOf(fields: Fields): Fields {
  const own = Object.entries(fields).filter(([path]) => path.startsWith("system."));
  return Object.fromEntries(own.map(([path, value]) => [path.slice("system.".length), value]));
}

function contentsOf({ fields, items }: Sheet): object {
  const sorted = Object.entries(items).sort(([, a], [, b]) => Number(a.sort) - Number(b.sort));
  return {
    system: systemOf(fields),
    items: sorted.map(([_id, item]) => ({ ...item, _id, system: systemOf(item) })),
  };
}

/** Leaves out what this user may not read, so that an export shows nothing that the sheets would not. */
function readableSheet(ports: Ports, actor: ActorData): SavedCharacter {
  const { uuid: id, sheet } = actor;
  const bare: SavedCharacter = {
    id,
    type: actor.type === "npc" ? "npc" : "character",
    name: textAt(sheet.fields, "name"),
    img: textAt(sheet.fields, "img") || null,
    system: { concept: "", want: "", bonds: "", links: "", notes: "", life: lifeOnTop(sheet), others: "" },
    items: [],
  };
  const whole = v.safeParse(SavedCharacter, { ...bare, ...contentsOf(sheet) });
  if (!whole.success || !mayRead(ports, actor)) return { ...bare, partial: true };
  if (actor.isOwner) return whole.output;
  // Someone who does not own a sheet cannot read its secret blocks.
  const observed = mapSheetText(sheet, (text, isHtml) => (isHtml ? withoutSecrets(text) : text));
  const shown = v.parse(SavedCharacter, { ...bare, ...contentsOf(observed) });
  return sameSheet(shown, whole.output) ? shown : { ...shown, partial: true };
}

function isUntouched({ users }: Ports, actor: ActorData, sheet: SavedCharacter): boolean {
  const user = byId(users.list(), actor.flags.madeFor);
  return isBare(sheet) && !sheet.partial && sheet.name === user?.name && sheet.img === defaultArt("character");
}

/** Resolves to the world's Actors, and those of tokens and packs among these ids. Our own packs are in every world. */
async function actorsWith({ actors }: Ports, ids: readonly string[]): Promise<ActorData[]> {
  const elsewhere = [...new Set(ids)].filter(
    (id) => /^(Scene|Compendium)\./.test(id) && !id.startsWith(`Compendium.${SYSTEM}.`),
  );
  const found = await Promise.all(elsewhere.map((id) => actors.load(id).catch(reporting(`${id} cannot be loaded`))));
  return [...actors.list(), ...found.flatMap((each) => each ?? [])];
}

function saved({ ports, notices }: Client, actor: ActorData, { seats }: Table): SavedCharacter {
  // A Gamemaster owns whatever they made, which must not pass to a player who takes their seat.
  const players = seats.filter((seat) => !byId(ports.users.list(), userOf(seat))?.gamemaster);
  const levels = [["default", "default"], ...players.map((seat) => [seat.id, userOf(seat)])].flatMap(
    ([key = "", user = ""]) => {
      const level = actor.ownership[user];
      return level === undefined ? [] : [[key, level] as const];
    },
  );
  const sheet = readableSheet(ports, actor);
  if (sheet.partial && isBare(sheet)) notices.notify("warn", "backup.leftOut", { name: sheet.name });
  return { ...sheet, access: Object.fromEntries(levels) };
}

/** Returns each seat's character. `cast` says who played whom at a table that has been replaced. */
export function seatCharacters(client: Client, table: Table, cast: Record<string, string> = {}): SavedCharacter[] {
  const { ports } = client;
  return table.seats.flatMap(({ id: seat }) => {
    const actor =
      ports.actors.list().find(({ uuid }) => uuid === cast[userAt(table, seat)]) ?? characterAt(ports, table, seat);
    return actor ? { ...saved(client, actor, table), seat } : [];
  });
}

/** Resolves to the seats' characters and every other that this user can read, which for a Gamemaster is all of them. */
export async function allCharacters(client: Client, table: Table): Promise<SavedCharacter[]> {
  const { ports } = client;
  const seated = seatCharacters(client, table);
  const inStory = table.elements.flatMap((element) => sheetOf(element) ?? []);
  const others = (await actorsWith(ports, inStory)).flatMap((actor) => {
    if (byId(seated, actor.uuid) || !mayRead(ports, actor)) return [];
    const character = saved(client, actor, table);
    return isUntouched(ports, actor, character) ? [] : character;
  });
  return [...seated, ...others];
}

/** Resolves to the Actors in this world that the saved characters could already be, or could be written into. */
export async function residents(ports: Ports, characters: readonly SavedCharacter[]): Promise<Resident[]> {
  const ids = characters.map(({ id }) => id);
  return (await actorsWith(ports, ids)).map((actor) => {
    const sheet = readableSheet(ports, actor);
    const players = playersOf(ports, actor.uuid).map(({ id }) => id);
    return { sheet, players, from: actor.flags.restoredFrom, blank: isUntouched(ports, actor, sheet) };
  });
}
