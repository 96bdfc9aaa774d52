// Plays the evening of docs/running-a-session.md, from an empty world to the closing vote.
import { atTable } from "../../bench/harness.ts";
import { onStage, shoot, stage } from "./camera.ts";
import { asHost, begin, bringIn, chip, control, NEW_WORLD, pick, play, queueFaces, say, writer } from "./moves.ts";

const HEIGHT = 980;

export async function evening(): Promise<void> {
  await atTable(NEW_WORLD, async ({ join }) => {
    const host = await asHost(join);
    const playset = host.getByRole("radio", { name: /The Moon Is Late/ });
    await playset.waitFor();
    await shoot(stage(host), "playsets");
    await playset.check();
    await host.getByText("What everyone will read").waitFor();
    await begin(host);
    await host.close();

    const ana = await onStage(await join("Ana"), HEIGHT);
    await control(ana, "Sir Bram Oxley").waitFor();
    await shoot(stage(ana), "evening-characters");
    await pick(ana, "Sir Bram Oxley");
    const ben = await onStage(await join("Ben"), HEIGHT);
    await pick(ben, "Odile Marrow");
    const cleo = await onStage(await join("Cleo"), HEIGHT);
    await pick(cleo, "Pip Farthing");

    await control(ana, "Start a session").click();
    await queueFaces(ana, 6, 2, 3);
    await control(ana, "Start session 1").click();
    await control(ana, "The Quay").waitFor();
    await shoot(stage(ana), "evening-opening");
    await control(ana, "The Quay").click();
    await bringIn(ana, ben, cleo);
    await say(ben, "“That is my ship in the mud, constable. Lift the rope.”");
    await say(cleo, "I keep one hand over my pocket, and study the fog.");
    await say(ana, "“Name, address, and nature of responsibility.”", "The Harbour Watch");
    await shoot(stage(ben), "stage");

    await control(ana, /^Read/).click();
    await shoot(stage(ana), "evening-secret");

    await writer(ben).fill("Get us past the rope, with no names taken.");
    await control(ben, "Open a conflict").click();
    await chip(ben, "Sea Captain").click();
    for (const trait of ["Strength in Numbers", "Regulations"]) await chip(ana, trait).click();
    await play(ana, { type: "intend", text: "Nobody goes down without signing." });
    await play(ana, { type: "bid", force: 3 });
    await shoot(stage(ben), "conflict");
    await queueFaces(ben, 5);
    await control(ben, "Bid and roll").click();
    await play(ana, { type: "roll" }, 2);
    await control(ben, "Force no wound").click();
    await control(ana, "Give in").waitFor();
    await shoot(stage(ana), "evening-loser");
    await control(ana, "Give in").click();

    await control(ana, "End the session").click();
    await control(cleo, /Vote for (Ben|Odile)/).click();
    await shoot(stage(cleo), "evening-vote");
  });
}
