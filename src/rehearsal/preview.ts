// Puts a playset's opening scene on a table in memory, for its author to look at.
import type { MemoryClient } from "../memory/client.ts";
import { World, type WorldOptions } from "../memory/world.ts";
import type { Playset } from "../rules/setting/playset.ts";
import { withoutPicturesElsewhere } from "../text/playset/contents.ts";
import { mustPlay } from "./company.ts";

/** Resolves to the only client of a new world. */
export async function alone(options: WorldOptions, name: string): Promise<MemoryClient> {
  const world = new World(options);
  const user = world.addUser(name);
  await world.setUp();
  const client = world.join(user);
  await world.settled();
  return client;
}

/** Resolves to false if the playset has no opening scene. A preview asks no other site for a picture. */
export async function stageOpening(client: MemoryClient, given: Playset): Promise<boolean> {
  const playset = withoutPicturesElsewhere(given);
  await mustPlay(client, { type: "setHouse", house: { rotation: "fixed" } });
  await client.host.keepPicturesOf(playset);
  await mustPlay(client, { type: "bringPlayset", playset });
  const [scene] = client.table.setting.scenes;
  if (scene) await mustPlay(client, { type: "openScene", name: scene.name });
  return Boolean(scene);
}
