// Reads what is kept on users. Each can write only their own flags, so a notice is noted on its sender, and that its
// receiver has been back since is noted on the receiver.
import * as v from "valibot";
import type { Ports, SentNotice, TurnSetup, UserData } from "../ports.ts";
import { FAILURES, type Failure } from "./services.ts";

const Words = v.fallback(v.string(), "");
const WordsByKey = v.fallback(v.record(v.string(), Words), {});
const Sent = v.object({ entry: Words, setup: Words, failure: v.fallback(v.picklist(["", ...FAILURES]), "") });
const NO_SETUP: TurnSetup = { id: "", inTab: false, address: "", words: {} };

const Flags = v.fallback(
  v.object({
    setup: v.fallback(
      v.object({ id: Words, inTab: v.fallback(v.boolean(), false), address: Words, words: WordsByKey }),
      NO_SETUP,
    ),
    sent: v.fallback(v.record(v.string(), Sent), {}),
    seen: WordsByKey,
  }),
  { setup: NO_SETUP, sent: {}, seen: {} },
);

export function flagsOf({ turns }: Ports, user: string): v.InferOutput<typeof Flags> {
  return v.parse(Flags, turns.read(user));
}

export interface Received {
  sender: UserData;
  entry: string;
  failure: Failure | "";
  /** The receiver keeps this under `seen`. It changes when the notice fails, so that the failure is news again. */
  mark: string;
  isSeen: boolean;
}

const markOf = ({ entry, failure }: SentNotice): string => `${entry} ${failure}`;

/** Lists each sender's latest notice to this user's present address. */
export function noticesTo(ports: Ports, user: string): Received[] {
  const { setup, seen } = flagsOf(ports, user);
  return ports.users.list().flatMap((sender) => {
    const sent = flagsOf(ports, sender.id).sent[user];
    if (sent?.setup !== setup.id) return [];
    return {
      sender,
      entry: sent.entry,
      failure: sent.failure,
      mark: markOf(sent),
      isSeen: seen[sender.id] === markOf(sent),
    };
  });
}
