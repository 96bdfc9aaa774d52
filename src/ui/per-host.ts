import type { Host } from "../client/host.ts";
import { memoize } from "../client/memoize.ts";

/** Returns a function that makes one value for each host, on first use, so that two tables on a page share nothing. */
export function perHost<Value extends object>(make: (host: Host) => Value): (host: Host) => Value {
  return memoize(make);
}
