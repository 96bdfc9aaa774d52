import type { Locator, Page } from "@playwright/test";
import { expectAxeClean } from "./support/axe.ts";
import { click, element, HOSTILE, openSeat, seat, story } from "./support/evening.ts";
import {
  button,
  expect,
  idOf,
  NAMES,
  openTableWindow,
  play,
  queueFaces,
  readyWorld,
  reload,
  seatedWorld,
  tableWindow,
  test,
} from "./support/index.ts";

test.use({ seed: readyWorld() });

const names = (page: Page) => tableWindow(page).locator(".ot-seat > b");
const badge = (page: Page, name: string) => page.locator(`#players [data-user-id="${idOf(name)}"] .ot-badge`);

test("seats trade places by drag and by click, and the player list follows the table @firefox", async ({
  join,
  browserName,
}) => {
  const west = await join("West");
  await openTableWindow(west);
  await openSeat(west, "West");
  // Playwright cannot finish a native drag in an installed Firefox.
  if (browserName === "firefox") await play(west, { type: "moveSeat", seat: idOf("North"), onto: idOf("South") });
  else await names(west).nth(0).dragTo(names(west).nth(2));
  await expect(names(west)).toHaveText(["South", "East", "North", "West"]);
  await openSeat(west, "South");
  await click(west, "Move South earlier");
  await expect(names(west)).toHaveText(["West", "East", "North", "South"]);

  await expect(badge(west, "West")).toHaveText("◉ 20");
  await expect(badge(west, "West")).toHaveAccessibleName(/^Narrator/);
  await play(west, { type: "correct", seat: idOf("East"), story: -3, bonus: 5, reason: "Test" });
  await expect(badge(west, "East")).toHaveText("17+5");
  await expect(badge(west, "Gamemaster")).toBeHidden();
  await play(west, { type: "leave" });
  await expect(badge(west, "East")).toHaveText("◉ 17+5");
});

test.describe("with the canvas off", () => {
  test.use({ seed: { ...readyWorld(), Scene: [{ name: "Harbour", active: true }] } });

  test("the O key opens the window, and an evening is run by keyboard alone", async ({ join }) => {
    const west = await join("West");
    await west.evaluate(() => game.settings.set("core", "noCanvas", true));
    await reload(west);
    const window = tableWindow(west);
    const { keyboard } = west;
    /** Tabs to a control, without ever leaving the window. */
    async function reach(target: Locator) {
      await target.waitFor();
      // Finding a control by its role costs far more than a key press, so it is found once.
      const control = await target.elementHandle();
      for (;;) {
        const way = await control.evaluate((wanted) => {
          const focused = document.activeElement;
          if (!focused.closest(".ot-table")) throw new Error(`The focus fell to ${focused.tagName}.`);
          if (focused === wanted) return "";
          return focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
        });
        if (!way) return;
        await keyboard.press(way);
      }
    }
    const use = (name: string) => reach(button(window, name)).then(() => keyboard.press("Enter"));
    const type = async (label: RegExp, text: string) => {
      await reach(window.getByLabel(label));
      await keyboard.type(`${text}\n`);
    };

    await keyboard.press("o");
    await expect(story(west)).toBeFocused();
    await use("Start a session");
    await reach(window.getByRole("checkbox", { name: "North" }));
    await keyboard.press("Space");
    await queueFaces(west, 1, 6);
    await use("Start session 1");
    await type(/Name this scene/, "Low tide");
    await use("Bring in anyone or anything");
    await expect(window.getByLabel(/^Establish/)).toBeFocused();
    await expect(button(window, "Bring in the selected token")).toBeHidden();
    await type(/^Establish/, "Otter: Bold 2");
    await expect(element(west, "Otter")).toBeVisible();
    await reach(seat(west, "West"));
    await keyboard.press("Enter");
    await use("Move West later");
    await expect(names(west)).toHaveText(["West", "East", "South", "North"]);
    await keyboard.press("Escape");
    await expect(seat(west, "West")).toBeFocused();
    await use("Menu");
    await use("Ledger");
    await reach(window.getByText("Correct a pool"));
    await keyboard.press("Enter");
    await reach(window.getByLabel("Bonus points", { exact: true }));
    await keyboard.press("ArrowUp");
    await type(/^Reason/, "Snacks");
    await use("Make the correction");
    await expect(badge(west, "West")).toHaveText("◉ 20+1");
    await use("Story");
    await use("End the session");
    await use("Vote for North");
    await use("Close and pay");
    await expect(story(west)).toBeFocused();
    await use("Title it and sum it up");
    await type(/^Give session 1 a title/, "Ebb");
    await expect(story(west)).toContainText("Low tide");
    await reach(story(west));
    await keyboard.press("o");
    await expect(window).toBeHidden();
  });
});

test.describe("24, 10 and 8 seats", () => {
  const guests = [...HOSTILE, ...Array.from({ length: 14 }, () => "Maximiliana Wolfeschlegelstein the Younger")];
  const seats = [...NAMES, ...guests].map((name, i) => ({
    id: idOf(NAMES[i] ?? `${i}x`),
    name: i === 5 ? guests.at(-1) : name,
    story: 120,
    bonus: 15,
    away: i === 6,
    left: false,
  }));
  const scene = {
    number: 12,
    title: "",
    spotlight: seats[1].id,
    actors: seats.slice(1).map(({ id }) => id),
    elements: [],
    step: "",
  };
  test.use({ seed: seatedWorld({ seats, scene, narrator: seats[4].id }) });

  test("stand clear of each other, with their names as typed, in a wide window and a narrow one", async ({ join }) => {
    const host = await join("Gamemaster");
    const window = await openTableWindow(host);
    await openSeat(host, "North");
    for (const count of [24, 10, 8]) {
      await host.evaluate(
        async (leaving) => {
          for (const { id } of game.system.api.table().seats.filter(({ id, left }) => !left && leaving.includes(id)))
            await game.system.api.submit({ type: "leave" }, { as: id });
        },
        seats.slice(count).map(({ id }) => id),
      );
      await expect(names(host)).toHaveText(seats.slice(0, count).map(({ name }) => name));
      for (const width of [860, 380]) {
        await host.evaluate(
          (width) => void foundry.applications.instances.get("orbit-table-window").setPosition({ width }),
          width,
        );
        const faults = await window.evaluate((table) => {
          const frame = table.getBoundingClientRect();
          const parts = [...table.querySelectorAll(".ot-seat > *, .ot-hub > *")].map((part) => ({
            part,
            box: part.getBoundingClientRect(),
          }));
          const meet = (a, b) =>
            Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
            Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
          return parts
            .filter(
              ({ part, box }) =>
                box.width &&
                (box.left < frame.left ||
                  box.right > frame.right ||
                  parts.some((other) => other.part.parentElement !== part.parentElement && meet(box, other.box))),
            )
            .map(({ part }) => part.parentElement.textContent);
        });
        expect(faults, `${count} seats at ${width} px`).toEqual([]);
      }
      await expectAxeClean(host, count === 24 ? ".ot-table, .ot-badge" : ".ot-seats");
    }
  });
});
