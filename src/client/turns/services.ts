// Knows the two services: their addresses, their requests and their answers. docs/by-post.md names the sources.
import { report } from "../../report.ts";
import type { Messenger, WebRequest } from "../ports.ts";

export const FAILURES = ["gone", "limited", "refused", "down", "unreachable"] as const;
export type Failure = (typeof FAILURES)[number];

export type Destination =
  { service: "Discord"; webhook: string; thread: string | undefined } | { service: "ntfy"; topic: string };

export interface Message {
  /** Says who it is for, and in which world. */
  title: string;
  reason: string;
  /** A line of the story, or empty. */
  quote: string;
}

const DISCORD =
  /^(?:https:\/\/)?(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)\/?(?:\?thread_id=(\d+))?$/i;
const NTFY = /^(?:https:\/\/)?ntfy\.sh\/([\w-]{1,64})\/?$/i;

/** Discord's flag that keeps it from unfolding links. */
const SUPPRESS_EMBEDS = 1 << 2;

/** Even with each character escaped, three such parts stay under Discord's 2,000 characters and ntfy's 4,096 bytes. */
const LONGEST_PART = 300;

/** A request is built from the parts that this returns, so no address can lead to another host. */
export function destinationAt(address: string): Destination | undefined {
  const [, webhook, thread] = DISCORD.exec(address) ?? [];
  const [, topic] = NTFY.exec(address) ?? [];
  return webhook ? { service: "Discord", webhook, thread } : topic ? { service: "ntfy", topic } : undefined;
}

function oneShortLine(text: string): string {
  const characters = Array.from(text.replace(/[\s\p{Cc}]+/gu, " ").trim());
  return characters.length > LONGEST_PART ? `${characters.slice(0, LONGEST_PART - 1).join("")}…` : characters.join("");
}

/** Escapes all that Discord could read as formatting, a mention, an emoji, a list or a link. */
function withoutMarkup(line: string): string {
  return line.replace(/[\\*_~`|<>[\]#@/]|[:.](?=\S)|^[-+]|(?<=^\d+)\./g, "\\$&");
}

export function requestFor(destination: Destination, message: Message): WebRequest {
  const title = oneShortLine(message.title);
  const lines = [message.reason, message.quote].map(oneShortLine).filter(Boolean);
  // ntfy shows plain text unless it is asked for Markdown. In this form the topic is not in the address of the request.
  if (destination.service === "ntfy")
    return { url: "https://ntfy.sh/", body: { topic: destination.topic, title, message: lines.join("\n") } };
  const { webhook, thread } = destination;
  return {
    // Without `wait`, Discord reports success even for a message that it does not keep.
    url: `https://discord.com/api/webhooks/${webhook}?wait=true${thread ? `&thread_id=${thread}` : ""}`,
    body: {
      content: [title, ...lines].map(withoutMarkup).join("\n"),
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    },
  };
}

/** Resolves to why the message did not arrive, if it did not. It is never sent twice, since it may have arrived unanswered. */
export async function deliver(messenger: Messenger, to: Destination, message: Message): Promise<Failure | undefined> {
  const status = await messenger.post(requestFor(to, message)).catch((error: unknown): undefined => {
    // Only the error's name is reported, because its message can quote the address.
    report(`${to.service} did not answer a notice`, error instanceof Error ? error.name : "");
  });
  if (!status) return "unreachable";
  if (status < 300) return undefined;
  if (status === 429) return "limited";
  if (status >= 500) return "down";
  return to.service === "Discord" && (status === 401 || status === 404) ? "gone" : "refused";
}
