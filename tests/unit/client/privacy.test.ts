// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { bringIn } from "../../../src/client/bring-in.ts";
import { storiesOf } from "../../../src/client/history/stories.ts";
import { byId } from "../../../src/rules/core/lists.ts";
import { become, onSheet } from "../support/identity.ts";
import { plausiblePlay } from "../support/player.ts";
import { allThatIsShown, Markers, markersIn } from "../support/privacy.ts";
import { Random } from "../support/random.ts";
import { fetchBuilt } from "../support/seeds.ts";
import { scrubbed } from "../support/strikes.ts";
import { write } from "../support/two-characters.ts";
import { attempt, openWorld, play, restore, settled } from "../support/world.ts";

const SEEDS = Number(process.env.PRIVACY_SEEDS ?? 4);
const [STEPS, LOOK_EVERY] = [135, 27];
const done = new Set<string>();
let revealedAndSeen = 0;
let quotedInNotices = 0;

async function evening(seed: number) {
  const [random, markers] = [new Random(seed), new Markers()];
  const names = ["North", "East", "South"];
  const hiding: (() => void)[] = [];
  const screen = { isHidden: () => true, onVisibilityChange: (listener) => void hiding.push(listener) };
  const seeds = { dice: seed, ids: seed };
  const { world, gm, players } = await openWorld({ names, seeds, fetch: fetchBuilt, screen });
  for (const [i, player] of players.entries()) {
    await become(player, ["Odile", "Pip", "Mara"][i]);
    await play(player, { type: "sit" });
  }
  await play(players[0], { type: "moveChair" });
  await play(gm, { type: "setHouse", house: { rotation: seed % 2 ? "fixed" : "scene" } });
  const userOf = (client) => client.view.sender.user;
  // Every player is told of their moves, at an address that must show nowhere. Each notice fails, so none holds back the next.
  await play(gm, { type: "setHouse", house: { quoteInNotices: true } });
  for (const player of players) {
    const settings = await player.services.turnSettings();
    await settings.setInTab(true);
    await settings.setAddress(`https://discord.com/api/webhooks/1/${markers.fresh()}`);
  }
  const at = (seat) => players.find(({ view }) => view.own === seat) ?? gm;
  const narrator = () => at(gm.table.narrator);
  const own = (client) => client.api.table().preparation;
  const faceDown = (about) =>
    gm.table.preparation.filter((each) => !each.owner && [each.id, each.about].includes(about));
  /** Public words, with a mention that must not be completed to a private name. */
  const mention = () => `A spider ${moves++} waits for @Zq and @Pip`;
  let saved: string | undefined;
  let moves = 0;
  /** A reveal that a restore has gone back on was made in earnest, and stays in the chat. */
  const forGood = () => [...markers.reveals].forEach(([id, each]) => markers.reveals.set(`${id}!`, each));

  async function reveal() {
    const client = narrator();
    const item = random.pick(own(client));
    if (!item) return undefined;
    const clocks = gm.table.preparation.filter((each) => each.kind === "clock" && each.about === item.id);
    const { table } = gm;
    const keepsTraits = table.house.rotation === "fixed" && !table.elements.some(({ id }) => id === item.id);
    const subject = own(client).find(({ id }) => id === item.about);
    const id = `reveal${moves++}`;
    const { status } = await client.submit({ type: "revealPrepared", item: item.id }, { id });
    const shown = [item.kind === "note" ? "" : item.name, item.text, keepsTraits ? [] : item.traits, subject?.name];
    // A scene's clocks start with it.
    shown.push(item.kind === "scene" ? clocks.filter(({ owner }) => !owner || owner === userOf(client)) : []);
    if (status === "done") markers.reveals.set(id, markersIn(shown));
    return status;
  }

  const MOVES = {
    prepare(player) {
      const mark = () => markers.fresh(userOf(player));
      const kind = random.pick(["note", "scene", "person", "place"]);
      const traits = kind === "person" ? [{ name: mark(), rating: 2 }] : [];
      return attempt(player, { type: "prepare", kind, name: mark(), text: `A spider ${mark()} near @Pip`, traits });
    },
    prepareToNarrate: () => MOVES.prepare(narrator()),
    reword(player) {
      const item = random.pick(own(player));
      const text = markers.fresh(userOf(player), ...(item?.readers ?? []));
      return attempt(player, { type: "revisePrepared", item: item?.id ?? "none", change: { text } });
    },
    secret(player) {
      const about = random.pick([...gm.table.elements, ...own(player).filter(({ kind }) => kind === "person")]);
      return attempt(player, { type: "keepSecret", about: about?.id ?? "none", text: markers.fresh(userOf(player)) });
    },
    handOver(player) {
      const [item, to] = [random.pick(own(player)), random.pick(players)];
      const handed = own(player).filter((each) => item?.owner && each.owner && [each.id, each.about].includes(item.id));
      markers.share(handed, userOf(to));
      return attempt(player, { type: "handOver", item: item?.id ?? "none", seat: to.view.own });
    },
    playset(player) {
      const [name, mark] = [`Stranger ${moves++}`, () => markers.fresh()];
      const text = `# Setting\n\n## Elements\n\n### ${name}\n\nKnown to all.\n\nSecret: ${mark()}\n\n### ${mark()}\n\nPrepared: yes\n\n${mark()}`;
      return player.api.bringPlayset(text).then(({ status }) => status);
    },
    async read(player) {
      const [client, back] = [random.chance(0.8) ? narrator() : player, random.pick(gm.api.table().faceDown)];
      const about = back?.about ?? back?.id ?? "none";
      const outcome = await attempt(client, { type: "readSecret", about });
      if (client === narrator()) markers.share(faceDown(about), userOf(client));
      return outcome;
    },
    share(player) {
      const [client, to] = [random.pick([narrator(), player]), random.pick(players)];
      const item = random.pick(own(client).filter(({ owner }) => !owner));
      const known = faceDown(item?.id).filter((each) => byId(own(client), each.id));
      markers.share(known, userOf(to));
      return attempt(client, { type: "shareSecret", about: item?.id ?? "none", seat: to.view.own });
    },
    lay: (player) => attempt(player, { type: "layFaceDown", item: random.pick(own(player))?.id ?? "none" }),
    clock(player) {
      const about = random.pick([...gm.table.elements, ...own(player).filter(({ kind }) => kind === "scene")])?.id;
      return attempt(player, { type: "addClock", name: markers.fresh(userOf(player)), size: 2, private: true, about });
    },
    async tick(player) {
      const clock = random.pick(player.api.table().clocks)?.id ?? "none";
      const outcome = await attempt(player, { type: "tickClock", clock });
      if (random.chance(0.4)) await attempt(player, { type: "closeClock", clock, text: mention() });
      return outcome;
    },
    group: (player) =>
      attempt(player, {
        type: "revisePrepared",
        item: random.pick(own(player).filter(({ owner }) => owner))?.id ?? "none",
        change: { group: markers.fresh(userOf(player)) },
      }),
    async picture(player) {
      await attempt(player, { type: "prepare", kind: "scene", name: markers.fresh(userOf(player)) });
      const item = random.pick(own(player).filter(({ owner, kind }) => owner && kind === "scene"));
      if (!item) return undefined;
      // Whoever has the item may see its picture, so the picture goes by the marker in the item's name.
      const picture = await player.host.addPicture(`data:image/png;base64,${item.name}+${moves++}`);
      return attempt(player, { type: "revisePrepared", item: item.id, change: { picture } });
    },
    async ownSecret(player) {
      const about = player.view.players.get(player.view.own).character.id;
      return attempt(player, { type: "keepSecret", about, text: markers.fresh(userOf(player)) });
    },
    async plan(player) {
      await attempt(player, { type: "openConflict", intention: "Get in" });
      // The plan waits after a win, so it never names its wound to anyone.
      const wound = markers.fresh(userOf(player));
      return attempt(player, { type: "plan", soak: 2, wound, bearer: { name: markers.fresh(userOf(player)) } });
    },
    async end(player) {
      await attempt(narrator(), { type: "endCampaign" });
      return attempt(player, { type: "writeEpilogue", text: mention() });
    },
    async secretBlock(player) {
      const marker = markers.fresh(userOf(player), userOf(gm));
      await write(await player.openSheet(), `<p>A spider</p><section class="secret"><p>${marker}</p></section>`);
      return "done";
    },
    async hiddenActor() {
      const items = { trait00000000001: { type: "trait", name: markers.fresh(userOf(gm)), "system.rating": 2 } };
      const fields = { name: `Guard ${moves++}`, type: "npc", "system.concept": markers.fresh(userOf(gm)) };
      const uuid = world.addActor({ fields, items, ownership: { default: 0 } });
      await world.settled();
      return bringIn(gm, gm.ports.actors.get(uuid));
    },
    reveal,
    async slip() {
      if ((await reveal()) !== "done") return undefined;
      await world.settled();
      if (random.chance(0.5)) {
        const { id, name } = gm.table.elements.at(-1) ?? {};
        const outcome = await attempt(narrator(), { type: "inflict", name: "Cut", rating: 1, bearer: { id, name } });
        if (outcome === "done") await attempt(narrator(), { type: "undo" });
      }
      return attempt(narrator(), { type: "undo" });
    },
    undo: () => attempt(gm, { type: "undo" }),
    async playOn() {
      const seats = players.map(({ view }) => view.own);
      for (let i = 0; i < 4; i++) {
        const { user, command } = plausiblePlay(gm.table, random, undefined, seats);
        if (!/prepar|secret|handOver|sit|leave/i.test(command.type)) await attempt(at(user), command);
      }
      return "done";
    },
    addLater: (player) =>
      attempt(player, {
        type: "addToScene",
        session: random.int(1, gm.table.session.number),
        scene: 1,
        text: mention(),
      }),
    noteSession: (player) =>
      attempt(player, { type: "noteSession", session: random.int(1, gm.table.session.number), summary: mention() }),
    voice: () =>
      attempt(narrator(), {
        type: "addMoment",
        text: mention(),
        voice: random.pick(gm.table.scene.elements) ?? "none",
      }),
    async rewordPast(player) {
      const { scenes } = await storiesOf(player).read(random.int(1, gm.table.session.number));
      const written = scenes.flatMap(({ lines }) => lines).filter((line) => line.kind === "words");
      const line = random.pick(written.filter(({ id }) => !byId(gm.table.scene.moments, id)));
      const writer = players.find(({ view }) => view.own === line?.seat);
      return (await writer?.api.submit({ type: "rewordMoment", moment: line.id, text: mention() }))?.status;
    },
    standIn: (player) => attempt(gm, { type: "addMoment", text: "A spider walks" }, player.view.own),
    scene: () => attempt(narrator(), { type: random.pick(["nextScene", "startSession"]) }),
    dies: (player) => onSheet(player, (actions) => actions.retire("dead", true)),
    async strike(player) {
      const ids = (await player.services.findPassages("spider")).map(({ id }) => id);
      return ids.length > 0 && player.services.strike("spider", ids, () => undefined);
    },
    async secondTab(player) {
      players[players.indexOf(player)] = player.openTab();
      await world.settled();
      player.disconnect();
      return "done";
    },
    async saveOrRestore() {
      if (!saved) return void (saved = await gm.api.exportTable());
      forGood();
      await restore(gm, saved);
      saved = undefined;
      return "done";
    },
  };

  for (let step = 1; step <= STEPS; step++) {
    const [name, move] = random.pick(Object.entries(MOVES));
    const outcome = await move(random.pick(players));
    if (outcome === "done" || outcome === true) done.add(name);
    await settled(gm);
    // A tab that is hidden sends its notices at once.
    for (const listener of hiding) listener();
    await settled(gm);
    // A fixed narrator holds all that lies face down.
    if (gm.table.house.rotation === "fixed" && gm.table.narrator)
      markers.share(
        gm.table.preparation.filter(({ owner }) => !owner),
        userOf(narrator()),
      );
    for (const id of gm.connection.log.chapter.undone) markers.reveals.delete(id);
    if (step % LOOK_EVERY) continue;
    await scrubbed(gm);
    for (const client of [...players, gm]) {
      const leaks = Object.entries(await allThatIsShown(client)).flatMap(([where, data]) => {
        const found = new Set(markersIn(data));
        revealedAndSeen += [...markers.reveals.values()].flat().filter((marker) => found.has(marker)).length;
        return [...found]
          .filter((marker) => !markers.mayRead(userOf(client), marker))
          .map((each) => `${where} ${each}`);
      });
      expect(leaks, `what ${client.view.sender.name} has after step ${step}`).toEqual([]);
    }
  }
  quotedInNotices += world.server.posted.filter(({ body }) => body.content.includes("spider")).length;
  for (const client of [...players, gm]) client.disconnect();
}

test.each(Array.from({ length: SEEDS }, (_, i) => i + 1))(
  "in random evening %i, nothing that is private reaches another player",
  evening,
);

test("the evenings did everything that they are meant to, and what was revealed was seen", () => {
  const wanted =
    "prepare reword secret handOver playset secretBlock hiddenActor reveal slip undo dies strike saveOrRestore addLater noteSession voice rewordPast read share lay clock tick group ownSecret end picture plan";
  expect([...done]).toEqual(expect.arrayContaining(wanted.split(" ")));
  expect(revealedAndSeen).toBeGreaterThan(0);
  expect(quotedInNotices).toBeGreaterThan(0);
});
