// Playwright formats a stack through source maps for each step and each assertion, which takes a tenth of a worker's
// time. Most stacks recur, so each is formatted once.
const format = Error.prepareStackTrace;
const formatted = new Map<string, string>();

function formatOnce(error: Error, frames: NodeJS.CallSite[]) {
  const key = frames.map((frame) => `${frame.getFileName()}:${frame.getPosition()}`).join();
  const heading = `${error.name || "Error"}: ${error.message || ""}`;
  if (!formatted.has(key)) formatted.set(key, format(error, frames).slice(heading.length));
  return heading + formatted.get(key);
}

// Outside Playwright's runner there may be no formatter.
if (format) Error.prepareStackTrace = formatOnce;
