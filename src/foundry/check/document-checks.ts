// Checks what we assume of Foundry's documents, packs, dice and keys.
import { landedRoll } from "../dice/rolls.ts";
import { readAfresh, seating, textsOf, type Copy, type Kind } from "../journal/catch-up.ts";
import { imageFor, SYSTEM, systemPath } from "../../client/system.ts";
import { sleep } from "../../waiting.ts";
import { ask } from "./requests.ts";
import { needs, type Checks } from "./log-checks.ts";
import { expect, packOf, type Scratch } from "./scratch.ts";

export async function scratchActor({ name, flags }: Scratch): Promise<Actor.Stored> {
  const items = [{ name, type: "trait" } as const];
  const actor = await Actor.create({ name, type: "character", items, flags });
  expect(actor, "An Actor could not be made");
  return actor;
}

/** Only a document that stood still here from before the read until a while after it can show that the read is wrong. */
async function expectFresh(kind: Kind, held: { contents: Copy[] }, part?: (data: object) => object): Promise<void> {
  const before = textsOf(held.contents, part);
  const fresh = textsOf(await readAfresh(kind), part);
  const answered = textsOf(held.contents, part);
  const differing = [...before.keys(), ...fresh.keys()].filter((id) => fresh.get(id) !== answered.get(id));
  if (differing.length) await sleep(1000);
  const after = textsOf(held.contents, part);
  const stoodStill = (id: string | null): boolean => [answered, after].every((then) => then.get(id) === before.get(id));
  expect(!differing.some(stoodStill), `A fresh read of ${kind} differs`);
}

export function documentChecks(scratch: Scratch, players: readonly string[]): Checks {
  const { run, name, flags } = scratch;
  return {
    async fresh() {
      const { actors, items, scenes, journal, messages, users } = game;
      await expectFresh("Actor", actors);
      await expectFresh("Item", items);
      await expectFresh("Scene", scenes);
      await expectFresh("JournalEntry", journal);
      await expectFresh("ChatMessage", messages);
      await expectFresh("User", users, seating);
    },

    async shelf() {
      const player = needs(players);
      const { CompendiumCollection } = foundry.documents.collections;
      await CompendiumCollection.createCompendium({ type: "JournalEntry", name: packOf(run), label: name });
      const pages = [{ name, type: "chapter", system: { entries: { ez: "first" } } } as const];
      const journal = await JournalEntry.create({ name, pages, flags }, { pack: `world.${packOf(run)}` });
      const changed = await journal?.pages.contents[0]?.update({ system: { entries: { ea: "second" } } });
      expect(journal && changed, "A new compendium could not be written to");
      await ask(player, "shelf", `${run}.${journal.id}`);
    },

    packs: () => ask(needs(players), "packs"),

    async art() {
      const { img, prototypeToken } = await scratchActor(scratch);
      const pictures = [img, prototypeToken.texture.src];
      expect(
        pictures.every((path) => path?.startsWith(systemPath(""))),
        "It has core's picture",
      );
      expect(prototypeToken.actorLink, "Its token is not linked");
    },

    async portrait() {
      const img = imageFor("face:a1.b-2~c_3");
      const actor = await scratchActor(scratch);
      await actor.update({ img, prototypeToken: { texture: { src: img } } });
      const [fresh] = await readAfresh("Actor", { _id: actor.id });
      expect(fresh?.img === img && fresh?.prototypeToken.texture.src === img, "The query of its picture is gone");
    },

    async ownership() {
      const user = await User.create({ name, role: CONST.USER_ROLES.NONE, flags });
      expect(user, "A user could not be made");
      const actor = await scratchActor(scratch);
      await actor.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
      await user.delete();
      const [fresh] = await readAfresh("Actor", { _id: actor.id });
      expect(fresh?.ownership[user.id], "The user's id is gone");
    },

    async dice() {
      const roll = await new Roll("30d6odd").evaluate({ allowInteractive: false });
      const odd = roll.dice.flatMap(({ results }) => results).filter(({ result }) => result % 2);
      expect(roll.total === odd.length, "d6odd does not count odd faces");
      const rebuilt = landedRoll("orbit", { name, pools: [[4]], force: 2 });
      expect(rebuilt.constructor.name === "OrbitRoll" && rebuilt.total === 6, "A rebuilt roll has changed");
      expect((await rebuilt.render()).includes("ot-die"), "A roll is not drawn with our template");
      expect(!(await rebuilt.render({ isPrivate: true })).includes("data-face"), "A private roll shows its dice");
    },

    key() {
      const bound = [...(game.keybindings.bindings ?? [])].flatMap(([action, bindings]) =>
        bindings.map(({ key, modifiers }) => ({
          action,
          isOurs: action.startsWith(`${SYSTEM}.`),
          press: [...modifiers.map((each) => each.toUpperCase()).sort(), key.replace("Key", "")].join("+"),
        })),
      );
      const ours = new Set(bound.flatMap(({ isOurs, press }) => (isOurs ? press : [])));
      const clashes = bound.filter(({ isOurs, press }) => !isOurs && ours.has(press));
      expect(!clashes.length, clashes.map(({ press, action }) => `${press} is also bound to ${action}`).join(", "));
      return undefined;
    },
  };
}
