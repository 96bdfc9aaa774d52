// Plays a playset that has no pictures of its own, on a desktop and on a phone.
import { readFile } from "node:fs/promises";
import { atTable, button } from "../../bench/harness.ts";
import { collage, onStage, shoot, stage, still } from "./camera.ts";
import { asHost, begin, bringIn, chip, control, NEW_WORLD, pick, play, say } from "./moves.ts";

export async function homeMade(): Promise<void> {
  const playset = await readFile(new URL("home-made.md", import.meta.url), "utf8");
  await atTable(NEW_WORLD, async ({ join, server }) => {
    const host = await asHost(join);
    await host.getByRole("radio", { name: /Your own/ }).check();
    await host.getByLabel("Or paste a playset here").fill(playset);
    await host.getByText("What everyone will read").waitFor();
    await begin(host);

    const ana = await onStage(await join("Ana"), 900, "light");
    await pick(ana, "Wren");
    const ben = await onStage(await join("Ben"), 900, "light");
    await pick(ben, "Maud Ferrier");
    const cleo = await onStage(await join("Cleo"));
    await pick(cleo, "Kofi Tallow");
    await play(ana, { type: "moveChair" });
    await control(ana, "The Old Bridge at Dusk").click();
    await bringIn(ana, ben, cleo);
    await say(ben, "“The post is not read aloud, Brother. Not for bishops, and not for you.”");
    await say(cleo, "I lean on the donkey, and try to hide the black envelope behind him.");
    await say(ana, "“That one will do nicely.”", "Brother Anselm");
    await shoot(stage(ben), "home-made");

    await say(ben, "I put on my spectacles.");
    const browser = ben.context().browser();
    if (!browser) throw new Error("The page has no browser.");
    const phone = await browser.newPage({
      viewport: { width: 375, height: 760 },
      isMobile: true,
      hasTouch: true,
      colorScheme: "dark",
      reducedMotion: "reduce",
    });
    await phone.goto(`${server.url}/game?user=Ben&bare`);
    const screen = phone.locator(".ot-phone");
    await button(screen, "Leave it on").tap();
    const shots = [await still(screen)];
    await play(ben, { type: "ask", attempt: "Slip round the toll by the goat path" });
    await chip(ben, "Knows Every Road").click();
    await chip(ana, "Keeps the Toll").click();
    shots.push(await still(screen));
    await button(screen, "Me").tap();
    shots.push(await still(screen));
    await collage(host, "phone", shots, 375, 3);
  });
}
