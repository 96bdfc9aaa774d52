// Takes the reference pages' pictures at the ready table: a sheet, a question, a Flow and the four skins.
import { atTable, showSheet } from "../../bench/harness.ts";
import { idFor, readyTable, readyWorld } from "../ready-world.ts";
import { collage, onStage, shoot, stage, still } from "./camera.ts";
import { chip, play, say } from "./moves.ts";

const OTHER_GAMES = [
  [
    "noir",
    "dark",
    "Rain over the city",
    "Three in the morning, and only one window on Ninth is lit.",
    "Mister Glass",
    "He knows we are coming. Why else leave the light on?",
  ],
  [
    "starship",
    "dark",
    "The listening planet",
    "The dish has turned by itself. Something is answering.",
    "Doctor Okafor",
    "That is my voice. I have not said those words yet.",
  ],
  [
    "wildwood",
    "light",
    "Where the forest begins",
    "The path was here yesterday. So was the village.",
    "Old Mother Thorn",
    "Then we ask the trees, and we ask them politely.",
  ],
] as const;

const threads = ["Who is holding the moon back?", "Pip owes the Watch a name"];

export async function cards(): Promise<void> {
  await atTable(readyWorld(readyTable(threads.map((text) => ({ type: "openThread", text })))), async ({ join }) => {
    const [north, west] = [await onStage(await join("North")), await onStage(await join("West"))];
    const east = await join("East");
    await join("South");
    await showSheet(north, true);
    await shoot(north.locator(".ot-window:has(.ot-sheet)"), "sheet");
    await showSheet(north, false);
    await play(west, { type: "setActor", seat: idFor("user", "East"), present: true });
    await say(west, "Nobody leaves before the moon is up. Not even you, Captain.", "The Gatekeeper");
    await say(east, "I could have his keys before he finishes that sentence.");
    await say(north, "Hands in your *own* pockets, Pip. There is another way down.");

    await play(north, { type: "ask", attempt: "Climb down the wall to the boat" });
    await chip(north, "Sea Captain").click();
    await chip(west, "Slick with Weed").click();
    await play(north, { type: "callFortune" });
    await play(west, { type: "rollFortune" }, 3, 4);
    await play(north, { type: "rollFortune" }, 1, 5, 6, 3);
    await shoot(stage(north), "fortune");
    await play(north, { type: "narrate", text: "She lands in the boat as if she had meant to." });

    await play(west, { type: "startFlow", scene: "The watch gives chase across the mudflats." });
    await play(west, { type: "chooseActive", seat: idFor("user", "North") });
    await play(north, { type: "rollFlow" }, 1, 2, 4, 6);
    await shoot(stage(north), "flow");
    await play(west, { type: "updateScene", text: "The tide comes in behind them.", end: true });

    const shots = [];
    await north.setViewportSize({ width: 1440, height: 940 });
    await play(west, { type: "setHouse", house: { rotation: "fixed" } });
    for (const thread of await west.evaluate<string[]>("game.system.api.table().threads.map(({ id }) => id)"))
      await play(west, { type: "resolveThread", thread });
    for (const [skin, theme, title, text, name, said] of OTHER_GAMES) {
      await play(west, { type: "nextScene", title });
      await play(west, { type: "setSkin", skin });
      await play(west, { type: "describeScene", text });
      await play(west, { type: "establish", name, kind: "person", traits: [{ name: "Patient", rating: 3 }] });
      await play(north, { type: "addMoment", text: said });
      await north.evaluate(`practice.setTheme("${theme}")`);
      shots.push(await still(stage(north)));
    }
    await play(west, { type: "setSkin", skin: "moonlit" });
    await showSheet(north, true);
    await north.evaluate("game.user.character.sheet.setPosition({ width: 1130, height: 905 })");
    shots.push(await still(north.locator(".ot-window:has(.ot-sheet)")));
    await collage(east, "skins", shots, 690);
  });
}
