// @vitest-environment happy-dom
import { flushSync, mount, unmount } from "svelte";
import { afterEach, expect, test, vi } from "vitest";
import { stillHost } from "../support/host.ts";
import { contextFor, uiFor } from "../../../src/ui/context.ts";
import SymbolSearch from "../../../src/ui/pictures/SymbolSearch.svelte";
import { fetchBuilt } from "../support/seeds.ts";

const { host } = stillHost();
let mounted;
afterEach(() => {
  unmount(mounted);
  uiFor(host).drafts.set("f.symbol");
});

function draw(load = fetchBuilt) {
  const picked = [];
  const onpick = async (picture) => (picked.push(picture), true);
  const props = { form: "f", of: { name: "Wolf Key", kind: "thing", picture: "symbol:key" }, load, onpick };
  mounted = mount(SymbolSearch, { target: document.body, props, context: contextFor(host) });
  flushSync();
  return picked;
}

const offered = () => [...document.querySelectorAll<HTMLElement>(".ot-symbol-grid button")];
function type(value) {
  Object.assign(document.querySelector("textarea"), { value }).dispatchEvent(new Event("input", { bubbles: true }));
  flushSync();
}

test("the search starts from the subject's name, follows what is typed, and picks a symbol", async () => {
  const picked = draw();
  await vi.waitFor(() => expect(offered()[0]?.title).toBe("key"));
  expect(offered()[0].getAttribute("aria-pressed")).toBe("true");
  type("s");
  expect(offered()).toHaveLength(24);
  type("Laterne");
  offered()[0].click();
  expect(picked).toEqual(["symbol:old-lantern"]);
  type("zzzz");
  expect(document.body.textContent).toMatch(/No symbol matches.*game-icons\.net/s);
});

test("a list that does not load says so, and can be loaded again", async () => {
  draw(vi.fn(fetchBuilt).mockRejectedValueOnce(new Error("offline")));
  await vi.waitFor(() => expect(document.querySelector("[role=alert]")?.textContent).toContain("did not load"));
  document.querySelector<HTMLElement>("[role=alert] button").click();
  await vi.waitFor(() => expect(offered()).not.toEqual([]));
  expect(document.querySelector("[role=alert]")).toBeNull();
});
