import { expect, test } from "vitest";
import { connect, gift, play, pointsOn, settle, useFakeTime, wait } from "./support/clients.ts";
import { seatedGame } from "./support/game.ts";
import { pageIn } from "./support/server.ts";
import { Tab } from "./support/tab.ts";

useFakeTime();

test("the chair stays put during a Flow, even for a player outside its circle", () => {
  const game = seatedGame();
  // Anyone in the circle is refused for being involved, which would hide the check on the Flow itself.
  game.play("D", { type: "markAway", seat: "C" });
  game.play("D", { type: "startFlow" });
  expect(game.table.flow?.circle).toEqual(["A", "B"]);
  expect(game.refusal("C", { type: "moveChair" })).toBe("busy");
  expect(game.refusal("D", { type: "moveChair", seat: "C" })).toBe("busy");

  game.play("D", { type: "updateScene", end: true });
  game.play("C", { type: "moveChair" });
  expect(game.table.narrator).toBe("C");
});

test("a move that is stored again after itself counts once, and play goes on", async () => {
  const { server, a, d } = connect();
  await play(d, gift());
  const [[key, text]] = Object.entries(pageIn(server.pages, "first").entries);
  server.put("again", JSON.stringify({ ...JSON.parse(text), after: key }));
  await wait();
  await play(d, gift("B"));
  for (const tab of [a, d, new Tab(server, "E")]) {
    expect([tab.log.status, pointsOn(tab)]).toEqual(["ready", [21, 21, 20, 20]]);
  }
});

test("a tab that has fallen behind does not blank its entry, which may have won", async () => {
  const { server, a, d } = connect();
  d.cut();
  const outcome = d.submit(gift());
  await wait();
  // The buffered write lands and wins, but the tab no longer reads the log and so cannot see that.
  d.reconnect();
  expect([await settle(outcome), d.log.status]).toEqual([["unknown"], "behind"]);
  expect(Object.values(pageIn(server.pages, "first").entries)).toEqual([expect.stringContaining("corrected")]);
  for (const tab of [a, new Tab(server, "E")]) {
    expect([tab.log.status, pointsOn(tab)]).toEqual(["ready", [21, 20, 20, 20]]);
  }
});
