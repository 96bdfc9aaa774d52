import { expect as base } from "@playwright/test";

/** Playwright waits 100 ms and then up to a second between tries, for things that here take about 20 ms. */
export const intervals = [10, 20, 30, 50, 50, 100];

const poll: typeof base.poll = (read, options) =>
  base.poll(read, { intervals, ...(typeof options === "string" ? { message: options } : options) });

/** Playwright's `expect`, whose configuration has no place for the intervals of `poll`. */
export const expect = new Proxy(base, { get: (target, key) => (key === "poll" ? poll : target[key]) });
