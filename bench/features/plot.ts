import { idFor } from "../../scripts/ready-world.ts";
import { submit, timed, untilShown } from "../harness.ts";
import type { Players } from "./players.ts";

/** Clocks, secrets that lie face down, a thread's answer and a plan. */
export async function plot({ north, west, time }: Players): Promise<void> {
  await submit(west, { type: "moveChair", seat: idFor("user", "West") });
  await time(west, "Stage: start a clock", (i) =>
    untilShown(west.getByLabel("Start a clock"), ".ot-clock", `Tide ${i}: 8\n`, `Tide ${i}`),
  );
  const clock = west.locator(".ot-clock", { hasText: "Tide 2" });
  await time(west, "Stage: tick a clock", (i) =>
    untilShown(clock.getByRole("button", { name: /^Tick/ }), ".ot-clock", undefined, `${i + 1}/8`),
  );
  const strangers = [0, 1, 2].map((i) => `### Stranger ${i}\n\nA traveller.\n\nSecret: A spy.`);
  await west.evaluate((text) => game.system.api.bringPlayset(text), `## Elements\n\n${strangers.join("\n\n")}`);
  // Handing a large table to the benchmark stalls the page, so that is done before anything is timed.
  const { faceDown, threads } = await west.evaluate(() => game.system.api.table());
  await time(west, "API: read a face-down secret", (i) =>
    timed(() => submit(west, { type: "readSecret", about: faceDown.at(-1 - i)?.about })),
  );
  await time(west, "API: answer a thread", (i) =>
    timed(() => submit(west, { type: "resolveThread", thread: threads.at(-1 - i)?.id, answer: "Nobody knows." })),
  );
  await north.evaluate("practice.caughtUp()");
  await submit(north, { type: "openConflict", intention: "Get through" });
  await time(north, "API: plan ahead", (soak) => timed(() => submit(north, { type: "plan", soak })));
}
