// Every request that is not for the practice table is answered or stopped here, so nothing reaches a real service.
import { leanestChromium } from "../../playwright.config.ts";
import { expectAxeClean } from "./support/axe.ts";
import { reconnecting } from "./support/faults.ts";
import { button, enter, expect, idOf, openTableWindow, play, readyWorld, test } from "./support/index.ts";

// A request that outlasts its page can escape `route`, so this browser cannot look up any other host either.
const SHUT_IN = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"];

test.use({ seed: readyWorld(), launchOptions: { ...leanestChromium, args: [...leanestChromium.args, ...SHUT_IN] } });

const WEBHOOK = "https://discord.com/api/webhooks/123/not-a-real-token";

test("a player sets notices up, and another's browser tells them of their move", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  const requests = [];
  for (const page of [north, west])
    await page.context().route(
      ({ origin }) => origin !== new URL(table.url).origin,
      (route) => {
        const request = route.request();
        if (!request.url().startsWith(WEBHOOK)) return route.abort();
        requests.push({ url: request.url(), referer: request.headers().referer, ...request.postDataJSON() });
        return route.fulfill({ json: {}, headers: { "Access-Control-Allow-Origin": "*" } });
      },
    );
  const setHidden = (hidden: boolean) =>
    north.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  const settings = await openTableWindow(north, "Settings");
  const field = settings.getByLabel(/paste the address/);
  await enter(field, "https://example.test/hook");
  await expect(settings.getByRole("alert")).toContainText("Notices go nowhere else.");
  await expect(field).toHaveValue("https://example.test/hook");
  // The sender misses the new address, and must take it in when the connection is back.
  await table.cut("West");
  await enter(field, WEBHOOK);
  await expect(settings).toContainText("Discord address that ends in “oken”");
  await reconnecting([west], () => table.restore("West"));
  await settings.getByRole("checkbox", { name: /background tab/ }).click();
  await button(settings, "Send a test").click();
  await expect(settings).toContainText("The service accepted the test.");

  const title = await north.title();
  await setHidden(true);
  await play(west, { type: "moveChair", seat: idOf("North") });
  await expect(north).toHaveTitle(`● Your move | ${title}`);
  await expect.poll(() => requests.length, { timeout: 10_000 }).toBe(2);
  expect(requests[1]).toEqual({
    url: `${WEBHOOK}?wait=true`,
    content: expect.stringMatching(/^North · .*\nIt is your turn to narrate\.$/),
    allowed_mentions: { parse: [] },
    flags: 4,
  });
  await setHidden(false);
  await expect(north).toHaveTitle(title);
  await expectAxeClean(north, ".ot-page");
});
