import type { Page } from "@playwright/test";
import { click, nameOf, seat, tick } from "./support/evening.ts";
import {
  agreed,
  button,
  enter,
  expect,
  idOf,
  NAMES,
  openTableWindow,
  poolsOf,
  queueFaces,
  records,
  reload,
  seatedWorld,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";

const MODES = { scene: /scene by scene/, session: /session by session/, fixed: /One fixed narrator/ };
const after = (name: string, among: readonly string[]) => among[(among.indexOf(name) + 1) % among.length];

for (const [rotation, choice] of Object.entries(MODES)) {
  test.describe(`narrating by ${rotation}`, () => {
    test.use({
      seed: seatedWorld({}, { rotation: rotation === "scene" ? "session" : "scene" }),
      generation: rotation === "session" ? 13 : 14,
    });

    test("four players play two sessions with no Gamemaster, reloading between steps", async ({ join }) => {
      test.slow();
      const pages: Record<string, Page> = {};
      const here = () => NAMES.filter((name) => pages[name]);
      let table;
      const narrator = () => nameOf(table, table.narrator);

      /** One action, by a client that has just been reloaded and must have lost nothing by it. */
      async function step(name: string, act: (page: Page) => Promise<unknown>, tab = "Stage") {
        const page = pages[name];
        const before = await tableOf(page);
        // The second session's conflict and ballots repeat the first's, where each step has had its reload.
        const repeats = before.session.number > 1 && (before.conflict ?? before.vote);
        if (!repeats) {
          await reload(page);
          expect(await tableOf(page)).toEqual(before);
        }
        await openTableWindow(page, tab);
        await act(page);
        await expect.poll(() => tableOf(page)).not.toEqual(before);
        table = await agreed(...Object.values(pages));
      }
      const press = (name: string, label: string) => step(name, (page) => click(page, label));
      const rolling = (name: string, label: string, face: number) =>
        step(name, (page) => queueFaces(page, face).then(() => click(page, label)));

      /** Force 2 costs the actor 4 points, of which 2 come back. */
      async function conflict(actor: string) {
        const chair = narrator();
        await step(actor, async (page) => {
          await tableWindow(page)
            .getByLabel(/What is happening/)
            .fill("Storm the gate");
          await click(page, "Open a conflict");
        });
        await step(chair, (page) => enter(tableWindow(page).getByLabel(/What do you want/), "Hold it"));
        await step(actor, async (page) => {
          await tableWindow(page).getByLabel("Force", { exact: true }).fill("2");
          await click(page, "Bid");
        });
        await rolling(chair, "Bid and roll", 1);
        await rolling(actor, "Roll", 6);
        await press(actor, "Force no wound");
        await press(chair, "Give in");
      }

      async function reward(favourite: string) {
        await press(narrator(), "End the session");
        for (const name of here()) await press(name, name === favourite ? "Withhold my vote" : `Vote for ${favourite}`);
        // Everyone closes it at once, and it pays once.
        await step(favourite, async () => {
          const closers = await Promise.all(
            Object.values(pages).map(async (page) =>
              button(await openTableWindow(page), "Close and pay").elementHandle(),
            ),
          );
          await Promise.all(closers.map((closer) => closer.evaluate((element) => element.click())));
        });
        expect(table.session.phase).toBe("closed");
      }

      // The first evening begins without West.
      for (const name of NAMES.slice(0, 3)) pages[name] = await join(name);
      await step("North", (page) => tableWindow(page).getByRole("radio", { name: choice }).click(), "Settings");
      await step("North", async (page) => {
        await click(page, "Start a session");
        await expect(tableWindow(page).getByRole("checkbox", { checked: true })).toHaveText(here());
        // East and South tie, and South wins when they roll again.
        if (rotation === "scene") await queueFaces(page, 2, 5, 5, 1, 4);
        await click(page, "Start session 1");
      });
      expect(table.seats.filter(({ away }) => away)).toMatchObject([{ name: "West" }]);
      const first = narrator();
      const chat = records(pages.East).last();
      if (rotation === "scene") {
        expect(first).toBe("South");
        expect(table.draw.map(([, name]) => name).sort()).toEqual(here().map(idOf).sort());
        for (const [own, drawn] of table.draw) {
          expect(drawn).not.toBe(own);
          await expect(chat).toContainText(`${nameOf(table, own)} narrates for ${nameOf(table, drawn)}.`);
        }
        expect(table.scene.actors).toEqual([new Map(table.draw).get(table.narrator)]);
        await expect(chat).toContainText("South won the opening roll");
      } else if (rotation === "session") {
        expect(here()).toContain(first);
        await expect(chat).toContainText("The order of narrators");
      } else expect(first).toBe("North");

      const actor = nameOf(table, table.scene.actors[0]);
      const hero = await pages[actor].evaluate(() => game.user.character.name);
      await conflict(actor);
      const points = { North: 20, East: 20, South: 20, West: 20, [actor]: 18 };
      expect(poolsOf(table)).toEqual(points);

      pages.West = await join("West");
      await expect(tableWindow(pages.West)).toContainText("You are marked as away");
      await press("West", "I am back");

      const beforeSlip = table;
      await press(first, "Next scene");
      await press(first, "Undo");
      expect(table).toEqual(beforeSlip);
      await expect(records(pages.West).last()).toContainText(`${first} undid an action.`);
      await press(first, "Next scene");
      expect([table.scene.number, narrator()]).toEqual([2, rotation === "scene" ? "West" : first]);
      expect(table.scene.actors).toHaveLength(rotation === "scene" ? 1 : 3);

      await reward("West");
      points.West += 15;
      expect(poolsOf(table)).toEqual(points);

      // The second evening is missed by whoever was due to narrate it, where the chair moves at all.
      const absent = rotation === "session" ? nameOf(table, table.order[0]) : "West";
      const standIn = rotation === "session" && nameOf(table, table.order[1]);
      await pages[absent].close();
      Reflect.deleteProperty(pages, absent);
      const starter = rotation === "fixed" ? "North" : here().find((name) => name !== narrator());
      await step(starter, async (page) => {
        await click(page, "Start a session");
        await expect(tableWindow(page).locator(".ot-recap").last()).toContainText(`${hero} wins the conflict.`);
        await expect(tableWindow(page).getByRole("checkbox", { checked: true })).toHaveText(here());
        await tick(page, /Top up/);
        if (rotation === "scene") await queueFaces(page, 1, 2, 6);
        await click(page, "Start session 2");
      });
      points[actor] = 20;
      expect(poolsOf(table)).toEqual(points);
      const second = narrator();
      expect(second).toBe({ scene: "South", session: standIn, fixed: "North" }[rotation]);
      if (rotation === "session") expect(nameOf(table, table.order[0])).toBe(absent);
      await expect(seat(pages[starter], absent)).toContainText("Away");

      const next = nameOf(table, table.scene.actors[0]);
      await conflict(next);
      points[next] -= 2;
      await press(second, "Next scene");
      expect(narrator()).toBe(rotation === "scene" ? after(second, here()) : second);
      expect(table.scene.actors).not.toContain(idOf(absent));

      await reward(next);
      points[next] += 10;
      expect(poolsOf(table)).toEqual(points);
      expect(table.session).toMatchObject({ number: 2, phase: "closed" });
    });
  });
}
