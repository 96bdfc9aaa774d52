// Seats the player and the two partners at a table in memory.
import { OWNERSHIP } from "../client/characters.ts";
import { sheetOfBrought } from "../client/sheets/copying.ts";
import type { MemoryClient } from "../memory/client.ts";
import type { World } from "../memory/world.ts";
import type { Command } from "../rules/core/decide.ts";
import { RULESET_IDS } from "../rules/rulesets.ts";
import type { HouseRules } from "../rules/seats/house.ts";
import type { ReadyCharacter } from "../rules/setting/playset.ts";
import type { Script } from "./script.ts";

export interface Company {
  player: MemoryClient;
  /** This partner narrates until the player takes the chair. */
  narrator: MemoryClient;
  /** This partner plays the character who goes along with the player's. */
  companion: MemoryClient;
}

/** The chair stays where it is from one scene to the next, and anyone may take it. */
export const HOUSE = { rulesets: [...RULESET_IDS], rotation: "session" } satisfies Partial<HouseRules>;

/** Makes moves that setting up cannot do without, and throws if the rules refuse one. */
export async function mustPlay(client: MemoryClient, ...commands: Command[]): Promise<void> {
  for (const command of commands) {
    const outcome = await client.submit(command);
    if (outcome.status === "refused" && outcome.refusal.code !== "alreadyDone")
      throw new Error(client.translator.refusalText(outcome.refusal));
  }
}

function addPlayer(world: World, name: string, character: ReadyCharacter): string {
  const user = world.addUser(name);
  const { fields, items } = sheetOfBrought(character);
  const ownership = { default: OWNERSHIP.observer, [user]: OWNERSHIP.owner };
  world.updateUser(user, { character: world.addActor({ fields: { ...fields, type: "character" }, items, ownership }) });
  return user;
}

export async function gather(world: World, { players, cast }: Script, character: ReadyCharacter): Promise<Company> {
  const users = [
    addPlayer(world, players.guest, character),
    addPlayer(world, players.companion, cast.companion),
    addPlayer(world, players.narrator, cast.narrator),
  ] as const;
  await world.setUp();
  // Only the player has a page, so what the partners are told goes nowhere.
  const unseen = { screen: {}, notices: undefined };
  const [player, companion, narrator] = [
    world.join(users[0]),
    world.join(users[1], unseen),
    world.join(users[2], unseen),
  ];
  await world.settled();
  for (const client of [player, companion, narrator]) await mustPlay(client, { type: "sit" });
  await mustPlay(
    narrator,
    { type: "setHouse", house: HOUSE },
    { type: "moveChair" },
    { type: "setActor", seat: player.view.own, present: true },
    { type: "setActor", seat: companion.view.own, present: true },
  );
  return { player, companion, narrator };
}
