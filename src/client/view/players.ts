// Reads the users and their sheets, and says which seat has which.
import { directoryAt } from "../../rules/cast/mentions.ts";
import { actorOf, idOfSheet, sheetAddress, sheetInPlay, sheetOf } from "../../rules/cast/records.ts";
import type { Character, Sender, User } from "../../rules/core/context.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { seatIdOf, userAt } from "../../rules/seats/users.ts";
import { characterSheet, charactersIn } from "../../sheets/characters.ts";
import { LIFE, optionsOn, textAt, traitsOn, type SheetTrait } from "../../sheets/items.ts";
import { linksOn } from "../../sheets/links.ts";
import { bearerOf, characterOf, isSeenByAll, mayRead } from "../characters.ts";
import type { Client } from "../client.ts";
import type { Player, ShownCharacter, View } from "../host.ts";
import type { ActorData, UserData } from "../ports/actors.ts";
import type { Translator } from "../translator.ts";

/** A character as its sheet has it. The rules get even hidden options, since they record one by its name whoever triggers it. */
interface OnSheet extends Character {
  user: string;
  traits: SheetTrait[];
  concept: string;
  want: string;
  bonds: string;
  links: string[];
}

export interface World extends Required<Pick<Sender, "characterOf" | "userOf" | "nameOf">> {
  users: UserData[];
  sheets: OnSheet[];
}

function sheetsIn({ ports }: Client, actor: ActorData, user: string): OnSheet[] {
  const veiled = user !== ports.users.me().id && !mayRead(ports, actor);
  const whole = actor.sheet;
  return charactersIn(whole).map((life) => {
    const sheet = characterSheet(whole, life);
    const text = (path: string): string => textAt(sheet.fields, path);
    const [traits, want, bonds] = [traitsOn(sheet), text("system.want"), text("system.bonds")];
    return {
      id: sheetAddress(actor.uuid, life),
      user,
      name: text("name"),
      picture: life === textAt(whole.fields, LIFE) ? actor.portrait : ports.actors.chosenPicture(text("img")),
      ...(veiled
        ? { traits: [], concept: "", want: "", bonds: "", links: [] }
        : { traits, concept: text("system.concept"), want, bonds, links: linksOn(sheet) }),
      options: optionsOn(sheet).slots,
      publicTraits: isSeenByAll(ports, actor) ? traits : undefined,
      veiled,
      empty: !Object.keys(sheet.items).length && !want && !bonds && !text("system.concept"),
    };
  });
}

/** Reads each user's Actor, and each other Actor that holds a character whom the table knows. */
export function readWorld(client: Client, table: Table): World {
  const { ports } = client;
  const users = ports.users.list();
  const holders = new Map(table.characters.map((each) => [actorOf(sheetOf(each) ?? ""), userAt(table, each.seat)]));
  const onTop = new Map<string, string>();
  for (const user of users) {
    const actor = characterOf(ports, user);
    if (actor && holders.get(actor.uuid) !== ports.users.me().id) holders.set(actor.uuid, user.id);
    if (actor) onTop.set(user.id, bearerOf(actor).id);
  }
  const sheets = [...holders].flatMap(([uuid, user]) => {
    const actor = uuid ? ports.actors.get(uuid) : undefined;
    return actor ? sheetsIn(client, actor, user) : [];
  });
  const known = new Map<string, User>(users.map((user) => [user.id, user]));
  return {
    users,
    sheets,
    characterOf: (user) => byId(sheets, onTop.get(user)),
    userOf: (user) => known.get(user),
    nameOf: (sheet) => ports.actors.get(actorOf(sheet))?.name,
  };
}

export type Players = Pick<View, "players" | "characters">;

/** Lists everything besides the world that `playersAt` depends on, so that most moves need not build the players again. */
export function bindingsAt(table: Table, world: World): string {
  const seats = world.users.map(({ id }) => seatIdOf(table, id));
  return JSON.stringify([
    seats.map((seat) => [seat, sheetInPlay(table, seat, world)?.id, byId(table.seats, seat)?.handover]),
    world.sheets.map(({ id }) => idOfSheet(table, id)),
  ]);
}

/** The screens get no more of a character than this user could read on its sheet. */
export function playersAt(table: Table, world: World, { t }: Translator): Players {
  const shown = (character: Character): ShownCharacter => {
    const { id: sheet, name, options, picture, empty, veiled } = character;
    const { traits = [], links = [], ...written } = byId(world.sheets, sheet) ?? { concept: "", want: "", bonds: "" };
    const linked = (text: string): string => directoryAt(table, world).linkAmong(links, text);
    const [want, bonds] = [linked(written.want), linked(written.bonds)];
    const owner = { id: idOfSheet(table, sheet), name };
    const hidden = { name: t("flow.hidden"), effect: "" };
    const offered = traits.map((trait) => ({ ...trait, owner }));
    return {
      ...owner,
      sheet,
      picture,
      publicTraits: character.publicTraits,
      empty,
      concept: written.concept,
      want,
      bonds,
      traits: offered,
      options: veiled ? options.map(() => hidden) : options,
    };
  };
  const player = ({ id: user, name, online }: UserData): [SeatId, Player] => {
    const seat = seatIdOf(table, user);
    const character = sheetInPlay(table, seat, world);
    return [seat, { user, name, online, img: character?.picture, character: character && shown(character) }];
  };
  return {
    players: new Map(world.users.map(player)),
    characters: new Map(world.sheets.map(shown).map((character) => [character.id, character])),
  };
}
