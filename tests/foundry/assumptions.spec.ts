// What Orbit Table relies on and Foundry does not promise. docs/foundry.md lists them.
import { asGamemaster, reload } from "./login.ts";
import { MARK } from "./settings.ts";
import { expect, SCRATCH, test, watch } from "./world.ts";

/** Adds a chapter to the scratch journal, and resolves to its UUID once everyone has it. */
async function addChapter(author, everyone) {
  const uuid = await author.evaluate(async (scratch) => {
    const data = { name: "1", type: "chapter" };
    return (await game.journal.getName(scratch).createEmbeddedDocuments("JournalEntryPage", [data]))[0].uuid;
  }, SCRATCH);
  for (const page of everyone) await page.waitForFunction((uuid) => fromUuidSync(uuid, { strict: false }), uuid);
  return uuid;
}

const entriesOf = (page, uuid) => page.evaluate((uuid) => Object.entries(fromUuidSync(uuid).system.entries), uuid);

test("simultaneous writes to different keys all survive, in one order everywhere", async ({ players }) => {
  const EACH = 20;
  const TEXT = JSON.stringify({ "a.b": "<script>x</script> & -=y  é 語" });
  const uuid = await addChapter(players[0], players);
  const burst = async ([uuid, count, text]) => {
    const chapter = fromUuidSync(uuid);
    const write = async () => {
      const key = `e${foundry.utils.randomID(9)}`;
      await chapter.update({ system: { entries: { [key]: text } } });
      return { key, seen: Object.keys(chapter.system.entries) };
    };
    return Promise.all(Array.from({ length: count }, write));
  };
  const writes = (await Promise.all(players.map((page) => page.evaluate(burst, [uuid, EACH, TEXT])))).flat();

  await expect.poll(() => entriesOf(players[0], uuid)).toHaveLength(EACH * players.length);
  const order = (await entriesOf(players[0], uuid)).map(([key]) => key);
  for (const { key, seen } of writes) {
    expect(seen, "A write resolves once its own key shows").toContain(key);
    expect(seen, "A write resolves once every earlier one shows").toEqual(order.slice(0, seen.length));
  }

  // After a race the log stores entries again without `diff`, which must send them, and neither move nor drop any.
  await players[1].evaluate(
    ([uuid, key]) =>
      fromUuidSync(uuid)
        .update({ system: { entries: { [key]: "" } } }, { diff: false })
        .then(Boolean),
    [uuid, order[1]],
  );
  await reload(players[2]);
  const stored = order.map((key) => [key, key === order[1] ? "" : TEXT]);
  for (const page of players) await expect.poll(() => entriesOf(page, uuid)).toEqual(stored);
});

test("players add pages to a shared journal, and change and remove each other's", async ({ players }) => {
  const [north, east, west] = players;
  const uuids = [await addChapter(north, players), await addChapter(east, players)];
  await west.evaluate(async (uuids) => {
    const [first, second] = uuids.map((uuid) => fromUuidSync(uuid));
    const updates = [first, second].map(({ id }) => ({ _id: id, system: { opened: true, snapshot: id } }));
    await first.parent.updateEmbeddedDocuments("JournalEntryPage", updates);
    await first.parent.deleteEmbeddedDocuments("JournalEntryPage", [second.id]);
  }, uuids);
  const read = (uuids) => uuids.map((uuid) => fromUuidSync(uuid, { strict: false })?.system.snapshot ?? null);
  await expect.poll(() => north.evaluate(read, uuids)).toEqual([uuids[0].split(".").at(-1), null]);
});

test("an empty, invalid or cancelled update never passes for a stored one", async ({ players }) => {
  const [north] = players;
  const uuid = await addChapter(north, [north]);
  const { stored, ...outcomes } = await north.evaluate(async (uuid) => {
    const chapter = fromUuidSync(uuid);
    const outcome = (change) =>
      chapter.update(change).then(
        (result) => (result ? "stored" : "nothing"),
        () => "rejected",
      );
    const empty = await outcome({ system: { entries: {} } });
    const invalid = await outcome({ system: { number: "many", entries: { a: "x" } } });
    Hooks.once("preUpdateJournalEntryPage", () => false);
    const cancelled = await outcome({ system: { entries: { b: "x" } } });
    return { empty, invalid, cancelled, stored: Object.keys(chapter.system.entries) };
  }, uuid);
  console.log(`Updates resolve to: ${JSON.stringify(outcomes)}`);
  expect(outcomes.empty).not.toBe("rejected");
  expect(outcomes.cancelled).toBe("nothing");
  expect(stored).toEqual(outcomes.invalid === "stored" ? ["a"] : []);
});

test("d6odd counts odd faces", async ({ players: [north] }) => {
  const { pools, total } = await north.evaluate(async () => {
    const roll = await new Roll("30d6odd - 7d6odd").evaluate();
    return { pools: roll.dice.map(({ results }) => results.map(({ result }) => result)), total: roll.total };
  });
  expect(pools.map((faces) => faces.length)).toEqual([30, 7]);
  const [own, opposing] = pools.map((faces) => faces.filter((face) => face % 2).length);
  expect(total).toBe(own - opposing);
});

test("a chat command rolls with our template, and a private roll stays private", async ({ players: [north, east] }) => {
  const say = (text, isPrivate) =>
    north.evaluate(
      async ([text, isPrivate]) => {
        const v14 = game.release.generation >= 14;
        const mode = isPrivate ? "self" : "public";
        await game.settings.set("core", v14 ? "messageMode" : "rollMode", v14 ? mode : `${mode}roll`);
        const posted = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
        await ui.chat.processMessage(v14 ? `<p>${text}</p>` : text);
        return (await posted).id;
      },
      [text, isPrivate],
    );
  const drawn = async (page, id) => {
    await page.waitForFunction((id) => game.messages.has(id), id);
    return page.evaluate(async (id) => {
      const element = await game.messages.get(id).renderHTML();
      return { dice: element.querySelectorAll(".ot-die").length, tooltip: element.textContent.includes("3d6odd") };
    }, id);
  };
  const [hidden, shown] = [await say("/fortune 3 2", true), await say("/fortune 3 2", false)];
  expect(await drawn(east, shown)).toEqual({ dice: 5, tooltip: true });
  expect(await drawn(north, hidden)).toEqual({ dice: 5, tooltip: true });
  expect(await drawn(east, hidden)).toEqual({ dice: 0, tooltip: false });
});

test("a player can load every document of the system's packs, but for the opponents", async ({ players: [north] }) => {
  const packs = await north.evaluate(async () => {
    const ours = game.packs.filter(({ collection }) => /^orbit-table\.(?!npcs$|adventures$)/.test(collection));
    const count = async (pack) => ({ listed: pack.index.size, loaded: (await pack.getDocuments()).length });
    return Promise.all(ours.map(async (pack) => ({ name: pack.title, visible: pack.visible, ...(await count(pack)) })));
  });
  expect(packs).not.toEqual([]);
  expect(await north.evaluate(() => game.packs.get("orbit-table.npcs")?.visible)).toBeFalsy();
  expect(await north.evaluate(async () => (await fetch("systems/orbit-table/opponents.json")).ok)).toBe(true);
  expect(packs.filter(({ visible, listed, loaded }) => !visible || !listed || listed !== loaded)).toEqual([]);
});

test("new characters get our art and a linked token, and the log is not listed", async ({ players: [, , west] }) => {
  const seen = await west.evaluate(() => {
    const { img, prototypeToken } = game.user.character;
    const log = game.journal.find((journal) => journal.getFlag("orbit-table", "generation"));
    return {
      art: [img, prototypeToken.texture.src],
      linked: prototypeToken.actorLink,
      log: log.name,
      listed: log.visible,
    };
  });
  for (const path of seen.art) expect(path).toContain("systems/orbit-table/");
  expect(seen).toMatchObject({ linked: true, listed: false });
  await expect(west.getByText(seen.log, { exact: true })).toHaveCount(0);
});

test("players can read a new world compendium, and cannot write it", async ({ browser, players: [north] }) => {
  const NAME = "orbit-check-archive";
  const shelve = async ([name, label]) => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack =
      game.packs.get(`world.${name}`) ??
      (await CompendiumCollection.createCompendium({ type: "JournalEntry", name, label }));
    const journals = [1, 2].map((number) => ({
      name: String(number),
      flags: { "orbit-table": { number } },
      pages: [{ name: "1", type: "chapter", system: { entries: { ez: "first", ea: "second" } } }],
    }));
    return (await JournalEntry.createDocuments(journals, { pack: pack.collection }))[1].id;
  };
  const id = await asGamemaster(browser, (page) => page.evaluate(shelve, [NAME, `${MARK}archive`]), watch);

  await north.waitForFunction(([name, id]) => game.packs.get(`world.${name}`)?.index.has(id), [NAME, id]);
  const read = await north.evaluate(
    async ([name, id]) => {
      const pack = game.packs.get(`world.${name}`);
      const index = await pack.getIndex({ fields: ["flags.orbit-table"] });
      const journals = await pack.getDocuments({ _id__in: [id] });
      return {
        flags: index.get(id).flags["orbit-table"],
        entries: journals.map(({ pages }) => Object.values(pages.contents[0].system.entries)),
        written: await journals[0].update({ name: "Changed" }).then(Boolean, () => false),
      };
    },
    [NAME, id],
  );
  expect(read).toEqual({ flags: { number: 2 }, entries: [["first", "second"]], written: false });
});
