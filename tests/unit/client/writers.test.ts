// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import type { MemoryClient } from "../../../src/memory/client.ts";
import { seatedWorld, settled } from "../support/world.ts";

afterEach(() => vi.useRealTimers());

function listsOf(client: MemoryClient) {
  const lists: string[][] = [];
  client.host.writers.subscribe((seats) => lists.push(seats));
  return lists;
}

test("the others see who is writing until it is sent, and no view is rebuilt", async () => {
  const { north, east, west } = await seatedWorld();
  const otherTab = north.openTab();
  await settled(north);
  const [seen, own, rebuilt] = [listsOf(west), listsOf(otherTab), vi.fn()];
  west.subscribe(rebuilt);
  north.host.writers.note(true);
  east.host.writers.note(true);
  await settled(north);
  north.host.writers.note(false);
  await settled(north);
  expect(seen).toEqual([[], [north.view.own], [north.view.own, east.view.own], [east.view.own]]);
  expect(own).toEqual([[], [east.view.own]]);
  expect(listsOf(west)).toEqual([[east.view.own]]);
  expect(rebuilt).not.toHaveBeenCalled();
});

test("steady typing sends little and stays shown, and a writer who drops is forgotten", async () => {
  const { north, west } = await seatedWorld();
  vi.useFakeTimers();
  const [seen, tell] = [listsOf(west), vi.spyOn(north.ports.typing, "tell")];
  north.host.writers.note(false);
  for (let key = 0; key < 100; key++) {
    north.host.writers.note(true);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(seen).toEqual([[], [north.view.own]]);
  north.disconnect();
  await vi.advanceTimersByTimeAsync(5000);
  north.host.writers.note(true);
  expect(tell.mock.calls).toEqual(Array(5).fill([true]));
  expect(seen.at(-1)).toEqual([]);
});
